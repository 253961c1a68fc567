import fs from "node:fs";
import path from "node:path";
import { USER_FILES } from "../node/local-files.ts";
import { MAX_JSON_BYTES, readJsonObject } from "../notation/json.ts";
import { RUN_FILE } from "../record/run-json.ts";
import { decodeStudy, type Part, STUDY_FILE, type Study } from "../record/study.ts";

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
