import fs from "node:fs";
import { expect, test } from "vitest";
import { lab } from "../../src/index.ts";
import { drawPlots } from "../helpers/machine.ts";

test("a page has the notice of each package that it carries, also inside another's bundle", async () => {
  drawPlots();
  const { html } = await lab();
  for (const name of [
    "d3-array",
    "d3-scale",
    "delaunator",
    "topojson-client",
    "semver",
    "fast-json-patch",
    "vega-lite",
    "preact",
    "comlink",
  ]) {
    const file = fs.readdirSync(`node_modules/${name}`).find((other) => /^licen[cs]e/i.test(other));
    const [notice] = /Copyright [^"\n\r]*/.exec(fs.readFileSync(`node_modules/${name}/${file}`, "utf8"));
    expect(html.includes(notice) && html.includes(name), name).toBe(true);
  }
  // A scope is part of a name, and csv-stringify has a Buffer polyfill inside it.
  for (const text of ["@exodus/bytes", "@preact/signals", "buffer-es6", "Feross Aboukhadijeh", "Fair Oaks Labs"]) {
    expect(html.includes(text), text).toBe(true);
  }
});
