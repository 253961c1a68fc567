// At every size of window: no control is covered, and no value is cut short.

import { expect } from "vitest";

export const SIZES = [
  [320, 568],
  [375, 667],
  [390, 844],
  [430, 932],
  [667, 375],
  [844, 390],
  [768, 1024],
  [1280, 800],
];

export const NARROW = { viewport: { width: 320, height: 568 }, hasTouch: true };

/** Runs in the page. */
function findFaults() {
  const faults = [];
  const note = (fault, element) => faults.push(`${fault}: ${element.outerHTML.slice(0, 90)}`);
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("svg, .button input, details:not([open]) > :not(summary)");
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

export async function expectFits(page, sizes = SIZES) {
  const faults = await page.evaluate(findClippedLabels);
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    faults.push(...(await page.evaluate(findFaults)).slice(0, 4).map((fault) => `${width}×${height} ${fault}`));
  }
  expect(faults).toEqual([]);
}
