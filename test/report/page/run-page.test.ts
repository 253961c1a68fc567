import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { runFiles } from "../../../src/node/run-files.ts";
import { describeInBrowser, openPage } from "../../helpers/browser.ts";
import { scratch } from "../../helpers/cli.ts";
import { AWKWARD, SHAPES } from "../shapes.ts";

const CELLS = "#heatmap .cells_marks path";
const PHONE = { viewport: { width: 360, height: 740 } };
const made = {};

/** Opens a shape's page from a folder that holds nothing else, and waits until its script has drawn the charts. */
async function open(shape, options = {}) {
  made[shape] ??= await runFiles(SHAPES[shape]());
  const file = path.join(scratch(), "report.html");
  fs.writeFileSync(file, made[shape]["report.html"]);
  const page = await openPage(file, options);
  if (options.javaScriptEnabled !== false) await page.waitForSelector("html[data-cell]");
  return page;
}

async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name, exact: true }).click(),
  ]);
  return fs.readFileSync(await file.path(), "utf8");
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);

describeInBrowser("the report", () => {
  test("gives the verdict, tells of a cell under the pointer, follows a click and downloads", async () => {
    const page = await open("the default grid");
    expect(await page.locator(".answer").allTextContents()).toEqual(["Stand on 15", "Stand on 16"]);
    expect(await page.textContent("#reply")).toContain("Next comes 16, 0.0110 points behind");
    expect(await page.locator(CELLS).count()).toBe(324);

    const cell = (15 - 4) * 18 + (17 - 4);
    await page.locator(CELLS).nth(cell).hover();
    expect(await page.textContent("#vg-tooltip-element.visible")).toMatch(
      /Player15Dealer17Wins[\d,]+ of 16,000Win rate[\d.]+%95% interval[\d.]+% to [\d.]+%Exact43\.2288%/,
    );

    await page.locator(CELLS).nth(cell).click();
    await page.waitForSelector(`html[data-cell="${cell}"]`);
    expect(await page.textContent("#odds")).toContain("43.2288%");
    expect(await page.textContent("#reply")).toContain("stand on 12");
    for (const part of ["#column", "#contenders", "#endings"]) {
      expect(await page.textContent(part)).toContain("a dealer who stands on 17");
    }
    expect(await page.inputValue("#pick-dealer")).toBe("17");

    expect(await download(page, "sweep.csv")).toBe(made["the default grid"]["sweep.csv"]);
    expect(await download(page, "heatmap.svg")).toBe(made["the default grid"]["charts/heatmap.svg"]);
    expect(await page.textContent("#repeat")).toBe("tjugoett sweep --player 4-21 --dealer 4-21 --games 16000 --seed 7");
  });

  test("without a script has its charts, its table and its downloads", async () => {
    const page = await open("the default grid", { ...PHONE, javaScriptEnabled: false });
    expect(await page.locator(".plot > svg").count()).toBe(5);
    expect(await page.locator(CELLS).count()).toBe(324);
    expect(await page.locator(".data tbody tr").count()).toBe(324);
    expect(await page.locator(".hint").isVisible()).toBe(false);
    expect(await download(page, "contenders.csv")).toBe(made["the default grid"]["contenders.csv"]);
    expect(await overflow(page)).toBe(0);
  });

  test("keeps labels as text, and fits them on a phone", async () => {
    const page = await open("awkward names", PHONE);
    expect(await page.locator("#pick-player option").allTextContents()).toEqual(AWKWARD);
    await page.locator(CELLS).first().click();
    await page.waitForSelector('html[data-cell="0"]');
    expect(await page.textContent("#vg-tooltip-element")).toContain(AWKWARD[0]);
    expect(await page.textContent("#endings")).toContain(AWKWARD[0]);
    expect(await page.locator("img").count()).toBe(0);
    expect(await download(page, "=1+1.csv")).toContain("hard 12,stand");
    expect(await overflow(page)).toBe(0);
  });

  test("draws every seat, again when the window narrows, in the dark and in print", async () => {
    const page = await open("37 seats", { colorScheme: "dark" });
    expect(await page.locator("#seats .mark-symbol path").count()).toBe(37);
    await page.setViewportSize(PHONE.viewport);
    await page.waitForFunction(() => document.querySelector("#seats svg").getAttribute("width") < 360);
    const colours = () =>
      page.evaluate(() => [
        getComputedStyle(document.querySelector("#seats .role-title-text text")).fill,
        getComputedStyle(document.querySelector("#seats svg")).backgroundColor,
      ]);
    expect(await colours()).toEqual(["rgb(233, 231, 225)", "rgba(0, 0, 0, 0)"]);
    await page.emulateMedia({ media: "print" });
    expect(await colours()).toEqual(["rgb(29, 33, 38)", "rgba(0, 0, 0, 0)"]);
  });

  test("of a solved grid follows the keyboard's pickers, to chase too", async () => {
    const page = await open("a solved grid");
    expect(await page.textContent("#dealer")).toContain("5 cards");
    await page.selectOption("#pick-player", "14");
    await page.selectOption("#pick-dealer", "chase");
    await page.waitForSelector('html[data-cell="3"]');
    expect(await page.textContent("#dealer")).toContain("depends on the player's");
    expect(await page.textContent("#column")).toContain("a dealer who chases");
  });

  test("of one cell draws it", async () => {
    expect(await (await open("one cell")).locator(CELLS).count()).toBe(1);
  });
});
