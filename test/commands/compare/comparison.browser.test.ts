import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { writeComparison } from "../../../src/commands/compare/compare.node.ts";
import { createEntry } from "../../../src/commands/compare/comparison.ts";
import { Folder } from "../../../src/node/folder.ts";
import { openPage, seriousFaults } from "../../helpers/browser.ts";
import { scratch } from "../../helpers/cli.ts";
import { inProcess, writePage } from "../../helpers/in-process.ts";
import { solveRun } from "../../helpers/runs.ts";

const entriesOf = (runs) => runs.map((run, index) => createEntry({ name: `<i>run ${index}`, study: null }, run));

describe("the comparison's page", () => {
  test("follows the cell that is picked, on a phone and after a reload", async () => {
    const entries = entriesOf(
      [1, 2, 1].map((decks) => solveRun({ player: "14-16", dealer: "16-17", rules: { decks } })),
    );
    const out = scratch();
    await writeComparison({ entries, missing: [] }, Folder.forNew("compare", { out }), ".", []);
    const file = path.join(out, "report.html");
    const page = await openPage(file, { viewport: { width: 360, height: 740 } });
    expect(await page.textContent("#odds")).toContain("from 42.9072% (<i>run 1, decks 2) to 42.9806%");
    await page.selectOption("#pick-player", "16");
    expect(await page.inputValue("#pick-dealer")).toBe("");
    expect(await page.textContent("#odds")).toMatch(/^With 16 against its toughest dealer/);
    await page.selectOption("#pick-dealer", "17");
    await page.selectOption("#pick-player", "");
    await page.reload();
    await page.waitForSelector('html[data-cell="#dealer=17"]');
    expect(await page.textContent("#odds")).toMatch(/^With each run's safest strategy against 17, .* 43\.2288%/);
    await page.selectOption("#pick-player", "15");
    await page.reload();
    await page.waitForSelector('html[data-cell="#player=15&dealer=17"]');
    expect(await page.textContent("#odds")).toMatch(/^With 15 against 17, .* 43\.2288%/);
    expect(await page.getAttribute("#compare", "aria-label")).toContain("with 15 against 17");
    expect(await page.textContent("#runs tbody tr")).toContain("<i>run 0, decks 143.2288%");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await seriousFaults(page)).toEqual([]);
  });
});

test("a study's page names each worst case's dealer, spells out its rule sets, and leads to its runs", async () => {
  const file = await writePage("solve --player 15 --dealer 14-18 --vary rules=tjugoett,ochko");
  const page = await openPage(file);
  expect(await page.locator("#runs tbody tr:first-child td").allTextContents()).toEqual([
    "42.9806%",
    "15",
    "16",
    "",
    "16",
  ]);
  expect(await page.textContent(".runs li:last-child")).toMatch(
    /^ochko: ace 11; .*36 cards.*tjugoett solve .*--pack 36/s,
  );
  const link = await page
    .locator(".runs a")
    .last()
    .evaluate(({ href }) => href);
  expect(fs.readFileSync(new URL(link), "utf8")).toContain("36 cards");
  const again = (await page.textContent("#repeat")).split(" ").slice(3);
  expect((await inProcess(again, { cwd: path.dirname(file) })).stdout).toContain("42.98%");
});
