import { AsyncLocalStorage } from "node:async_hooks";
import fs from "node:fs";
import path from "node:path";
import { isReservedLabel } from "../notation/strategies.ts";
import { MEGABYTE } from "../notation/text.ts";
import type { UserFiles } from "../options/user-files.ts";
import { InputError, printable } from "../support/input-error.ts";
import { type OptionTypes, TYPES, validateOptions } from "../support/validate-options.ts";
import { errorCause } from "./write.ts";

/** Lists the labels that a chart could have, shortest first: `mine`, `mine.csv`, `old/mine`, and on to the whole path. */
function candidateLabels(file: string): string[] {
  const { dir, name, base } = path.parse(path.normalize(file));
  const folders = dir === "" ? ["."] : dir.split(path.sep);
  const prefixes = [[], ...folders.map((_, depth) => folders.slice(-depth - 1))];
  return prefixes.flatMap((prefix) => [name, base].map((last) => printable([...prefix, last].join("/"))));
}

/**
 * Labels charts by their files' names, with more of the path only where that tells them apart.
 * No two labels are alike, and none is that of a threshold or of `chase`.
 */
export function labelCharts(files: readonly string[]): string[] {
  const candidates = files.map((file) =>
    [...new Set(candidateLabels(file))].filter((label) => !isReservedLabel(label)),
  );
  const claims = new Map<string, number>();
  for (const label of candidates.flat()) claims.set(label, (claims.get(label) ?? 0) + 1);
  const taken = new Set<string>();
  return candidates.map((own) => {
    const best = own.find((label) => claims.get(label) === 1) ?? own.at(-1);
    let label = best ?? "chart";
    for (let copy = 2; taken.has(label); copy++) label = `${best} (${copy})`;
    taken.add(label);
    return label;
  });
}

const CHUNK_BYTES = 2 ** 16;

/** Reads a file or a pipe up to a limit. It reads in chunks, since a buffer as large as the limit sets off a garbage collection. */
export function readUpTo(file: string, mostBytes: number): Buffer {
  const descriptor = fs.openSync(file, "r");
  try {
    const chunks: Buffer[] = [];
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let left = mostBytes; left > 0; ) {
      const length = fs.readSync(descriptor, buffer, 0, Math.min(left, CHUNK_BYTES), null);
      if (length === 0) break;
      chunks.push(Buffer.from(buffer.subarray(0, length)));
      left -= length;
    }
    return Buffer.concat(chunks);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Reads a user's file, or a pipe. Throws an `InputError` if it cannot be read, or as soon as it is over a limit. */
function read(file: string, mostBytes: number): Uint8Array {
  let bytes: Uint8Array;
  try {
    bytes = readUpTo(file, mostBytes + 1);
  } catch (error) {
    throw new InputError(`Cannot read ${printable(file)}: ${errorCause(error)}.`);
  }
  if (bytes.length <= mostBytes) return bytes;
  throw new InputError(`${printable(file)} is over the limit of ${mostBytes / MEGABYTE} MB.`);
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

/** Gives a text that tells a file from all others, however its path is spelt. */
export function fileIdentity(file: string): string | undefined {
  try {
    const { dev, ino } = fs.statSync(file, { bigint: true });
    return ino === 0n ? fs.realpathSync.native(file) : `${dev} ${ino}`;
  } catch {
    return undefined;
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

/** Gives the files on this machine, and a list that gains the path of each chart that is read from them. */
export function chartInputs(): { readonly files: UserFiles; readonly inputs: readonly string[] } {
  const inputs: string[] = [];
  const labelsFor: UserFiles["labelsFor"] = (paths) => {
    inputs.push(...paths);
    return USER_FILES.labelsFor(paths);
  };
  return { files: { ...USER_FILES, labelsFor }, inputs };
}

/** The option of the functions that may have something to say about the user's files. */
export interface NoticeOptions {
  /** Is called with each notice, such as that a line of a chart file was skipped, or that a file was moved to `kept/`. */
  readonly onNotice?: (text: string) => void;
}

/** Validates the options of a library function, and runs it with their `onNotice`. */
export function withNoticeOption<Options extends object, Result>(
  options: Options & NoticeOptions,
  types: OptionTypes<Omit<NoInfer<Options>, "onNotice">>,
  work: (options: Options) => Result,
): Result {
  const valid = validateOptions<NoticeOptions>(options, { ...types, onNotice: TYPES.callback }) as Options &
    NoticeOptions;
  return withNotices(valid.onNotice, () => work(valid));
}

/** Tells whether a path came from a name that is not UTF-8. Node cannot open it, and different names may look alike. */
export function hasBrokenName(file: string): boolean {
  return file.includes("\ufffd") && !fs.existsSync(file);
}
