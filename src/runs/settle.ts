import type { SweepRun } from "../record/run.ts";
import { playsAlone } from "../simulation/plan.ts";
import { stageEnd } from "../simulation/stages.ts";
import { roundsIn } from "../simulation/tally.ts";
import { at } from "../support/at.ts";
import { InputError } from "../support/input-error.ts";
import { sum } from "../support/numbers.ts";
import { Standings } from "./analysis/race.ts";

/** Decides between the stages of a sweep that settles, and nowhere else, so that no machine or stop can change a count. */
export class StageScheduler {
  readonly #standings: Standings;
  #cells: number[];

  /** Replays the stored stages. Throws an `InputError` if the race would have played other cells than the run did. */
  constructor(run: SweepRun, tolerance: number) {
    this.#standings = new Standings(run, tolerance, run.stages ?? []);
    this.#cells = this.#racing(run);
    const games = roundsIn(run.tally) * run.seats;
    if (this.#cells.length === 0 || this.#cells.some((cell) => sum(at(run.tally.outcomes, cell)) !== games)) {
      throw new InputError("This sweep cannot go on: its stages do not follow from its counts.");
    }
  }

  /** The cells that play the stage under way. */
  get cells(): readonly number[] {
    return this.#cells;
  }

  /** Records the stage that has just ended, and returns the run either complete or ready for the next stage. */
  endStage(run: SweepRun): SweepRun {
    const { groupRounds, groupWins } = run.tally;
    const stage = { groupRounds, cells: this.#cells, groupWins: this.#cells.map((cell) => at(groupWins, cell)) };
    const stages = [...(run.stages ?? []), stage];
    if (run.exact) return { ...run, stages, complete: true };
    this.#standings.add(stage);
    this.#cells = this.#racing(run);
    return this.#cells.length > 0
      ? { ...run, stages, games: stageEnd(run, stages.length) }
      : { ...run, stages, complete: true };
  }

  /** Lists the cells to play next. Cells that share their deals cost nothing more, so all stay in while any does. */
  #racing(run: SweepRun): number[] {
    const { cells } = this.#standings;
    return playsAlone(run) && cells.length > 0 ? [...run.tally.outcomes.keys()] : cells;
  }
}
