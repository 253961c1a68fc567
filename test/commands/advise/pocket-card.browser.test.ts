import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { advise } from "../../../src/index.ts";
import { openPage } from "../../helpers/browser.ts";
import { scratch } from "../../helpers/cli.ts";

async function openCard(options, context) {
  const out = scratch();
  await advise({ ...options, out });
  return openPage(path.join(out, "report.html"), context);
}

const rowsOf = async (page, side) =>
  (await page.locator(`.chart.${side} tr`).allInnerTexts()).map((row) => row.replace(/\s+/g, " "));

describe("the pocket card", () => {
  test("shows the chart in words, the dealer and the rules, with no script, on one printed page", async () => {
    const page = await openCard({});
    expect((await rowsOf(page, "player")).slice(0, 3)).toEqual([
      "Hand 2 cards 3 cards 4 cards",
      "hard 4–14 hit hit hit",
      "hard 15–16 STAND STAND hit",
    ]);
    expect(await page.innerText("main")).toMatch(/a dealer who stands on 16.*42\.9806%.*Ties go to the dealer/s);
    expect(await page.locator("script").count()).toBe(0);
    expect((await page.pdf({ format: "A4" })).toString("latin1")).toMatch(/\/Count 1\b/);
  });

  test("shows a dealer's chart under a name that stays text, and fits a phone", async () => {
    const name = `<b>${"long".repeat(20)}`;
    const dealer = path.join(scratch(), `${name}.csv`);
    fs.writeFileSync(dealer, "hand,2,3+\n4-15,h,h\n16,h,s\n17+,s,s\nsoft 15-20,h,h");
    const page = await openCard({ dealer, rules: { ties: "player" } }, { viewport: { width: 320, height: 640 } });
    expect(await page.innerText(".against")).toBe(`against a dealer who follows ${name}`);
    expect(await rowsOf(page, "dealer")).toContain("hard 16 hit STAND");
    expect(await page.locator("li strong").allInnerTexts()).toEqual(["Ties go to the player"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
