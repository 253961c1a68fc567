import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { aceNote } from "../../../output/chart-table.ts";
import { EXACT_DECIMALS, formatPercent, formatPoints } from "../../../output/figures.ts";
import { formatBound, SEES } from "../../advise/phrases.ts";
import { useAnswer } from "../ask.ts";
import { costliest, editorLayout, FALLBACK, flipped } from "../my-chart.ts";
import { state } from "../state.ts";
import { ChartEditor } from "./chart-editor.tsx";
import { ChartTools, setChart } from "./chart-tools.tsx";
import { DealerPicker, KeepsRoom, Refusal, Working } from "./parts.tsx";

/** Says what the last change of the chart did to its win rate, under the same terms. */
function useRise(terms: string, chart: unknown, winRate: number | undefined): string | undefined {
  const last = useRef<{ terms: string; chart: unknown; winRate: number; rise?: number }>(undefined);
  if (winRate === undefined) return undefined;
  const before = last.current?.terms === terms ? last.current : undefined;
  if (!before || before.chart !== chart)
    last.current = { terms, chart, winRate, rise: before && winRate - before.winRate };
  const rise = last.current?.rise;
  return rise === undefined ? undefined : formatPoints(rise, EXACT_DECIMALS).replace(/^\d/, "+$&");
}

/** Shows the reader's chart, to change cell by cell, under figures that stay in view. */
export function StrategyView(): JSX.Element {
  const { rules, against, chart } = state.value;
  const choices = useAnswer("playerChoices", [rules]).value;
  const mine = useAnswer("rateChart", [rules, against, chart]);
  const best = useAnswer("bestChart", [rules, against]);
  const sure = useAnswer("chartGuarantee", [rules, chart]);
  const rise = useRise(JSON.stringify([rules, against]), chart, mine.value?.winRate);
  const layout = choices && editorLayout(chart, choices);
  const gains = costliest(mine.value?.costs ?? [], layout?.columns ?? []);
  const missing = chart && layout ? [...layout.rows.keys()].filter((hand) => !chart.rows[hand]) : [];
  const problem = mine.problem ?? best.problem ?? sure.problem;
  const pending = problem ? "–" : <Working>Working…</Working>;
  const figure = (id: string, heading: string, text: string | undefined, below?: string): JSX.Element => (
    <div>
      <dt>{heading}</dt>
      <dd>
        {text ? <strong id={id}>{text}</strong> : pending}
        <small>{below}</small>
      </dd>
    </div>
  );
  return (
    <div class="view strategy-view">
      <div class="figures" aria-live="polite">
        <dl>
          {figure("mine", "My chart wins", mine.value && formatPercent(mine.value.winRate), rise && `${rise} points`)}
          {figure("best", "The best wins", best.value && formatPercent(best.value.chart_win_rate))}
          {figure(
            "sure",
            "Mine is sure of",
            sure.value === undefined ? undefined : formatBound(sure.value, "lower"),
            "cards hidden",
          )}
        </dl>
      </div>
      <div class="aside">
        <DealerPicker />
        <Refusal problem={problem} />
        <ChartTools best={best.value?.chart} />
      </div>
      <div class="editing">
        <KeepsRoom>
          <p class="advice" id="marks">
            Tap a cell to change it.{" "}
            {mine.value && gains.size === 0
              ? "No single change gains 0.0001 points or more."
              : "The marked cells cost most. Each shows the points that changing it alone would gain."}
          </p>
          {missing.length > 0 && (
            <p class="problem">
              Under these rules your chart needs rows for {missing.join(", ")}. On those hands it stands on {FALLBACK}{" "}
              or more.
            </p>
          )}
        </KeepsRoom>
        {layout ? (
          <ChartEditor
            rules={rules}
            chart={chart}
            layout={layout}
            gains={gains}
            onFlip={(cell) => setChart(flipped(chart, layout, cell))}
          />
        ) : (
          <Working />
        )}
        <p class="advice">
          {aceNote(rules)} A point is one game in a hundred, and every figure is exact. “Sure of” is the least that your
          chart wins against any dealer who {SEES.nothing}. A dealer who chases sees your total, and can hold you to
          less.
        </p>
      </div>
    </div>
  );
}
