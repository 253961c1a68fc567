import fc from "fast-check";
import { expect, test } from "vitest";
import { readAddress } from "../../../src/commands/lab/address.ts";
import { isInWindow } from "../../helpers/browser.ts";
import { LAB_URL, openLab } from "../../helpers/lab.ts";

function workIn(page) {
  const { rules, chart, hand, seen } = readAddress(new URL(page.url()).hash).state;
  return JSON.stringify({ rules, chart, hand, seen });
}

const settle = (page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 30)));
const tab = (page, name) => page.click(`nav >> text=${name}`);

test("a chart and its rules outlive a reload and Back", async () => {
  const page = await openLab();
  await tab(page, "My strategy");
  await page.selectOption("[name=rules]", "tjugoett-home");
  await page.click("[aria-label^='soft 16, 2 cards: stand']");
  const made = workIn(page);
  await page.reload();
  await page.goBack();
  await page.waitForSelector("#verdict");
  await tab(page, "My strategy");
  await page.waitForSelector("[aria-label^='soft 16, 2 cards: hit']");
  expect(workIn(page)).toBe(made);
});

test("no order of reload, Back, Forward and links loses any work", async () => {
  const steps = fc.constantFrom(
    "edit",
    "edit",
    "tab",
    "reload",
    "back",
    "back",
    "forward",
    "link",
    "bare link",
    "link from afar",
  );
  const holds = async (order) => {
    const page = await openLab("#view=practise");
    const blank = workIn(page);
    let current = blank;
    const setAside = new Set();
    for (const [turn, step] of order.entries()) {
      if (step === "edit") {
        await tab(page, "My hand");
        await page.click(`#seen button >> nth=${turn}`);
        current = workIn(page);
      } else if (step === "tab") await tab(page, turn % 2 ? "Practise" : "Check a printout");
      else if (step === "reload") await page.reload();
      else if (step === "back") await page.goBack();
      else if (step === "forward") await page.goForward();
      else {
        if (step === "link from afar") await page.goto("about:blank");
        await page.goto(
          `${LAB_URL}#against=${turn + 4}&view=practise${step === "bare link" ? "" : `&hand=${(turn % 9) + 2}&decks=2`}`,
        );
        setAside.add(current);
        current = workIn(page);
      }
      if (!page.url().startsWith(LAB_URL)) await page.goForward();
      await settle(page);
      expect(workIn(page), `after ${order.slice(0, turn + 1)}`).toBe(current);
    }
    const reached = new Set([blank, current]);
    for (let turn = 0; turn < order.length && (await page.isVisible("#replaced")); turn++) {
      await page.click("text=Bring it back");
      reached.add(workIn(page));
    }
    expect([...setAside].filter((work) => !reached.has(work))).toEqual([]);
    await page.close();
  };
  await fc.assert(fc.asyncProperty(fc.array(steps, { minLength: 8, maxLength: 12 }), holds), {
    numRuns: 8,
    endOnFailure: true,
  });
});

test("the reader's own rules can be chosen again after a named set, and are typed whole before they hold", async () => {
  const page = await openLab("#view=practise&rules=ochko");
  await page.click("#change-rules");
  await page.fill("[name=courts]", "");
  await page.locator("[name=courts]").pressSequentially("12,13,14");
  expect(page.url()).not.toContain("12,13,1");
  await page.keyboard.press("Enter");
  expect(await page.textContent(".refused .problem")).toMatch(
    /^“The values of jack, queen and king” must be.* 2,3,4 holds/,
  );
  await page.fill("[name=courts]", "12,13,13");
  await page.keyboard.press("Enter");
  const own = workIn(page);
  expect(own).toContain("[12,13,13]");
  await page.selectOption("[name=rules]", "tjugoett");
  await page.reload();
  await page.selectOption("[name=rules]", { index: 5 });
  expect(workIn(page)).toBe(own);
});

test("a link to a cell opens with that cell in view", async () => {
  const page = await openLab("#player=20&dealer=16", { viewport: { width: 390, height: 700 } });
  await page.waitForSelector("#plots[data-cell]");
  await expect.poll(() => isInWindow(page, "#heatmap .frame_marks path")).toBe(true);
});
