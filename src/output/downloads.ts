import type { TopLevelSpec } from "vega-lite";
import type { Files } from "../notation/csv.ts";
import { type Content, html, Markup } from "./html.ts";

/** A plot, as its spec and as a picture. */
export interface DrawnPlot {
  readonly name: string;
  readonly spec: TopLevelSpec;
  readonly svg: string;
}

/** Formats JSON for people to read: a short value takes one line, and so does each row of data. */
function formatJson(value: unknown, indent: string, key?: string): string {
  const inner = `${indent}  `;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? ["[", "]"] : ["{", "}"];
  const formatItem = (item: unknown): string => (key === "layer" ? formatJson(item, inner) : JSON.stringify(item));
  const items = Array.isArray(value)
    ? value.map(formatItem)
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([name, item]) => `${JSON.stringify(name)}: ${formatJson(item, inner, name)}`);
  const width = items.reduce((length, item) => length + item.length + 2, indent.length);
  return width <= 100
    ? `${open}${items.join(", ")}${close}`
    : `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** Gives the text of a spec's file. */
export const specText = (spec: TopLevelSpec): string => `${formatJson(spec, "")}\n`;

/** Gives the files `charts/NAME.svg` and `charts/NAME.vl.json` for each plot. */
export function plotFiles(plots: readonly DrawnPlot[]): Files {
  return Object.fromEntries(
    plots.flatMap(({ name, spec, svg }) => [
      [`charts/${name}.svg`, svg],
      [`charts/${name}.vl.json`, specText(spec)],
    ]),
  );
}

const baseName = (file: string): string => file.slice(file.lastIndexOf("/") + 1);

/** Encodes text as base64. `btoa` takes a character for each byte, so the text is first spelt out in UTF-8. */
const base64 = (text: string): string =>
  btoa(text.replace(/\P{ASCII}/gu, (sign) => String.fromCharCode(...new TextEncoder().encode(sign))));

/** A file of more characters than this is linked to where it lies in the folder, so that the page stays quick to open. */
const LONGEST_EMBEDDED = 1_000_000;

/** Renders a link that holds a CSV file itself, so that it works with no script in a page that was sent alone. */
export function downloadLink(file: string, text: string, shown: string = file): Markup {
  if (text.length > LONGEST_EMBEDDED) return html`<span><a href="${file}">${shown}</a> (in the folder)</span> `;
  const data = new Markup(`data:text/csv;base64,${base64(text)}`);
  return html`<a download="${baseName(file)}" href="${data}">${shown}</a> `;
}

/** The kinds of file that a plot is offered as, by their endings. */
const PLOT_FORMATS = { png: "PNG", svg: "SVG", "vl.json": "Vega-Lite" } as const;

export type PlotFormat = keyof typeof PLOT_FORMATS;

/**
 * Renders a plot's download buttons. A script makes the file when one is pressed, so that the file shows what the page
 * then shows.
 * @param plot The plot as drawn for the files, which a page without its script links to in its folder.
 */
export function plotLinks(name: string, plot?: DrawnPlot): Markup {
  const buttons = Object.entries(PLOT_FORMATS).map(
    ([ending, shown]) =>
      html`<button type="button" data-plot="${name}" value="${ending}" aria-label="Save ${name}.${ending} (${shown})">${shown}</button> `,
  );
  const links =
    plot && ["svg", "vl.json"].map((ending) => html`<a href="charts/${name}.${ending}">${name}.${ending}</a> `);
  return html`<span class="save hint">Save as ${buttons}</span>${links && html`<span class="save unscripted">${links}</span>`}`;
}

/**
 * Renders a plot's place, with its caption and its download buttons.
 * @param plot The plot as drawn for the files, which stands in until a script has drawn it for the screen.
 */
export function plotFigure(name: string, caption: Content, plot?: DrawnPlot): Markup {
  return html`<figure><div class="plot" id="${name}" role="img" aria-label="${plot?.spec.description ?? name}">${plot && new Markup(plot.svg)}</div><div class="paper"></div>
<figcaption><span id="${name}-caption">${caption}</span> ${plotLinks(name, plot)}</figcaption></figure>`;
}

/**
 * Renders the links to a run's CSV files, and to the strategy charts that its command names. Each link shows the path
 * to save the file at.
 */
export function downloads(sheets: Files, strategies: Files = {}): Markup {
  const rows = Object.entries({ Sheets: sheets, Strategies: strategies }).map(([heading, files]) => {
    const links = Object.entries(files).map(([file, text]) => downloadLink(file, text));
    return links.length > 0 && html`<dt>${heading}</dt><dd>${links}</dd>\n`;
  });
  return html`<dl class="downloads">${rows}</dl>`;
}
