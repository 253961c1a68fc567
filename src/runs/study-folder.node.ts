import fs from "node:fs";
import path from "node:path";
import { USER_FILES } from "../node/local-files.ts";
import { declareOutput, PAGE_FILE, PAGE_SIGNATURE } from "../node/outputs.ts";
import { findSignedFiles } from "../node/own-files.ts";
import { MAX_JSON_BYTES, readJsonObject } from "../notation/json.ts";
import { RUN_FILE } from "../record/run-json.ts";
import { decodeStudy, type Part, STUDY_FILE, type Study } from "../record/study.ts";

const SIGNATURES = { [STUDY_FILE]: /^\{"format":\d+,"command":"(sweep|solve)","version":/ };

export const STUDY_OUTPUT = declareOutput({
  // It shares the name of the page with a run, so that no folder comes to hold both.
  signatures: { ...SIGNATURES, [PAGE_FILE]: PAGE_SIGNATURE },
  find: (folder) => findSignedFiles(folder, SIGNATURES),
  describeLeftovers({ path: shown, location }) {
    if (findSignedFiles(location, SIGNATURES).length === 0) return undefined;
    const runs = fs.readdirSync(location).filter((name) => fs.existsSync(path.join(location, name, RUN_FILE)));
    if (runs.length === 0) return undefined;
    return `The study in ${shown} is replaced, but these runs are still there: ${runs.join(", ")}.`;
  },
});

/** People name a study by its folder, or by its list. Gives the folder, if that is a study's. */
export function findStudyFolder(given: string): string | undefined {
  if (typeof given !== "string") return undefined;
  const folder = path.basename(given) === STUDY_FILE ? path.dirname(given) : given;
  const has = (name: string): boolean => fs.existsSync(path.join(folder, name));
  return has(STUDY_FILE) && !has(RUN_FILE) ? folder : undefined;
}

/** @throws {InputError} If the folder's `study.json` cannot be read. The file is never changed. */
export function readStudy(folder: string): Study {
  const file = path.join(folder, STUDY_FILE);
  return decodeStudy(file, readJsonObject(file, USER_FILES.read(file, MAX_JSON_BYTES)));
}

export function isStarted(folder: string, part: Part): boolean {
  return fs.existsSync(path.join(folder, part.name, RUN_FILE));
}
