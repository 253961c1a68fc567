// Tells our files from the user's. Nothing else in a folder is ever replaced or removed.

import fs from "node:fs";
import path from "node:path";
import { isLocale } from "../notation/csv.ts";
import { declaredOutputs, type Output, type Signatures } from "./outputs.ts";
import { errorCode, fileError, tempTarget } from "./write.ts";

/** How far into a file its mark is looked for. */
const HEAD_BYTES = 2 ** 20;

export function readHead(file: string): string {
  const bytes = Buffer.allocUnsafe(HEAD_BYTES);
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, "r");
    return bytes.toString("utf8", 0, fs.readSync(descriptor, bytes));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return "";
    // A file that cannot be read may be anyone's.
    throw fileError("read", file, error);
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
export function listFiles(folder: string): string[] {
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

/** Whether a file, or the one that it is a locale's copy of, has a name among these. */
export function isNamedIn(signatures: Signatures, name: string): boolean {
  return Object.hasOwn(signatures, splitLocale(name).original);
}

/** Whether a file starts as we would have written it. A locale's copy also needs its byte-order mark. */
export function hasSignature(folder: string, name: string, signatures: Signatures): boolean {
  if (!isNamedIn(signatures, name)) return false;
  const { original, locale } = splitLocale(name);
  const head = readHead(path.join(folder, name));
  return (!locale || head.startsWith("\ufeff")) && signatures[original]?.test(head) === true;
}

export function findSignedFiles(folder: string, signatures: Signatures): string[] {
  return listFiles(folder).filter((name) => hasSignature(folder, name, signatures));
}

/** What a killed process left of a write to a folder. */
export function findTempFiles(folder: string): string[] {
  const isOurs = (name: string): boolean => declaredOutputs().some(({ signatures }) => isNamedIn(signatures, name));
  return listFiles(folder).filter((name) => isOurs(tempTarget(name) ?? ""));
}

/** The paths within a folder of the files that some commands wrote there. */
export function findOwnFiles(folder: string, outputs = declaredOutputs()): string[] {
  return [...new Set(outputs.flatMap(({ find, signatures }) => find?.(folder) ?? findSignedFiles(folder, signatures)))];
}

/** The locales that a folder holds copies of a command's CSV files for. */
export function findLocales(folder: string, output: Output): string[] {
  return [...new Set(findOwnFiles(folder, [output]).flatMap((name) => splitLocale(name).locale ?? []))];
}
