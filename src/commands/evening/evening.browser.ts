import { NO_FILES } from "../../options/user-files.ts";
import { WorkerRunner } from "../../runs/runners/worker-runner.ts";
import { WATCH_OPTIONS } from "../../runs/sweep.ts";
import { BLOCK_EVENINGS } from "../../simulation/evening-kernel.ts";
import { validateOptions } from "../../support/validate-options.ts";
import { planEvenings, readEveningTerms, TABLE_OPTIONS, type TableOptions } from "./evening-options.ts";
import { type EveningResult, eveningResult, exactMeans } from "./evening-result.ts";
import { type EveningWatch, playEvenings } from "./play-evenings.ts";

/** The options of {@link evening}. */
export interface EveningOptions extends TableOptions, EveningWatch {}

/**
 * Simulates evenings at a table: what each seat and the bank gain, and what they must bring. A seed gives the same figures as
 * in Node.
 * @param options The table, its stakes and its payouts.
 * @returns A row for each seat, and one for the bank.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function evening(options: EveningOptions = {}): Promise<EveningResult> {
  const valid = validateOptions(options, { ...TABLE_OPTIONS, ...WATCH_OPTIONS });
  const plan = planEvenings(readEveningTerms(valid, NO_FILES));
  const purses = await playEvenings(plan, new WorkerRunner(plan, Math.ceil(plan.evenings / BLOCK_EVENINGS)), valid);
  return eveningResult(plan, purses, exactMeans(plan));
}
