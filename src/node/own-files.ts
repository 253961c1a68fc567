// Tells our files from the user's. Nothing else in a folder is ever replaced or removed.

import fs from "node:fs";
import path from "node:path";
import { isLocale } from "../notation/csv.ts";
import { COPIES_FOLDER, chartCopies } from "../output/chart-copies.ts";
import type { Run } from "../record/run.ts";
import { RUN_FILE } from "../record/run-json.ts";
import { readUpTo } from "./local-files.ts";
import { ALL_OUTPUTS, isPlotFile, OUTPUTS, type Output, type Signatures } from "./outputs.ts";
import { readRunFile, runFileNames } from "./run-files.ts";
import { errorCode, fileError, tempTarget } from "./write.ts";

/** How far into a file its mark is looked for. */
const HEAD_BYTES = 2 ** 20;

/** Reads the start of a file as text. A missing file gives an empty text. */
export function readHead(file: string): string {
  try {
    return readUpTo(file, HEAD_BYTES).toString("utf8");
  } catch (error) {
    if (errorCode(error) === "ENOENT") return "";
    // A file that cannot be read may be anyone's.
    throw fileError("read", file, error);
  }
}

/** Tells whether a file is there with just this text. */
export function hasContent(folder: string, name: string, text: string): boolean {
  const file = path.join(folder, name);
  if (!fs.existsSync(file)) return false;
  const found = fs.lstatSync(file);
  return found.isFile() && found.size === Buffer.byteLength(text) && readHead(file) === text;
}

/** Lists the ordinary files in a folder and its `charts/`, spelt as the disk has them. */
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

/** Tells whether a file, or the one that it is a locale's copy of, has a name among these. */
export function isNamedIn(signatures: Signatures, name: string): boolean {
  return Object.hasOwn(signatures, splitLocale(name).original);
}

/** Tells whether a file starts as we would have written it. A locale's copy also needs its byte-order mark. */
function hasSignature(folder: string, name: string, signatures: Signatures): boolean {
  if (!isNamedIn(signatures, name)) return false;
  const { original, locale } = splitLocale(name);
  const head = readHead(path.join(folder, name));
  return (!locale || head.startsWith("\ufeff")) && signatures[original]?.test(head) === true;
}

/** Finds what a killed process left of a write to a folder. */
export function findTempFiles(folder: string): string[] {
  const isOurs = (name: string): boolean => ALL_OUTPUTS.some(({ signatures }) => isNamedIn(signatures, name));
  return listFiles(folder).filter((name) => isOurs(tempTarget(name) ?? ""));
}

function tryReadRun(folder: string): Run | undefined {
  try {
    return readRunFile(folder);
  } catch {
    return undefined;
  }
}

/**
 * Finds a run's files. Where a `run.json` can be read, a file is the run's only if that run has such a file. Elsewhere
 * its signature decides. A CSV file or a plot needs its signature in either case, unless it is empty: a user may well
 * have saved a `dealer.csv` or an `endings.svg`. The copy of a chart is the user's once it has been edited.
 */
function findRunFiles(folder: string): string[] {
  const names = listFiles(folder);
  const candidates = names.filter((name) => isNamedIn(OUTPUTS.run.signatures, name));
  const isSigned = (name: string): boolean => hasSignature(folder, name, OUTPUTS.run.signatures);
  // A new sweep ends with only its run.json there, and need not wait for that to be read back.
  const hasOthers = candidates.length > 1 || fs.existsSync(path.join(folder, COPIES_FOLDER));
  if (!hasOthers && isSigned(RUN_FILE)) return candidates;
  const run = candidates.includes(RUN_FILE) ? tryReadRun(folder) : undefined;
  if (!run) return candidates.filter(isSigned);
  const expected = runFileNames(run);
  // A write that was killed may have left files of the run that was to come.
  const wasInterrupted = names.some((name) => tempTarget(name) === RUN_FILE);
  const files = candidates.filter((name) => {
    if (!expected.includes(splitLocale(name).original)) return wasInterrupted && isSigned(name);
    const needsSignature = name.endsWith(".csv") || isPlotFile(name);
    return !needsSignature || isSigned(name) || (expected.includes(name) && hasContent(folder, name, ""));
  });
  const copies = Object.entries(chartCopies(run)).filter(([name, text]) => hasContent(folder, name, text));
  return [...files, ...copies.map(([name]) => name)];
}

function findFilesOf(output: Output, folder: string): string[] {
  if (output === OUTPUTS.run) return findRunFiles(folder);
  const { signatures, editable = [], chartsOnlyBeside } = output;
  const signed = listFiles(folder).filter((name) => hasSignature(folder, name, signatures));
  if (chartsOnlyBeside === undefined || signed.includes(chartsOnlyBeside)) return signed;
  return signed.filter((name) => !editable.includes(splitLocale(name).original));
}

/** Finds the files that some commands wrote in a folder, by their paths within it. */
export function findOwnFiles(folder: string, outputs = ALL_OUTPUTS): string[] {
  return [...new Set(outputs.flatMap((output) => findFilesOf(output, folder)))];
}

/** Finds the locales that a folder holds copies of a command's CSV files for. */
export function findLocales(folder: string, output: Output): string[] {
  return [...new Set(findOwnFiles(folder, [output]).flatMap((name) => splitLocale(name).locale ?? []))];
}
