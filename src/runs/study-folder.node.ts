import fs from "node:fs";
import path from "node:path";
import { USER_FILES } from "../node/local-files.ts";
import { MAX_JSON_BYTES, readJsonObject } from "../notation/json.ts";
import { RUN_FILE } from "../record/run-json.ts";
import { decodeStudy, type Part, STUDY_FILE, type Study } from "../record/study.ts";

/** Finds a study's folder, if the path is that folder or its `study.json`. */
export function findStudyFolder(given: string): string | undefined {
  if (typeof given !== "string") return undefined;
  const folder = path.basename(given) === STUDY_FILE ? path.dirname(given) : given;
  const has = (name: string): boolean => fs.existsSync(path.join(folder, name));
  return has(STUDY_FILE) && !has(RUN_FILE) ? folder : undefined;
}

/** Reads and checks a folder's `study.json`. Throws an `InputError` that says what is wrong with it. */
export function readStudy(folder: string): Study {
  const file = path.join(folder, STUDY_FILE);
  return decodeStudy(file, readJsonObject(file, USER_FILES.read(file, MAX_JSON_BYTES)));
}

export function isStarted(folder: string, part: Part): boolean {
  return fs.existsSync(path.join(folder, part.name, RUN_FILE));
}
