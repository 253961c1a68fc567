import type { NoticeOptions } from "../../node/local-files.ts";
import { openRun } from "../../node/stored-runs.ts";
import { parseWorkers } from "../../node/threads.ts";
import { parseLocale } from "../../notation/csv.ts";
import { parseGames } from "../../notation/games.ts";
import type { SweepRun } from "../../record/run.ts";
import { RUN_FILE } from "../../record/run-json.ts";
import { renderRun, type WrittenRun, writeRun } from "../../runs/write-run.node.ts";
import { blockRounds, getShare } from "../../simulation/blocks.ts";
import { InputError, printable } from "../../support/input-error.ts";
import { formatNumber } from "../../support/numbers.ts";
import { TYPES } from "../../support/validate-options.ts";
import { type AnswerOptions, playSweep, WORK_OPTIONS, type WorkOptions } from "./sweep.node.ts";

/** How to go on with a sweep. */
export interface ResumeOptions extends WorkOptions, NoticeOptions {
  /** A new total of games for each seat in each cell, no lower than what has been played. */
  readonly games?: number | string;
  /** A locale, such as `sv`, to add a copy of each CSV file for. Copies that are there already are kept up to date. */
  readonly locale?: string;
}

/** Finds the lowest total that takes in every game played. A shard's blocks lie spread over the whole sweep. */
function leastGames(run: SweepRun): number {
  if (run.shortBlock) return run.games;
  const { first, stride } = getShare(run);
  return run.blocks === 0 ? 1 : (first + (run.blocks - 1) * stride + 1) * blockRounds(run);
}

function withTotal(run: SweepRun, games: number): SweepRun {
  if (games === run.games) return run;
  const least = leastGames(run);
  if (games >= least) return { ...run, games, shortBlock: null, complete: false };
  throw new InputError(
    (named) =>
      `${named("games")} is the new total, and no played game can be taken back: it must be at least ${formatNumber(least)}, not ${formatNumber(games)}.`,
  );
}

/**
 * Finishes or extends a sweep.
 * @returns The run, which is incomplete if it was stopped again.
 * @throws {InputError} If the folder holds no sweep that can go on, or an option is not allowed.
 */
export async function resumeCommand(
  path: string,
  options: ResumeOptions & AnswerOptions,
): Promise<WrittenRun<SweepRun>> {
  const work = { ...options, workers: parseWorkers(options.workers) };
  const games = options.games === undefined ? undefined : parseGames(options.games);
  const locale = parseLocale(options.locale);
  const { run: stored, folder } = openRun(path);
  if (stored.command !== "sweep") {
    throw new InputError(`${printable(path)} holds an exact solution, which has no games to resume.`);
  }
  if (stored.tolerance && games !== undefined) {
    throw new InputError(
      (named) =>
        `${named("games")} does not go with a sweep that settles: it decides by itself how many games to play.`,
    );
  }
  const run = withTotal(stored, games ?? stored.games);
  const locales = [locale, ...folder.locales];
  if (run.complete) return writeRun(run, folder, locales);
  // The old files would pass for the results of a new total, if this process were killed.
  return playSweep(run, work, folder, locales, () => run !== stored && writeRun(run, folder, locales));
}

/** How to write a run's files again. */
export interface ReportOptions extends NoticeOptions {
  /** A locale, such as `sv`, to add a copy of each CSV file for. */
  readonly locale?: string;
}

/**
 * Makes a run's files again from its `run.json`, which is left as it is.
 * @throws {InputError} If the folder holds no run that can be read, or the locale is unknown.
 */
export async function reportCommand(path: string, options: ReportOptions): Promise<WrittenRun> {
  const locale = parseLocale(options.locale);
  const { run, folder } = openRun(path);
  const { files, best } = await renderRun(run, [locale, ...folder.locales]);
  await folder.replace(files, RUN_FILE);
  return { run, folder: folder.path, best };
}

export const RESUME_OPTIONS = { games: TYPES.number, ...WORK_OPTIONS, locale: TYPES.text };
export const REPORT_OPTIONS = { locale: TYPES.text };
