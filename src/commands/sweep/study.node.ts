// A study has no engine of its own: each part is written by the code of the plain command, and then they are compared.

import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Piscina } from "piscina";
import { type Destination, Folder } from "../../node/folder.ts";
import { chartInputs } from "../../node/local-files.ts";
import type { Locales } from "../../node/outputs.ts";
import { folderForRun, isStarted, readRun, readStudy } from "../../node/stored-runs.ts";
import { parseWorkers, startThreads } from "../../node/threads.ts";
import { parseLocale } from "../../notation/csv.ts";
import type { Run } from "../../record/run.ts";
import { encodeStudy, type Part, STUDY_FILE, type Study } from "../../record/study.ts";
import { solvedRun } from "../../runs/solve.ts";
import { newSweep } from "../../runs/sweep.ts";
import { writeRun } from "../../runs/write-run.node.ts";
import type { Exact } from "../../solver/solve.ts";
import { InputError, printable } from "../../support/input-error.ts";
import { type Compared, writeComparison } from "../compare/compare.node.ts";
import { type ComparedRun, type Comparison, createEntry, type RunFolder, THIS_STUDY } from "../compare/comparison.ts";
import { type ReportOptions, type ResumeOptions, reportCommand, resumeCommand } from "./resume.node.ts";
import { readParts, type StudyOptions } from "./study.ts";
import { playSweep, ResumableError, type SweepWork, type WorkOptions } from "./sweep.node.ts";

/** How a study is played, and what its runs may replace in their folders. */
type StudyWork = SweepWork & Pick<Destination, "force" | "inputs">;

/** Reads a part's run, which may have been extended but must otherwise be the one that the study lists. */
function readPart(top: Folder, { name, task }: Part): Run {
  const run = readRun(path.join(top.location, name));
  const terms = ["command", "rules", "players", "dealers", "seats", "seed", "shard", "tolerance"];
  const differing = terms.find((term) => !isDeepStrictEqual(Reflect.get(run, term), Reflect.get(task, term)));
  if (!differing) return run;
  throw new InputError(
    printable(
      `${path.join(top.path, name)} holds another run than the study lists: they differ in ${differing}. Move it away.`,
    ),
  );
}

/** Does a part, or what is left of it. A solve that is stopped leaves nothing, and gives `undefined`. */
async function finishPart(
  part: Part,
  work: StudyWork,
  top: Folder | undefined,
  locales: Locales,
  solver: () => Piscina,
): Promise<Run | undefined> {
  const out = top && path.join(top.location, part.name);
  if (top && out && isStarted(top.location, part.name)) {
    const stored = readPart(top, part);
    const run = stored.complete ? stored : (await resumeCommand(out, { ...work, locale: locales[0] })).run;
    if (locales[1]) await reportCommand(out, { locale: locales[1] });
    return run;
  }
  const { task } = part;
  const folder = folderForRun(task, { ...work, out });
  if (task.command === "sweep") return (await playSweep(newSweep(task), work, folder, locales)).run;
  // On another thread, so that this one hears a signal.
  const exact: Exact | undefined = await solver()
    .run(task, { name: "grid", signal: work.signal })
    .catch((error) => {
      if (!work.signal?.aborted) throw error;
    });
  return exact && (await writeRun(solvedRun(task, exact), folder, locales)).run;
}

const partFolder = ({ name }: Part): RunFolder => ({ name, study: THIS_STUDY });

function compareParts(parts: readonly Part[], entries: readonly ComparedRun[]): Comparison {
  const missing = parts.filter((part) => !entries.some(({ name }) => name === part.name));
  return { entries, missing: missing.map(partFolder) };
}

async function writeStudy(comparison: Comparison, folder: Folder | undefined, locales: Locales): Promise<Compared> {
  if (folder) await writeComparison(comparison, folder, folder.location, [...locales, ...folder.locales], STUDY_FILE);
  return { comparison, folder: folder?.path };
}

function storedEntries(parts: readonly Part[], folder: Folder): ComparedRun[] {
  return parts
    .filter((part) => isStarted(folder.location, part.name))
    .map((part) => createEntry(partFolder(part), readPart(folder, part)));
}

/** Tells whether some parts differ only in their games or seeds. Their pages would all tell the same, so they get none. */
function repeatsTable(parts: readonly Part[]): boolean {
  const tables = parts.map(({ task }, index) =>
    task.command === "sweep" ? JSON.stringify([task.rules, task.seats]) : index,
  );
  return new Set(tables).size < parts.length;
}

/** Does the parts that are left, and compares all. Progress is counted in parts: 2.5 of 8 is half-way through the third. */
async function finishStudy(
  { parts, locale }: Study,
  options: StudyWork,
  folder: Folder | undefined,
  more?: string,
): Promise<Compared> {
  const entries: ComparedRun[] = [];
  const withoutPage = repeatsTable(parts);
  let threads: Piscina | undefined;
  const solver = (): Piscina => (threads ??= startThreads("solve", 1));
  try {
    for (const [index, part] of parts.entries()) {
      if (options.signal?.aborted) break;
      options.onProgress?.(index, parts.length);
      // A sweep that settles cannot know how far it has come.
      const onProgress: WorkOptions["onProgress"] = (played, games, racing) =>
        options.onProgress?.(index + (racing === undefined ? played / games : 0), parts.length, racing);
      const run = await finishPart(part, { ...options, onProgress, withoutPage }, folder, [locale, more], solver);
      if (run) entries.push(createEntry(partFolder(part), run));
    }
    if (folder) entries.push(...storedEntries(parts.slice(entries.length), folder));
    return await writeStudy(compareParts(parts, entries), folder, [locale, more]);
  } catch (error) {
    throw folder && !(error instanceof InputError) ? new ResumableError(folder.path, error) : error;
  } finally {
    await threads?.destroy();
  }
}

/** Lists the parts of the study that a folder holds, or none if it has no list that can be read. */
function earlierParts({ location }: Folder): readonly Part[] {
  try {
    return readStudy(location).parts;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Refuses whatever is in a part's way, and only then clears away the runs that `force` replaces. */
async function makeRoom({ parts }: Study, top: Folder, destination: Destination): Promise<void> {
  const byName = new Map([...earlierParts(top), ...parts].map((part) => [part.name, part]));
  const folders = [...byName.values()].flatMap((part) => {
    const out = path.join(top.path, part.name);
    if (!fs.existsSync(out)) return [];
    const own = { ...destination, out };
    return (
      (parts.includes(part) ? folderForRun(part.task, own) : Folder.forNew(part.task.command, own, { names: [] })) ?? []
    );
  });
  for (const folder of folders) {
    await folder.replace({});
    // Only an empty folder can be removed in this way.
    await fs.promises.rmdir(folder.location).catch(() => {});
  }
}

/**
 * Makes a run for each combination, and compares them.
 * @throws {InputError} For any option or combination that is not allowed, before any work.
 */
export async function studyCommand(
  command: "sweep" | "solve",
  options: StudyOptions & WorkOptions & Destination,
): Promise<Compared> {
  const { files, inputs } = chartInputs();
  const study = { parts: readParts(command, options, files), locale: parseLocale(options.locale) };
  const { signal, onProgress, force } = options;
  const work = { workers: parseWorkers(options.workers), signal, onProgress, force, inputs };
  const destination = { ...options, inputs };
  const folder = Folder.forNew("study", destination);
  if (!folder) return finishStudy(study, work, folder);
  return folder.whileLocked(async () => {
    await makeRoom(study, folder, destination);
    await folder.replace({ [STUDY_FILE]: encodeStudy(study) });
    return finishStudy(study, work, folder);
  });
}

/** Finishes the parts of a study that are unfinished or not begun. */
export async function resumeStudy(given: string, options: ResumeOptions): Promise<Compared> {
  if (options.games !== undefined) {
    throw new InputError(
      (named) => `${named("games")} extends one sweep, not a study. Resume its runs one by one, and then report on it.`,
    );
  }
  const work = { ...options, workers: parseWorkers(options.workers), force: true };
  const locale = parseLocale(options.locale);
  const folder = Folder.forStored("study", given);
  return folder.whileLocked(() => finishStudy(readStudy(given), work, folder, locale));
}

/** Makes a study's comparison again. */
export async function reportStudy(given: string, options: ReportOptions): Promise<Compared> {
  const locale = parseLocale(options.locale);
  const folder = Folder.forStored("study", given);
  const study = readStudy(given);
  return writeStudy(compareParts(study.parts, storedEntries(study.parts, folder)), folder, [study.locale, locale]);
}
