import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { offlinePage } from "../../../src/node/offline-page.ts";
import { RULE_SETS } from "../../../src/notation/house-rules.ts";
import { equilibriumResult, equilibriumSheets } from "../../../src/report/equilibrium/documents.ts";
import { equilibriumPage } from "../../../src/report/equilibrium/page.ts";
import { equilibriumSummary } from "../../../src/report/equilibrium/summary.ts";
import { solveWholeGame } from "../../../src/solver/whole-game.ts";
import { describeInBrowser, openPage, seriousFaults } from "../../helpers/browser.ts";
import { scratch } from "../../helpers/cli.ts";

const game = solveWholeGame(RULE_SETS.get("ochko"), "count");
const textsOf = (solved) => [
  equilibriumSummary(equilibriumResult(solved), { colour: false }),
  equilibriumPage(solved, {}).body.text,
];

test("says nothing of soft hands where an ace has one value, and fits 80 columns", () => {
  const [summary, page] = textsOf(game);
  expect(summary + page).not.toMatch(/soft|hard/i);
  expect(summary.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("tells bounds that have not met as a range, and claims no proof or cost", () => {
  const open = { ...game, bounds: { ...game.bounds, count: { lower: 0.43410009, upper: 0.43420001 } } };
  expect(equilibriumResult(open).proven).toBe(false);
  for (const text of textsOf(open).map((lines) => lines.replace(/\s+/g, " "))) {
    expect(text).toContain("the player wins 43.4100% to 43.4201% of games");
    expect(text).toContain("the value is not exact");
    expect(text).not.toMatch(/43\.4150|gives away|neither side|Proof|The proof/);
  }
});

describeInBrowser("the equilibrium's page", () => {
  test("shows the value, both charts and the departures on a dark phone, with no script", async () => {
    const file = path.join(scratch(), "report.html");
    fs.writeFileSync(file, offlinePage(equilibriumPage(game, equilibriumSheets(game))));
    const page = await openPage(file, { viewport: { width: 320, height: 640 }, colorScheme: "dark" });
    expect(await page.innerText("h1")).toContain(`${(100 * game.bounds.count.lower).toFixed(4)}%`);
    expect(await page.locator(".pocket-card :is(.chart.player, .chart.dealer)").count()).toBe(2);
    expect(await page.innerText("main")).toMatch(/Player’s cards.*stand \d+\.\d% of the time/s);
    expect(await page.locator("script").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await seriousFaults(page)).toEqual([]);
  });
});
