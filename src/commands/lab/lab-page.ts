import { html, type Page } from "../../output/html.ts";

/** What the lab is given when it is written. */
export interface LabData {
  /** A locale to offer a copy of each CSV file for. */
  readonly locale?: string;
}

export function labPage(data: LabData): Page {
  return {
    title: "Tjugoett lab",
    body: html`<noscript><main><h1>Tjugoett lab</h1>
<p>The lab works out every answer on this device, and needs JavaScript for that. If this is a preview, open the file in a browser.</p></main></noscript>
<div id="lab"></div>`,
    styles: [
      "report",
      "run",
      "run-plots",
      "chart-table",
      "pocket-card",
      "lab",
      "lab-odds",
      "lab-hand",
      "lab-strategy",
      "lab-check",
    ],
    script: { name: "lab", data, vega: true },
  };
}
