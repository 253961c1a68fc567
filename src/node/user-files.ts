import { AsyncLocalStorage } from "node:async_hooks";
import fs from "node:fs";
import path from "node:path";
import type { UserFiles } from "../commands/options/user-files.ts";
import { MEGABYTE } from "../notation/text.ts";
import { InputError, printable } from "../support/input-error.ts";
import { labelCharts } from "./chart-labels.ts";
import { errorCause } from "./system-error.ts";

/**
 * Reads a user's file, or a pipe, without ever holding more than a limit.
 * @param mostBytes The largest size that makes sense for it.
 * @throws {InputError} If it cannot be read or is larger.
 */
function read(file: string, mostBytes: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(mostBytes + 1);
  let length = 0;
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, "r");
    for (let chunk = 1; chunk > 0 && length <= mostBytes; length += chunk) {
      chunk = fs.readSync(descriptor, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    throw new InputError(`Cannot read ${printable(file)}: ${errorCause(error)}.`);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
  if (length > mostBytes) throw new InputError(`${printable(file)} is over the limit of ${mostBytes / MEGABYTE} MB.`);
  return bytes.subarray(0, length);
}

function isFile(file: string): boolean {
  try {
    return !fs.statSync(file).isDirectory();
  } catch {
    return false;
  }
}

function realPath(file: string): string | undefined {
  if (!fs.existsSync(file)) return undefined;
  try {
    return fs.realpathSync(file);
  } catch {
    // A pipe has no path of its own.
    return path.resolve(file);
  }
}

type OnNotice = UserFiles["notice"];

const listeners = new AsyncLocalStorage<OnNotice>();

/** Does some work, and hands the notices about the files that it reads to a listener. Without one they are dropped. */
export function withNotices<Result>(onNotice: OnNotice | undefined, work: () => Result): Result {
  // One command may read a chart several times.
  const told = new Set<string>();
  const tell: OnNotice = (text) => {
    if (!told.has(text)) onNotice?.(text);
    told.add(text);
  };
  return listeners.run(tell, work);
}

/** The files on this machine. */
export const USER_FILES: UserFiles = {
  isFile,
  realPath,
  labelsFor: labelCharts,
  read,
  notice: (text) => listeners.getStore()?.(text),
};
