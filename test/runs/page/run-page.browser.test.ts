import fs from "node:fs";
import path from "node:path";
import * as vega from "vega";
import { describe, expect, test } from "vitest";
import { renderRun } from "../../../src/runs/write-run.node.ts";
import { addressOf, isInWindow, openPage, printed, seriousFaults } from "../../helpers/browser.ts";
import { scratch } from "../../helpers/cli.ts";
import { writePage } from "../../helpers/in-process.ts";
import { saved } from "../../helpers/lab.ts";
import { AWKWARD, SHAPES } from "../../helpers/shapes.ts";

const CELLS = "#heatmap .cells_marks path";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const made = {};
const contrast = vega.expressionFunction("contrast");

/** Writes a shape's page to a folder that holds nothing else. */
async function fileOf(shape, edit = (text) => text) {
  made[shape] ??= (await renderRun(SHAPES[shape]())).files;
  const file = path.join(scratch(), "report.html");
  fs.writeFileSync(file, edit(made[shape]["report.html"]));
  return file;
}

/** Opens it, and waits until its script has drawn the plots. */
async function open(shape, options = {}, edit = undefined) {
  const page = await openPage(await fileOf(shape, edit), options);
  if (options.javaScriptEnabled !== false) await page.waitForSelector("html[data-cell]");
  return page;
}

async function download(page, name, encoding = "utf8") {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name, exact: true }).or(page.getByRole("button", { name })).click(),
  ]);
  return fs.readFileSync(await file.path(), encoding);
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);

describe("the report", () => {
  test("gives the verdict, tells of a cell under the pointer, follows a click and downloads", async () => {
    const page = await open("the default grid");
    expect(await page.locator(".answer").allTextContents()).toEqual(["Stand on 15", "Stand on 16"]);
    expect(await page.textContent("#reply")).toContain("Next comes 16, 0.0110 points behind");
    expect(await page.locator(CELLS).count()).toBe(324);

    const cell = (15 - 4) * 18 + (17 - 4);
    await page.locator(CELLS).nth(cell).hover();
    expect(await page.textContent("#vg-tooltip-element.visible")).toMatch(
      /Player15Dealer17Wins[\d,]+ of 16,000Simulated[\d.]+%95% interval[\d.]+% to [\d.]+%Exact43\.2288%/,
    );

    await page.locator(CELLS).nth(cell).click();
    await page.waitForSelector(`html[data-cell="${cell}"]`);
    expect(await page.textContent("#odds")).toContain("43.2288%");
    expect(await page.textContent("#reply")).toContain("stand on 12");
    for (const part of ["#losses", "#trade-off", "#column", "#contenders", "#endings"]) {
      expect(await page.textContent(part)).toContain("a dealer who stands on 17");
    }
    expect(await page.inputValue("#pick-dealer")).toBe("17");

    expect(await download(page, "sweep.csv")).toBe(made["the default grid"]["sweep.csv"]);
    expect(await page.getAttribute("#column", "aria-label")).toContain("a dealer who stands on 17");
    expect(await page.getAttribute("#heatmap", "aria-label")).toContain("The frame is on 15 against 17.");
    expect(await download(page, "column.svg")).toContain("a dealer who stands on 17");
    expect(JSON.parse(await download(page, "heatmap.vl.json")).params[0].value).toBe(cell);
    const png = await download(page, "column.png", null);
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 3 * 420]);
    expect(await page.textContent("#repeat")).toBe(
      "npx --no-install tjugoett sweep --player 4-21 --dealer 4-21 --games 16000 --seed 7",
    );
  });

  test.each([
    ["a click", LAPTOP, "click"],
    ["a tap", PHONE, "tap"],
  ])(
    "after %s on row 17 has the rate and the tooltip in view, and a reload keeps the cell",
    async (_, device, pick) => {
      const page = await open("the default grid", device);
      const cell = (17 - 4) * 18 + (16 - 4);
      await page.locator(CELLS).nth(cell)[pick]();
      await page.waitForSelector(`html[data-cell="${cell}"]`);
      expect(await page.textContent("#odds strong")).toBe("42.8346%");
      for (const part of ["#odds", "#vg-tooltip-element.visible"])
        expect(await isInWindow(page, part), part).toBe(true);
      expect(await addressOf(page)).toBe("#player=17&dealer=16");
      await page.reload();
      await page.waitForSelector(`html[data-cell="${cell}"]`);
      expect(await isInWindow(page, "#odds")).toBe(true);
      await page.click(".files summary");
      await page.locator(".data th").first().scrollIntoViewIfNeeded();
      expect(await isInWindow(page, ".data th:text('Simulated win rate')")).toBe(true);
    },
  );

  test("draws its plots under a policy without unsafe-eval", async () => {
    const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'">`;
    const page = await open("a solved grid", {}, (text) => text.replace("<head>", `<head>${policy}`));
    await page.selectOption("#pick-dealer", "15");
    await page.waitForSelector("#column :text('a dealer who stands on 15')");
  });

  test("prints the chosen cell and every column, at a readable size whatever the window", async () => {
    const page = await open("three rows", { viewport: { width: 960, height: 800 } });
    await page.selectOption("#pick-dealer", "17");
    await page.waitForSelector("html[data-cell]");
    const paper = await printed(page);
    expect(paper.text).toContain("Against a dealer who stands on 17");
    expect(paper.text).toContain(await page.textContent(".data tbody tr:last-child td:last-child"));
    expect(paper.text).toContain("Self-check passed");
    expect(await page.locator(".sure[open]").count()).toBe(0);
    expect(paper.smallestPoints).toBeGreaterThan(6);
    await page.setViewportSize(PHONE.viewport);
    await page.waitForFunction(() => document.querySelector("#row svg").getAttribute("width") < 360);
    await page.waitForSelector("html[data-cell]");
    expect(await printed(page)).toEqual(paper);
  });

  test("has nothing that axe finds serious, in the light or in the dark", async () => {
    const page = await open("line-ups");
    expect(await seriousFaults(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await seriousFaults(page)).toEqual([]);
  });

  test.each(["light", "dark"])(
    "has marks and keys that stand out from their background in the %s",
    async (colorScheme) => {
      const page = await open("the default grid", { colorScheme });
      await page.click(".sure summary");
      const marks = await page.$$eval(".plot :is(text, .role-mark > *, .role-legend-symbol path)", (elements) =>
        elements.flatMap((element) => {
          const { fill, stroke } = getComputedStyle(element);
          // Figures inside cells and bars are held against those, by the plots' own tests.
          const isOnColour = element.closest("#heatmap .role-mark, #losses .role-mark.mark-text");
          const background = getComputedStyle(element.closest("figure")).backgroundColor;
          return isOnColour
            ? []
            : { inks: [fill, stroke].filter((ink) => ink !== "none"), background, html: element.outerHTML };
        }),
      );
      expect(marks.length).toBeGreaterThan(400);
      expect(await page.textContent("#heatmap .role-title-subtitle")).toMatch(/●.*▼/);
      expect(marks.filter(({ inks, background }) => !inks.some((ink) => contrast(ink, background) >= 3))).toEqual([]);
    },
  );

  test("draws the folded plots at their full width once they are shown", async () => {
    const page = await open("the default grid", LAPTOP);
    expect(await page.isVisible("#contenders")).toBe(false);
    await page.click(".sure summary");
    await page.waitForFunction(() => document.querySelector("#contenders svg").getAttribute("width") > 500);
  });

  test("without a script has its charts, its table and its downloads", async () => {
    const page = await open("the default grid", { ...PHONE, javaScriptEnabled: false });
    expect(await page.locator(".plot > svg").count()).toBe(9);
    expect(await page.locator(CELLS).count()).toBe(324);
    expect(await page.locator(".data tbody tr").count()).toBe(324);
    expect(await page.locator(".hint:visible").count()).toBe(0);
    expect(await page.getByRole("link", { name: "heatmap.svg" }).getAttribute("href")).toBe("charts/heatmap.svg");
    expect(await download(page, "contenders.csv")).toBe(made["the default grid"]["contenders.csv"]);
    expect(await overflow(page)).toBe(0);
  });

  test("keeps labels as text, and fits them on a phone", async () => {
    const page = await open("awkward names", PHONE);
    expect(await page.locator("#pick-player option").allTextContents()).toEqual(AWKWARD);
    await page.locator(CELLS).first().click();
    await page.waitForSelector('html[data-cell="0"]');
    expect(await page.textContent("#vg-tooltip-element")).toContain(AWKWARD[0]);
    expect(await page.getAttribute("#endings", "aria-label")).toContain(AWKWARD[0]);
    expect(await page.locator("img").count()).toBe(0);
    expect(await download(page, "strategies-used/=1+1.csv")).toContain("hard 12,stand");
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

  test("of line-ups names each seat's strategy", async () => {
    const page = await open("line-ups");
    await page.selectOption("#pick-player", "8/2x17");
    await page.waitForSelector("html[data-cell]");
    expect(await page.textContent("#seats")).toContain("1: 82: 173: 17");
    expect((await page.locator("#seat-table td:nth-child(4)").allTextContents()).slice(0, 3)).toEqual([
      "8",
      "17",
      "17",
    ]);
  });

  test("of one cell has no heatmap, and shows the estimate closing in", async () => {
    const page = await open("one cell");
    expect(await page.locator(CELLS).count()).toBe(0);
    expect(await page.isVisible("#convergence svg")).toBe(true);
  });

  test("leaves no tooltip when a finger scrolls from the heatmap", async () => {
    const page = await open("the default grid", PHONE);
    await page.locator(CELLS).nth(170).scrollIntoViewIfNeeded();
    const { x, y } = await page.locator(CELLS).nth(170).boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: x + 4, y: y + 4 });
    for (let step = 1; step <= 10; step++) await touch("touchMove", { x: x + 4, y: y + 4 - 8 * step });
    await touch("touchEnd");
    expect(await page.locator("#vg-tooltip-element.visible").count()).toBe(0);
  });
});

test("how the games end can be saved, for the cell that is chosen", async () => {
  const page = await openPage(await writePage("solve --player 14-15 --dealer 16"));
  await page.selectOption("#pick-player", "14");
  const { title, data } = JSON.parse(await saved(page, "Save endings.vl.json (Vega-Lite)"));
  expect(title.subtitle.join(" ")).toContain("a player who stands on 14");
  await page.waitForSelector("html[data-cell]");
  expect(data.values.map(({ text }) => text)).toEqual(await page.locator("#endings .role-mark text").allTextContents());
  expect(await saved(page, "Save endings.svg (SVG)")).toContain("Dealer goes bust");
});

test("a line-up's 20 seat labels do not touch on a phone", async () => {
  const page = await openPage(await writePage("sweep --lineup 10x12,10x17 --dealer 16 --games 1k --seed 1"), PHONE);
  await page.waitForFunction(() => document.querySelector("#seats svg").getAttribute("width") < 360);
  const boxes = await page.$$eval("#seats [aria-label^='X-axis'] .role-axis-label text", (labels) =>
    labels
      .filter((label) => label.getAttribute("opacity") !== "0" && label.textContent)
      .map((label) => label.getBoundingClientRect().toJSON()),
  );
  expect(boxes.length).toBeGreaterThan(5);
  for (const [index, box] of boxes.slice(1).entries()) expect(box.left).toBeGreaterThan(boxes[index].right);
});

test("the heatmap's key has its colours under an address that ends in a bare #", async () => {
  const page = await openPage(`file://${await fileOf("three rows")}#`);
  await page.waitForSelector("html[data-cell]");
  const fill = await page.getAttribute("#heatmap .role-legend-gradient path", "fill");
  expect(await page.locator(/^url\((#\w+)\)$/.exec(fill)[1]).count()).toBe(1);
});
