// On a phone, on every page: no label, flag or number is split over two lines, and a table that goes on shows it.

import { expect, test } from "vitest";
import { openPage } from "../helpers/browser.ts";
import { writePage } from "../helpers/in-process.ts";

/** Runs in the page. A label may break after a hyphen, as English does, but a word of a command may not. */
function findBrokenWords() {
  const broken = [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    // The path of the page's own folder may be longer than a line.
    if (!text.parentElement.closest("table, code") || text.parentElement.dataset.word) continue;
    for (const { 0: word, index } of text.data.matchAll(text.parentElement.closest("code") ? /\S+/g : /[^\s-]+/g)) {
      const range = document.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

/** Whether anything is drawn over a table's box to show that the table goes on. */
async function showsArrows(page, box) {
  await box.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await box.boundingBox();
  const clip = { x: x + width - 32, y: Math.max(y, 0), width: 32, height };
  const bare = await page.screenshot({ clip, style: ".scroll::before { visibility: hidden }" });
  return !bare.equals(await page.screenshot({ clip }));
}

test.each([
  ["sweep --seats 8 --player 15,15+count:2 --dealer 16 --dealer-min-cards 1 --games 10k --seed 1", true],
  ["sweep --player 15+count:2 --dealer 16 --games 10k --seed 1 --vary seats=7,8 --vary five-cards=none,player", true],
  ["equilibrium --rules ochko", false],
  ["kwatro", false],
])("%s", async (command, hasWideTable) => {
  const page = await openPage(await writePage(command), { viewport: { width: 390, height: 844 } });
  if (command.startsWith("sweep")) await page.waitForSelector("html[data-cell]");
  await page.$$eval("details", (all) => all.map((details) => details.setAttribute("open", "")));

  const wide = [];
  for (const box of await page.locator(".scroll").all()) {
    wide.push(await box.evaluate(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth));
    expect(await showsArrows(page, box)).toBe(wide.at(-1));
    await box.evaluate((element) => element.scrollTo(element.scrollWidth, 0));
    expect(await showsArrows(page, box)).toBe(false);
  }
  expect(wide.includes(true)).toBe(hasWideTable);

  for (const width of [320, 360, 390, 430]) {
    await page.setViewportSize({ width, height: 844 });
    expect(await page.evaluate(findBrokenWords), `at ${width}`).toEqual([]);
    const cutOff = await page.$$eval("table:not(.scroll *)", (tables) =>
      tables.filter((table) => table.getBoundingClientRect().right > innerWidth).map(({ outerHTML }) => outerHTML),
    );
    expect(cutOff, `at ${width}`).toEqual([]);
  }
});
