import { expect, test } from "vitest";
import { addressOf } from "../../helpers/browser.ts";
import { LAB_URL, openLab, PHONE } from "../../helpers/lab.ts";

/** The page's events are dated by `now`, so that a double tap is one however slow the machine. */
function initScript() {
  window.now = 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.now });
}

const open = (address) => openLab(address, { ...PHONE, initScript });

/** After a pause, taps the middle of a control twice, and in between waits for something. */
async function doubleTap(page, selector, between = async () => {}) {
  await page.locator(selector).first().tap({ trial: true });
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const tap = async (after) => {
    await page.evaluate((pause) => (window.now += pause), after);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await tap(1000);
  await between({ x, y });
  await tap(200);
}

test("a double tap on Try an example leaves the example, and one on Use that rule takes up one rule", async () => {
  const page = await open("#view=check");
  await doubleTap(page, "text=Try an example", async ({ y }) => {
    await page.waitForSelector("#findings h2");
    await page.getByRole("button", { name: "Clear" }).evaluate(scrollUnder, y);
  });
  expect(await page.inputValue("textarea")).toContain("Player #1");

  const tie = "Player #1: 10♠ 8♦ (18)\nDealer   : 9♣ 9♠ (18)\nPlayer wins!\n\n";
  const ace = "Player #1: A♠ 8♦ (19)\nDealer   : 9♣ 8♠ (17)\nPlayer wins!\n\n";
  await page.fill("textarea", tie.repeat(3) + ace.repeat(2));
  await page.waitForSelector("#findings h2:has-text('in 5 games')");
  let once = "";
  await doubleTap(page, "text=Use that rule", async ({ y }) => {
    await page.waitForURL(/view=check&/);
    once = await addressOf(page);
    await page.getByRole("button", { name: "Use that rule" }).first().evaluate(scrollUnder, y);
  });
  expect(await addressOf(page)).toBe(once);

  await doubleTap(page, "text=Use that rule");
  expect(await addressOf(page)).not.toBe(once);
});

/** Runs in the page. Puts a control where the finger is, as some size of screen would. */
function scrollUnder(control, top) {
  document.body.style.paddingBlock = "100vh";
  scrollBy(0, control.getBoundingClientRect().top - top);
}

test("a double tap does one thing to work that is set aside, to a hand, a switch, a cell and a dialog", async () => {
  const page = await open("#view=hand&hand=7.7.2");
  await page.goto(`${LAB_URL}#view=hand&hand=5`);
  await doubleTap(page, "text=Bring it back");
  await doubleTap(page, ".cards button");
  await doubleTap(page, "#change-rules");
  await doubleTap(page, ".switch:has([name=fixedAce])");
  expect(await addressOf(page)).toBe("#view=hand&fixed-ace=true&hand=7.2");

  await page.goto(`${LAB_URL}#view=strategy&against=17`);
  await doubleTap(page, "[aria-label^='hard 13, 2 cards: hit']");
  expect(await page.getAttribute("[aria-label^='hard 13, 2 cards']", "class")).toContain("stand");
  const before = await addressOf(page);
  await doubleTap(page, "text=Pocket card");
  await doubleTap(page, "text=Close");
  expect([await addressOf(page), await page.locator("dialog").count()]).toEqual([before, 0]);
});

test("the keys for cards and Undo can be tapped twice, and so can two keys side by side", async () => {
  const page = await open("#view=hand");
  await doubleTap(page, ".keypad :text-is('7')");
  await doubleTap(page, "#seen [aria-label^='K,']");
  expect(await addressOf(page)).toBe("#view=hand&hand=7.7&seen=K.K");
  await doubleTap(page, "button:text('Undo')");
  const { x, y, width } = await page.locator(".keypad :text-is('2')").boundingBox();
  for (const across of [x + width - 8, x + width + 12]) await page.touchscreen.tap(across, y + 20);
  expect(await addressOf(page)).toBe("#view=hand&hand=7.7.2.3");
});
