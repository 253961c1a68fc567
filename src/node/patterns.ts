// Expands `*`, `?` and `**`, which the shells of Windows leave to the program. Glob libraries pass over a folder that
// they cannot read and a link to a folder, and here that would drop a student from a teacher's list without a word.

import fs from "node:fs";
import path from "node:path";
import { InputError, quote } from "../support/input-error.ts";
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

/** Finds the paths under `place` that fit the parts. `above` has the real paths that `**` came by, so that a loop of links ends. */
function findMatches(place: string, parts: readonly string[], above: readonly string[] = []): string[] {
  const [part, ...rest] = parts;
  if (part === undefined) return [place];
  if (part === "." || part === "..") return findMatches(path.join(place, part), rest);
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
  if (part !== ANY_FOLDERS) return folders.flatMap((folder) => findMatches(folder, rest));
  const real = USER_FILES.realPath(place) ?? place;
  if (above.includes(real)) return [];
  return [...findMatches(place, rest), ...folders.flatMap((folder) => findMatches(folder, parts, [...above, real]))];
}

function expandPattern(pattern: string): string[] {
  const { root } = path.parse(pattern);
  const parts = pattern.slice(root.length).replaceAll(path.sep, "/").split("/").filter(Boolean);
  if (parts.at(-1) === ANY_FOLDERS) parts.push("*");
  const first = parts.findIndex((part) => WILDCARD.test(part));
  if (first < 0) return [];
  const matches = findMatches(path.join(root, ...parts.slice(0, first)), parts.slice(first)).sort();
  return matches.filter((match, index) => match !== matches[index - 1] || hasBrokenName(match));
}

/** Puts the paths that fit each pattern in its place. A pattern that fits nothing stays as it is. */
export function expandPatterns(paths: readonly string[]): string[] {
  return Array.from(paths).flatMap((given) => {
    if (typeof given !== "string" || given.includes("\0")) throw new InputError(`${quote(given)} is not a path.`);
    const matches = WILDCARD.test(given) && !fs.existsSync(given) ? expandPattern(given) : [];
    return matches.length > 0 ? matches : given;
  });
}
