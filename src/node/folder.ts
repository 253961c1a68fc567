import fs from "node:fs";
import path from "node:path";
import { type Files, parseLocale } from "../notation/csv.ts";
import { RUN_FILE } from "../record/run-json.ts";
import { STUDY_FILE } from "../record/study.ts";
import { InputError, printable } from "../support/input-error.ts";
import { TYPES } from "../support/validate-options.ts";
import { changeFolder, KEPT_FOLDER } from "./change-folder.ts";
import { filesInTheWay, findLocales, isFolder, lookAt } from "./in-the-way.ts";
import { fileIdentity, type NoticeOptions, USER_FILES } from "./local-files.ts";
import { checkUsable, type Lock, lockFolder } from "./lock.ts";
import { makeDatedFolder } from "./make-folder.ts";
import { hasDigest, readManifest, sha256 } from "./manifest.ts";
import { OUTPUTS, type Output, type OutputName, withLocaleCopies } from "./outputs.ts";
import { uninterrupted } from "./signals.ts";
import { parentFolders } from "./write.ts";

/** Where a command writes. */
export interface FolderOptions extends NoticeOptions {
  /** The folder to write the files to. Without it, none are written. */
  readonly out?: string;
  /** Whether to replace the results that the folder already holds. */
  readonly force?: boolean;
  /** A locale, such as `sv`, to add a copy of each CSV file for. */
  readonly locale?: string;
}

export const FOLDER_OPTIONS = { out: TYPES.text, force: ["boolean"], locale: TYPES.text };

/** Where a command writes: the {@link FolderOptions}, and what only the commands pass. */
export interface Destination extends Omit<FolderOptions, "out"> {
  /** A folder's path, or the command to make a new folder for: `reports/<command>-<date>-<time>/`. */
  readonly out?: string | { readonly datedFor: string };
  /** The files that the command has read. They are left alone, even if we once wrote them. */
  readonly inputs?: readonly string[];
}

/** What a new result is going to write. */
export interface Needs {
  /** The names, if not all those of its kind. */
  readonly names?: readonly string[];
  /** More files, whose text is known already. */
  readonly known?: Files;
}

/** Lists the subfolders that hold a run. A study's runs stay when something else replaces the study. */
function runsIn(folder: string): string[] {
  return fs.readdirSync(folder).filter((name) => name !== KEPT_FOLDER && lookAt(folder, `${name}/${RUN_FILE}`));
}

/** A folder that a command writes one kind of result to. */
export class Folder {
  /** The path as the user gave it, for messages and results. It changes if the result has to go elsewhere. */
  path: string;
  /** The current directory at the start, which holds even if the program moves to another. */
  readonly #home = process.cwd();
  readonly #kind: OutputName;
  /** Whether the result is a new one, and not a stored run or study that is being worked on again. */
  readonly #isNew: boolean;
  readonly #force: boolean;
  readonly #inputs: ReadonlySet<string | undefined>;
  #needed: readonly string[] = [];
  /** The files that were in the way at the start, as {@link #survey} describes them. */
  #atStart: readonly string[] = [];
  #lock: Lock | undefined;

  private constructor(folder: string, kind: OutputName, destination?: Destination) {
    this.path = folder;
    this.#kind = kind;
    this.#isNew = destination !== undefined;
    this.#force = destination ? destination.force === true : true;
    this.#inputs = new Set(destination?.inputs?.flatMap((file) => fileIdentity(file) ?? []));
    checkUsable(folder);
  }

  /**
   * Gets ready to write a new result, if a folder is asked for. The folder is made if it is missing.
   * @throws {InputError} If it cannot be written, is in use, or has no room for the result.
   */
  static forNew(kind: OutputName, destination: Destination, { names, known = {} }: Needs = {}): Folder | undefined {
    const { out, locale } = destination;
    if (out === undefined) return undefined;
    if (out === "") throw new InputError((named) => `${named("out")} needs the name of a folder.`);
    const folder = new Folder(typeof out === "string" ? out : makeDatedFolder(".", out.datedFor), kind, destination);
    const unlike = Object.keys(known).filter((name) => !hasDigest(folder.location, name, sha256(known[name] ?? "")));
    folder.#needed = [...withLocaleCopies(names ?? OUTPUTS[kind].names, parseLocale(locale)), ...unlike];
    folder.#checkRoom();
    folder.#atStart = folder.#survey();
    return folder;
  }

  /** Gets ready to write the files of a stored run or study again. Throws an `InputError` as {@link forNew} does. */
  static forStored(kind: OutputName, stored: string): Folder {
    const folder = new Folder(stored, kind);
    folder.#needed = OUTPUTS[kind].names;
    folder.#checkRoom();
    folder.#atStart = folder.#survey();
    return folder;
  }

  /** The absolute path. */
  get location(): string {
    return path.resolve(this.#home, this.path);
  }

  /** The locales that it holds copies of the result's CSV files for. */
  get locales(): string[] {
    return findLocales(this.location, this.#output);
  }

  get #output(): Output {
    return OUTPUTS[this.#kind];
  }

  #shown(name: string): string {
    return printable(path.join(this.path, name));
  }

  #isInput(name: string): boolean {
    return this.#inputs.has(fileIdentity(path.join(this.location, name)));
  }

  #inTheWay(): string[] {
    return filesInTheWay(this.location, this.#output, this.#isNew);
  }

  #isOurs(name: string): boolean {
    return hasDigest(this.location, name, readManifest(this.location).get(name));
  }

  #survey(): string[] {
    return this.#inTheWay().map((name) => {
      const { size, mtimeMs } = lookAt(this.location, name) ?? {};
      return `${name} ${size} ${mtimeMs}`;
    });
  }

  #refuse(name: string, fault: string): never {
    throw new InputError(`${this.#shown(name)} ${fault}. Move it, or use another folder.`);
  }

  #checkSubfolder(name: string): void {
    if (lookAt(this.location, name) && !isFolder(path.join(this.location, name))) {
      this.#refuse(name, "is a file, and its name is needed for a folder");
    }
  }

  /** Throws if a name that is needed is taken by something that cannot be moved aside. */
  #checkMovable(): void {
    for (const subfolder of new Set(this.#needed.flatMap(parentFolders))) this.#checkSubfolder(subfolder);
    for (const name of this.#needed) {
      if (lookAt(this.location, name)?.isDirectory())
        this.#refuse(name, "is a folder, and its name is needed for a file");
      if (this.#isInput(name)) this.#refuse(name, "is an input of this command, and would be lost");
    }
  }

  #checkRoom(): void {
    this.#checkMovable();
    const found = this.#inTheWay();
    if (this.#force) {
      if (!found.every((name) => this.#isOurs(name))) this.#checkSubfolder(KEPT_FOLDER);
      return;
    }
    const record = found.find((name) => name === RUN_FILE || name === STUDY_FILE);
    const result = record ?? found.find((name) => this.#isOurs(name));
    if (result !== undefined) {
      const held = record ? `a ${path.parse(record).name}` : "results";
      throw new InputError(
        (named) =>
          `${printable(this.path)} already holds ${held} (${printable(result)}). Choose another ${named("out")}, or add ${named("force")} to replace ${record ? "all of it" : "them"}.`,
      );
    }
    const taken = this.#needed.find((name) => lookAt(this.location, name));
    if (taken === undefined) return;
    throw new InputError(
      (named) =>
        `${this.#shown(taken)} is in the way. Choose another ${named("out")}, or add ${named("force")} to move it to ${this.#shown(KEPT_FOLDER)}.`,
    );
  }

  /** Takes the lock. Throws an `InputError` if the folder is in use, or has gained a file that is in the way. */
  #takeLock(): void {
    const lock = lockFolder(this.location, this.path);
    try {
      if (this.#survey().some((file) => !this.#atStart.includes(file))) {
        throw new InputError(`Something else has written to ${printable(this.path)} since this command started.`);
      }
      this.#checkMovable();
    } catch (error) {
      lock.release();
      throw error;
    }
    this.#lock = lock;
  }

  /** Takes the lock, or moves on to a new folder, so that a finished result is not thrown away. */
  #takeLockOrMoveOn(): void {
    try {
      this.#takeLock();
    } catch (error) {
      if (!this.#isNew || !(error instanceof InputError)) throw error;
      const taken = printable(this.path);
      this.path = makeDatedFolder(this.#home, this.#kind);
      this.#takeLock();
      USER_FILES.notice(`${taken} was taken while this command worked, so the files go to ${this.path} instead.`);
    }
  }

  #releaseLock(): void {
    this.#lock?.release();
    this.#lock = undefined;
  }

  /** Keeps other processes out of the folder during some work that saves as it goes. */
  async whileLocked<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#takeLock();
    try {
      return await work();
    } finally {
      this.#releaseLock();
    }
  }

  /** Makes and locks the folder again if it was deleted, so that the work is not lost. */
  #keepLock(): void {
    if (this.#lock?.isHeld()) return;
    if (fs.existsSync(path.join(this.location, RUN_FILE))) {
      throw new Error(`This process has lost its lock on ${printable(this.path)}, and writes no more there.`);
    }
    this.#releaseLock();
    this.#lock = lockFolder(this.location, this.path);
  }

  /** Writes some files, all or none, and leaves the others as they are. It is for the work of {@link whileLocked}. */
  async save(files: Files): Promise<void> {
    this.#keepLock();
    return changeFolder(this.location, this.path, files, []);
  }

  /**
   * Writes some files, all or none, and in the same step clears away the rest of what is in the way. Outside
   * {@link whileLocked}, it locks the folder for just that long.
   * @param files The files, or a function that makes them for the folder's absolute path.
   * @param staying A file that stays as it is: the record that the others are made from.
   * @throws {Error} If a file cannot be written. The folder is then as it was.
   */
  async replace(files: Files | ((location: string) => Files), staying?: string): Promise<void> {
    const change = (): Promise<void> =>
      this.#replace(typeof files === "function" ? files(this.location) : files, staying);
    if (this.#lock) {
      this.#keepLock();
      return change();
    }
    return uninterrupted(async () => {
      this.#takeLockOrMoveOn();
      try {
        await change();
      } finally {
        this.#releaseLock();
      }
    });
  }

  async #replace(files: Files, staying: string | undefined): Promise<void> {
    // Files are told apart by the disk, which may take `Mine.csv` for `mine.csv`.
    const identity = (name: string): string | undefined => fileIdentity(path.join(this.location, name));
    const spared = new Set([...this.#inputs, ...Object.keys(files).flatMap((name) => identity(name) ?? [])]);
    const found = this.#inTheWay().filter((name) => name !== staying);
    const unwanted = found
      .filter((name) => !Object.hasOwn(files, name) && !spared.has(identity(name)))
      .filter((name) => this.#force || this.#isOurs(name));
    await changeFolder(this.location, this.path, files, unwanted);
    const runsLeft = found.includes(STUDY_FILE) ? runsIn(this.location) : [];
    if (runsLeft.length === 0) return;
    USER_FILES.notice(
      printable(`The study in ${this.path} is replaced, but these runs are still there: ${runsLeft.join(", ")}.`),
    );
  }
}
