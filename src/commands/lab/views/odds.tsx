import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { save } from "../../../output/browser/save.ts";
import { Markup } from "../../../output/html.ts";
import type { Run } from "../../../record/run.ts";
import { renderNote } from "../../../runs/page/method.ts";
import { renderVerdict } from "../../../runs/page/verdict-cards.ts";
import { applicablePlots } from "../../../runs/plots/run-plots.ts";
import { ask, useAnswer } from "../ask.ts";
import type { Odds } from "../jobs/odds.ts";
import type { Problem } from "../problem.ts";
import { simulation } from "../simulation.ts";
import { DATA, state } from "../state.ts";
import { Part, Refusal, Working } from "./parts.tsx";
import { Plots } from "./plots.tsx";
import { Simulate } from "./simulate.tsx";

function fileNames(run: Run): string[] {
  const sheets = run.command === "solve" ? ["exact", "dealer"] : ["sweep", "contenders"];
  if (run.command === "sweep" && run.seats > 1) sheets.push("seats");
  const endings = DATA.locale ? ["csv", `${DATA.locale}.csv`] : ["csv"];
  return [...sheets.flatMap((sheet) => endings.map((ending) => `${sheet}.${ending}`)), "run.json"];
}

function Downloads({ run, runJson }: Pick<Odds, "run" | "runJson">): JSX.Element {
  const [problem, setProblem] = useState<Problem>();
  const download = async (name: string): Promise<void> => {
    if (name === "run.json") return save(name, runJson);
    const answer = await ask("renderFiles", run, DATA.locale);
    const text = answer.value?.[name];
    if (text !== undefined) save(name, text);
    setProblem(answer.problem);
  };
  return (
    <div class="row files-to-save">
      Download
      {fileNames(run).map((name) => (
        <button type="button" key={name} onClick={() => download(name)}>
          {name}
        </button>
      ))}
      <Refusal problem={problem} />
    </div>
  );
}

function Details({
  odds: { run, runJson, analysis, method },
  isInterim,
}: {
  odds: Odds;
  isInterim: boolean;
}): JSX.Element {
  return (
    <>
      <Plots
        key={JSON.stringify([run.rules, analysis.seats, applicablePlots(analysis)])}
        analysis={analysis}
        isInterim={isInterim}
      />
      <Downloads run={run} runJson={runJson} />
      <section class="method">
        <h2>How this was made</h2>
        <Part content={new Markup(method)} />
      </section>
    </>
  );
}

/** Says why there are no odds to show yet. */
function NoOdds({ problem }: { problem: Problem | undefined }): JSX.Element {
  if (state.value.rules.carryPile) {
    return <p class="warning">There are no exact odds when the pile is kept between rounds. Press Simulate.</p>;
  }
  if (problem) return <Refusal problem={problem} />;
  return <Working>Working out the exact odds. Some rules take a few seconds…</Working>;
}

/** Shows the verdict and the heatmap: exact for one seat, or from the sweep that the reader has started. */
export function OddsView(): JSX.Element {
  const { rules } = state.value;
  const exact = useAnswer("exactOdds", rules.carryPile ? undefined : [rules]);
  const odds = simulation.value?.odds ?? exact.value;
  return (
    <div class="view">
      <div id="verdict">
        {odds ? <Part content={renderVerdict(odds.analysis)} /> : <NoOdds problem={exact.problem} />}
      </div>
      <p class="advice" id="scope">
        {odds?.scope}
      </p>
      <Simulate />
      {odds && <Part content={odds.notes.map((note) => renderNote(note, "advice"))} />}
      {odds && <Details odds={odds} isInterim={simulation.value?.isRunning ?? false} />}
    </div>
  );
}
