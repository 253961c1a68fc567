// Expands `*`, `?` and `**`, which the shells of Windows leave to the program. Glob libraries pass over a folder that
// they cannot read and a link to a folder, and here that would drop a student from a teacher's list without a word.

import fs from "node:fs";
import path from "node:path";
import { InputError, quote } from "../support/input-error.ts";
import { isFolder } from "./in-the-way.ts";
import { hasBrokenName, USER_FILES } from "./local-files.ts";
import { errorCode } from "./write.ts";

const WILDCARD = /[*?]/;
const ANY_FOLDERS = "**";

/** Makes the test for one part of a pattern. Letter case is ignored, and only a part that starts with a dot fits a hidden name. */
function nameMatcher(part: string): (name: string) => boolean {
  const escaped = part.normalize().replace(/[$()+.[\\\]^{|}]/g, "\\$&");
  const expression = new RegExp(`^${escaped.replaceAll("?", ".").replace(/\*+/g, ".*")}$`, "isu");
  return (name) => expression.test(name.normalize()) && (part.startsWith(".") || !name.startsWith("."));
}

/** Where a search stands. */
interface Search {
  /** Whether a folder that a wildcard fits, but that holds no match, is listed with the rest of the pattern. */
  readonly listsMissing: boolean;
  /** The real paths that `**` came by, so that a loop of links ends. */
  readonly above: readonly string[];
}

/** Finds the paths under `place` that fit the parts. */
function findMatches(place: string, parts: readonly string[], search: Search): string[] {
  const [part, ...rest] = parts;
  if (part === undefined) return [place];
  if (part === "." || part === "..") return findMatches(path.join(place, part), rest, search);
  let entries: fs.Dirent[];
  try {
    entries = fs.readdirSync(place, { withFileTypes: true });
  } catch (error) {
    // What cannot be looked into stays in the list, so that the command reports it.
    return errorCode(error) === "ENOTDIR" ? [] : [path.join(place, ...parts)];
  }
  const fits = nameMatcher(part);
  const matches = entries.filter(({ name }) => fits(name)).map(({ name }) => path.join(place, name));
  if (rest.length === 0) return matches;
  const files = new Set(entries.filter((entry) => entry.isFile()).map(({ name }) => path.join(place, name)));
  const folders = matches.filter((match) => !files.has(match));
  const orMissing = (folder: string, found: string[]): string[] =>
    found.length === 0 && search.listsMissing && WILDCARD.test(part) && isFolder(folder)
      ? [path.join(folder, ...rest)]
      : found;
  // Only the outermost folders need to hold a match for `**`.
  const inside = WILDCARD.test(part) && rest[0] === ANY_FOLDERS ? { ...search, listsMissing: false } : search;
  if (part !== ANY_FOLDERS) return folders.flatMap((folder) => orMissing(folder, findMatches(folder, rest, inside)));
  const real = USER_FILES.realPath(place) ?? place;
  if (search.above.includes(real)) return [];
  const below = { listsMissing: false, above: [...search.above, real] };
  const inFolders = folders.flatMap((folder) => orMissing(folder, findMatches(folder, parts, below)));
  return [...findMatches(place, rest, { listsMissing: false, above: [] }), ...inFolders];
}

function expandPattern(pattern: string, listsMissing: boolean): string[] {
  const { root } = path.parse(pattern);
  const parts = pattern.slice(root.length).replaceAll(path.sep, "/").split("/").filter(Boolean);
  if (parts.at(-1) === ANY_FOLDERS) parts.push("*");
  // The search starts as far in as the path is spelt just so, since the folders above may not be open to listing.
  let first = parts.findIndex((part) => WILDCARD.test(part));
  if (first < 0) return [];
  const startOf = (depth: number): string => path.join(root, ...parts.slice(0, depth));
  while (first > 0 && !fs.existsSync(startOf(first))) first--;
  const matches = findMatches(startOf(first), parts.slice(first), { listsMissing, above: [] }).sort();
  return matches.filter((match, index) => match !== matches[index - 1] || hasBrokenName(match));
}

/**
 * Puts the paths that fit each pattern in its place. A pattern that fits nothing stays as it is.
 * @param listsMissing Whether a folder that a wildcard fits is listed even if the file to be found in it is not there.
 */
export function expandPatterns(paths: readonly string[], { listsMissing = false } = {}): string[] {
  return Array.from(paths).flatMap((given) => {
    if (typeof given !== "string" || given.includes("\0")) throw new InputError(`${quote(given)} is not a path.`);
    const matches = WILDCARD.test(given) && !fs.existsSync(given) ? expandPattern(given, listsMissing) : [];
    return matches.length > 0 ? matches : given;
  });
}
