import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { save } from "../../../output/browser/save.ts";
import type { ChartValue } from "../../../strategy/chart.ts";
import { THRESHOLDS } from "../address.ts";
import { ask, shareFile } from "../ask.ts";
import { thresholdChart } from "../my-chart.ts";
import type { Problem } from "../problem.ts";
import { change, DATA, state } from "../state.ts";
import { EquilibriumCard, PocketCard } from "./cards.tsx";
import { FileButton, Refusal } from "./parts.tsx";

const earlier = signal<readonly (ChartValue | undefined)[]>([]);

/** What was said of the last file, until the chart changes. */
const remarks = signal<{ problem?: Problem; notices?: readonly string[] }>({});

/** Every change can be undone, so that one tap never loses a chart. */
export function setChart(chart: ChartValue): void {
  earlier.value = [...earlier.value, state.value.chart];
  remarks.value = {};
  change({ chart });
}

function undo(): void {
  if (earlier.value.length === 0) return;
  change({ chart: earlier.value.at(-1) });
  earlier.value = earlier.value.slice(0, -1);
  remarks.value = {};
}

async function load(file: File): Promise<void> {
  const { value, problem } = await ask("readChartFile", state.value.rules, file.name, shareFile(file));
  if (value) setChart(value.chart);
  remarks.value = { problem, notices: value && [`Loaded ${file.name}.`, ...value.notices] };
}

async function saveChart(): Promise<void> {
  const { value, problem } = await ask("chartFile", state.value.rules, state.value.chart, DATA.locale);
  if (value) save("my-chart.csv", value);
  remarks.value = { problem };
}

/** @param best The best chart, once it is known. */
export function ChartTools({ best }: { best: ChartValue | undefined }): JSX.Element {
  const [card, setCard] = useState<"pocket" | "equilibrium">();
  const close = (): void => setCard(undefined);
  const startFrom = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    const chart = select.value === "best" ? best : thresholdChart(Number(select.value));
    select.value = "";
    if (chart) setChart(chart);
  };
  return (
    <div class="tools">
      <select name="start" aria-label="Start from" onChange={startFrom}>
        <option value="" hidden>
          Start from…
        </option>
        <option value="best" disabled={!best}>
          the best chart
        </option>
        {THRESHOLDS.map((total) => (
          <option key={total} value={total}>
            stand on {total}
          </option>
        ))}
      </select>
      <button type="button" aria-disabled={earlier.value.length === 0} onClick={undo}>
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
      <div class="wide">
        <Refusal problem={remarks.value.problem} />
        <div role="status" class="advice">
          {remarks.value.notices?.join(" ")}
        </div>
      </div>
      {card === "pocket" && <PocketCard onClose={close} />}
      {card === "equilibrium" && <EquilibriumCard onClose={close} onUse={setChart} />}
    </div>
  );
}
