import path from "node:path";
import type { Files } from "../../files/write.ts";
import { html, Markup } from "../html.ts";

const MEDIA_TYPES: Record<string, string> = {
  ".csv": "text/csv",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};

/** A file of more characters than this is linked to where it lies in the folder, so that the page stays quick to open. */
const LONGEST_EMBEDDED = 1_000_000;

/**
 * @param file A file's path in the folder.
 * @param text Its contents.
 * @param shown What the link says.
 * @returns A link that holds the file itself, so it downloads from a page that was sent alone, and with no script.
 */
export function downloadLink(file: string, text: string, shown: string = file): Markup {
  if (text.length > LONGEST_EMBEDDED) return html`<span><a href="${file}">${shown}</a> (in the folder)</span> `;
  const data = new Markup(`data:${MEDIA_TYPES[path.extname(file)]};base64,${Buffer.from(text).toString("base64")}`);
  return html`<a download="${path.posix.basename(file)}" href="${data}">${shown}</a> `;
}

/**
 * @param sheets A run's CSV files.
 * @param charts Its files under `charts/`.
 * @param strategies The chart files that its command names. They are shown by the paths to save them at.
 * @returns The links to download them by.
 */
export function downloads(sheets: Files, charts: Files, strategies: Files): Markup {
  const links = (files: Files, ending: string): Markup[] =>
    Object.entries(files)
      .filter(([file]) => file.endsWith(ending))
      .map(([file, text]) => downloadLink(file, text, files === charts ? path.posix.basename(file) : file));
  const groups = Object.entries({
    Sheets: links(sheets, ".csv"),
    Charts: links(charts, ".svg"),
    "Vega-Lite": links(charts, ".json"),
    Strategies: links(strategies, ".csv"),
  });
  const rows = groups.map(([heading, group]) => group.length > 0 && html`<dt>${heading}</dt><dd>${group}</dd>\n`);
  return html`<dl class="downloads">${rows}</dl>`;
}
