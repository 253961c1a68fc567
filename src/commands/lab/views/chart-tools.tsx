import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { save } from "../../../output/browser/save.ts";
import type { ChartValue } from "../../../strategy/chart.ts";
import { THRESHOLDS } from "../address.ts";
import { ask, shareFile } from "../ask.ts";
import { thresholdChart } from "../my-chart.ts";
import type { Problem } from "../problem.ts";
import { canUndo, DATA, edit, state, undo } from "../state.ts";
import { EquilibriumCard, PocketCard } from "./cards.tsx";
import { FileButton, KeepsRoom, Refusal } from "./parts.tsx";

/** What was said about the last file, and the chart that it was said of. Any other chart hides it. */
const remarks = signal<{ chart?: ChartValue; problem?: Problem; notices?: readonly string[] }>({});

export function setChart(chart: ChartValue): void {
  edit("chart", { chart });
}

async function load(file: File): Promise<void> {
  const { value, problem } = await ask("readChartFile", state.value.rules, file.name, shareFile(file));
  if (value) setChart(value.chart);
  remarks.value = { chart: state.value.chart, problem, notices: value && [`Loaded ${file.name}.`, ...value.notices] };
}

async function saveChart(): Promise<void> {
  const { rules, chart } = state.value;
  const { value, problem } = await ask("chartFile", rules, chart, DATA.locale);
  if (value) save("my-chart.csv", value);
  remarks.value = { chart, problem };
}

/** Offers charts to start from. The list alone changes nothing, since an arrow key moves a closed list at once. */
function StartFrom({ best }: { best: ChartValue | undefined }): JSX.Element {
  const [choice, setChoice] = useState("");
  const chosen = choice === "best" ? best : choice && thresholdChart(Number(choice));
  return (
    <>
      <select
        name="start"
        aria-label="Start from"
        value={choice}
        onChange={(event) => setChoice(event.currentTarget.value)}
      >
        <option value="" hidden>
          Start from…
        </option>
        <option value="best">the best chart</option>
        {THRESHOLDS.map((total) => (
          <option key={total} value={total}>
            stand on {total}
          </option>
        ))}
      </select>
      <button type="button" aria-disabled={!chosen} onClick={() => chosen && setChart(chosen)}>
        Use it
      </button>
    </>
  );
}

/** Shows the buttons that act on the whole chart. `best` is the best chart, once it is known. */
export function ChartTools({ best }: { best: ChartValue | undefined }): JSX.Element {
  const [card, setCard] = useState<"pocket" | "equilibrium">();
  const close = (): void => setCard(undefined);
  const said = remarks.value.chart === state.value.chart ? remarks.value : {};
  return (
    <div class="tools">
      <StartFrom best={best} />
      <button type="button" data-repeats aria-disabled={!canUndo("chart")} onClick={() => undo("chart")}>
        Undo
      </button>
      <FileButton onFile={load}>Load CSV</FileButton>
      <button type="button" onClick={saveChart}>
        Save CSV
      </button>
      <button type="button" onClick={() => setCard("pocket")}>
        Pocket card
      </button>
      <button type="button" class="wide" onClick={() => setCard("equilibrium")}>
        Both sides' equilibrium charts
      </button>
      <KeepsRoom class="remarks">
        <Refusal problem={said.problem} />
        <div role="status" class="advice">
          {said.notices?.join(" ")}
        </div>
      </KeepsRoom>
      {card === "pocket" && <PocketCard onClose={close} />}
      {card === "equilibrium" && <EquilibriumCard onClose={close} onUse={setChart} />}
    </div>
  );
}
