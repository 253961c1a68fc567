// The notes that lead on to another command with a run's strategies. What they suggest must work when pasted.

import { ruleFlags } from "../../notation/house-rules.ts";
import { COPIES_FOLDER } from "../../output/chart-copies.ts";
import type { Run } from "../../record/run.ts";
import { hasLoneOdds, playsAlone } from "../../simulation/plan.ts";
import { seatGrid } from "../../strategy/grid.ts";
import { at } from "../../support/at.ts";
import { pathArgument } from "../../support/shell.ts";
import { analyseRun, playersChoice } from "../analysis/analysis.ts";
import type { Note } from "./notes.ts";
import { gridArguments, strategyNamer } from "./repeat.ts";
import { describeSeats, verdictCell } from "./verdict.ts";

/** Gives the way to the copies of a run's charts. A page cannot know its folder, so its commands start from there. */
function copiesPath(folder: string | undefined): string {
  return `${folder === undefined ? "" : pathArgument(folder).replace(/[/]*$/, "/")}${COPIES_FOLDER}/`;
}

function commandNote(text: string, command: string, args: readonly string[], folder: string | undefined): Note {
  const where = folder === undefined && args.some((arg) => arg.includes(COPIES_FOLDER));
  return { text: `${text}${where ? ", type this in the run's folder" : ""}:`, next: [command, args] };
}

/** Says how a run's seats differ, if it has several. */
export function seatsNote(run: Run, folder?: string): Note | null {
  if (run.command === "solve" || run.seats === 1) return null;
  if (hasLoneOdds(run)) {
    if (run.exact) return null;
    const text = `A table of ${run.seats} seats never reaches the reshuffle, so each seat has a lone player's odds. For the exact figures`;
    return commandNote(text, "solve", gridArguments(seatGrid(run), copiesPath(folder)), folder);
  }
  const analysis = analyseRun(run);
  const text = describeSeats(analysis, verdictCell(analysis));
  return text === null ? null : { text };
}

/** Says where to find the best chart, once a run has a verdict. */
export function adviceNote(run: Run, folder?: string): Note | null {
  const choice = playersChoice(analyseRun(run));
  if (!choice) return null;
  const isAlone = run.command === "solve" || playsAlone(run);
  const dealer = strategyNamer(run, copiesPath(folder))(at(run.dealers, choice.against));
  const args = ["--dealer", dealer, ...ruleFlags({ ...run.rules, carryPile: false })];
  return commandNote(`For ${isAlone ? "the" : "a lone player's"} best strategy chart`, "advise", args, folder);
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
