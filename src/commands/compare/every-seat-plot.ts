// Every seat at every size of table, by how far it lies from a lone player.

import { probit } from "simple-statistics";
import { formatPercent, formatPoints, significantDecimals } from "../../output/figures.ts";
import { axisKey, axisLabels, frame, type Layered, SIGNED_POINTS, TOOLTIP } from "../../output/plot-frame.ts";
import { MIN_ROUNDS } from "../../runs/analysis/sample.ts";
import { SEAT_RISK } from "../../runs/text/seats.ts";
import { wilson } from "../../support/interval.ts";
import { fromTo, sum } from "../../support/numbers.ts";
import type { ComparedRun, Comparison } from "./comparison.ts";
import { describeFocus, partialSentence } from "./comparison-text.ts";
import { type Focus, getReadings } from "./readings.ts";
import { inTableOrder, runLabel, varyingSettings } from "./settings.ts";

/** The squares stay light in a dark page, so their frames keep a colour that the page does not swap. */
const FRAME = "#111111";

function variesSeats(entries: readonly ComparedRun[]): boolean {
  return new Set(entries.map(({ seats }) => seats)).size > 1;
}

/** Plots a row for each run and a square for each seat. Gives `null` if no run has its seats and a lone player's rate. */
export function everySeatPlot(comparison: Comparison, focus: Focus, width: number, live = false): Layered | null {
  const { entries } = comparison;
  if (!variesSeats(entries)) return null;
  const settings = varyingSettings(entries);
  const inOrder = inTableOrder(entries);
  const tables = getReadings(inOrder, focus).flatMap(({ entry, rate: { rounds, bySeat } }) =>
    bySeat ? { entry, rounds, ...bySeat, label: runLabel(settings, entries.indexOf(entry)) } : [],
  );
  if (tables.length === 0) return null;
  const reach = -probit(SEAT_RISK / 2 / sum(tables.map(({ wins }) => wins.length)));
  const values = tables.flatMap(({ entry, rounds, wins, lone, likeLone, label }) =>
    wins.map((won, index) => {
      const rate = won / rounds;
      const estimate = { value: rate, stdError: 0, ...wilson(rate, rounds) };
      const { low, high } = wilson(rate, rounds, reach);
      return {
        run: entry.name,
        seats: entry.seats,
        seat: index + 1,
        win_rate: rate,
        lone_win_rate: lone,
        distance: rate - lone,
        clear: index >= likeLone && rounds >= MIN_ROUNDS && (lone < low || lone > high),
        label: axisKey({ label }),
        tip: {
          Run: label,
          Seat: String(index + 1),
          Simulated: formatPercent(estimate),
          "Exact, alone": formatPercent(lone),
          "Points above that": formatPoints(rate - lone, significantDecimals(estimate)),
        },
      };
    }),
  );
  const most = Math.max(...tables.map(({ wins }) => wins.length));
  const furthest = values.reduce((far, { distance }) => Math.max(far, Math.abs(distance)), 1e-4);
  const rows = axisLabels(tables, Math.floor(width / 20));
  const seats = fromTo(1, most).map((key) => ({ key, label: String(key) }));
  const across = (width - rows.room - 40) / most;
  const subtitle = `With ${describeFocus(entries, focus)}. Simulated, beside a lone player's exact rate. A framed square differs from it by more than chance explains.`;
  return {
    ...frame(
      { analysis: { partial: partialSentence(comparison) !== undefined }, width, live },
      "Every seat, at every size of table",
      subtitle,
    ),
    height: tables.length * (tables.length > 12 ? 15 : 26),
    data: { values },
    encoding: {
      x: {
        field: "seat",
        type: "ordinal",
        axis: { title: "Seat, in the order of play", orient: "top", ...axisLabels(seats, 3).across(across) },
      },
      y: { field: "label", type: "ordinal", sort: null, axis: { title: null, labelExpr: rows.labelExpr } },
      tooltip: TOOLTIP,
    },
    layer: [
      {
        mark: "rect",
        encoding: {
          color: {
            field: "distance",
            type: "quantitative",
            scale: { domain: [-furthest, 0, furthest], range: ["#c2610f", "#f7f6f2", "#337cb6"], interpolate: "lab" },
            legend: {
              title: "Points above a lone player",
              labelExpr: SIGNED_POINTS,
              tickCount: 3,
              gradientLength: Math.min(240, width - rows.room - 60),
              gradientThickness: 10,
            },
          },
        },
      },
      {
        transform: [{ filter: "datum.clear" }],
        mark: { type: "rect", filled: false, stroke: FRAME, strokeWidth: 1 },
      },
    ],
  };
}
