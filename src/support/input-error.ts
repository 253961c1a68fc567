/** Gives the name by which a message is to call an option, from its name in the library. */
export type OptionNamer = (option: string) => string;

/** A message, or a function that builds one from the names of the options. */
export type Message = string | ((named: OptionNamer) => string);

export function renderMessage(wording: Message, named: OptionNamer): string {
  return typeof wording === "string" ? wording : wording(named);
}

/** Gives an option's flag: `--save-chart` for `saveChart`. */
export function flagName(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** A mistake in what the user asked for. Its message names the value and what is allowed; commands exit with 2. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly #wording: Message;

  /**
   * Makes the error. Its `message` calls each option by its name in the library, between backticks.
   * @param wording The message, or a function that builds it from the names of the options.
   */
  constructor(wording: Message = "", options?: { readonly cause?: unknown }) {
    super(
      renderMessage(wording, (option) => `\`${option}\``),
      options,
    );
    this.#wording = wording;
  }

  /** Gives the message with other names for the options, such as their flags. */
  messageWith(named: OptionNamer): string {
    return renderMessage(this.#wording, named);
  }
}

const LONGEST_QUOTE = 60;

function toJson(value: unknown): string {
  try {
    return String(JSON.stringify(value, (_, item) => (typeof item === "bigint" ? `${item}n` : item)));
  } catch {
    return "an object that holds itself";
  }
}

/** Turns any value into text, even one that `String` throws for. */
export function toText(value: unknown): string {
  try {
    return String(value);
  } catch {
    return toJson(value);
  }
}

/** Quotes a user's value for a message: on one line, short, and with nothing that a terminal would obey. */
export function quote(value: unknown): string {
  const text = printable(typeof value === "object" ? toJson(value) : String(value));
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** Replaces each control character in a user's text with a visible mark. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** Gives the message of whatever was thrown. */
export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
