import fs from "node:fs";
import path from "node:path";
import type { Files } from "../support/files.ts";
import { InputError, printable } from "../support/input-error.ts";
import { claim } from "./claim.ts";
import { isLookalike, leftovers, ownFiles } from "./own-files.ts";
import { causeOf, codeOf } from "./system-error.ts";
import { undrafted, writeFiles } from "./write.ts";

/** Where a command writes. */
export interface FolderOptions {
  /** The folder to write the files to. Without it, none are written. */
  readonly out?: string;
  /** Whether to replace a run that the folder already holds. */
  readonly force?: boolean;
  /** A locale, such as `sv`, to add a copy of each CSV file for. */
  readonly locale?: string;
}

/** Asks for a new folder, `reports/<command>-<date>-<time>/` under the current directory, in place of a named one. */
export interface DatedFolder {
  readonly datedFor: string;
}

/** {@link FolderOptions} as the commands pass them. */
export interface Destination extends Omit<FolderOptions, "out"> {
  readonly out?: string | DatedFolder;
}

/** Makes a folder and its parents. Node's own recursive call never returns under a folder such as /proc. */
function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  if (path.dirname(folder) !== folder) makeFolder(path.dirname(folder));
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

function makeDatedFolder(command: string): string {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const name = path.join("reports", `${command}-${local.slice(0, 10)}-${local.slice(11, 19).replaceAll(":", "")}`);
  makeFolder("reports");
  for (let attempt = 1; ; attempt++) {
    const folder = attempt === 1 ? name : `${name}-${attempt}`;
    try {
      fs.mkdirSync(folder);
      return folder;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    }
  }
}

/** A folder that this process alone works in, until it is released. */
export class Folder {
  readonly path: string;
  /** Lets other processes work here again. */
  readonly release: () => void;

  private constructor(folder: string) {
    this.path = folder;
    this.release = claim(folder);
  }

  /**
   * Claims the folder of a run that is to go on, or to be written again.
   * @param out Its path, or a request for a dated folder. It is made if it is missing.
   * @returns The folder.
   * @throws {InputError} If it cannot be written or is in use.
   */
  static open(out: string | DatedFolder): Folder {
    if (out === "") throw new InputError((named) => `${named("out")} needs the name of a folder.`);
    try {
      if (typeof out !== "string") return new Folder(makeDatedFolder(out.datedFor));
      makeFolder(out);
      return new Folder(out);
    } catch (error) {
      if (error instanceof InputError) throw error;
      const name = typeof out === "string" ? printable(out) : "reports";
      throw new InputError(`Cannot write to the folder ${name}: ${causeOf(error)}.`);
    }
  }

  /**
   * Claims a folder for a new run. A run that it holds stays as it is until the first call of {@link replace}.
   * @param out Its path, or a request for a dated folder.
   * @param force Whether it may hold a run already.
   * @returns The folder.
   * @throws {InputError} If it cannot be written, is in use, or holds a run that may not be replaced.
   */
  static create(out: string | DatedFolder, force = false): Folder {
    const folder = Folder.open(out);
    const isDraft = (file: string): boolean => undrafted(path.basename(file)) !== path.basename(file);
    const held = ownFiles(folder.path).filter((file) => !isDraft(file) && !isLookalike(folder.path, file));
    if (force || held.length === 0) return folder;
    folder.release();
    const sign = held.includes("run.json") ? "run.json" : held[0];
    throw new InputError(
      (named) =>
        `${printable(folder.path)} already holds a run (${sign}). Choose another ${named("out")}, or add ${named("force")} to replace it.`,
    );
  }

  /**
   * @param names Files that are to be written.
   * @throws {InputError} If one would take the place of a user's own file.
   */
  checkRoomFor(names: readonly string[]): void {
    const inTheWay = ownFiles(this.path).find((name) => names.includes(name) && isLookalike(this.path, name));
    if (inTheWay === undefined) return;
    const file = printable(path.join(this.path, inTheWay));
    throw new InputError(`${file} is not a run's file, and would be lost. Move it, or use another folder.`);
  }

  /**
   * Writes some of a run's files.
   * @param files Their paths and text.
   * @throws {InputError} If one would take the place of a user's own file.
   * @throws {Error} If one cannot be written. Then the folder is as it was.
   */
  async write(files: Files): Promise<void> {
    this.checkRoomFor(Object.keys(files));
    await writeFiles(this.path, files);
  }

  /**
   * Writes a run's files as {@link write} does, and then removes those of ours that are no longer among them.
   * @param files Their paths and text.
   */
  async replace(files: Files): Promise<void> {
    await this.write(files);
    for (const file of leftovers(this.path, Object.keys(files))) fs.rmSync(path.join(this.path, file));
  }
}

/**
 * Does some work with a new run's folder claimed, if one is asked for.
 * @param destination Where to write.
 * @param work What to do there.
 * @returns What the work returns.
 * @throws {InputError} As {@link Folder.create} does, before the work starts.
 */
export async function inNewFolder<T>(destination: Destination, work: (folder?: Folder) => Promise<T>): Promise<T> {
  const folder = destination.out === undefined ? undefined : Folder.create(destination.out, destination.force);
  try {
    return await work(folder);
  } finally {
    folder?.release();
  }
}
