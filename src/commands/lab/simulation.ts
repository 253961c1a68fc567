// The sweep that the reader has started. It goes on under another view, but not under other rules.

import { computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { PlanOptions } from "../sweep/plan-options.ts";
import { ask, askAt, cancel } from "./ask.ts";
import type { Step } from "./jobs/odds.ts";
import type { Problem } from "./problem.ts";
import { state } from "./state.ts";

interface Simulation extends Partial<Step> {
  readonly isRunning: boolean;
  readonly problem?: Problem;
}

export const simulation = signal<Simulation>({ isRunning: false });

export const isSimulating = computed(() => simulation.value.isRunning);

/** Counts the sweeps, so that a late word from an earlier one is known as such. */
let latest = 0;

export function forgetSimulation(): void {
  latest++;
  cancel("simulate");
  simulation.value = { isRunning: false };
}

export async function startSimulation(options: PlanOptions): Promise<void> {
  const number = ++latest;
  const before = simulation.value;
  simulation.value = { isRunning: true };
  const onStep = (step: Step): void => {
    if (number !== latest) return;
    simulation.value = { ...step, odds: step.odds ?? simulation.value.odds, isRunning: true };
  };
  const { value, problem } = await ask("simulate", options, proxy(onStep));
  if (number !== latest) return;
  latest++;
  simulation.value = problem ? { ...before, problem } : { ...value, isRunning: false };
}

export function stopSimulation(): void {
  void askAt("simulate", "stopSimulating");
}

computed(() => JSON.stringify(state.value.rules)).subscribe(forgetSimulation);
