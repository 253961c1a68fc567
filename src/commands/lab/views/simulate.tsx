import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatRoughly } from "../../../output/figures.ts";
import { playsAlone } from "../../../simulation/plan.ts";
import { pluralise } from "../../../support/numbers.ts";
import { DEFAULT_GAMES, type PlanOptions } from "../../sweep/plan-options.ts";
import { DEFAULT_TOLERANCE } from "../../sweep/precision.ts";
import { canRunKernel } from "../../sweep/runners/local-runner.ts";
import { forgetSimulation, simulation, startSimulation, stopSimulation } from "../simulation.ts";
import { state } from "../state.ts";
import { Field, Refusal } from "./parts.tsx";

const HAS_SIMD = canRunKernel();

const typed = signal({ seats: "1", games: "", settle: "", seed: "" });

type Option = keyof typeof typed.value;

/** With no length asked for, a lone player's games are cheap enough to play in full, and a table's are settled. */
function settles(): boolean {
  const { seats, games } = typed.value;
  return games.trim() === "" && !playsAlone({ seats: Number(seats.trim() || 1), rules: state.value.rules });
}

function options(): PlanOptions {
  const given = Object.entries(typed.value).filter(([, text]) => text.trim() !== "");
  return { rules: state.value.rules, settle: settles(), ...Object.fromEntries(given) };
}

function OptionField({
  name,
  ...field
}: {
  name: Option;
  label: string;
  placeholder?: string;
  inputMode?: "numeric";
}): JSX.Element {
  const { problem } = simulation.value;
  const onText = (text: string): void => {
    typed.value = { ...typed.value, [name]: text };
    if (problem) simulation.value = { ...simulation.value, problem: undefined };
  };
  return (
    <Field
      {...field}
      name={name}
      value={typed.value[name]}
      problem={problem?.option === name ? problem : undefined}
      onText={onText}
    />
  );
}

function Progress(): JSX.Element | null {
  const { isRunning, share, racing, games, seconds, odds } = simulation.value;
  if (!isRunning && !odds) return null;
  const pace =
    games && seconds
      ? `${formatRoughly(games)} games in ${seconds.toFixed(1)} s, ${formatRoughly(games / seconds)} a second.`
      : "Starting…";
  if (isRunning) {
    return (
      <div class="progress">
        <progress value={racing === undefined ? share : undefined} aria-label="Games played" />
        <p id="pace">
          {pace} {racing !== undefined && `${pluralise(racing, "cell")} still in play.`}
        </p>
      </div>
    );
  }
  return (
    <p id="pace" role="status">
      <strong>{odds?.run.complete ? "Done." : "Stopped, so the results are partial."}</strong> {pace}{" "}
      {odds?.run.command === "sweep" && `Seed ${odds.run.seed}. `}
      <button type="button" class="link" onClick={forgetSimulation}>
        {state.value.rules.carryPile ? "Clear" : "Back to the exact odds"}
      </button>
    </p>
  );
}

/** Starts a sweep of the whole grid, and tells how it goes. */
export function Simulate(): JSX.Element {
  const { isRunning, problem } = simulation.value;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(), [problem]);
  if (!HAS_SIMD) {
    return (
      <p class="warning" id="no-simd">
        This browser cannot simulate, since it lacks WebAssembly SIMD or has it switched off. All that is exact still
        works. A current Chrome, Firefox or Safari can simulate too.
      </p>
    );
  }
  const submit = (event: Event): void => {
    event.preventDefault();
    // The fields are hidden while a sweep runs, and must not take the focus with them.
    form.current?.querySelector<HTMLElement>("[type=submit]")?.focus();
    if (isRunning) stopSimulation();
    else void startSimulation(options());
  };
  const option = problem?.option ?? "";
  return (
    <form
      ref={form}
      class={isRunning ? "panel simulate running" : "panel simulate"}
      aria-label="Simulate"
      onSubmit={submit}
    >
      <div class="row start">
        <OptionField name="seats" label="Seats" inputMode="numeric" />
        <button type="submit" class="primary">
          {isRunning ? "Stop" : "Simulate"}
        </button>
      </div>
      <details open={(option in typed.value && option !== "seats") || undefined}>
        <summary>Length and seed</summary>
        <div class="row">
          <OptionField name="games" label="Games a seat" placeholder={settles() ? "until settled" : DEFAULT_GAMES} />
          <OptionField name="settle" label="Or settle to within" placeholder={settles() ? DEFAULT_TOLERANCE : ""} />
          <OptionField name="seed" label="Seed" placeholder="drawn" inputMode="numeric" />
        </div>
      </details>
      {!(option in typed.value) && <Refusal problem={problem} />}
      <Progress />
    </form>
  );
}
