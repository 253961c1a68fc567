import type { Config, TopLevelSpec } from "vega-lite";
import type { Axis } from "vega-lite/types_unstable/axis.js";
import type { PositionFieldDef } from "vega-lite/types_unstable/channeldef.js";
import type { StrategyName } from "../strategy/line-up.ts";
import { shortLabels, truncate, wrap } from "./wrap.ts";

/** A plot in layers, as all of these are. */
export type Layered = Extract<TopLevelSpec, { layer: unknown }>;

/** One of a plot's layers. */
export type Layer = Extract<Layered["layer"][number], { mark: unknown }>;

/** A number along an axis. */
export type AxisEncoding = PositionFieldDef<string>;

/** The light theme's colours. The page's style sheet finds these very values in the SVG, and swaps them in the dark. */
export const COLOURS = {
  paper: "#ffffff",
  ink: "#1d2126",
  muted: "#59616b",
  rule: "#e4e2da",
  player: "#0b5d8f",
  dealer: "#b4530a",
} as const;

const TITLE_SIZE = 14;
const LABEL_SIZE = 11;
const PADDING = 12;

/** About how wide a character is, for a font's size. */
const ADVANCE = 0.59;

/** The width that Vega assumes outside a browser. It shrinks the plot to fit a title that it thinks too wide. */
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

/**
 * Adds a space to a text that Vega would not take for one. Even in quotes, its parser reads "if" and the names that every
 * object has, such as "constructor", as names of its own.
 */
const asText = (text: string): string => (text === "if" || text in Object.prototype ? `${text} ` : text);

/** Gives all that lets a plot stand alone: its title, conditions, background and theme. A partial run is marked. */
export function frame(
  { analysis, width, live }: { analysis: { partial: boolean }; width: number; live?: boolean },
  title: string,
  subtitle: string,
): Omit<Layered, "layer"> {
  const lines = (text: string, size: number): string[] =>
    wrap(text, Math.floor((width - 2 * PADDING) / (size * (live ? ADVANCE : UNMEASURED_ADVANCE)))).map(asText);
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

/** What stands at one place along an axis. */
export interface Labelled {
  readonly label: string;
  readonly kind?: StrategyName["kind"];
  /** The value in the plot's table, where that does not follow from the label. */
  readonly key?: number;
}

/** Gives a label's value in a plot's table. A threshold is a number there, so that it sorts and filters as one. */
export function axisKey({ label, kind, key }: Labelled): string | number {
  if (kind === "threshold") return Number(label);
  return key ?? asText(label);
}

/** How the labels along an axis are set. */
interface AxisLabels {
  /** The axis's property that shortens them. */
  readonly labelExpr: string;
  /** About how wide the longest then is, in pixels. */
  readonly room: number;
  /** Gives the properties of a horizontal axis on which the labels lie so many pixels apart. */
  across(step: number): Axis;
}

/**
 * Sets an axis's labels, cut to `most` characters. Numbers stay upright and thin out; names turn on end if they must.
 */
export function axisLabels(labelled: readonly Labelled[], most: number): AxisLabels {
  const widthOf = ({ label }: Labelled): number => truncate(label, most).length * LABEL_SIZE * ADVANCE;
  const room = labelled.reduce((widest, item) => Math.max(widest, widthOf(item)), 0);
  const cutTo = (signs: number): string => {
    const labels = labelled.map(({ label }) => label);
    const short = shortLabels(labels, signs).map(asText);
    const keys = labelled.map(axisKey);
    if (short.every((label, index) => label === String(keys[index]))) return "datum.label";
    return `${JSON.stringify(short)}[indexof(${JSON.stringify(keys)}, datum.value)]`;
  };
  const across = (step: number): Axis => {
    const fitting = Math.floor((step - 4) / (LABEL_SIZE * ADVANCE));
    if (labelled.every(({ label }) => label.length <= 3)) {
      return { labelAngle: 0, labelOverlap: room > step - 2, labelSeparation: 6 };
    }
    if (room <= step || fitting >= MIN_CHARACTERS)
      return { labelAngle: 0, labelExpr: cutTo(Math.max(fitting, MIN_CHARACTERS)) };
    return { labelAngle: -90, labelExpr: cutTo(most), labelOverlap: step < LABEL_SIZE + 3, labelSeparation: 2 };
  };
  return { labelExpr: cutTo(most), room, across };
}

/** Shows each datum's `tip`, an object of headings and lines. */
export const TOOLTIP = { field: "tip", type: "nominal" } as const;

/** Labels a difference between rates in percentage points, as in +0.2. */
export const SIGNED_POINTS = "format(100 * datum.value, datum.value ? '+~r' : '~r')";
