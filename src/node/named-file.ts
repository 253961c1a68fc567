// A file that the user names outright, as with `--save-chart`. With `force` it is replaced whatever it holds.

import fs from "node:fs";
import path from "node:path";
import { InputError, printable } from "../support/input-error.ts";
import { uninterrupted } from "./signals.ts";
import { errorCause, errorCode, fileError, writeFiles } from "./write.ts";

/**
 * Checks, before any work, that a file can be written.
 * @param newFolder A folder that will have been made by then, if any.
 * @returns A function that writes it whole or not at all, in the same place even if the program has changed directory.
 * @throws {InputError} If the file is there and may not be replaced, or cannot be written.
 */
export function prepareFile(file: string, force = false, newFolder?: string): (text: string) => Promise<void> {
  const location = path.resolve(file);
  const folder = path.dirname(location);
  const refusal = (cause: string): InputError => new InputError(`Cannot write ${printable(file)}: ${cause}.`);
  const taken = new InputError(
    (named) => `${printable(file)} already exists. Choose another name, or add ${named("force")} to replace it.`,
  );
  let found: fs.Stats | undefined;
  try {
    found = fs.lstatSync(file, { throwIfNoEntry: false });
    if (newFolder === undefined || folder !== path.resolve(newFolder))
      fs.accessSync(`${folder}${path.sep}`, fs.constants.W_OK);
  } catch (error) {
    throw refusal(errorCode(error) === "ENOENT" ? "its folder is not there" : errorCause(error));
  }
  if (found && !found.isFile()) throw refusal(`it is ${found.isDirectory() ? "a folder" : "not an ordinary file"}`);
  if (found && !force) throw taken;
  const write = async (text: string): Promise<void> => {
    // Taking the name first keeps a file that has come meanwhile.
    if (!force) {
      await fs.promises.writeFile(location, "", { flag: "wx" }).catch((error) => {
        throw errorCode(error) === "EEXIST" ? taken : fileError("write", file, error);
      });
    }
    await writeFiles(folder, new Map([[path.basename(location), text]]), { shownAs: path.dirname(file) }).catch(
      (error) => {
        if (!force) fs.rmSync(location, { force: true });
        throw error;
      },
    );
  };
  return (text) => uninterrupted(() => write(text));
}
