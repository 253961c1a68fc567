// A study has no engine of its own: each part is written by the code of the plain command, and then they are compared.

import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Piscina } from "piscina";
import { type Destination, Folder, inNewFolder } from "../../node/folder.ts";
import { chartInputs } from "../../node/local-files.ts";
import { fileNames, type Locales, OUTPUTS } from "../../node/outputs.ts";
import { findLocales, findOwnFiles } from "../../node/own-files.ts";
import type { RunOutline } from "../../node/run-files.ts";
import { startThreads } from "../../node/threads.ts";
import { parseLocale } from "../../notation/csv.ts";
import type { Run } from "../../record/run.ts";
import { RUN_FILE } from "../../record/run-json.ts";
import { encodeStudy, type Part, STUDY_FILE, type Study } from "../../record/study.ts";
import { checkRoomForRun, readRun } from "../../runs/run-folder.node.ts";
import { parseWorkers } from "../../runs/runners/pool.node.ts";
import { solvedRun } from "../../runs/solve.ts";
import { isStarted, readStudy } from "../../runs/study-folder.node.ts";
import { newSweep } from "../../runs/sweep.ts";
import { writeRun } from "../../runs/write-run.node.ts";
import type { Exact } from "../../solver/solve.ts";
import { InputError, printable } from "../../support/input-error.ts";
import { type Compared, comparisonFiles } from "../compare/compare.node.ts";
import { type ComparedRun, type Comparison, createEntry, type RunFolder, THIS_STUDY } from "../compare/comparison.ts";
import { type ReportOptions, type ResumeOptions, reportCommand, resumeCommand } from "./resume.node.ts";
import { readParts, type StudyOptions } from "./study.ts";
import { ResumableError, startSweep, type WorkOptions } from "./sweep.node.ts";

function partOutline({ task }: Part): RunOutline {
  return task.command === "sweep" ? newSweep(task) : task;
}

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
  work: WorkOptions,
  top: Folder | undefined,
  locales: Locales,
  solver: () => Piscina,
): Promise<Run | undefined> {
  const out = top && path.join(top.location, part.name);
  if (top && out && isStarted(top.location, part)) {
    const stored = readPart(top, part);
    const run = stored.complete ? stored : (await resumeCommand(out, { ...work, locale: locales[0] })).run;
    if (locales[1]) await reportCommand(out, { locale: locales[1] });
    return run;
  }
  const outline = partOutline(part);
  if (outline.command === "sweep")
    return inNewFolder(
      { out, force: true },
      async (folder) => (await startSweep(outline, work, folder, ...locales)).run,
    );
  // On another thread, so that this one hears a signal.
  const exact: Exact | undefined = await solver()
    .run(outline, { name: "grid", signal: work.signal })
    .catch((error) => {
      if (!work.signal?.aborted) throw error;
    });
  return (
    exact &&
    inNewFolder(
      { out, force: true },
      async (folder) => (await writeRun(solvedRun(outline, exact), folder, locales)).run,
    )
  );
}

const partFolder = ({ name }: Part): RunFolder => ({ name, study: THIS_STUDY });

function compareParts(parts: readonly Part[], entries: readonly ComparedRun[]): Comparison {
  const missing = parts.filter((part) => !entries.some(({ name }) => name === part.name));
  return { entries, missing: missing.map(partFolder) };
}

async function writeComparison(
  comparison: Comparison,
  folder: Folder | undefined,
  locales: Locales,
): Promise<Compared> {
  const kept = folder ? findLocales(folder.location, OUTPUTS.compare) : [];
  await folder?.write(await comparisonFiles(comparison, folder, folder.location, ...locales, ...kept));
  return { comparison, folder: folder?.path };
}

function storedEntries(parts: readonly Part[], folder: Folder): ComparedRun[] {
  return parts
    .filter((part) => isStarted(folder.location, part))
    .map((part) => createEntry(partFolder(part), readPart(folder, part)));
}

/** Does the parts that are left, and compares all. Progress is counted in parts: 2.5 of 8 is half-way through the third. */
async function finishStudy(
  { parts, locale }: Study,
  options: WorkOptions,
  folder: Folder | undefined,
  more?: string,
): Promise<Compared> {
  const entries: ComparedRun[] = [];
  let threads: Piscina | undefined;
  const solver = (): Piscina => (threads ??= startThreads("solve", 1));
  try {
    for (const [index, part] of parts.entries()) {
      if (options.signal?.aborted) break;
      options.onProgress?.(index, parts.length);
      // A sweep that settles cannot know how far it has come.
      const onProgress: WorkOptions["onProgress"] = (played, games, racing) =>
        options.onProgress?.(index + (racing === undefined ? played / games : 0), parts.length, racing);
      const run = await finishPart(part, { ...options, onProgress }, folder, [locale, more], solver);
      if (run) entries.push(createEntry(partFolder(part), run));
    }
    if (folder) entries.push(...storedEntries(parts.slice(entries.length), folder));
    return await writeComparison(compareParts(parts, entries), folder, [locale, more]);
  } catch (error) {
    throw folder && !(error instanceof InputError) ? new ResumableError(folder.path, error) : error;
  } finally {
    await threads?.destroy();
  }
}

/** Lists the parts of the study that a folder holds, or none if its list is damaged. */
function earlierParts({ location }: Folder): readonly Part[] {
  try {
    return findOwnFiles(location, [OUTPUTS.study]).includes(STUDY_FILE) ? readStudy(location).parts : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Refuses whatever is in a part's way, and only then clears away the runs that `force` replaces. */
async function makeRoom(study: Study, folder: Folder, destination: Destination): Promise<void> {
  folder.checkRoomFor([STUDY_FILE, ...fileNames(OUTPUTS.compare, study.locale)]);
  const inPart = async (name: string, work: (part: Folder) => void | Promise<void>): Promise<void> => {
    const out = path.join(folder.path, name);
    if (fs.existsSync(out)) await inNewFolder({ ...destination, out }, async (part) => part && work(part));
  };
  for (const part of study.parts)
    await inPart(part.name, (own) => checkRoomForRun(own, partOutline(part), study.locale));
  for (const { name } of [...earlierParts(folder), ...study.parts]) {
    await inPart(name, (own) => {
      own.checkRoomFor([RUN_FILE]);
      return own.replace({});
    });
    // Only an empty folder can be removed in this way.
    for (const empty of [path.join(name, "charts"), name])
      await fs.promises.rmdir(path.join(folder.location, empty)).catch(() => {});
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
  const work = { workers: parseWorkers(options.workers), signal: options.signal, onProgress: options.onProgress };
  return inNewFolder({ ...options, inputs }, async (folder) => {
    if (folder) await makeRoom(study, folder, { force: options.force, inputs });
    await folder?.replace({ [STUDY_FILE]: encodeStudy(study) });
    return finishStudy(study, work, folder);
  });
}

async function inStudyFolder(
  given: string,
  work: (study: Study, folder: Folder) => Promise<Compared>,
): Promise<Compared> {
  const folder = Folder.reopen(given);
  try {
    return await work(readStudy(given), folder);
  } finally {
    folder.release();
  }
}

/** Finishes the parts of a study that are unfinished or not begun. */
export async function resumeStudy(given: string, options: ResumeOptions): Promise<Compared> {
  if (options.games !== undefined) {
    throw new InputError(
      (named) => `${named("games")} extends one sweep, not a study. Resume its runs one by one, and then report on it.`,
    );
  }
  const work = { ...options, workers: parseWorkers(options.workers) };
  const locale = parseLocale(options.locale);
  return inStudyFolder(given, (study, folder) => finishStudy(study, work, folder, locale));
}

/** Makes a study's comparison again. */
export async function reportStudy(given: string, options: ReportOptions): Promise<Compared> {
  const locale = parseLocale(options.locale);
  return inStudyFolder(given, (study, folder) => {
    const entries = storedEntries(study.parts, folder);
    return writeComparison(compareParts(study.parts, entries), folder, [study.locale, locale]);
  });
}
