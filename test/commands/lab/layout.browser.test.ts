import { describe, expect, test } from "vitest";
import { RULE_SETS } from "../../../src/notation/house-rules.ts";
import { isInWindow } from "../../helpers/browser.ts";
import { LAB_URL, openLab } from "../../helpers/lab.ts";
import { expectFits, NARROW, SIZES } from "../../helpers/layout.ts";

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
      await expectFits(page, [...SIZES, [360, 640], [568, 320]]);
    });
  },
);

test("sideways, the lab's view starts in the upper third, and the keys are in the window", async () => {
  const page = await openLab("#view=hand&hand=7.8&decks=2", { viewport: { width: 844, height: 390 } });
  await page.waitForSelector("#advice dl");
  expect((await page.locator(".view").boundingBox()).y).toBeLessThan(130);
  expect(await isInWindow(page, ".dock")).toBe(true);
});

test("each gain can be read whole in a chart of many columns, and the pinned figures keep inside their bar", async () => {
  const page = await openLab("#view=strategy&rules=eenentwintigen", NARROW);
  await page.waitForSelector("#best");
  await page.selectOption("[name=start]", "best");
  await page.tap("text=Use it");
  await page.selectOption("[name=against]", "17");
  await page.waitForSelector(".brief td:has(.costly) + td .costly");
  await page.waitForSelector("#sure");
  const isWhole = (gain) => {
    gain.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = gain.getBoundingClientRect();
    return [left + 1, right - 1].every((x) => document.elementFromPoint(x, (top + bottom) / 2) === gain);
  };
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const gain of await page.$$("#editor small")) expect(await gain.evaluate(isWhole), `${width}`).toBe(true);
    const [bar, figures] = [
      await page.locator(".figures").boundingBox(),
      await page.locator(".figures dl").boundingBox(),
    ];
    expect(figures.height, `${width}`).toBeLessThanOrEqual(bar.height);
  }
});

test("no rule set's name is cut", async () => {
  const page = await openLab("#view=practise", NARROW);
  for (const name of RULE_SETS.keys()) {
    await page.selectOption("[name=rules]", name);
    await expectFits(page, [...SIZES, [360, 640], [568, 320]]);
  }
});

describe("no control moves", () => {
  const top = (page, selector) => page.$eval(selector, (control) => control.getBoundingClientRect().top + scrollY);

  test("as cards come, until the hand is far past bust", async () => {
    const page = await openLab("#view=hand&five-cards=none", NARROW);
    const tops = new Set([await top(page, ".keypad")]);
    for (const card of "a2a2a2a23k") {
      await page.keyboard.type(card);
      await page.waitForSelector("#advice :is(dl, .problem)");
      tops.add(await top(page, ".keypad"));
    }
    expect(tops.size).toBe(1);
  });

  test("as the notices above the chart go", async () => {
    const page = await openLab("#view=strategy&hand=7", NARROW);
    await page.goto(`${LAB_URL}#view=strategy&chart=h15ss_2.3_`);
    await page.waitForSelector(".costly");
    await page.setInputFiles("[type=file]", { name: "m1.csv", mimeType: "text/csv", buffer: Buffer.from("hand,2") });
    await page.waitForSelector(".tools .problem");
    await page.waitForSelector(".editing .problem");
    const before = await top(page, "#editor");
    await page.tap("text=Forget it");
    await page.tap("[aria-label^='hard 13, 2 cards']");
    await page.waitForSelector(".costly");
    expect([await page.locator(".problem").count(), await top(page, "#editor")]).toEqual([0, before]);
  });
});
