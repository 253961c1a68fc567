// Turns the files, folders and patterns that the user named into a list of files. A teacher must never lose a student
// from it, so whatever is not read is either counted in a notice or kept in the list, where it is refused.

import fs from "node:fs";
import path from "node:path";
import { hasBrokenName, readUpTo, USER_FILES } from "../../node/local-files.ts";
import { expandPatterns } from "../../node/patterns.ts";
import { printable } from "../../support/input-error.ts";
import { pluralise } from "../../support/numbers.ts";

/** Something that a folder holds. A special file is a pipe, a socket or a device, whose reading might never end. */
interface FolderEntry {
  readonly file: string;
  readonly kind: "printout" | "subfolder" | "special file" | "our sheet";
}

/** `--out` can give our sheet any name, so it is known by its first columns. */
const OUR_SHEET = /^\ufeff?file[,;]games[,;]findings[,;]/;

function classify(file: string): FolderEntry["kind"] {
  try {
    const found = fs.statSync(file);
    if (found.isDirectory()) return "subfolder";
    if (!found.isFile()) return "special file";
    const isOurSheet = /\.csv$/i.test(file) && OUR_SHEET.test(readUpTo(file, 100).toString());
    return isOurSheet ? "our sheet" : "printout";
  } catch {
    return "printout";
  }
}

/** Lists a folder, less its hidden files. Gives `undefined` for anything that cannot be listed. */
function listFolder(folder: string): FolderEntry[] | undefined {
  let names: string[];
  try {
    names = fs.readdirSync(folder).sort();
  } catch {
    return undefined;
  }
  const files = names.filter((name) => !name.startsWith(".")).map((name) => path.join(folder, name));
  return files.map((file) => ({ file, kind: classify(file) }));
}

function reportUnread(entries: readonly FolderEntry[]): void {
  const subfolders = entries.filter(({ kind }) => kind === "subfolder");
  const special = entries.filter(({ kind }) => kind === "special file");
  const counts = [];
  if (subfolders.length > 0) counts.push(pluralise(subfolders.length, "subfolder"));
  if (special.length > 0) counts.push(`${pluralise(special.length, "special file")}, such as a pipe`);
  if (counts.length === 0) return;
  const hint = subfolders[0] ? ` To read a subfolder, name it too, as in ${printable(subfolders[0].file)}` : "";
  USER_FILES.notice(`Not read: ${counts.join(" and ")}.${hint}`);
}

/** Keeps the first spelling of each path. A link is a path of its own, since it may be what one student handed in. */
function withoutRepeats(files: readonly string[]): string[] {
  const seen = new Set<string>();
  return files.filter((file) => {
    const identity = path.resolve(file);
    const isNew = !seen.has(identity) || hasBrokenName(file);
    seen.add(identity);
    return isNew;
  });
}

/**
 * Lists each path once. A folder stands for its files, and `-` for standard input. A student with no printout is listed by
 * the folder, or by the path that the pattern has there.
 */
export function listPrintouts(given: string | readonly string[]): string[] {
  const names = expandPatterns(Array.isArray(given) ? given : [given], { listsMissing: true });
  const listed = names.map((name) => ({ name, entries: name === "-" ? undefined : listFolder(name) }));
  const named = new Set(names.map((name) => path.resolve(name)));
  const isNamed = ({ file }: FolderEntry): boolean => named.has(path.resolve(file));
  reportUnread(listed.flatMap(({ entries = [] }) => entries).filter((entry) => !isNamed(entry)));
  const files = listed.flatMap(({ name, entries }) => {
    if (entries === undefined) return name;
    const printouts = entries.filter(({ kind }) => kind === "printout").map(({ file }) => file);
    // A folder of folders that are named too, or one with only our results, is no student's.
    const isStudents = names.length === 1 || !entries.some((entry) => isNamed(entry) || entry.kind === "our sheet");
    return printouts.length === 0 && isStudents ? name : printouts;
  });
  return withoutRepeats(files);
}
