import fs from "node:fs/promises";
import path from "node:path";
import type { Files } from "../support/files.ts";
import { printable } from "../support/input-error.ts";
import { causeOf } from "./system-error.ts";

const draftOf = (file: string): string => path.join(path.dirname(file), `.${path.basename(file)}.draft`);

/**
 * @param name A file's name.
 * @returns The name of the file that it is a draft of, if a killed process left it behind, or else the name itself.
 */
export function undrafted(name: string): string {
  return name.replace(/^\.(.+)\.draft$/, "$1");
}

/**
 * Writes files whole or not at all. Each is first written and synced under another name, and only when all are safe on
 * the disk are they renamed, in the order given.
 * @param folder Where they go.
 * @param files Their paths and text.
 * @throws {Error} If one cannot be written. The message names the file and the cause.
 */
export async function writeFiles(folder: string, files: Files): Promise<void> {
  const entries = Object.entries(files).map(([name, text]) => ({ file: path.join(folder, name), text }));
  let current = folder;
  try {
    for (const { file, text } of entries) {
      current = file;
      await fs.mkdir(path.dirname(file), { recursive: true });
      await fs.writeFile(draftOf(file), text, { flush: true });
    }
    for (const { file } of entries) {
      current = file;
      await fs.rename(draftOf(file), file);
    }
  } catch (error) {
    await Promise.allSettled(entries.map(({ file }) => fs.unlink(draftOf(file))));
    throw new Error(`Cannot write ${printable(current)}: ${causeOf(error)}.`, { cause: error });
  }
}
