// One change to a folder. Only a file of ours is replaced or deleted: any other that is in the way is saved in kept/.

import fs from "node:fs";
import path from "node:path";
import type { Files } from "../notation/csv.ts";
import { RUN_FILE } from "../record/run-json.ts";
import { printable } from "../support/input-error.ts";
import { pluralise } from "../support/numbers.ts";
import { listFiles, lookAt } from "./in-the-way.ts";
import { USER_FILES } from "./local-files.ts";
import { hasDigest, MANIFEST_FILE, manifestText, readManifest, readOrdinaryFile, sha256 } from "./manifest.ts";
import { ALL_OUTPUTS, isListed } from "./outputs.ts";
import { tempTarget, withRetries, writeFiles } from "./write.ts";

export const KEPT_FOLDER = "kept";

/** Chooses a free path under kept/ for each of some files: `kept/sweep.csv`, or else `kept/sweep-2.csv` and so on. */
function keptNames(folder: string, names: readonly string[]): Map<string, string> {
  const chosen = new Map<string, string>();
  const taken = new Set<string>();
  for (const name of names) {
    let place = `${KEPT_FOLDER}/${name}`;
    for (let copy = 2; lookAt(folder, place) || taken.has(place.toLowerCase()); copy++) {
      place = `${KEPT_FOLDER}/${name.replace(/(\.vl)?\.\w+$/, `-${copy}$&`)}`;
    }
    taken.add(place.toLowerCase());
    chosen.set(name, place);
  }
  return chosen;
}

/** Removes what a killed process left of a write to a folder. */
async function removeTempFiles(folder: string): Promise<void> {
  const isWrittenByUs = (name: string): boolean =>
    name === MANIFEST_FILE ||
    name.startsWith(`${KEPT_FOLDER}/`) ||
    ALL_OUTPUTS.some((output) => isListed(output, name));
  const names = [...listFiles(folder), ...listFiles(folder, `${KEPT_FOLDER}/`)];
  const left = names.filter((name) => isWrittenByUs(tempTarget(name) ?? ""));
  await Promise.allSettled(left.map((name) => fs.promises.rm(path.join(folder, name))));
}

/** The steps of a change, as {@link writeFiles} takes them, and where each of the user's files ends up. */
interface Change {
  readonly writes: ReadonlyMap<string, string | Uint8Array>;
  readonly moves: ReadonlyMap<string, string>;
  readonly obsolete: readonly string[];
  readonly kept: ReadonlyMap<string, string>;
}

function planChange(folder: string, files: Files, unwanted: readonly string[]): Change {
  const manifest = readManifest(folder);
  const contents = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)] as const);
  const digests = new Map(contents.map(([name, bytes]) => [name, sha256(bytes)]));
  const changed = contents.filter(([name]) => !hasDigest(folder, name, digests.get(name)));
  const going = [...unwanted, ...changed.map(([name]) => name).filter((name) => lookAt(folder, name))];
  const theirs = going.filter((name) => !hasDigest(folder, name, manifest.get(name)));
  const kept = keptNames(folder, theirs);

  const moves = new Map(kept);
  const writes = new Map<string, string | Uint8Array>();
  // A run.json that is replaced is kept as a copy, so that the folder has one at every moment.
  const keptRun = digests.has(RUN_FILE) && kept.get(RUN_FILE);
  const oldRun = keptRun && readOrdinaryFile(path.join(folder, RUN_FILE));
  if (keptRun && oldRun) {
    moves.delete(RUN_FILE);
    writes.set(keptRun, oldRun);
  }
  for (const [name, bytes] of changed) writes.set(name, bytes);

  const obsolete = unwanted.filter((name) => !kept.has(name));
  const staying = [...manifest].filter(([name]) => !unwanted.includes(name) && lookAt(folder, name));
  const listed = new Map([...staying, ...digests]);
  if (listed.size > 0) writes.set(MANIFEST_FILE, manifestText(listed));
  else if (lookAt(folder, MANIFEST_FILE)) obsolete.push(MANIFEST_FILE);
  return { writes, moves, obsolete, kept };
}

/**
 * Writes some files and clears others away, all or none, in a folder that this process has locked.
 * @param shownAs What a message is to call the folder.
 * @param unwanted The files to clear away.
 */
export async function changeFolder(
  folder: string,
  shownAs: string,
  files: Files,
  unwanted: readonly string[],
): Promise<void> {
  const { writes, moves, obsolete, kept } = await withRetries(async () => planChange(folder, files, unwanted));
  await writeFiles(folder, writes, { moves, obsolete, shownAs });
  await removeTempFiles(folder);
  if (kept.size === 0) return;
  const lines = [...kept].map(([name, place]) => printable(`  ${name} is now ${path.join(shownAs, place)}`));
  USER_FILES.notice([`Kept ${pluralise(kept.size, "file")} that may hold your own work:`, ...lines].join("\n"));
}
