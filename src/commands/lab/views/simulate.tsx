import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { nameRules } from "../../../notation/house-rules.ts";
import { formatRoughly } from "../../../output/figures.ts";
import { DEFAULT_GAMES } from "../../../runs/plan-options.ts";
import { DEFAULT_TOLERANCE } from "../../../runs/precision.ts";
import { canRunKernel } from "../../../runs/runners/embedded-kernel.ts";
import { pluralise } from "../../../support/numbers.ts";
import { FIELDS, type Problem } from "../problem.ts";
import {
  deleteSimulation,
  type Fields,
  findStopped,
  hasRulesInForce,
  isKept,
  isSimulating,
  running,
  type Simulation,
  settles,
  showUnder,
  simulation,
  simulations,
  startSimulation,
  stopSimulation,
} from "../simulation.ts";
import { replaceRules, state } from "../state.ts";
import { SIMULATION_FIELDS } from "../storage/simulations.ts";
import { tabSignal } from "../storage/web-storage.ts";
import { Field, KeepsRoom, Refusal } from "./parts.tsx";

const HAS_SIMD = canRunKernel();

const typed = tabSignal("fields", SIMULATION_FIELDS, { seats: "1", games: "", settle: "", seed: "" });

/** Why the last simulation failed. That is said of some fields under some rules, and goes when either changes. */
const refusal = signal<Problem | undefined>(undefined);

computed(() => JSON.stringify([typed.value, state.value.rules])).subscribe(() => {
  refusal.value = undefined;
});

async function start(event: Event): Promise<void> {
  event.preventDefault();
  if (isSimulating.value) return;
  refusal.value = undefined;
  refusal.value = await startSimulation(typed.value);
}

function OptionField({
  name,
  ...field
}: {
  name: keyof Fields;
  placeholder?: string;
  inputMode?: "numeric";
}): JSX.Element {
  const onText = (text: string): void => {
    typed.value = { ...typed.value, [name]: text };
  };
  const problem = refusal.value?.option === name ? refusal.value : undefined;
  return (
    <Field {...field} label={FIELDS[name]} name={name} value={typed.value[name]} problem={problem} onText={onText} />
  );
}

/** Shows a simulation with its rules and its fields, so that a stopped one can be continued. */
function show(chosen: Simulation): void {
  if (!hasRulesInForce(chosen)) replaceRules(chosen.rules);
  typed.value = chosen.fields;
  showUnder(chosen.rules, chosen.id);
}

function describeSimulation(other: Simulation): string {
  const { number, rules, odds, games, isRunning } = other;
  const parts = [
    odds?.run.command === "sweep" && `${pluralise(odds.run.seats, "seat")}, ${formatRoughly(games)} games`,
    !isRunning && !odds?.run.complete && "stopped",
    !hasRulesInForce(other) && `under other rules (${nameRules(rules)})`,
  ];
  const keeping = isKept(other) ? "is kept" : "lasts only while this page is open";
  return `Simulation ${number} ${isRunning ? "is running" : keeping}: ${parts.filter(Boolean).join(", ")}.`;
}

function DeleteButton({ of: doomed }: { of: Simulation }): JSX.Element {
  const askFirst = (): void => {
    if (confirm(`Delete simulation ${doomed.number}? This cannot be undone.`)) void deleteSimulation(doomed);
  };
  return (
    <button type="button" class="link" onClick={askFirst}>
      Delete it
    </button>
  );
}

/** Lists the simulations that are not shown, the latest first. */
function OtherSimulations(): JSX.Element[] {
  return simulations.value
    .filter((other) => other.odds && other !== simulation.value)
    .sort((a, b) => b.number - a.number)
    .map((other) => (
      <p class="advice kept" key={other.id}>
        <button type="button" class="link" onClick={() => show(other)}>
          Show it
        </button>
        <span>
          {describeSimulation(other)} {!other.isRunning && <DeleteButton of={other} />}
        </span>
      </p>
    ));
}

function describePace({ games, seconds }: Simulation): string {
  if (games === 0 || seconds === 0) return "Starting…";
  return `${formatRoughly(games)} games in ${seconds.toFixed(1)} s, ${formatRoughly(games / seconds)} a second.`;
}

function Progress({ of: live }: { of: Simulation }): JSX.Element {
  const { share, racing } = live;
  return (
    <div class="progress">
      <progress value={racing === undefined ? share : undefined} aria-label="Games played" />
      <p>
        {!hasRulesInForce(live) && "Other rules: "}
        {describePace(live)} {racing !== undefined && `${pluralise(racing, "pair")} still in play.`}
      </p>
    </div>
  );
}

/** Says how the simulation that is shown has ended. */
function Ending(): JSX.Element | null {
  const shown = simulation.value;
  if (!shown || shown.isRunning) return null;
  const { number, rules, odds } = shown;
  return (
    <p id="pace">
      <strong>
        Simulation {number} {odds?.run.complete ? "is done." : "is stopped, so its results are partial."}
      </strong>{" "}
      {describePace(shown)} {odds?.run.command === "sweep" && `Seed ${odds.run.seed}. `}
      {!rules.carryPile && (
        <button type="button" class="link" onClick={() => showUnder(rules)}>
          Back to the exact odds
        </button>
      )}{" "}
      <DeleteButton of={shown} />
    </p>
  );
}

/** Scrolls an element clear of the pinned bars, unless the reader has scrolled it out of the window. */
function uncover(element: HTMLElement): void {
  const { top, bottom } = element.getBoundingClientRect();
  if (top < innerHeight && bottom > 0) element.scrollIntoView({ block: "nearest" });
}

function SimulateForm(): JSX.Element {
  const live = running.value;
  const problem = refusal.value;
  const form = useRef<HTMLFormElement>(null);
  const startButton = useRef<HTMLButtonElement>(null);
  const stopButton = useRef<HTMLButtonElement>(null);
  const wasRunning = useRef(isSimulating.value);
  useEffect(() => {
    const field = form.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    field?.closest("details")?.setAttribute("open", "");
    field?.focus();
  }, [problem]);
  // The focus goes to Stop and comes back, so that one key starts and stops.
  useLayoutEffect(() => {
    if (!form.current || wasRunning.current === isSimulating.value) return;
    wasRunning.current = isSimulating.value;
    if (live) stopButton.current?.focus();
    else {
      if (document.activeElement === stopButton.current) startButton.current?.focus({ preventScroll: true });
      uncover(form.current);
    }
  });
  const isSettled = settles(typed.value, state.value.rules);
  return (
    <form ref={form} class="panel simulate" aria-label="Simulate" onSubmit={start}>
      <div class="row start">
        <OptionField name="seats" inputMode="numeric" />
        <button type="submit" class="primary" ref={startButton} aria-disabled={isSimulating.value}>
          {findStopped(typed.value) ? "Continue" : "Simulate"}
        </button>
      </div>
      <details>
        <summary>Length and seed</summary>
        <div class="row">
          <OptionField name="games" placeholder={isSettled ? "until settled" : DEFAULT_GAMES} />
          <OptionField name="settle" placeholder={isSettled ? DEFAULT_TOLERANCE.replace("%", "") : ""} />
          <OptionField name="seed" placeholder="random" inputMode="numeric" />
        </div>
        <p class="advice">
          To settle is to play until the best strategies are known, to within that much of a win rate. The same seed
          deals the same games again.
        </p>
      </details>
      <KeepsRoom class="ending">
        {!((problem?.option ?? "") in typed.value) && <Refusal problem={problem} />}
        <div role="status">
          <Ending />
        </div>
      </KeepsRoom>
      <div class="stop-bar" hidden={!live}>
        {live && <Progress of={live} />}
        <button type="button" ref={stopButton} onClick={stopSimulation}>
          Stop
        </button>
      </div>
    </form>
  );
}

/** Starts a sweep of the whole grid, and tells how it goes. */
export function Simulate(): JSX.Element {
  if (!HAS_SIMD) {
    return (
      <p class="warning" id="no-simd">
        This browser cannot simulate, since it lacks WebAssembly SIMD or has it switched off. The exact answers still
        work. A current Chrome, Firefox or Safari can simulate too.
      </p>
    );
  }
  return (
    <>
      <SimulateForm />
      <OtherSimulations />
    </>
  );
}
