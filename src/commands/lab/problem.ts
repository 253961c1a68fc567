import { errorMessage, flagName, InputError } from "../../support/input-error.ts";

/** Why there is no answer, as plain data that can leave a worker. */
export interface Problem {
  /** The command line's message. */
  readonly message: string;
  /** The first option that the message names, if any. */
  readonly option?: string;
}

/** An answer, or why there is none. While it is being worked out it has neither. */
export interface Answer<Value> {
  readonly value?: Value;
  readonly problem?: Problem;
}

export function toProblem(error: unknown): Problem {
  if (!(error instanceof InputError)) return { message: `Something went wrong: ${errorMessage(error)}` };
  const options: string[] = [];
  const message = error.messageWith((option) => {
    options.push(option);
    return flagName(option);
  });
  return { message, option: options[0] };
}

export function attempt<Value>(work: () => Value): Answer<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}
