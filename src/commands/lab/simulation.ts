// The sweeps that the reader has started. Each is stored as it goes, and one runs at a time, under any view and any rules.

import { computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import * as z from "zod/mini";
import type { Rules } from "../../game/rules.ts";
import type { PlanOptions } from "../../runs/plan-options.ts";
import { playsAlone } from "../../simulation/plan.ts";
import { ask, askAt } from "./ask.ts";
import type { Step } from "./jobs/odds.ts";
import type { Problem } from "./problem.ts";
import { rulesAddress, state } from "./state.ts";
import { noteUnreadable, unkept } from "./storage/records.ts";
import { loadSimulations, removeSimulation, type StoredSimulation, saveSimulation } from "./storage/simulations.ts";
import { tabSignal } from "./storage/web-storage.ts";

export type Fields = StoredSimulation["fields"];

export interface Simulation extends Step {
  /** Its key in the storage, which no other tab can give to another simulation. */
  readonly id: string;
  /** The number by which the reader tells this one from the others. */
  readonly number: number;
  readonly rules: Rules;
  readonly fields: Fields;
  readonly isRunning: boolean;
}

export const simulations = signal<readonly Simulation[]>([]);

/** The id of the simulation that is shown in place of the exact odds, by the address of its rules. */
const shown = tabSignal("shown", z.record(z.string(), z.optional(z.string())), {});

/** The one that is shown for the rules in force, if any. */
export const simulation = computed(() =>
  simulations.value.find(({ id }) => id === shown.value[rulesAddress(state.value.rules)]),
);

export const running = computed(() => simulations.value.find(({ isRunning }) => isRunning));

export const isSimulating = computed(() => running.value !== undefined);

export const hasRulesInForce = ({ rules }: Simulation): boolean =>
  rulesAddress(rules) === rulesAddress(state.value.rules);

/** Shows a simulation under its rules, or with no id the exact odds. */
export function showUnder(rules: Rules, id?: string): void {
  shown.value = { ...shown.value, [rulesAddress(rules)]: id };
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

export const isKept = ({ id }: Simulation): boolean => !unkept.value.includes(id);

async function save({ id, number, fields, games, seconds, odds }: Simulation): Promise<void> {
  if (odds) await saveSimulation(id, { number, fields, games, seconds, runJson: odds.runJson });
}

/** The highest number among the stored simulations, which may not all be opened yet. */
let lastStored = 0;

const freeNumber = (): number => 1 + Math.max(lastStored, ...simulations.value.map(({ number }) => number));

/** Starts the simulation that some fields ask for, or goes on with it if it was stopped. Returns why it failed, if it did. */
export async function startSimulation(fields: Fields): Promise<Problem | undefined> {
  const { rules } = state.value;
  const from = findStopped(fields) ?? {
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    number: freeNumber(),
    rules,
    fields,
    share: 0,
    games: 0,
    seconds: 0,
  };
  let latest: Simulation = { ...from, isRunning: true };
  const update = (changes: Partial<Simulation>): void => {
    latest = { ...latest, ...changes };
    const others = simulations.value.filter(({ id }) => id !== from.id);
    simulations.value = latest.isRunning || latest.odds ? [...others, latest] : others;
  };
  const takeStep = async ({ share, racing, games, seconds, odds }: Step): Promise<void> => {
    const isFirst = odds && !latest.odds;
    update({ share, racing, games: from.games + games, seconds: from.seconds + seconds, odds: odds ?? latest.odds });
    if (isFirst) showUnder(rules, from.id);
    if (odds) await save(latest);
  };
  let isAnswered = false;
  // Steps come by another channel than the answer, and so may come after it.
  const onStep = (step: Step): void => void (isAnswered || takeStep(step));
  update({});
  if (latest.odds) showUnder(rules, from.id);
  const { value, problem } = await ask("simulate", toOptions(fields, rules), latest.odds?.run, proxy(onStep));
  isAnswered = true;
  // It is stored before the page says that it has ended, so that the reader may then close the tab.
  if (value) await takeStep(value);
  update({ isRunning: false });
  return problem;
}

export function stopSimulation(): void {
  void askAt("simulate", "stopSimulating");
}

/** Deletes a simulation, and offers the room to any that the browser had none for. */
export async function deleteSimulation({ id }: Simulation): Promise<void> {
  await removeSimulation(id);
  simulations.value = simulations.value.filter((other) => other.id !== id);
  for (const other of simulations.value) if (!isKept(other)) await save(other);
}

/** Lists the stored simulations as they are opened. One that was running comes back stopped at its last save. */
export async function openStoredSimulations(): Promise<void> {
  const stored = await loadSimulations();
  lastStored = Math.max(0, ...stored.map(([, { number }]) => number));
  for (const [id, { runJson, ...record }] of stored) {
    const { value: odds, problem } = await ask("openRun", `Simulation ${record.number}`, runJson);
    if (problem) noteUnreadable(problem.message);
    if (!odds) continue;
    // Two tabs may have given out the same number.
    const number = simulations.value.some((other) => other.number === record.number) ? freeNumber() : record.number;
    const opened = { ...record, id, number, rules: odds.run.rules, odds, share: 0, isRunning: false };
    simulations.value = [...simulations.value, opened];
  }
}
