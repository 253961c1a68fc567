// The sweeps that the reader has started, each kept under its rules. One runs at a time, under any view and any rules.

import { computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Rules } from "../../game/rules.ts";
import type { PlanOptions } from "../../runs/plan-options.ts";
import { ask, askAt } from "./ask.ts";
import type { Step } from "./jobs/odds.ts";
import type { Problem } from "./problem.ts";
import { rulesAddress, state } from "./state.ts";

interface Simulation extends Partial<Step> {
  readonly rules: Rules;
  readonly isRunning: boolean;
}

/** By the address of their rules. */
const kept = signal<Readonly<Record<string, Simulation>>>({});

export const simulations = computed(() => Object.values(kept.value));

/** The one for the rules in force. */
export const simulation = computed((): Simulation | undefined => kept.value[rulesAddress(state.value.rules)]);

export const running = computed(() => simulations.value.find(({ isRunning }) => isRunning));

export const isSimulating = computed(() => running.value !== undefined);

function keep(rules: Rules, next: Simulation | undefined): void {
  const { [rulesAddress(rules)]: _, ...others } = kept.value;
  kept.value = next ? { ...others, [rulesAddress(rules)]: next } : others;
}

export function forgetSimulation(): void {
  keep(state.value.rules, undefined);
}

/** @returns Why it could not be played, in which case the last one is kept. */
export async function startSimulation(options: PlanOptions): Promise<Problem | undefined> {
  const [{ rules }, before] = [state.value, simulation.value];
  let isOver = false;
  keep(rules, { rules, isRunning: true });
  // Steps come by another channel than the answer, and so may come after it.
  const onStep = (step: Step): void => {
    if (!isOver) keep(rules, { ...step, rules, odds: step.odds ?? running.value?.odds, isRunning: true });
  };
  const { value, problem } = await ask("simulate", { ...options, rules }, proxy(onStep));
  isOver = true;
  keep(rules, value?.odds ? { ...value, rules, isRunning: false } : before);
  return problem;
}

export function stopSimulation(): void {
  void askAt("simulate", "stopSimulating");
}
