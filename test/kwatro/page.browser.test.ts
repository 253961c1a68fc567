import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { isInWindow, openPage, seriousFaults } from "../helpers/browser.ts";
import { CODES, obeysRule } from "./cards.ts";
import { writeSamplePage } from "./sample-page.ts";

const file = await writeSamplePage();

const valuesOf = (page, selector) => page.$$eval(selector, (buttons) => buttons.map(({ value }) => value));
const shown = (page) =>
  page.$$eval("#kwatros li", (all) => all.map((line) => [...line.querySelectorAll(".code")].map((c) => c.textContent)));

describe("the Kwatro page", () => {
  test("picking cards narrows the kwatros, explains a broken line and clears", async () => {
    const page = await openPage(file);
    const pick = (code) => page.getByRole("button", { name: code }).click();
    await pick("DG2");
    const throughOne = await shown(page);
    expect(new Set(throughOne.map(String)).size).toBe(57);
    expect(throughOne.every((line) => line[0] === "DG2" && line.length === 4 && obeysRule(line))).toBe(true);
    expect((await page.locator("#kwatros h3").allTextContents()).slice(0, 2)).toEqual([
      "36 in which shape, colour and number differ",
      "6 in which shape and colour differ",
    ]);
    await pick("VO3");
    expect(await page.textContent("#status")).toBe("4 kwatros with DG2 and VO3.");
    expect(await valuesOf(page, "#deck button:not(.unfit)")).toHaveLength(10);
    await pick("CG1");
    expect(await page.textContent("#status")).toContain("The colour breaks the rule: two green, one orange.");
    expect(await shown(page)).toEqual([]);
    await pick("CB1");
    expect(await page.textContent("#status")).toContain("KR4 (four red crosses) completes it.");
    expect(await shown(page)).toEqual([["DG2", "VO3", "CB1", "KR4"]]);
    await pick("KR4");
    expect(await valuesOf(page, "[aria-pressed=true]")).toEqual(["CB1", "DG2", "VO3", "KR4"]);
    expect(await page.textContent("#status")).toContain("is a kwatro");
    await pick("CG1");
    expect(await valuesOf(page, "[aria-pressed=true]")).toEqual(["CG1"]);
    await pick("Clear");
    expect(await valuesOf(page, "[aria-pressed=true], .unfit")).toEqual([]);

    expect(await page.textContent("#odds path title")).toMatch(/^4 cards: 0\.\d\d% \(.+ to .+\)$/);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("text='lines.csv'")]);
    expect(fs.readFileSync(await download.path(), "utf8")).toBe("card1\r\nCG1\r\n");
  });

  test.each([
    ["a wide screen", 1280, "DG2"],
    ["a small phone", 320, "CB2"],
  ])("on %s it fits, and works by keyboard", async (_, width, below) => {
    const page = await openPage(file, { viewport: { width, height: 700 }, colorScheme: "dark" });
    for (const key of ["Tab", "ArrowUp", "ArrowRight", "ArrowDown", "Space", "End", "Enter"])
      await page.keyboard.press(key);
    expect(await valuesOf(page, "[aria-pressed=true]")).toEqual([below, "KR4"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await page.keyboard.press("Tab");
    expect(await page.textContent(":focus")).toBe("Clear");
    await page.keyboard.press("Escape");
    expect(await valuesOf(page, "[aria-pressed=true], :focus")).toEqual(["KR4"]);
    expect(await shown(page)).toEqual([]);
  });

  test.each([
    ["by keyboard", { viewport: { width: 1280, height: 800 } }, (card) => card.press("Space")],
    ["by touch", { viewport: { width: 360, height: 740 }, hasTouch: true }, (card) => card.tap()],
  ])("picked %s, the cards' result lies in the window, and does not cover the last", async (_, device, pick) => {
    const page = await openPage(file, device);
    for (const code of ["DG2", "VO3"]) await pick(page.locator(`[value=${code}]`));
    for (const part of ["#status", "#kwatros"]) expect(await isInWindow(page, part), part).toBe(true);
    const [card, outcome] = await Promise.all(
      ["[value=VO3]", "#outcome"].map((part) => page.locator(part).boundingBox()),
    );
    expect(card.y + card.height).toBeLessThan(outcome.y);
  });

  test("has nothing that axe finds serious, and saves a plot as PNG", async () => {
    const page = await openPage(file);
    expect(await seriousFaults(page)).toEqual([]);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#odds [value=png]")]);
    expect(fs.readFileSync(await download.path()).toString("latin1", 1, 4)).toBe("PNG");
  });

  test("without JavaScript it shows both charts and the deck, which reads without colour", async () => {
    const page = await openPage(file, { javaScriptEnabled: false });
    expect(await page.locator("#kinds .mark-rect path:visible").count()).toBe(7);
    expect(await page.locator("#odds .mark-symbol path:visible").count()).toBe(21);
    expect(await page.textContent("footer code")).toBe("npx --no-install tjugoett kwatro --seed 7");
    const faces = await page.$$eval("#deck .card", (all) =>
      all.map((face) => {
        const shapes = face.querySelectorAll("use");
        const [code, colour] = [...face.querySelectorAll("text")].map((text) => text.textContent);
        const drawn = (shapes[0].href.baseVal[1] + colour[0] + shapes.length).toUpperCase();
        return { code, drawn, fill: `${colour} ${getComputedStyle(shapes[0]).fill.replace(/^rgb.*/, "solid")}` };
      }),
    );
    expect(faces.map(({ code, drawn }) => [code, drawn])).toEqual(CODES.map((code) => [code, code]));
    expect([...new Set(faces.map(({ fill }) => fill))]).toEqual([
      'groen url("#stripes")',
      'oranje url("#dots")',
      "blauw none",
      "rood solid",
    ]);
  });
});
