// Finds the files that stand in the way of a result.

import fs from "node:fs";
import path from "node:path";
import { readManifest } from "./manifest.ts";
import { ALL_OUTPUTS, isListed, type Output, PAGE_FILE, SUBFOLDERS, splitLocale } from "./outputs.ts";

/** Describes what has a path, or a link itself. Gives `undefined` if nothing does, as when the path goes through a file. */
export function lookAt(folder: string, name: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(path.join(folder, name), { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function isFolder(place: string): boolean {
  try {
    return fs.statSync(place).isDirectory();
  } catch {
    return false;
  }
}

/** Lists the files in a folder, and all those under the subfolders that results use. */
export function listFiles(folder: string, prefix = ""): string[] {
  if (!isFolder(path.join(folder, prefix))) return [];
  return fs.readdirSync(path.join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    const name = prefix + entry.name;
    const isEntered = prefix === "" ? SUBFOLDERS.includes(name) : entry.isDirectory();
    if (isEntered) return listFiles(folder, `${name}/`);
    return entry.isDirectory() ? [] : name;
  });
}

/** Lists the other kinds of result that a folder holds, and that this kind replaces. */
function replacedOutputs(folder: string, output: Output, isNew: boolean): Output[] {
  if (!output.names.includes(PAGE_FILE)) return [];
  const written = [...readManifest(folder).keys()].filter((name) => !isListed(output, name));
  const isHeld = (other: Output): boolean =>
    written.some((name) => isListed(other, name)) ||
    (isNew && other.record !== undefined && lookAt(folder, other.record) !== undefined);
  return ALL_OUTPUTS.filter((other) => other.names.includes(PAGE_FILE))
    .map((other) => ({ ...other, names: other.names.filter((name) => !other.savedCharts?.includes(name)) }))
    .filter(isHeld);
}

/**
 * Lists the files that have a name of this kind of result, or of a kind that it replaces.
 * @param isNew Whether the result is a new one, so that a run.json or a study.json in the folder is another's.
 */
export function filesInTheWay(folder: string, output: Output, isNew: boolean): string[] {
  const outputs = [output, ...replacedOutputs(folder, output, isNew)];
  return listFiles(folder)
    .filter((name) => outputs.some((some) => isListed(some, name)))
    .sort();
}

/** Finds the locales that a folder holds copies of a result's CSV files for. */
export function findLocales(folder: string, output: Output): string[] {
  const names = listFiles(folder).filter((name) => isListed(output, name));
  return [...new Set(names.flatMap((name) => splitLocale(name).locale ?? []))].sort();
}
