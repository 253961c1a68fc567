// Tells our files from the user's. Nothing else in a folder is ever replaced or removed.

import fs from "node:fs";
import path from "node:path";
import { isLocale } from "../notation/csv.ts";
import type { Run } from "../record/run.ts";
import { COPIES_FOLDER, chartCopies } from "../report/text/chart-files.ts";
import { COMPANION_FILES, isRunFile, RUN_FILE, runFileNames, signaturesFor } from "./file-names.ts";
import { readRun } from "./run-file.ts";
import { tempTarget } from "./write.ts";

/** How far into a file its mark is looked for. */
const HEAD_BYTES = 2 ** 20;

function readHead(file: string): string {
  const bytes = Buffer.allocUnsafe(HEAD_BYTES);
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, "r");
    return bytes.toString("utf8", 0, fs.readSync(descriptor, bytes));
  } catch {
    return "unreadable";
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Whether a file is there with just this text. */
export function hasContent(folder: string, name: string, text: string): boolean {
  const file = path.join(folder, name);
  if (!fs.existsSync(file)) return false;
  const found = fs.lstatSync(file);
  return found.isFile() && found.size === Buffer.byteLength(text) && readHead(file) === text;
}

/** The ordinary files in a folder and its `charts/`, spelt as the disk has them. */
function listFiles(folder: string): string[] {
  return ["", "charts/"].flatMap((prefix) => {
    const place = path.resolve(folder, prefix);
    const entries = fs.statSync(place, { throwIfNoEntry: false })?.isDirectory()
      ? fs.readdirSync(place, { withFileTypes: true })
      : [];
    return entries.flatMap((entry) => (entry.isFile() ? prefix + entry.name : [])).sort();
  });
}

/** Splits `sweep.sv.csv` into `sweep.csv` and `sv`. `sweep.bak.csv` is no copy: we would write Bashkir as `ba`. */
export function splitLocale(name: string): { readonly original: string; readonly locale?: string } {
  const [, sheet, locale = ""] = /^([^./]+)\.([^.]+)\.csv$/.exec(name) ?? [];
  const isCopy = sheet !== undefined && isLocale(locale) && Intl.getCanonicalLocales(locale)[0] === locale;
  return isCopy ? { original: `${sheet}.csv`, locale } : { original: name };
}

const hasSignature = (name: string, head: string): boolean => signaturesFor(name).some((mark) => mark.test(head));

function tryReadRun(folder: string): Run | undefined {
  try {
    return readRun(folder);
  } catch {
    return undefined;
  }
}

/** What a killed process left of a write to a folder. */
export function findTempFiles(folder: string): string[] {
  return listFiles(folder).filter((name) => signaturesFor(splitLocale(tempTarget(name) ?? "").original).length > 0);
}

/**
 * Finds the files that we wrote. Where a `run.json` can be read, a run's file is ours only if that run has such a file.
 * Elsewhere the file's own mark decides. A CSV file needs its header in either case, since a user's chart may well have
 * been saved as `dealer.csv`. The copy of a chart is the user's once it has been edited.
 * @returns Their paths within the folder.
 */
export function findOwnFiles(folder: string): string[] {
  const names = listFiles(folder);
  const candidates = names.filter((name) => signaturesFor(splitLocale(name).original).length > 0);
  // A new sweep ends with only its run.json there, and need not wait for that to be read back.
  const hasOthers = candidates.length > 1 || fs.existsSync(path.join(folder, COPIES_FOLDER));
  if (!hasOthers && candidates[0] === RUN_FILE && hasSignature(RUN_FILE, readHead(path.join(folder, RUN_FILE))))
    return candidates;
  const run = candidates.includes(RUN_FILE) ? tryReadRun(folder) : undefined;
  const accounted = run ? runFileNames(run) : [];
  // A write that was killed may have left files of the run that was to come.
  const isSettled = run && !names.some((name) => tempTarget(name) === RUN_FILE);
  const copies = Object.entries(run ? chartCopies(run) : {}).filter(([name, text]) => hasContent(folder, name, text));
  const marked = candidates.filter((name) => {
    const { original, locale } = splitLocale(name);
    const isAccounted = accounted.includes(original);
    if (isAccounted && !name.endsWith(".csv")) return true;
    if (!isAccounted && isSettled && isRunFile(original)) return false;
    const head = readHead(path.join(folder, name));
    if (locale && !head.startsWith("\ufeff")) return false;
    return (isAccounted && head === "") || hasSignature(original, head);
  });
  const isWitnessed = (name: string): boolean => marked.includes(COMPANION_FILES[splitLocale(name).original] ?? name);
  return [...marked.filter(isWitnessed), ...copies.map(([name]) => name)];
}

/** The locales that a folder holds copies of a run's CSV files for, or of some others. */
export function findLocales(folder: string, isSheet: (name: string) => boolean = isRunFile): string[] {
  const copies = findOwnFiles(folder).map(splitLocale);
  return [...new Set(copies.flatMap(({ original, locale }) => (locale && isSheet(original) ? locale : [])))];
}
