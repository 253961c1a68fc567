import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { equilibriumPage } from "../../../src/commands/equilibrium/equilibrium-page.ts";
import { equilibriumSheets } from "../../../src/commands/equilibrium/equilibrium-result.ts";
import { offlinePage } from "../../../src/node/offline-page.ts";
import { RULE_SETS } from "../../../src/notation/house-rules.ts";
import { solveWholeGame } from "../../../src/solver/whole-game.ts";
import { openPage, seriousFaults } from "../../helpers/browser.ts";
import { scratch } from "../../helpers/cli.ts";

const game = solveWholeGame(RULE_SETS.get("ochko"), "count");

describe("the equilibrium's page", () => {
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
