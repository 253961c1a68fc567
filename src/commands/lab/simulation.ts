// The sweeps that the reader has started. Each lasts until a reload, and one runs at a time, under any view and any rules.

import { computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Rules } from "../../game/rules.ts";
import type { PlanOptions } from "../../runs/plan-options.ts";
import { playsAlone } from "../../simulation/plan.ts";
import { ask, askAt } from "./ask.ts";
import type { Step } from "./jobs/odds.ts";
import type { Problem } from "./problem.ts";
import { rulesAddress, state } from "./state.ts";

/** What is typed in the form, by option. */
export type Fields = Readonly<Record<"seats" | "games" | "settle" | "seed", string>>;

export interface Simulation extends Step {
  /** The number by which the reader tells this one from the others. */
  readonly number: number;
  readonly rules: Rules;
  readonly fields: Fields;
  readonly isRunning: boolean;
}

export const simulations = signal<readonly Simulation[]>([]);

/** The number of the simulation that is shown in place of the exact odds, by the address of its rules. */
const shown = signal<Readonly<Record<string, number | undefined>>>({});

/** The one that is shown for the rules in force, if any. */
export const simulation = computed(() =>
  simulations.value.find(({ number }) => number === shown.value[rulesAddress(state.value.rules)]),
);

export const running = computed(() => simulations.value.find(({ isRunning }) => isRunning));

export const isSimulating = computed(() => running.value !== undefined);

export const hasRulesInForce = ({ rules }: Simulation): boolean =>
  rulesAddress(rules) === rulesAddress(state.value.rules);

/** Shows a simulation under its rules, or with no number the exact odds. */
export function showUnder(rules: Rules, number?: number): void {
  shown.value = { ...shown.value, [rulesAddress(rules)]: number };
}

/** Finds the stopped simulation that these fields ask for under the rules in force. */
export function findStopped(fields: Fields): Simulation | undefined {
  return simulations.value.find(
    (other) =>
      !other.isRunning &&
      !other.odds?.run.complete &&
      hasRulesInForce(other) &&
      JSON.stringify(other.fields) === JSON.stringify(fields),
  );
}

/**
 * Tells whether a simulation plays until its answer is clear. With no length asked for, a table's does, while a lone
 * player's games are cheap enough to play in full.
 */
export function settles({ seats, games }: Fields, rules: Rules): boolean {
  return games.trim() === "" && !playsAlone({ seats: Number(seats.trim() || 1), rules });
}

function toOptions(fields: Fields, rules: Rules): PlanOptions {
  const texts = { ...fields, settle: fields.settle.replace(/(?<=\d)\s*$/, "%") };
  const given = Object.entries(texts).filter(([, text]) => text.trim() !== "");
  return { rules, settle: settles(fields, rules), ...Object.fromEntries(given) };
}

/** Starts the simulation that some fields ask for, or goes on with it if it was stopped. Returns why it failed, if it did. */
export async function startSimulation(fields: Fields): Promise<Problem | undefined> {
  const { rules } = state.value;
  const from = findStopped(fields) ?? {
    number: simulations.value.length + 1,
    rules,
    fields,
    share: 0,
    games: 0,
    seconds: 0,
  };
  let latest: Simulation = { ...from, isRunning: true };
  const update = (changes: Partial<Simulation>): void => {
    latest = { ...latest, ...changes };
    const others = simulations.value.filter(({ number }) => number !== from.number);
    simulations.value = latest.isRunning || latest.odds ? [...others, latest] : others;
  };
  const onStep = ({ share, racing, games, seconds, odds = latest.odds }: Step): void => {
    // Steps come by another channel than the answer, and so may come after it.
    if (!latest.isRunning) return;
    const isFirst = odds && !latest.odds;
    update({ share, racing, games: from.games + games, seconds: from.seconds + seconds, odds });
    if (isFirst) showUnder(rules, from.number);
  };
  update({});
  if (latest.odds) showUnder(rules, from.number);
  const { value, problem } = await ask("simulate", toOptions(fields, rules), latest.odds?.run, proxy(onStep));
  if (value) onStep(value);
  update({ isRunning: false });
  return problem;
}

export function stopSimulation(): void {
  void askAt("simulate", "stopSimulating");
}
