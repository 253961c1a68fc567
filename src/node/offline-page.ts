import fs from "node:fs";
import { createRequire } from "node:module";
import { html, Markup, type Page } from "../output/html.ts";
import { VERSION } from "../support/version.ts";

const { resolve } = createRequire(import.meta.url);

const readBuilt = (name: string): string => fs.readFileSync(resolve(`#browser/${name}`), "utf8");

/** A script that tries the newest features that pages use. It is in the oldest JavaScript, so that any browser can run it. */
const OLD_BROWSER_NOTICE = `if (!([].toSorted && window.OffscreenCanvas && CSS.supports("selector(:has(*))") && CSS.supports("grid-template-rows", "subgrid")))
document.body.insertAdjacentHTML("afterbegin", '<p id="old-browser" role="alert">This browser is too old for this page, which needs Safari 16.4, Firefox 121 or Chrome 117, or a later one.</p>');`;

function scriptTag(code: string): Markup {
  const inline = code.replace(/<(?=\/script|!--)/gi, "\\x3c");
  return html`<script>${new Markup(inline)}</script>\n`;
}

function scriptTags({ name, data, vega }: NonNullable<Page["script"]>): Markup {
  const json = new Markup(JSON.stringify(data).replaceAll("<", "\\u003c"));
  const code = [...(vega ? ["vega-notices.js", "vega.cjs", "vega-lite.cjs", "vega-embed.cjs"] : []), `${name}.js`].map(
    readBuilt,
  );
  return html`<script type="application/json" id="data">${json}</script>\n${code.map(scriptTag)}`;
}

/** Makes a page into one HTML file that holds all that it needs. */
export function offlinePage(page: Page): string {
  const styles = ["base", ...page.styles].map((name) => readBuilt(`${name}.css`)).join("\n");
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="tjugoett ${VERSION}">
<link rel="icon" href="data:,">
<title>${page.title}</title>
<style>${new Markup(styles)}</style>
</head>
<body>
${page.script && scriptTag(OLD_BROWSER_NOTICE)}${page.body}
${page.script && scriptTags(page.script)}</body>
</html>
`.text;
}
