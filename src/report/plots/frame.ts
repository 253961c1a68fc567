import type { Config, TopLevelSpec } from "vega-lite";
import type { Axis } from "vega-lite/types_unstable/axis.js";
import type { PositionFieldDef } from "vega-lite/types_unstable/channeldef.js";
import type { Analysis, CellFigures, StrategyName } from "../../analysis/analysis.ts";
import type { Side } from "../../game/rules.ts";
import { at } from "../../support/at.ts";
import { formatNumber } from "../../support/numbers.ts";
import { formatInterval, formatPercent } from "../text/figures.ts";
import { capitalise } from "../text/naming.ts";
import { shortLabels } from "../text/short-labels.ts";
import { truncate, wrap } from "../text/wrap.ts";

/** A plot in layers, as all of these are. */
export type Layered = Extract<TopLevelSpec, { layer: unknown }>;

/** One of its layers. */
export type Layer = Extract<Layered["layer"][number], { mark: unknown }>;

/** A number along an axis. */
export type Position = PositionFieldDef<string>;

/** What a plot is drawn from. The same specs are made for the files and, at its own width, in the page. */
export interface Scene {
  readonly analysis: Analysis;
  /** The cell in focus. */
  readonly cell: number;
  /** The plot's whole width, in pixels. */
  readonly width: number;
  /** Whether it is drawn in a browser, where text is measured and the reader moves the focus. */
  readonly live?: boolean;
}

/** The light theme's colours. The page's style sheet finds these very values in the SVG, and swaps them in the dark. */
export const COLOURS = {
  paper: "#ffffff",
  ink: "#1d2126",
  muted: "#59616b",
  rule: "#e4e2da",
  player: "#0b5d8f",
  dealer: "#b4530a",
} as const;

const [TITLE_SIZE, LABEL_SIZE, PADDING] = [14, 11, 12];

/** About how wide a character is, for a font's size. */
const ADVANCE = 0.59;

/** What Vega takes it to be outside a browser. It shrinks the plot to make room for a title that it thinks too wide. */
const UNMEASURED_ADVANCE = 0.8;

/** A name that would be cut shorter than this is turned on end instead. */
const MIN_CHARACTERS = 10;

const THEME: Config = {
  font: "system-ui, Helvetica, Arial, sans-serif",
  view: { stroke: null },
  mark: { aria: false },
  title: { anchor: "start", fontSize: TITLE_SIZE, fontWeight: 600, color: COLOURS.ink, offset: 12, subtitlePadding: 5 },
  axis: {
    domain: false,
    ticks: false,
    gridColor: COLOURS.rule,
    labelColor: COLOURS.muted,
    labelFontSize: LABEL_SIZE,
    labelLimit: 0,
    labelPadding: 6,
    titleColor: COLOURS.muted,
    titleFontSize: LABEL_SIZE,
    titleFontWeight: 600,
    titlePadding: 8,
  },
  legend: {
    orient: "bottom",
    offset: 12,
    labelColor: COLOURS.muted,
    labelFontSize: LABEL_SIZE,
    labelLimit: 0,
    titleColor: COLOURS.muted,
    titleFontSize: LABEL_SIZE,
    titleFontWeight: 600,
    titleLimit: 0,
  },
};

/** Whether a plot is as narrow as a phone. */
export function isNarrow({ width }: Scene): boolean {
  return width < 530;
}

/** All that lets a plot stand alone: its title, its conditions, its background and its theme. A partial run is marked. */
export function frame(
  { analysis, width, live }: Pick<Scene, "width" | "live"> & { readonly analysis: Pick<Analysis, "partial"> },
  title: string,
  subtitle: string,
): Omit<Layered, "layer"> {
  const lines = (text: string, size: number): string[] =>
    wrap(text, Math.floor((width - 2 * PADDING) / (size * (live ? ADVANCE : UNMEASURED_ADVANCE))));
  const conditions = `${analysis.partial ? "PARTIAL RESULTS. " : ""}${subtitle}`;
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    description: `${title}. ${conditions}`,
    title: {
      text: lines(title, TITLE_SIZE),
      subtitle: lines(conditions, LABEL_SIZE),
      subtitleColor: COLOURS.muted,
      subtitleFontSize: LABEL_SIZE,
    },
    width,
    autosize: { type: "fit-x", contains: "padding" },
    padding: PADDING,
    background: COLOURS.paper,
    config: THEME,
  };
}

/** A label's value on an axis's scale. Vega keeps ticks in a plain object, where one name cannot be a key. */
export function axisKey({ label }: Pick<StrategyName, "label">): string {
  return label === "__proto__" ? `${label} ` : label;
}

/** How the labels along an axis are set. */
interface AxisLabels {
  /** The axis's property that shortens them. */
  readonly labelExpr: string;
  /** About how wide the longest then is, in pixels. */
  readonly room: number;
  /** The properties of a horizontal axis on which they lie so many pixels apart. */
  across(step: number): Axis;
}

/** How to set labels of at most so many characters. Numbers stay upright and thin out; names turn on end if they must. */
export function axisLabels(labelled: readonly Pick<StrategyName, "label">[], most: number): AxisLabels {
  const widthOf = ({ label }: Pick<StrategyName, "label">): number =>
    truncate(label, most).length * LABEL_SIZE * ADVANCE;
  const room = labelled.reduce((widest, item) => Math.max(widest, widthOf(item)), 0);
  const cutTo = (signs: number): string => {
    const labels = labelled.map(({ label }) => label);
    const short = shortLabels(labels, signs);
    if (short.every((label, index) => label === labels[index])) return "datum.label";
    return `${JSON.stringify(short)}[indexof(${JSON.stringify(labelled.map(axisKey))}, datum.value)]`;
  };
  const across = (step: number): Axis => {
    const fitting = Math.floor((step - 4) / (LABEL_SIZE * ADVANCE));
    if (labelled.every(({ label }) => label.length <= 3)) {
      return { labelAngle: 0, labelOverlap: room > step - 2, labelSeparation: 2 };
    }
    if (room <= step || fitting >= MIN_CHARACTERS)
      return { labelAngle: 0, labelExpr: cutTo(Math.max(fitting, MIN_CHARACTERS)) };
    return { labelAngle: -90, labelExpr: cutTo(most), labelOverlap: step < LABEL_SIZE };
  };
  return { labelExpr: cutTo(most), room, across };
}

/** The title of an axis of a side's strategies. */
export function axisTitle(analysis: Analysis, side: Side): string {
  const isThresholds = analysis[`${side}s`].every(({ kind }) => kind === "threshold" || kind === "chase");
  return `${capitalise(side)}${isThresholds && analysis[`${side}s`].length > 2 ? " stands on" : ""}`;
}

/** The lines of a cell's tooltip, by their headings. */
export function cellTip(
  analysis: Analysis,
  { player, dealer, games, wins, estimate, exact }: CellFigures,
): Record<string, string> {
  return {
    Player: at(analysis.players, player).label,
    Dealer: at(analysis.dealers, dealer).label,
    ...(estimate && {
      Wins: `${formatNumber(wins)} of ${formatNumber(games)}`,
      Simulated: formatPercent(estimate),
      "95% interval": formatInterval(estimate),
    }),
    ...(exact !== null && { Exact: formatPercent(exact) }),
  };
}

/** Shows each datum's `tip`, an object of headings and lines. */
export const TOOLTIP = { field: "tip", type: "nominal" } as const;
