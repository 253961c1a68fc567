// The notes that lead on to another command with a run's strategies. What they suggest must work when pasted.

import { ruleFlags } from "../../notation/house-rules.ts";
import { COPIES_FOLDER } from "../../output/chart-copies.ts";
import type { Run } from "../../record/run.ts";
import { hasLoneOdds, playsAlone } from "../../simulation/plan.ts";
import { seatGrid } from "../../strategy/grid.ts";
import { at } from "../../support/at.ts";
import { pathArgument, THIS_FOLDER } from "../../support/shell.ts";
import { analyseRun, playersChoice } from "../analysis/analysis.ts";
import type { Note } from "./notes.ts";
import { gridArguments, strategyNamer } from "./repeat.ts";

/** Gives the way to the copies of a run's charts. */
export function copiesPath(folder: string): string {
  return `${pathArgument(folder).replace(/[/]*$/, "/")}${COPIES_FOLDER}/`;
}

/** Says where to find the exact figures of a table that is too small for a reshuffle, unless the run has them. */
export function smallTableNote(run: Run, folder = THIS_FOLDER): Note | null {
  if (run.command === "solve" || run.seats === 1 || run.exact || !hasLoneOdds(run)) return null;
  return {
    text: `A table of ${run.seats} seats never reaches the reshuffle, so each seat has a lone player's odds. For all the exact figures:`,
    next: ["solve", gridArguments(seatGrid(run), copiesPath(folder))],
  };
}

/** Says where to find the best chart, once a run has a verdict. */
export function adviceNote(run: Run, folder = THIS_FOLDER): Note | null {
  const choice = playersChoice(analyseRun(run));
  if (!choice) return null;
  const isAlone = run.command === "solve" || playsAlone(run);
  const dealer = strategyNamer(run, copiesPath(folder))(at(run.dealers, choice.against));
  const args = ["--dealer", dealer, ...ruleFlags({ ...run.rules, carryPile: false })];
  return { text: `For ${isAlone ? "the" : "a lone player's"} best strategy chart:`, next: ["advise", args] };
}

/** Says where to find the answer for every way to play, once a run has a verdict on its own strategies. */
export function equilibriumNote(run: Run): Note | null {
  const { player, dealer } = analyseRun(run).verdict;
  if (!player && !dealer) return null;
  const isAlone = run.command === "solve" || playsAlone(run);
  return {
    text: `The answer covers only the strategies that were compared. For both sides' best play${isAlone ? "" : " with a lone player"}:`,
    next: ["equilibrium", ruleFlags({ ...run.rules, carryPile: false })],
  };
}
