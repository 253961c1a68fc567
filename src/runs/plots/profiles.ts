import type { Side } from "../../game/rules.ts";
import { formatInterval, formatPercent } from "../../output/figures.ts";
import { describeSide } from "../../output/naming.ts";
import { axisKey, axisLabels, COLOURS, frame, type Layer, type Layered, TOOLTIP } from "../../output/plot-frame.ts";
import type { StrategyName } from "../../strategy/line-up.ts";
import { at } from "../../support/at.ts";
import type { Estimate } from "../../support/interval.ts";
import { formatNumber } from "../../support/numbers.ts";
import { axisTitle, cellTip, type Scene } from "./scene.ts";

/** A win rate at one place along an axis. */
interface Stop {
  readonly label: string;
  /** Whether the line runs through it. Charts lie in no order, so they stand alone. */
  readonly joined: boolean;
  readonly focused: boolean;
  readonly estimate: Estimate | null;
  readonly exact: number | null;
  readonly tip: Record<string, string>;
}

function profile(
  width: number,
  stops: readonly Stop[],
  title: string,
  colour: string,
): Pick<Layered, "data" | "encoding" | "layer"> {
  const step = (width - 70) / stops.length;
  const values = stops.map(({ estimate, exact, ...stop }) => ({
    ...stop,
    label: axisKey(stop),
    rate: estimate?.value ?? exact,
    line: exact ?? estimate?.value,
    low: estimate?.low ?? exact,
    high: estimate?.high ?? exact,
  }));
  const y = {
    type: "quantitative",
    scale: { zero: false, nice: 5 },
    axis: { title: null, format: "%", tickCount: 5 },
  } as const;
  const line: Layer = {
    transform: [{ filter: "datum.joined" }],
    mark: { type: "line", color: colour, strokeWidth: 1.5, opacity: 0.4 },
    encoding: { y: { field: "line", ...y } },
  };
  return {
    data: { values },
    encoding: {
      x: {
        field: "label",
        type: "ordinal",
        scale: { type: "point", domain: stops.map(axisKey), padding: 0.5 },
        axis: { title, ...axisLabels(stops, 16).across(step) },
      },
    },
    layer: [
      ...(stops.some(({ joined }) => joined) ? [line] : []),
      {
        mark: { type: "rule", color: colour, strokeWidth: 1.5 },
        encoding: { y: { field: "low", ...y }, y2: { field: "high" } },
      },
      {
        mark: {
          type: "point",
          opacity: 1,
          fill: colour,
          stroke: COLOURS.ink,
          strokeWidth: { expr: "datum.focused ? 2 : 0" },
          size: { expr: `datum.focused ? 90 : ${step < 8 ? 12 : 36}` },
        },
        encoding: { y: { field: "rate", ...y }, tooltip: TOOLTIP },
      },
    ],
  };
}

/**
 * @param side Whose strategy varies: the dealer's along the cell's row, the player's along its column.
 * @returns The win rate along that row or column, with intervals.
 */
export function crossSection(scene: Scene, side: Side): Layered {
  const { analysis, width } = scene;
  const focus = at(analysis.cells, scene.cell);
  const fixed = side === "player" ? "dealer" : "player";
  const strategies: readonly StrategyName[] = analysis[`${side}s`];
  const stops = analysis.cells
    .filter((cell) => cell[fixed] === focus[fixed])
    .map((cell) => ({
      label: at(strategies, cell[side]).label,
      joined: at(strategies, cell[side]).kind === "threshold",
      focused: cell === focus,
      estimate: cell.estimate,
      exact: cell.exact,
      tip: cellTip(analysis, cell),
    }));
  const who = describeSide(fixed, at(analysis[`${fixed}s`], focus[fixed]));
  return {
    ...frame(
      scene,
      side === "player" ? `Against ${who}` : `For ${who}`,
      `The player's ${focus.estimate ? "simulated win rate, with 95% intervals" : "exact win rate"}`,
    ),
    height: 176,
    ...profile(width, stops, axisTitle(analysis, side), COLOURS[side]),
  };
}

/** The win rate of each seat in the cell, with intervals. */
export function seatsPlot(scene: Scene): Layered {
  const { analysis, width } = scene;
  const { player, dealer, rounds, seats, counting } = at(analysis.cells, scene.cell);
  const stops = seats.map(({ wins, estimate, strategy }, index) => ({
    label: strategy === null ? String(index + 1) : `${index + 1}: ${strategy}`,
    joined: strategy === null,
    focused: false,
    estimate,
    exact: null,
    tip: {
      Seat: String(index + 1),
      ...(strategy !== null && { Strategy: strategy }),
      Wins: `${formatNumber(wins)} of ${formatNumber(rounds)}`,
      ...(estimate && { Simulated: formatPercent(estimate), "95% interval": formatInterval(estimate) }),
    },
  }));
  const cell = `${describeSide("player", at(analysis.players, player))} against ${describeSide("dealer", at(analysis.dealers, dealer))}`;
  const plot = profile(
    width,
    stops,
    seats[0]?.strategy ? "Seat and strategy" : "Seat, in the order of play",
    COLOURS.player,
  );
  const twin =
    analysis.cells[counting?.base ?? analysis.cells.findIndex((other) => other.counting?.base === scene.cell)];
  const key = twin ? `. The hollow dots are for ${at(analysis.players, twin.player).label}` : "";
  const twinLayers = (twin ? [twin] : []).flatMap(({ seats: others }): Layer[] => {
    const values = others.map(({ estimate }, seat) => ({ label: axisKey(at(stops, seat)), ...estimate }));
    const y = { type: "quantitative" } as const;
    return [
      {
        data: { values },
        mark: { type: "rule", color: COLOURS.muted, xOffset: 4 },
        encoding: { y: { field: "low", ...y }, y2: { field: "high" } },
      },
      {
        data: { values },
        mark: { type: "point", stroke: COLOURS.muted, fill: COLOURS.paper, opacity: 1, xOffset: 4 },
        encoding: { y: { field: "value", ...y } },
      },
    ];
  });
  return {
    ...frame(scene, "The simulated win rate by seat", `For ${cell}, with 95% intervals${key}`),
    height: 224,
    ...plot,
    layer: [...plot.layer, ...twinLayers],
  };
}
