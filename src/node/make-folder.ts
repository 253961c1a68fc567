import fs from "node:fs";
import path from "node:path";
import { InputError, printable } from "../support/input-error.ts";
import { errorCause, errorCode } from "./write.ts";

/** Makes the error for a folder that cannot be made or written. A full disk is no fault of the input. */
export function folderError(shownAs: string, cause: unknown): Error {
  const message = `Cannot write to the folder ${printable(shownAs)}: ${errorCause(cause)}.`;
  const isDiskFull = ["ENOSPC", "EDQUOT", "EFBIG"].includes(errorCode(cause) ?? "");
  return isDiskFull ? new Error(message) : new InputError(message);
}

/** Makes one folder, and tells whether it is new. */
function tryToMake(folder: string): boolean {
  try {
    fs.mkdirSync(folder);
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

/** Makes a folder and its parents. Node's own recursive call never returns under a folder such as /proc. */
export function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  if (path.dirname(folder) !== folder) makeFolder(path.dirname(folder));
  tryToMake(folder);
}

/** Makes a new folder, `reports/<command>-<date>-<time>`, in a directory, and gives that path. */
export function makeDatedFolder(directory: string, command: string): string {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const name = path.join("reports", `${command}-${local.slice(0, 10)}-${local.slice(11, 19).replaceAll(":", "")}`);
  try {
    makeFolder(path.resolve(directory, "reports"));
    for (let attempt = 1; ; attempt++) {
      const folder = attempt === 1 ? name : `${name}-${attempt}`;
      if (tryToMake(path.resolve(directory, folder))) return folder;
    }
  } catch (error) {
    throw folderError("reports", error);
  }
}
