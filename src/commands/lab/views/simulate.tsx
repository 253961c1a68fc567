import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { nameRules } from "../../../notation/house-rules.ts";
import { formatRoughly } from "../../../output/figures.ts";
import { DEFAULT_GAMES } from "../../../runs/plan-options.ts";
import { DEFAULT_TOLERANCE } from "../../../runs/precision.ts";
import { canRunKernel } from "../../../runs/runners/local-runner.ts";
import { playsAlone } from "../../../simulation/plan.ts";
import { pluralise } from "../../../support/numbers.ts";
import { FIELDS, type Problem } from "../problem.ts";
import {
  forgetSimulation,
  isSimulating,
  running,
  simulation,
  simulations,
  startSimulation,
  stopSimulation,
} from "../simulation.ts";
import { replaceRules, rulesAddress, state } from "../state.ts";
import { Field, Refusal } from "./parts.tsx";

const HAS_SIMD = canRunKernel();

const typed = signal({ seats: "1", games: "", settle: "", seed: "" });

type Option = keyof typeof typed.value;

/** With no length asked for, a lone player's games are cheap enough to play in full, and a table's are settled. */
function settles(): boolean {
  const { seats, games } = typed.value;
  return games.trim() === "" && !playsAlone({ seats: Number(seats.trim() || 1), rules: state.value.rules });
}

const refusal = signal<Problem | undefined>(undefined);

async function start(): Promise<void> {
  const fields = { ...typed.value, settle: typed.value.settle.replace(/(?<=\d)\s*$/, "%") };
  const given = Object.entries(fields).filter(([, text]) => text.trim() !== "");
  refusal.value = undefined;
  refusal.value = await startSimulation({ settle: settles(), ...Object.fromEntries(given) });
}

function OptionField({ name, ...field }: { name: Option; placeholder?: string; inputMode?: "numeric" }): JSX.Element {
  const onText = (text: string): void => {
    typed.value = { ...typed.value, [name]: text };
    refusal.value = undefined;
  };
  const problem = refusal.value?.option === name ? refusal.value : undefined;
  return (
    <Field {...field} label={FIELDS[name]} name={name} value={typed.value[name]} problem={problem} onText={onText} />
  );
}

/** The way back to the sweeps of other rules. */
function OtherSimulations(): JSX.Element[] {
  return simulations.value
    .filter((other) => other !== simulation.value)
    .map(({ rules, isRunning }) => (
      <p class="advice kept" key={rulesAddress(rules)}>
        A simulation {isRunning ? "is running" : "is kept"} under other rules: {nameRules(rules)}.{" "}
        <button type="button" class="link" onClick={() => replaceRules(rules)}>
          Show it
        </button>
      </p>
    ));
}

function Progress(): JSX.Element | null {
  const shown = running.value ?? simulation.value;
  if (!shown) return null;
  const { isRunning, share, racing, games, seconds, odds } = shown;
  const pace =
    games && seconds
      ? `${formatRoughly(games)} games in ${seconds.toFixed(1)} s, ${formatRoughly(games / seconds)} a second.`
      : "Starting…";
  if (isRunning) {
    return (
      <div class="progress">
        <progress value={racing === undefined ? share : undefined} aria-label="Games played" />
        <p id="pace">
          {shown !== simulation.value && "Under other rules: "}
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
  const [isRunning, problem] = [isSimulating.value, refusal.value];
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const field = form.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    field?.closest("details")?.setAttribute("open", "");
    field?.focus();
  }, [problem]);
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
    else void start();
  };
  const option = problem?.option ?? "";
  return (
    <>
      <form
        ref={form}
        class={isRunning ? "panel simulate running" : "panel simulate"}
        aria-label="Simulate"
        onSubmit={submit}
      >
        <div class="row start">
          <OptionField name="seats" inputMode="numeric" />
          <button type="submit" class="primary">
            {isRunning ? "Stop" : "Simulate"}
          </button>
        </div>
        <details>
          <summary>Length and seed</summary>
          <div class="row">
            <OptionField name="games" placeholder={settles() ? "until settled" : DEFAULT_GAMES} />
            <OptionField name="settle" placeholder={settles() ? DEFAULT_TOLERANCE.replace("%", "") : ""} />
            <OptionField name="seed" placeholder="drawn" inputMode="numeric" />
          </div>
        </details>
        {!(option in typed.value) && <Refusal problem={problem} />}
        <Progress />
      </form>
      <OtherSimulations />
    </>
  );
}
