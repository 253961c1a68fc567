// The notes that lead on to another command with a run's strategies. What they suggest must work when pasted.

import { analysisOf } from "../../analysis/analysis.ts";
import { neverReshuffles } from "../../game/seat-limit.ts";
import { ruleFlags } from "../../notation/house-rules.ts";
import type { Run } from "../../record/run.ts";
import { playsAlone } from "../../simulation/plan.ts";
import { seatGrid } from "../../strategy/grid.ts";
import { at } from "../../support/at.ts";
import { seatSpread, verdictCell } from "./findings.ts";
import type { Note } from "./notes.ts";
import { gridArguments, strategyList } from "./repeat.ts";

/**
 * @param run A run.
 * @returns How its seats differ, if it has several.
 */
export function seatsNote(run: Run, _folder = "DIR"): Note | null {
  if (run.command === "solve" || run.seats === 1) return null;
  if (neverReshuffles(run.seats, run.rules)) {
    return {
      text: `A table of ${run.seats} seats never reaches the reshuffle, so each seat has a lone player's odds. For the exact figures:`,
      next: ["solve", gridArguments(seatGrid(run))],
    };
  }
  const analysis = analysisOf(run);
  const text = seatSpread(analysis, verdictCell(analysis));
  return text === null ? null : { text };
}

/**
 * @param run A run.
 * @returns Where to find better play than its verdict's, once it has one.
 */
export function adviceNote(run: Run, _folder = "DIR"): Note | null {
  const { player, chase } = analysisOf(run).verdict;
  const choice = player ?? chase;
  if (!choice) return null;
  const isAlone = run.command === "solve" || playsAlone(run);
  const dealer = strategyList(run, [at(run.dealers, choice.against)]);
  const why =
    at(run.players, choice.strategy).kind === "threshold" && !run.rules.fixedAce
      ? "No threshold plays a soft hand well. "
      : "";
  return {
    text: `${why}For ${isAlone ? "the" : "a lone player's"} best chart:`,
    next: ["advise", ["--dealer", dealer, ...ruleFlags({ ...run.rules, carryPile: false })]],
  };
}
