import { localeOf } from "../../notation/csv.ts";
import { gamesOf } from "../../notation/games.ts";
import type { SweepRun } from "../../record/run.ts";
import { STREAMS } from "../../simulation/blocks.ts";
import { InputError, printable } from "../../support/input-error.ts";
import { grouped } from "../../support/numbers.ts";
import { localesIn } from "../own-files.ts";
import { workersOf } from "../pool.ts";
import { inRunFolder, saveRun } from "../run-file.ts";
import type { WorkOptions } from "./sweep.ts";
import { finishSweep } from "./sweep.ts";
import { checkRoom, type Written, writeRun } from "./write-run.ts";

/** How to go on with a sweep. */
export interface ResumeOptions extends WorkOptions {
  /** A larger total of games for each seat in each cell. */
  readonly games?: number | string;
  /** A locale, such as `sv`, to add a copy of each CSV file for. Copies that are there already are kept up to date. */
  readonly locale?: string;
}

function extended(run: SweepRun, games: number): SweepRun {
  if (games === run.games) return run;
  if (games > run.games) return { ...run, games, shortBlock: null, complete: false };
  throw new InputError(
    (named) =>
      `${named("games")} is the new total, so it must be at least ${grouped(run.games)}, not ${grouped(games)}.`,
  );
}

/**
 * Finishes or extends a sweep.
 * @param path Its folder.
 * @param options How to go on.
 * @returns The run, which is incomplete if it was stopped again.
 * @throws {InputError} If the folder holds no sweep that can go on, or an option is not allowed.
 */
export async function resumeCommand(path: string, options: ResumeOptions): Promise<Written<SweepRun>> {
  const work = { ...options, workers: workersOf(options.workers) };
  const games = options.games === undefined ? undefined : gamesOf(options.games);
  const locale = localeOf(options.locale);
  return inRunFolder(path, async (stored, folder) => {
    if (stored.command !== "sweep") {
      throw new InputError(`${printable(path)} holds an exact solution, which has no games to resume.`);
    }
    const run = extended(stored, games ?? stored.games);
    const locales = [locale, ...localesIn(folder.path)];
    if (run.complete) return writeRun(run, folder, ...locales);
    if (run.streams !== STREAMS) {
      throw new InputError(
        printable(`${path} was played on random streams ${run.streams}, and this version has ${STREAMS}. `) +
          printable(`Resume it with tjugoett ${run.version}.`),
      );
    }
    checkRoom(run, folder, ...locales);
    await saveRun(folder.path, run);
    return finishSweep(run, work, folder, ...locales);
  });
}
