import { describe, expect, test } from "vitest";
import { isInWindow } from "../../helpers/browser.ts";
import { openLab } from "../../helpers/lab.ts";
import { expectFits, NARROW } from "../../helpers/layout.ts";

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
