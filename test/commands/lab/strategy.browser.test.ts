import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { advise, solve } from "../../../src/index.ts";
import { formatPercent } from "../../../src/output/figures.ts";
import { addressOf, isInWindow, printed, seriousFaults } from "../../helpers/browser.ts";
import { scratch } from "../../helpers/cli.ts";
import { openLab, overflow, PHONE, saved } from "../../helpers/lab.ts";

const cell = (page, name) => page.getByRole("button", { name });

async function startFrom(page, choice) {
  await page.selectOption("[name=start]", choice);
  await page.click("text=Use it");
}

describe("the lab's chart", () => {
  test("is rated as `solve` rates its file, survives a reload, bad files and other rules, and prints", async () => {
    const page = await openLab("#view=strategy", PHONE);
    expect(await page.textContent("#mine")).toBe("42.9806%");
    expect(await page.textContent("#best")).toBe(formatPercent((await advise()).chart_win_rate));
    expect(await page.textContent("#sure")).toBe("42.7784%");
    expect([await overflow(page), await seriousFaults(page)]).toEqual([0, []]);

    await cell(page, "soft 16, 2 cards: stand. Changing it gains 0.24 points").tap();
    const rate = await page.textContent("#mine");
    expect(await isInWindow(page, "#mine")).toBe(true);
    expect(await page.textContent("#mine + small")).toMatch(/^\+0\.24\d\d points$/);
    const file = path.join(scratch(), "mine.csv");
    fs.writeFileSync(file, await saved(page, "Save CSV"));
    expect(formatPercent((await solve({ player: file, dealer: 16 })).cells[0].win_rate)).toBe(rate);

    await page.tap("nav >> text=My hand");
    await page.selectOption("[name=against]", "17");
    await page.goBack();
    await page.waitForSelector("#mine");
    expect(await page.inputValue("[name=against]")).toBe("17");
    await page.selectOption("[name=against]", "16");

    await page.reload();
    await page.setInputFiles("[type=file]", {
      name: "<b>.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("hand,2\nhard 12,hit"),
    });
    expect(await page.textContent(".tools .problem")).toMatch(/^<b>\.csv, line 2: there is no row for hard 4/);
    await page.selectOption("[name=rules]", "eenentwintigen");
    expect(await page.textContent(".editing .problem")).toContain("needs rows for hard 2, hard 3, soft 12");
    await page.selectOption("[name=rules]", "tjugoett");
    expect(await page.textContent("#mine")).toBe(rate);

    await page.tap("text=Both sides' equilibrium charts");
    expect(await page.textContent("dialog strong")).toContain("the player wins 43.4302% of games");
    expect(await page.locator("dialog .chart").count()).toBe(2);
    expect(await printed(page)).toMatchObject({ sheets: 1, text: expect.stringContaining("ties go to the dealer") });
    await page.tap("text=Make it mine");
    await page.waitForSelector("#sure:text('43.3824%')");
    await startFrom(page, "8");
    await page.tap("text=Undo");
    await page.waitForSelector("#sure:text('43.3824%')");
    await page.setInputFiles("[type=file]", file);
    await page.waitForSelector(`#mine:text('${rate}')`);

    await page.tap("text=Pocket card");
    await page.waitForSelector("dialog .chart");
    const { text } = await printed(page);
    expect(text).toContain(`This chart ${rate}`);
    expect(text).not.toMatch(/My chart wins|Close|Tjugoett lab|Loaded|mine\.csv/);
  });
});

test("Save and Load keep the whole chart under a short pack", async () => {
  const page = await openLab("#view=strategy");
  await cell(page, "soft 16, 2 cards: stand").click();
  const rate = await page.textContent("#mine");
  await page.selectOption("[name=rules]", "ochko");
  const file = { name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(await saved(page, "Save CSV")) };
  for (const rules of ["ochko", "eenentwintigen", "tjugoett"]) {
    await page.selectOption("[name=rules]", rules);
    await startFrom(page, "8");
    await page.setInputFiles("[type=file]", file);
    await page.waitForSelector("text=Loaded mine.csv.");
    await page.selectOption("[name=rules]", "tjugoett");
    expect(await page.textContent("#mine")).toBe(rate);
  }
});

test("the keys that move through the list of charts to start from leave the chart alone", async () => {
  const page = await openLab("#view=strategy");
  await page.waitForSelector("#best");
  await page.focus("[name=start]");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  expect(await addressOf(page)).not.toContain("chart=");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForSelector(`#mine:text('${await page.textContent("#best")}')`);
});

test("the arrow keys pass the folded row from any column, and go on to the soft hands", async () => {
  const page = await openLab("#view=strategy");
  const focusAfter = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  };
  await page.waitForSelector(".costly");
  await cell(page, "hard 12, 3 cards").focus();
  expect(await focusAfter("ArrowUp")).toContain("always hit");
  expect(await focusAfter("ArrowDown")).toContain("hard 12, 2 cards");
  expect(await focusAfter("ArrowUp", "Enter", "ArrowUp")).toContain("hard 11, 2 cards");
  await cell(page, "hard 20, 2 cards").focus();
  expect(await focusAfter("ArrowDown")).toMatch(/^soft/);
});
