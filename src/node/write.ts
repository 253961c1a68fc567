import { existsSync } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { getSystemErrorMap } from "node:util";
import { errorMessage, printable } from "../support/input-error.ts";

/** Gives the code of an error from the system, such as `ENOENT`, if it has one. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Gives the cause of an error from the system in plain words, such as `no space left on device`. */
export function errorCause(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? errorMessage(error);
}

const RETRY_PAUSES_MS = [10, 20, 50, 100, 200, 400, 800];

/** Names a draft or a spare copy of a file. The id keeps apart two writes of one file that no lock guards. */
const tempPath = (file: string, id: string, ending: "draft" | "undo"): string =>
  path.join(path.dirname(file), `.${path.basename(file)}~${id}.${ending}`);

/** Gives the file that a path is a draft or a spare copy of, if it is one. A killed process leaves those behind. */
export function tempTarget(name: string): string | undefined {
  const [, folder = "", file] = /^(.*\/)?\.(.+?)~\w+\.(?:draft|undo)$/.exec(name) ?? [];
  return file && folder + file;
}

/** Tells whether an error is how Windows says that another program, such as a virus scanner or Excel, has a file open. */
export function isHeldOpen(error: unknown): boolean {
  return ["EPERM", "EBUSY", "EACCES"].includes(
    errorCode(error) ?? errorCode((error as Error | undefined)?.cause) ?? "",
  );
}

/** Makes an error that names the file, the cause and, if the file seems to be held open, the remedy. */
export function fileError(verb: "read" | "write", file: string, cause: unknown, more = ""): Error {
  const hint = isHeldOpen(cause) ? " If another program has it open, close it there." : "";
  return new Error(`Cannot ${verb} ${printable(file)}: ${errorCause(cause)}.${hint}${more}`, { cause });
}

/** Tries again for a second and a half while a file is held open. */
export async function withRetries<Result>(step: () => Promise<Result>): Promise<Result> {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return await step();
    } catch (error) {
      if (!isHeldOpen(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return step();
}

const move = (from: string, to: string): Promise<void> => withRetries(() => fs.rename(from, to));
const remove = (file: string): Promise<void> => withRetries(() => fs.rm(file, { force: true }));

/** Keeps a spare copy of a file, if it exists, and gives the way to put things back once it has been replaced. */
async function backUp(file: string, spare: string): Promise<() => Promise<void>> {
  if (!existsSync(file)) return () => remove(file);
  // A hard link would be quicker, but Windows cannot remove one while the file is open.
  await withRetries(() => fs.copyFile(file, spare));
  return () => move(spare, file);
}

/** Lists the folders on the way to a file: `a` and `a/b`, for `a/b/c`. */
export const parentFolders = (name: string): string[] =>
  [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));

/** Makes the folders on the way to a file, but never the one that it is all to go in: that is locked. */
async function makeParentFolders(folder: string, name: string): Promise<void> {
  for (const above of parentFolders(name)) {
    await fs.mkdir(path.join(folder, above)).catch((error) => {
      if (errorCode(error) !== "EEXIST") throw error;
    });
  }
}

/** Enough for all the files of a run. */
const FILES_AT_ONCE = 32;

/** What to write: the contents of some files, by their paths in the folder. */
type Writes = ReadonlyMap<string, string | Uint8Array>;

/** How {@link writeFiles} is to work. */
interface WriteOptions {
  /** Files to move first, each with its new path, which must be free. */
  readonly moves?: ReadonlyMap<string, string>;
  /** Files to remove in the same step. */
  readonly obsolete?: readonly string[];
  /** What a message is to call the folder. */
  readonly shownAs?: string;
}

/**
 * Changes all of some files or none. Each is first written and synced under another name. Only when all are safe on the
 * disk are they renamed, in the order given, and if a rename fails those before it are undone.
 * @throws {Error} If one cannot be written. The message names the file and the cause.
 */
export async function writeFiles(folder: string, files: Writes, options: WriteOptions = {}): Promise<void> {
  const { moves = new Map<string, string>(), obsolete = [], shownAs = folder } = options;
  const names = [...files.keys()];
  const undos: (() => Promise<void>)[] = [];
  const id = Math.random().toString(36).slice(2);
  // The file that an error is to name.
  let current = "";
  const forEach = async (list: readonly string[], step: (file: string) => Promise<void>): Promise<void> => {
    for (current of list) await step(path.join(folder, current));
  };
  try {
    const onePerFolder = new Map([...names, ...moves.values()].reverse().map((name) => [path.dirname(name), name]));
    await forEach([...onePerFolder.values()], () => makeParentFolders(folder, current));
    // Waiting for the disk takes longest, so several files wait together.
    for (let first = 0; first < names.length; first += FILES_AT_ONCE) {
      const some = names.slice(first, first + FILES_AT_ONCE);
      const drafts = some.map((name) =>
        withRetries(() =>
          fs.writeFile(tempPath(path.join(folder, name), id, "draft"), files.get(name) ?? "", { flush: true }),
        ),
      );
      await Promise.allSettled(drafts);
      await forEach(some, async () => drafts[some.indexOf(current)]);
    }
    await forEach([...moves.keys(), ...obsolete], async (file) => {
      const place = moves.get(current);
      const aside = place === undefined ? tempPath(file, id, "undo") : path.join(folder, place);
      await move(file, aside);
      undos.unshift(() => move(aside, file));
    });
    await forEach(names, async (file) => {
      const undo = current === names.at(-1) ? [] : [await backUp(file, tempPath(file, id, "undo"))];
      await move(tempPath(file, id, "draft"), file);
      undos.unshift(...undo);
    });
  } catch (error) {
    let lost = "";
    for (const undo of undos) {
      try {
        await undo();
      } catch {
        lost = " Some old files could not be put back.";
      }
    }
    throw fileError("write", path.join(shownAs, current), error, lost);
  } finally {
    const touched = [...names, ...obsolete].map((name) => path.join(folder, name));
    await Promise.allSettled(
      touched.flatMap((file) => [tempPath(file, id, "draft"), tempPath(file, id, "undo")].map(remove)),
    );
    // Only a folder that is left empty can be removed.
    const subfolders = [...names, ...obsolete, ...[...moves].flat()].flatMap(parentFolders);
    for (const name of new Set(subfolders.sort().reverse())) await fs.rmdir(path.join(folder, name)).catch(() => {});
  }
}
