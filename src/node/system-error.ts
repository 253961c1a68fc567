import { getSystemErrorMap } from "node:util";
import { errorMessage } from "../support/input-error.ts";

/**
 * @param error Whatever a call to the system threw.
 * @returns Its code, such as `ENOENT`, if it has one.
 */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/**
 * @param error Whatever a call to the system threw.
 * @returns The cause in plain words, such as `no space left on device`.
 */
export function errorCause(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? errorMessage(error);
}
