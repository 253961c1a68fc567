// The focused control, the end of the page and the newest result never lie under a pinned bar.

import { expect, test } from "vitest";
import { openLab } from "../../helpers/lab.ts";

const WINDOWS = [
  { width: 320, height: 568 },
  { width: 667, height: 320 },
];

/** Runs in the page. Gives the pinned bars that lie over an element, and `"the edge"` if the window cuts it. */
function findCovers(element) {
  const box = element.getBoundingClientRect();
  const overlaps = ({ top, bottom, left, right }) =>
    Math.min(bottom, box.bottom) - Math.max(top, box.top) > 1 &&
    Math.min(right, box.right) - Math.max(left, box.left) > 1;
  const bars = [...document.querySelectorAll("main *:not(svg *, .data *)")].filter(
    (bar) => /fixed|sticky/.test(getComputedStyle(bar).position) && !bar.contains(element),
  );
  const covers = bars.filter((bar) => overlaps(bar.getBoundingClientRect())).map((bar) => bar.className || bar.tagName);
  if (box.bottom <= 0 || box.top >= innerHeight) covers.push("the edge");
  return covers.map((cover) => `${cover} hides ${element.outerHTML.slice(0, 80)}`);
}

const covering = (page, selector) => page.$eval(selector, findCovers);

/** Tabs through the page in both directions, and then scrolls to its end. */
async function expectNothingCovered(page) {
  const faults = [];
  for (const [key, start] of [
    ["Tab", "[name=rules]"],
    ["Shift+Tab", "main :is(a, button, select, summary, textarea):visible >> nth=-1"],
  ]) {
    await page.focus(start);
    let stops = 0;
    for (; (await page.$(":focus")) && !(stops > 0 && (await page.$("[name=rules]:focus"))); stops++) {
      // A field of several lines is scrolled to by its caret, and a table's scroller may be taller than the window.
      if (!(await page.$(":is(textarea, .scroll):focus"))) faults.push(...(await covering(page, ":focus")));
      await page.keyboard.press(key);
    }
    expect(stops).toBeGreaterThan(5);
  }
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  expect([...faults, ...(await covering(page, "footer"))]).toEqual([]);
}

/** Scrolls so that a control lies just above the bars at the foot of the window, and taps it there. */
async function tapAtFoot(page, selector) {
  await page.$eval(selector, (control) => control.scrollIntoView({ block: "end" }));
  await page.tap(selector);
}

test.each(WINDOWS)("in My strategy, My hand, Practise and Check, at %o", async (viewport) => {
  const page = await openLab("#view=strategy&hand=7.8", { viewport, hasTouch: true });
  await page.waitForSelector(".costly");
  await expectNothingCovered(page);
  await page.tap("nav >> text=My hand");
  await expectNothingCovered(page);

  await page.tap("nav >> text=Practise");
  while (!(await page.$("#review p"))) {
    const before = await page.textContent("#printout");
    await tapAtFoot(page, /Deal/.test(before) ? ".choices .primary" : ".choices button");
    await page.waitForFunction((text) => document.querySelector("#printout").textContent !== text, before);
  }
  expect(await covering(page, "#review p")).toEqual([]);
  await expectNothingCovered(page);

  await page.tap("nav >> text=Check a printout");
  await tapAtFoot(page, "text=Try an example");
  await page.waitForSelector("#findings h2");
  await expect.poll(() => covering(page, "#findings h2")).toEqual([]);
  await expectNothingCovered(page);
});

test.each(WINDOWS)("in Odds, also while simulating, at %o", async (viewport) => {
  const page = await openLab("", { viewport, hasTouch: true });
  await page.waitForSelector("#plots[data-cell]");
  await page.tap(".simulate summary");
  await page.fill("[name=games]", "1000G");
  await page.tap(".simulate summary");
  // With its workers' messages held back, the sweep runs for as long as the test needs and the page stays as it is.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...args) {
      held.push(() => postMessage.apply(this, args));
    };
    window.release = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  await page.tap("button:text('Simulate')");
  await page.waitForSelector(".stop-bar :focus");
  await expectNothingCovered(page);

  await page.$eval("#heatmap", (heatmap) => heatmap.scrollIntoView({ block: "center" }));
  const [above, below] = [await page.locator(".cell").boundingBox(), await page.locator(".stop-bar").boundingBox()];
  const row = await page.locator("#heatmap .cells_marks path").first().boundingBox();
  expect((below.y - Math.max(0, above.y + above.height)) / row.height).toBeGreaterThan(6);

  await page.evaluate(() => release());
  await page.waitForSelector(".progress:has-text('a second')");
  await page.waitForSelector("#accuracy", { state: "attached" });
  await page.$eval(".simulate", (form) => form.scrollIntoView({ block: "end" }));
  await page.tap("button:text('Stop')");
  await page.waitForSelector("#pace");
  expect([...(await covering(page, "#pace")), ...(await covering(page, ".simulate :focus"))]).toEqual([]);
});
