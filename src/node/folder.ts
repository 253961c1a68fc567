import fs from "node:fs";
import path from "node:path";
import type { Files } from "../notation/csv.ts";
import { RUN_FILE } from "../record/run-json.ts";
import { STUDY_FILE } from "../record/study.ts";
import { InputError, printable } from "../support/input-error.ts";
import { TYPES } from "../support/validate-options.ts";
import { USER_FILES } from "./local-files.ts";
import { type Lock, lockFolder } from "./lock.ts";
import { ALL_OUTPUTS, isPlotFile, OUTPUTS, type Output } from "./outputs.ts";
import { findOwnFiles, findTempFiles, hasContent, isNamedIn, splitLocale } from "./own-files.ts";
import { errorCause, errorCode, withRetries, writeFiles } from "./write.ts";

/** Where a command writes. */
export interface FolderOptions {
  /** The folder to write the files to. Without it, none are written. */
  readonly out?: string;
  /** Whether to replace a run that the folder already holds. */
  readonly force?: boolean;
  /** A locale, such as `sv`, to add a copy of each CSV file for. */
  readonly locale?: string;
}

export const FOLDER_OPTIONS = { out: TYPES.text, force: ["boolean"], locale: TYPES.text };

/** Asks for a new folder, `reports/<command>-<date>-<time>/` under the current directory, in place of a named one. */
export interface DatedFolder {
  readonly datedFor: string;
}

/** Where a command writes: the {@link FolderOptions}, and what only the commands pass. */
export interface Destination extends Omit<FolderOptions, "out"> {
  readonly out?: string | DatedFolder;
  /** The files that the command has read. They are left alone, even if we once wrote them. */
  readonly inputs?: readonly string[];
}

/** Makes a folder and its parents. Node's own recursive call never returns under a folder such as /proc. */
function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  if (path.dirname(folder) !== folder) makeFolder(path.dirname(folder));
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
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
      if (errorCode(error) !== "EEXIST") throw error;
    }
  }
}

/** Gives a text that tells a file from all others, however its path is spelt. */
function fileIdentity(file: string): string | undefined {
  try {
    const { dev, ino } = fs.statSync(file, { bigint: true });
    return ino === 0n ? fs.realpathSync.native(file) : `${dev} ${ino}`;
  } catch {
    return undefined;
  }
}

/** Gives the name of a file that exists in the letter case that the disk has. */
function nameOnDisk(file: string): string {
  const name = path.basename(file);
  const siblings = fs.readdirSync(path.dirname(file));
  if (siblings.includes(name)) return name;
  return siblings.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name;
}

/** A folder that this process alone works in, until it is released. */
export class Folder {
  /** The path as the user gave it, for messages and results. */
  readonly path: string;
  /** The absolute path, which holds even if the program moves to another directory. */
  readonly location: string;
  readonly #inputs: ReadonlySet<string | undefined>;
  readonly #force: boolean;
  /** The names that the command is going to write. */
  readonly #needed = new Set<string>();
  #lock: Lock;
  /** Whether the folder holds a stored run or study that is being worked on again. */
  #isReopened = false;

  private constructor(folder: string, { inputs = [], force = false }: Destination) {
    this.#force = force;
    this.path = folder;
    this.location = path.resolve(folder);
    this.#inputs = new Set(inputs.flatMap((file) => fileIdentity(file) ?? []));
    this.#lock = lockFolder(this.location, folder);
  }

  /** Locks a folder, which is made if it is missing. Throws an `InputError` if it cannot be written or is in use. */
  static open(out: string | DatedFolder, options: Destination = { force: true }): Folder {
    if (out === "") throw new InputError((named) => `${named("out")} needs the name of a folder.`);
    try {
      if (typeof out !== "string") return new Folder(makeDatedFolder(out.datedFor), options);
      makeFolder(path.resolve(out));
      return new Folder(out, options);
    } catch (error) {
      if (error instanceof InputError) throw error;
      const name = typeof out === "string" ? printable(out) : "reports";
      const message = `Cannot write to the folder ${name}: ${errorCause(error)}.`;
      const isDiskFull = ["ENOSPC", "EDQUOT", "EFBIG"].includes(errorCode(error) ?? "");
      throw isDiskFull ? new Error(message) : new InputError(message);
    }
  }

  /** Locks the folder of a stored run or study, to write its files again. */
  static reopen(stored: string): Folder {
    const folder = Folder.open(stored);
    folder.#isReopened = true;
    return folder;
  }

  /** Releases the lock. */
  release(): void {
    this.#lock.release();
  }

  /** Makes and locks the folder again if it was deleted, so that the work is not lost. */
  #keepLock(): void {
    if (this.#lock.isHeld()) return;
    if (fs.existsSync(path.join(this.location, RUN_FILE))) {
      throw new Error(`This process has lost its lock on ${printable(this.path)}, and writes no more there.`);
    }
    this.release();
    makeFolder(this.location);
    this.#lock = lockFolder(this.location, this.path);
  }

  #isInput(name: string): boolean {
    return this.#inputs.has(fileIdentity(path.join(this.location, name)));
  }

  /** Lists the kinds of results that have one of the names that this command needs. Any others are left alone. */
  #outputsInTheWay(): Output[] {
    return ALL_OUTPUTS.filter(({ signatures }) => [...this.#needed].some((name) => isNamedIn(signatures, name)));
  }

  /** Lists the files of the results that are in the way, less those that this command has read. */
  #replaceable(): string[] {
    return findOwnFiles(this.location, this.#outputsInTheWay()).filter((name) => !this.#isInput(name));
  }

  /**
   * Tells whether a plot must be left out because the user has a file of its name. A stored run must still open then,
   * since it may be older than the plot. A new run is refused instead.
   */
  #givesWay(name: string, replaceable: readonly string[]): boolean {
    if (!this.#isReopened || !isPlotFile(name) || replaceable.includes(name)) return false;
    return fs.existsSync(path.join(this.location, name));
  }

  /** Throws if something has a file's name. The disk is asked for each part, since it may take `Dealer.csv` for `dealer.csv`. */
  #checkFree(name: string): void {
    let place = "";
    for (const part of name.split("/")) {
      const file = path.join(this.location, place, part);
      if (!fs.lstatSync(file, { throwIfNoEntry: false })) return;
      const isFolder = fs.statSync(file, { throwIfNoEntry: false })?.isDirectory();
      const isLast = path.join(place, part) === path.normalize(name);
      if (isLast || !isFolder) {
        let fault = "is not a file that this folder's run wrote, and would be lost";
        if (this.#isInput(name)) fault = "is an input of this run, and would be lost";
        else if (isFolder) fault = "is a folder, and this run needs its name for a file";
        const shown = printable(path.join(this.path, place, nameOnDisk(file)));
        throw new InputError(`${shown} ${fault}. Move it, or use another folder.`);
      }
      place = path.join(place, part);
    }
  }

  /** Makes the error for earlier results that only `force` may replace. */
  #alreadyHolds(results: readonly string[], clash: string): InputError {
    const kind = [RUN_FILE, STUDY_FILE].find((name) => results.includes(name))?.replace(".json", "");
    const held = kind ? `a ${kind}` : "results";
    const all = kind ? `that whole ${kind}` : "them all";
    return new InputError(
      (named) =>
        `${printable(this.path)} already holds ${held} (${clash}). Choose another ${named("out")}, or add ${named("force")} to delete ${all}.`,
    );
  }

  /**
   * Checks, before the work, that some files can be written. Throws an `InputError` if one would take the place of a
   * user's own file, or without `force` of earlier results.
   * @param known More files, whose text is known already.
   */
  checkRoomFor(names: readonly string[], known: Files = {}): void {
    for (const name of names) this.#needed.add(name);
    const replaceable = this.#replaceable();
    const clash = names.find((name) => replaceable.includes(name)) ?? replaceable[0];
    if (clash !== undefined && !this.#force) throw this.#alreadyHolds(replaceable, clash);
    for (const name of [...names, ...Object.keys(this.#changed(known, replaceable))]) {
      if (!replaceable.includes(name) && !this.#givesWay(name, replaceable)) this.#checkFree(name);
    }
  }

  /** Leaves out the user's files that have the right text already, as a chart that the run has read may. */
  #changed(files: Files, replaceable: readonly string[]): Files {
    const isThere = (name: string, text: string): boolean =>
      !replaceable.includes(name) && hasContent(this.location, name, text);
    return Object.fromEntries(Object.entries(files).filter(([name, text]) => !isThere(name, text)));
  }

  /**
   * Writes some files, all or none. Throws an `InputError` if one would take the place of a user's own file, and an
   * `Error` if one cannot be written.
   */
  write(files: Files): Promise<void> {
    return this.#change(files, () => false);
  }

  /** Lists the runs in the subfolders of a study that is in the way. They stay when the study is replaced. */
  #runsOfReplacedStudy(): string[] {
    if (!this.#outputsInTheWay().includes(OUTPUTS.study)) return [];
    if (!findOwnFiles(this.location, [OUTPUTS.study]).includes(STUDY_FILE)) return [];
    return fs.readdirSync(this.location).filter((name) => fs.existsSync(path.join(this.location, name, RUN_FILE)));
  }

  /** Writes as {@link write} does, and in the same step removes the rest of the results that are in the way. */
  async replace(files: Files): Promise<void> {
    const runsLeft = this.#runsOfReplacedStudy();
    await this.#change(files, (name) => {
      const { original } = splitLocale(name);
      return !ALL_OUTPUTS.some(({ editable }) => editable?.includes(original)) || original in files;
    });
    if (runsLeft.length === 0) return;
    USER_FILES.notice(
      printable(`The study in ${this.path} is replaced, but these runs are still there: ${runsLeft.join(", ")}.`),
    );
  }

  async #change(files: Files, isObsolete: (name: string) => boolean): Promise<void> {
    this.#keepLock();
    for (const name of Object.keys(files)) this.#needed.add(name);
    const replaceable = await withRetries(async () => this.#replaceable());
    const changed = { ...this.#changed(files, replaceable) };
    const leftOut = Object.keys(changed).filter((name) => this.#givesWay(name, replaceable));
    for (const name of leftOut) delete changed[name];
    for (const name of Object.keys(changed)) if (!replaceable.includes(name)) this.#checkFree(name);
    const obsolete = replaceable.filter((name) => !(name in files) && isObsolete(name));
    await writeFiles(this.location, changed, { obsolete, shownAs: this.path });
    for (const name of leftOut) {
      const shown = printable(path.join(this.path, name));
      USER_FILES.notice(
        `${shown} was not written by tjugoett, so it is left as it is. To get tjugoett's plot of that name, move your file and run report.`,
      );
    }
    await Promise.allSettled(
      findTempFiles(this.location).map((name) => fs.promises.rm(path.join(this.location, name))),
    );
  }

  /** Writes a file again that this process has written or read here, such as a sweep's `run.json`, with no checks. */
  async update(files: Files): Promise<void> {
    this.#keepLock();
    await writeFiles(this.location, files, { shownAs: this.path });
  }
}

/**
 * Does some work with a new run's folder locked, if one is asked for. A run that the folder holds stays as it is until
 * the first call of {@link Folder.replace}.
 * @throws {InputError} Before the work, if the folder cannot be written or is in use.
 */
export async function inNewFolder<T>(destination: Destination, work: (folder?: Folder) => Promise<T>): Promise<T> {
  if (destination.out === undefined) return work();
  const folder = Folder.open(destination.out, destination);
  try {
    return await work(folder);
  } finally {
    folder.release();
  }
}
