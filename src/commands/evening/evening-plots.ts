import { type AxisEncoding, COLOURS, frame, type Layered, TOOLTIP } from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import { formatNumber, pluralise } from "../../support/numbers.ts";
import type { EveningResult } from "./evening-result.ts";
import { formatCoins, formatShare, nameRow } from "./evening-text.ts";
import type { Bar, Courses } from "./pictures.ts";

/** All that an evening's page shows. It is plain data, so the page can carry it. */
export interface EveningData {
  readonly result: EveningResult;
  readonly courses: Courses;
  /** For each seat and then the bank. */
  readonly bars: readonly (readonly Bar[])[];
}

export const PLOT_WIDTH = 570;

const SIGNED_COINS = "format(datum.value, (datum.value ? '+' : '') + (abs(datum.value) < 1e4 ? ',~r' : '~s'))";

/** Plots the band that holds the purse in 9 evenings of 10, round by round, with a few single evenings over it. */
function eveningsPlot({ result, courses }: EveningData, row: number, width: number, live = false): Layered {
  const own = at(result.results, row);
  const values = at(courses.byRow, row).map(({ singles, ...followed }) => {
    // For the last round all the evenings are known.
    const { low, median, high } = followed.round === result.rounds ? own : followed;
    const tip = {
      "After round": String(followed.round),
      "9 evenings in 10": `${formatCoins(low)} to ${formatCoins(high)}`,
      Median: formatCoins(median),
    };
    const byEvening = Object.fromEntries(singles.map((gain, evening) => [`evening_${evening + 1}`, gain]));
    return { who: own.who, round: followed.round, low, median, high, ...byEvening, tip };
  });
  const singles = Object.keys(at(values, 0)).filter((field) => field.startsWith("evening_"));
  const y: AxisEncoding = { type: "quantitative", axis: { title: null, labelExpr: SIGNED_COINS, tickCount: 6 } };
  const colour = row < result.seats ? COLOURS.player : COLOURS.dealer;
  const sample =
    courses.evenings < result.evenings
      ? ` Before the last round, band and median are of the first ${formatNumber(courses.evenings)} evenings.`
      : "";
  const subtitle = `The band holds at least 9 simulated evenings in 10, and the thick line is the median. Each thin line is one evening.${sample}`;
  return {
    ...frame({ analysis: { partial: false }, width, live }, `${nameRow(own)}: the gain so far`, subtitle),
    height: 280,
    data: { values },
    encoding: {
      x: {
        field: "round",
        type: "quantitative",
        scale: { nice: false },
        axis: {
          title: "Rounds played",
          tickMinStep: 1,
          tickCount: Math.min(6, result.rounds),
          format: ",d",
          grid: false,
        },
      },
    },
    layer: [
      {
        mark: { type: "area", color: colour, opacity: 0.2 },
        encoding: { y: { field: "low", ...y }, y2: { field: "high" } },
      },
      {
        transform: [{ fold: singles, as: ["evening", "gain"] }],
        mark: { type: "line", color: COLOURS.muted, strokeWidth: 1, opacity: 0.8 },
        encoding: { y: { field: "gain", ...y }, detail: { field: "evening" } },
      },
      { mark: { type: "line", color: colour, strokeWidth: 3 }, encoding: { y: { field: "median", ...y } } },
      { mark: { type: "rule", strokeWidth: width / values.length, opacity: 0 }, encoding: { tooltip: TOOLTIP } },
    ],
  };
}

/** Plots how the evenings end. */
function gainsPlot({ result, bars }: EveningData, row: number, width: number, live = false): Layered {
  const own = at(result.results, row);
  const values = at(bars, row).map((bar) => ({
    who: own.who,
    ...bar,
    tip: {
      Gain: [...new Set([bar.least, bar.most])].map((gain) => formatCoins(gain)).join(" to "),
      Evenings: formatShare(bar.share, result.evenings),
    },
  }));
  const [ahead, behind] = [own.ahead, own.behind].map((share) => formatShare(share, result.evenings));
  const subtitle = `Of ${pluralise(result.evenings, "simulated evening")}, ${ahead} end ahead, and ${behind} behind. The bars of those that do not end ahead are faint.`;
  const colour = row < result.seats ? COLOURS.player : COLOURS.dealer;
  return {
    ...frame({ analysis: { partial: false }, width, live }, `${nameRow(own)}: how the evenings end`, subtitle),
    height: 280,
    data: { values },
    layer: [
      {
        mark: {
          type: "rect",
          color: { expr: `datum.least == 0 && datum.most == 0 ? "${COLOURS.muted}" : "${colour}"` },
          opacity: { expr: "datum.least > 0 ? 1 : 0.4" },
          xOffset: 0.5,
          x2Offset: -0.5,
        },
        encoding: {
          x: {
            field: "from",
            type: "quantitative",
            scale: { zero: false, nice: false },
            axis: {
              title: "Gain at the end of the evening",
              labelExpr: SIGNED_COINS,
              tickCount: Math.floor(width / 80),
              grid: false,
            },
          },
          x2: { field: "to" },
          y: { field: "share", type: "quantitative", axis: { title: null, format: "~%", tickCount: 5 } },
          y2: { datum: 0 },
          tooltip: TOOLTIP,
        },
      },
    ],
  };
}

/** Every plot, by its name under `charts/`. */
export const EVENING_PLOTS = { evenings: eveningsPlot, gains: gainsPlot };
