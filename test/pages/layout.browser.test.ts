// On every page, at every width: no control is covered, no value is cut short, and what pops up is in the window.

import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { isInWindow, openPage } from "../helpers/browser.ts";
import { scratch } from "../helpers/cli.ts";
import { writePage } from "../helpers/in-process.ts";
import { expectFits, NARROW } from "../helpers/layout.ts";

const CHART = path.join(scratch(), "my-careful-chart-no-2.csv");
fs.writeFileSync(CHART, "hand,2+\n2-15,h\n16+,s");

async function expectTooltip(page, marks, places) {
  for (const place of places) {
    await page
      .locator(marks)
      .nth(place)
      .evaluate((mark) => mark.scrollIntoView({ block: "center" }));
    await page.locator(marks).nth(place).tap({ force: true });
    expect(await isInWindow(page, "#vg-tooltip-element.visible"), `mark ${place}`).toBe(true);
  }
}

describe("a page fits", () => {
  test.each([
    "solve --player 12-18 --dealer 14-17,chase --rules ochko",
    `sweep --player 15,${CHART} --dealer 15-16 --games 10k --seed 1`,
    "sweep --lineup 4x12,4x15+count --lineup 8x15 --dealer 16-17 --games 10k --seed 1",
    `solve --player 15,${CHART} --dealer 16 --vary rules=tjugoett,siebzehn-und-vier`,
    "advise --five-cards none --dealer 17 --courts 10,10,10",
    "advise --player 12 --dealer-min-cards 1",
    "equilibrium --rules ochko",
    "kwatro",
    "evening --lineup 12,2x15,17+count --stakes 1-9 --pays 21=1.25 --evenings 2k --seed 1",
  ])("%s", async (command) => {
    const page = await openPage(await writePage(command), NARROW);
    if (/^s/.test(command)) {
      await page.waitForSelector("html[data-cell]");
      await page.selectOption("#pick-player", { index: (await page.locator("#pick-player option").count()) - 1 });
    }
    await expectFits(page);
  });
});

test("a tapped cell's tooltip lies in the window in every column, and a link opens on its cell", async () => {
  const page = await openPage(`file://${await writePage("sweep --games 10k --seed 1")}#player=21&dealer=16`, NARROW);
  await page.waitForSelector("html[data-cell]");
  await expect.poll(() => isInWindow(page, "#heatmap .frame_marks path")).toBe(true);
  await expectTooltip(
    page,
    "#heatmap .cells_marks path",
    Array.from({ length: 18 }, (_, column) => 180 + column),
  );
});

test.each(["decks=1,2", "ties=dealer,player"])("a tapped dot of a comparison by %s shows its tooltip", async (vary) => {
  const page = await openPage(await writePage(`solve --player 15 --dealer 16 --vary ${vary}`), NARROW);
  await page.waitForSelector("html[data-cell]");
  await expectTooltip(page, "#compare .role-mark.mark-symbol path", [0, 1]);
});

test("Kwatro's result leaves most of a small window to the deck", async () => {
  const page = await openPage(await writePage("kwatro"), NARROW);
  for (const code of ["DG2", "VO3", "CB1"]) {
    await page.tap(`[value=${code}]`);
    expect((await page.locator("#outcome").boundingBox()).height).toBeLessThan(568 / 2);
    expect(await isInWindow(page, `[value=${code}]`)).toBe(true);
  }
});

test("an old browser is told so", async () => {
  const page = await openPage(await writePage("kwatro"), { initScript: () => delete window.OffscreenCanvas });
  expect(await page.textContent("#old-browser")).toContain("Safari 16.4");
});
