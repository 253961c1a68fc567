// On every page and view, at every width: no control is covered, no value is cut short, and what pops up is in the window.

import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { isInWindow, openPage } from "../helpers/browser.ts";
import { scratch } from "../helpers/cli.ts";
import { writePage } from "../helpers/in-process.ts";
import { openLab } from "../helpers/lab.ts";

const SIZES = [
  [320, 568],
  [375, 667],
  [390, 844],
  [430, 932],
  [667, 375],
  [844, 390],
  [768, 1024],
  [1280, 800],
];
const NARROW = { viewport: { width: 320, height: 568 }, hasTouch: true };

const CHART = path.join(scratch(), "my-careful-chart-no-2.csv");
fs.writeFileSync(CHART, "hand,2+\n2-15,h\n16+,s");

/** Runs in the page. */
function findFaults() {
  const faults = [];
  const note = (fault, element) => faults.push(`${fault}: ${element.outerHTML.slice(0, 90)}`);
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("svg, .unseen, details:not([open]) > :not(summary)");
  const inScroller = (element) => element.closest(".scroll, #outcome #kwatros");
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  const controls = all("button, select, input, textarea, summary, a, .button").filter(
    (control) => !inScroller(control),
  );
  for (const control of controls) {
    control.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = control.getClientRects()[0];
    const points = [left + 3, (left + right) / 2, right - 3].map((x) =>
      document.elementFromPoint(x, (top + bottom) / 2),
    );
    if (!points.every((point) => control.contains(point))) note("covered", control);
  }
  scrollTo(0, 0);

  const pen = document.createElement("canvas").getContext("2d");
  for (const field of all("select, input[type=text]")) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    pen.font = font;
    const room =
      field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - (field.options ? 16 : 0);
    if (
      pen.measureText(field.options ? field.selectedOptions[0].text : field.value || field.placeholder).width >
      room + 1
    )
      note("cut short", field);
  }
  for (const box of all("button, th, td, dt, dd, li, p, pre, a, h1, h2, label, .rules, dl > div")) {
    if (box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1) note("spills", box);
  }

  // Text that lies over a control, unless one of them floats above the page.
  const floater = (element) =>
    element && (/fixed|sticky/.test(getComputedStyle(element).position) ? element : floater(element.parentElement));
  const boxes = controls
    .filter((control) => control.tagName !== "A")
    .map((control) => [control, control.getBoundingClientRect(), floater(control)]);
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const owner = texts.currentNode.parentElement;
    if (!isShown(owner) || inScroller(owner) || !texts.currentNode.data.trim()) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const overlaps = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    for (const [control, box, layer] of boxes) {
      if (![...range.getClientRects()].some((line) => overlaps(line, box))) continue;
      if (!control.contains(owner) && layer === floater(owner)) note(`"${texts.currentNode.data}" lies over`, control);
    }
  }
  return faults;
}

/** Runs in the page. */
const findClippedLabels = () =>
  [...document.querySelectorAll(".plot svg text")].flatMap((text) => {
    const [box, plot] = [text, text.closest("svg")].map((element) => element.getBoundingClientRect());
    const isShown = box.width > 0 && text.getAttribute("opacity") !== "0";
    return isShown && (box.left < plot.left - 1 || box.right > plot.right + 1) ? `clipped: ${text.textContent}` : [];
  });

async function expectFits(page) {
  const faults = await page.evaluate(findClippedLabels);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    faults.push(...(await page.evaluate(findFaults)).slice(0, 4).map((fault) => `${width}×${height} ${fault}`));
  }
  expect(faults).toEqual([]);
}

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
  ])("%s", async (command) => {
    const page = await openPage(await writePage(command), NARROW);
    if (/^s/.test(command)) {
      await page.waitForSelector("html[data-cell]");
      await page.selectOption("#pick-player", { index: (await page.locator("#pick-player option").count()) - 1 });
    }
    await expectFits(page);
  });
});

describe.each(["", "&decks=8&ties=player&two-aces=both&ace=11&against=chase"])(
  "the lab fits, with the rules '%s'",
  (rules) => {
    test.each([
      ["odds", "#plots[data-cell]", [".simulate summary", "#change-rules"]],
      [`hand&hand=2.3.4.A&seen=${"K.Q.10.9.8.7.6.5.".repeat(3)}J`, "#advice dl", []],
      ["hand&dealing=15&hand=7.8", "#advice dl", []],
      ["practise", "#printout", [".choices .primary"]],
      ["strategy", "#editor .costly", []],
      ["strategy", "#mine", ["text=Pocket card", "dialog .chart >> nth=0"]],
      ["check", "textarea", ["text=Try an example", "#findings h2"]],
    ])("%s %s", async (view, ready, taps) => {
      const page = await openLab(`#view=${view}${rules}`, NARROW);
      await page.waitForSelector(ready);
      for (const selector of taps) await page.tap(selector);
      await expectFits(page);
    });
  },
);

test("sideways, the lab's view starts in the upper third, and the keys are in the window", async () => {
  const page = await openLab("#view=hand&hand=7.8&decks=2", { viewport: { width: 844, height: 390 } });
  await page.waitForSelector("#advice dl");
  expect((await page.locator(".view").boundingBox()).y).toBeLessThan(130);
  expect(await isInWindow(page, ".dock")).toBe(true);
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
