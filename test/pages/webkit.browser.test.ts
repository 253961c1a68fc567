// Each kind of page in Safari's engine, opened from disk.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, expect, test } from "vitest";
import { sweep } from "../../src/index.ts";
import { scratch } from "../helpers/cli.ts";
import { writePage } from "../helpers/in-process.ts";
import { LAB_URL } from "../helpers/lab.ts";
import { startWebKit } from "../helpers/webkit.ts";

const page = await startWebKit();
afterAll(page.close);
afterEach(async () => {
  expect(
    await page.evaluate(() => [...faults, ...document.querySelectorAll("#old-browser, .problem, #unkept")]),
  ).toEqual([]);
});

const open = async (command) => page.open(pathToFileURL(await writePage(command)).href);

/** Chooses each value of a list in turn, more often than Safari lets a page change its address, and then the last. */
const chooseOften = (selector, values) =>
  page.evaluate(
    (part, choices) => {
      const select = document.querySelector(part);
      for (let turn = 1; turn <= 120; turn++) {
        select.value = turn < 120 ? choices[turn % 2] : choices[2];
        select.dispatchEvent(new Event("change"));
      }
    },
    selector,
    values,
  );

function fileWith(name, text) {
  const file = path.join(scratch(), name);
  fs.writeFileSync(file, text);
  return file;
}

test("a run's follows a pick, even when its address may not change", async () => {
  await open("solve --player 14-16 --dealer 15-17");
  await page.expectText("html[data-cell] #column", "a dealer who stands on 16");
  await chooseOften("#pick-dealer", ["15", "16", "17"]);
  await page.expectText("html[data-cell] #column", "a dealer who stands on 17");
});

test("a comparison's follows a pick, even when its address may not change", async () => {
  await open("solve --player 15 --dealer 15-17 --vary decks=1,2");
  await chooseOften("#pick-dealer", ["15", "16", "17"]);
  await page.expectText("#odds", "43.2288%");
  await page.expectText("#compare", "against 17");
});

test("Kwatro's shows the kwatros through two cards", async () => {
  await open("kwatro");
  for (const code of ["DG2", "VO3"]) await page.click(`[value=${code}]`);
  await page.expectText("#status", "4 kwatros");
});

test.each(["advise", "equilibrium --rules ochko"])("that of %s shows its chart", async (command) => {
  await open(command);
  await page.expectText(".chart .stand", "stand");
});

test("the lab solves, simulates with the command line's counts, and has it all in the next window", async () => {
  await page.open(LAB_URL);
  await page.expectText(".finding strong", "42.98%");
  await page.click(".simulate summary");
  await page.type("[name=games]", "100k");
  await page.type("[name=seed]", "5");
  await page.click(".simulate .primary");
  await page.expectText("#pace", "Seed 5");
  const { wins } = (await sweep({ games: "100k", seed: 5 })).cells[0];
  await page.expectText(".data td:last-child", wins.toLocaleString("en"));

  await page.click("nav a:nth-child(2)");
  await page.click(".keypad button:nth-child(9)");
  await page.replaceWindow();
  await page.open(LAB_URL);
  await page.expectText(".cards", "My cards9");
  await page.click("nav a");
  // The verdict pushes the button down when it comes.
  await page.expectText(".finding strong", "42.98%");
  await page.click(".kept button");
  await page.expectText("#pace", "Seed 5");
  await page.expectText(".data td:last-child", wins.toLocaleString("en"));
});

test("the lab advises, and its address catches up after many changes", async () => {
  await page.open(`${LAB_URL}#view=hand&hand=7`);
  await page.click(".keypad button:nth-child(8)");
  await page.expectText("#advice .answer", "Stand");
  await chooseOften("[name=against]", ["15", "16", "17"]);
  await expect.poll(() => page.evaluate(() => location.hash), { timeout: 120_000 }).toContain("against=17");
});

test("the lab deals a game", async () => {
  await page.open(`${LAB_URL}#view=practise`);
  await page.click(".choices .primary");
  await page.expectText("#printout", /^Player #1: /);
});

test("the lab loads a chart", async () => {
  await page.open(`${LAB_URL}#view=strategy`);
  await page.type("[type=file]", fileWith("mine.csv", "hand,2+\n4-16,hit\n17+,stand"));
  await page.expectText(".tools [role=status]", "Loaded mine.csv");
  await page.expectText("[aria-label^='hard 16, 2 cards']", "hit");
});

test("the lab checks a printout, typed or from a file", async () => {
  await page.open(`${LAB_URL}#view=check`);
  await page.click(".check-view button");
  await page.expectText("#findings h2", "2 findings in 3 games");
  await page.type("[type=file]", path.resolve("test/reference/sample-games.txt"));
  await page.expectText("#findings h2", "No findings in 6 games");
});
