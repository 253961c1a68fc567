// Each kind of page in Firefox. They share one file because the browser is slow to start.

import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { equilibriumPage } from "../../src/commands/equilibrium/equilibrium-page.ts";
import { advise, sweep } from "../../src/index.ts";
import { offlinePage } from "../../src/node/offline-page.ts";
import { RULE_SETS } from "../../src/notation/house-rules.ts";
import { formatPercent } from "../../src/output/figures.ts";
import { solveWholeGame } from "../../src/solver/whole-game.ts";
import { isInWindow, openInFirefox, runInPlainFirefox } from "../helpers/browser.ts";
import { scratch } from "../helpers/cli.ts";
import { writePage } from "../helpers/in-process.ts";
import { LAB_URL, overflow, serveLab } from "../helpers/lab.ts";

const PHONE = { width: 360, height: 740 };

const pageOf = async (command) => openInFirefox(await writePage(command));

const textOf = async (page, part) => (await page.waitForSelector(part)).evaluate((element) => element.textContent);

describe("each page in Firefox", () => {
  test("a run's follows a click", async () => {
    const page = await pageOf("solve --player 14-16 --dealer 15-17");
    await page.waitForSelector("html[data-cell]");
    await page.click("#heatmap .cells_marks path");
    await page.waitForSelector('html[data-cell="0"]');
    expect(await textOf(page, "#column")).toContain("a dealer who stands on 15");
    expect(await isInWindow(page, "#odds")).toBe(true);
  });

  test("a comparison's follows a pick", async () => {
    const page = await pageOf("solve --player 15 --dealer 16-17 --vary decks=1,2");
    await page.select("#pick-dealer", "17");
    await page.waitForSelector("#compare[aria-label*='against 17'] svg");
    expect(await textOf(page, "#odds")).toContain("43.2288%");
  });

  test("Kwatro's shows the kwatros through two cards", async () => {
    const page = await pageOf("kwatro");
    for (const code of ["DG2", "VO3"]) await page.click(`[value=${code}]`);
    expect(await page.$$("#kwatros li")).toHaveLength(4);
    expect(await isInWindow(page, "#kwatros")).toBe(true);
  });

  test("a pocket card keeps each word in its cell on a phone", async () => {
    const page = await pageOf("advise --five-cards none --dealer 17 --courts 10,10,10");
    await page.setViewport(PHONE);
    const spill = await page.$$eval(".chart :is(th, td)", (cells) =>
      cells.map((cell) => cell.scrollWidth - cell.clientWidth),
    );
    expect(new Set(spill)).toEqual(new Set([0]));
  });

  test("the equilibrium's fits a phone", async () => {
    const file = path.join(scratch(), "report.html");
    fs.writeFileSync(file, offlinePage(equilibriumPage(solveWholeGame(RULE_SETS.get("ochko"), "nothing"), {})));
    const page = await openInFirefox(file);
    await page.setViewport(PHONE);
    expect(await page.$$(".chart")).toHaveLength(2);
    expect(await overflow(page)).toBeLessThanOrEqual(0);
  });

  test("the lab, as a file, solves and simulates, and has it all when Firefox is started again", async () => {
    const folder = scratch();
    const work = async (find) => {
      await find("#heatmap svg");
      const exact = (await find(".finding strong")).textContent;
      (await find(".simulate summary")).click();
      for (const [name, text] of Object.entries({ games: "100k", seed: "5" })) {
        const field = await find(`[name=${name}]`);
        field.value = text;
        field.dispatchEvent(new Event("input"));
      }
      (await find(".simulate .primary")).click();
      await find("#pace .link");
      const wins = (await find(".data td:last-child")).textContent;
      (await find("nav a:nth-child(2)")).click();
      (await find(".keypad button:nth-child(7)")).click();
      return { exact, wins };
    };
    const comeBack = async (find) => {
      const address = location.hash;
      (await find("nav a")).click();
      (await find(".kept button")).click();
      await find("#pace");
      return { address, wins: (await find(".data td:last-child")).textContent };
    };
    const wins = (await sweep({ games: "100k", seed: 5 })).cells[0].wins.toLocaleString("en");
    expect(await runInPlainFirefox(LAB_URL, work, folder)).toEqual({ exact: "42.98%", wins });
    expect(await runInPlainFirefox(LAB_URL, comeBack, folder)).toEqual({ address: "#view=hand&hand=7", wins });
  });

  test("the lab, from a server, rates a chart that is changed by keyboard, advises and checks", async () => {
    const page = await openInFirefox(`${await serveLab()}#view=strategy&hand=7.8`);
    expect(await textOf(page, "#mine")).toBe("42.9806%");
    // The chart comes from another worker than its figure.
    await (await page.waitForSelector("[aria-label^='soft 15, 2 cards']")).focus();
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.waitForSelector("[aria-label^='soft 16, 2 cards: hit']");
    expect(await textOf(page, "#mine + small")).toMatch(/^\+0\.24/);
    await page.click("nav a:nth-child(2)");
    expect(await textOf(page, "#advice .better dd")).toBe(formatPercent((await advise({ hand: "7 8" })).stand, 1));
    await page.click("nav a:nth-child(5)");
    await (await page.waitForSelector(".check-view button")).click();
    expect(await textOf(page, "#findings h2")).toBe("2 findings in 3 games");
  });

  test("the lab, from a server, keeps the work of two tabs when both are closed", async () => {
    const url = await serveLab();
    const tabs = [await openInFirefox(`${url}#view=hand&hand=7`), await openInFirefox(url)];
    for (const [place, tab] of tabs.entries()) {
      await tab.bringToFront();
      await tab.waitForSelector("#advice dl");
      await tab.keyboard.type(String(8 + place));
    }
    await tabs[0].waitForSelector("#set-aside");
    for (const tab of tabs) await tab.close();
    const page = await openInFirefox(url);
    expect(await textOf(page, ".cards")).toBe("My cards79");
    expect(await textOf(page, "#set-aside")).toContain("the hand 7 8");
  });
});
