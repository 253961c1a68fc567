import type { Rules } from "../../../game/rules.ts";
import type { Files } from "../../../notation/csv.ts";
import { readJsonObject } from "../../../notation/json.ts";
import { NO_FILES } from "../../../options/user-files.ts";
import { html, renderCommand } from "../../../output/html.ts";
import type { Run } from "../../../record/run.ts";
import { decodeRun, encodeRun } from "../../../record/run-json.ts";
import { type Analysis, analyseRun } from "../../../runs/analysis/analysis.ts";
import { describeScope, renderMethod } from "../../../runs/page/method.ts";
import { type PlanOptions, readPlan } from "../../../runs/plan-options.ts";
import { resultSheets } from "../../../runs/result/result-sheets.ts";
import { runResult } from "../../../runs/result/run-result.ts";
import { WorkerRunner } from "../../../runs/runners/worker-runner.ts";
import { readSolvableGrid, solveRun } from "../../../runs/solve.ts";
import { LiveSweep, newSweep, type WatchOptions } from "../../../runs/sweep.ts";
import { checkNote, type Note, settledNote } from "../../../runs/text/notes.ts";
import { repeatArguments } from "../../../runs/text/repeat.ts";

/** Drawing takes a core from the games, so a sweep's figures are sent no more often than this, in milliseconds. */
const BETWEEN_FIGURES = 1000;

/** A run, with all that is said of it, so that the page need work nothing out. */
export interface Odds {
  readonly run: Run;
  /** The text of its `run.json`, to download or to store. */
  readonly runJson: string;
  readonly analysis: Analysis;
  readonly scope: string;
  readonly notes: readonly Note[];
  /** How the run was made, as markup. */
  readonly method: string;
}

/** How far a sweep has come. */
export interface Step {
  /** The share that is played, of the sweep or else of its stage. */
  readonly share: number;
  /** In a sweep that settles, the cells that are still being played. */
  readonly racing?: number;
  /** The games played, over all seats and cells. */
  readonly games: number;
  readonly seconds: number;
  readonly odds?: Odds;
}

function describeRun(run: Run): Odds {
  const how = html`${renderMethod(run)}<p>On the command line${!run.complete && ", played to its end"}, this is:</p>
<pre id="repeat">${renderCommand(run.command, repeatArguments(run))}</pre>`;
  const notes = run.complete ? [settledNote(run), checkNote(run)].filter((note) => note !== null) : [];
  return {
    run,
    runJson: encodeRun(run),
    analysis: analyseRun(run),
    scope: describeScope(run),
    notes,
    method: how.text,
  };
}

export function exactOdds(rules: Rules): Odds {
  return describeRun(solveRun(readSolvableGrid({ rules }, NO_FILES)));
}

/** Opens the text of a `run.json`, under a name for messages. */
export function openRun(name: string, runJson: string): Odds {
  return describeRun(decodeRun(name, readJsonObject(name, new TextEncoder().encode(runJson))));
}

let stopper = new AbortController();

/**
 * Plays a sweep to its end, or until {@link stopSimulating}. This thread only adds up what the sweep's own workers play.
 * @param stopped The sweep so far, to go on from. The steps count only the games that are played now.
 */
export async function simulate(
  options: PlanOptions,
  stopped: Run | undefined,
  onStep: (step: Step) => void,
): Promise<Step> {
  stopper = new AbortController();
  const started = performance.now();
  let nextFigures = started;
  let racing: number | undefined;
  let share = 0;
  const live = new LiveSweep(stopped?.command === "sweep" ? stopped : newSweep(readPlan(options, NO_FILES)));
  const onProgress: WatchOptions["onProgress"] = (played, all, cells) => {
    share = played / all;
    racing = cells;
  };
  for await (const _ of live.play(new WorkerRunner(live.plan, live.maxWorkers), {
    signal: stopper.signal,
    onProgress,
  })) {
    const now = performance.now();
    const odds = now >= nextFigures ? describeRun(live.run) : undefined;
    if (odds) nextFigures = performance.now() + BETWEEN_FIGURES;
    onStep({ share, racing, games: live.speed.games, seconds: (now - started) / 1000, odds });
  }
  const { run, speed } = live;
  const odds = stopped || speed.games > 0 ? describeRun(run) : undefined;
  return { share, racing, games: speed.games, seconds: speed.seconds, odds };
}

export function stopSimulating(): void {
  stopper.abort();
}

/** Renders a run's CSV files as the command line writes them. */
export function renderFiles(run: Run, locale: string | undefined): Files {
  return resultSheets(runResult(run), locale);
}
