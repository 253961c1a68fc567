import fc from "fast-check";
import { expect, test } from "vitest";
import { readAddress } from "../../../src/commands/lab/address.ts";
import { addressOf, printed } from "../../helpers/browser.ts";
import { LAB_URL, openLab } from "../../helpers/lab.ts";

async function workIn(page) {
  const { rules, chart, hand, seen } = readAddress(await addressOf(page)).state;
  return JSON.stringify({ rules, chart, hand, seen });
}

const settle = (page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 30)));
const tab = (page, name) => page.click(`nav >> text=${name}`);

test("a chart and its rules outlive a reload and Back", async () => {
  const page = await openLab();
  await tab(page, "My strategy");
  await page.selectOption("[name=rules]", "tjugoett-home");
  await page.click("[aria-label^='soft 16, 2 cards: stand']");
  const made = await workIn(page);
  await page.reload();
  await page.goBack();
  await page.waitForSelector("#verdict");
  await tab(page, "My strategy");
  await page.waitForSelector("[aria-label^='soft 16, 2 cards: hit']");
  expect(await workIn(page)).toBe(made);
});

const FRIENDS_CHART = "h15ss.h16hh_2.3_";
const chartIn = async (page) => new URLSearchParams(await addressOf(page)).get("chart");
const setAside = (page, label) => page.locator("#set-aside .row", { hasText: label });

test("Undo belongs to its own work, and each piece of work says whose it is", async () => {
  const page = await openLab("#view=strategy");
  await page.click("[aria-label^='soft 16, 2 cards']");
  const lessLastChange = await chartIn(page);
  await page.click("[aria-label^='soft 17, 2 cards']");
  await page.setInputFiles("[type=file]", {
    name: "m1.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("hand,2+\n4-16,h\n17+,s"),
  });
  await page.waitForSelector("text=Loaded m1.csv.");
  await page.goto(`${LAB_URL}#view=strategy&chart=${FRIENDS_CHART}`);
  await page.waitForSelector("#set-aside");
  expect(await page.textContent(".tools")).not.toContain("Loaded");
  expect(await page.getAttribute("text=Undo", "aria-disabled")).toBe("true");
  await page.click("[aria-label^='hard 13, 2 cards']");
  await page.goto(`${LAB_URL}#view=strategy&chart=h15hh_2.3_`);
  await setAside(page, "Work 2").waitFor();
  await page.goto(`${LAB_URL}#view=strategy&hand=7`);
  await expect
    .poll(() => page.locator("#set-aside strong").allTextContents())
    .toEqual(["Work 1, made by you:", "Work 2, from a link, changed by you:", "Work 3, from a link:"]);
  await setAside(page, "Work 2").getByText("Forget it").dblclick();
  await page.reload();
  expect(await page.locator("#set-aside strong").allTextContents()).toEqual([
    "Work 1, made by you:",
    "Work 3, from a link:",
  ]);
  await setAside(page, "made by you").getByText("Bring it back").click();
  await page.click("text=Undo");
  await page.click("text=Undo");
  expect(await chartIn(page)).toBe(lessLastChange);
});

/** Drives the lab beside a model of it, in which a piece of work is its chart's and its cards' versions, the latest last. */
class Session {
  /** The oldest first. */
  aside = [];
  begun = 0;

  constructor(page) {
    this.page = page;
  }

  async parts() {
    const { chart, hand, seen } = readAddress(await addressOf(this.page)).state;
    return { chart: JSON.stringify({ chart }), cards: JSON.stringify({ hand, seen }) };
  }

  async begin() {
    const { chart, cards } = await this.parts();
    this.work = { chart: [chart], cards: [cards], age: this.begun++ };
  }

  isBlank() {
    return this.work.chart.at(-1) === "{}" && this.work.cards.at(-1) === '{"hand":[],"seen":[]}';
  }

  setAside() {
    if (!this.isBlank()) this.aside = [...this.aside, this.work].sort((a, b) => a.age - b.age);
  }

  async press(part, selector) {
    await tab(this.page, part === "chart" ? "My strategy" : "My hand");
    await this.page.locator(selector).dispatchEvent("click");
  }

  async edit(part, turn) {
    await this.press(part, `${part === "chart" ? "#editor .stand" : "#seen button"} >> nth=${turn % 13}`);
    this.work[part].push((await this.parts())[part]);
  }

  async undo(part) {
    await this.press(part, "button:text('Undo')");
    if (this.work[part].length > 1) this.work[part].pop();
  }

  async link(work, turn) {
    await this.page.goto(`${LAB_URL}#against=${turn + 4}&view=practise${work}`);
    this.setAside();
    await this.begin();
  }

  async bringBack(place) {
    await this.page.click(`text=Bring it back >> nth=${place}`);
    const [work] = this.aside.splice(place, 1);
    this.setAside();
    this.work = work;
  }

  async forget(place) {
    await this.page.click(`text=Forget it >> nth=${place}`);
    await this.page.reload();
    this.aside.splice(place, 1);
  }

  async expectWork(message) {
    if (!this.page.url().startsWith(LAB_URL)) await this.page.goForward();
    await settle(this.page);
    expect(await this.parts(), message).toEqual({ chart: this.work.chart.at(-1), cards: this.work.cards.at(-1) });
    await expect.poll(() => this.page.locator("#set-aside .row").count(), { message }).toBe(this.aside.length);
  }
}

const STEPS = {
  "edit the chart": (session, turn) => session.edit("chart", turn),
  "edit the cards": (session, turn) => session.edit("cards", turn),
  "undo the chart": (session) => session.undo("chart"),
  "undo the cards": (session) => session.undo("cards"),
  reload: ({ page }) => page.reload(),
  back: ({ page }) => page.goBack(),
  forward: ({ page }) => page.goForward(),
  link: (session, turn) => session.link(`&hand=7&chart=h${turn + 4}hs_2.3_`, turn),
  "bare link": (session, turn) => session.isBlank() || session.link("", turn),
  "link from afar": async (session, turn) => {
    await session.page.goto("about:blank");
    await session.link(`&chart=h${turn + 4}sh_2.3_`, turn);
  },
  "bring back": (session, turn) => session.aside.length > 0 && session.bringBack(turn % session.aside.length),
  forget: (session, turn) => session.aside.length > 0 && session.forget(turn % session.aside.length),
};

test("no order of edits, Undo, links, Bring it back, Forget it, reload, Back and Forward loses any work", async () => {
  const holds = async (order) => {
    const session = new Session(await openLab("#view=practise"));
    await session.begin();
    for (const [turn, step] of ["edit the chart", ...order].entries()) {
      await STEPS[step](session, turn);
      await session.expectWork(`after ${order.slice(0, turn)}`);
    }
    // Every version of every chart that was not forgotten is still there.
    for (const work of [session.work, ...session.aside]) {
      if (work !== session.work) await session.bringBack(session.aside.indexOf(work));
      await session.expectWork(`bringing back after ${order}`);
      while (session.work.chart.length > 1) {
        await session.undo("chart");
        await session.expectWork(`undoing after ${order}`);
      }
    }
    await session.page.close();
  };
  const names = Object.keys(STEPS);
  const orders = fc.shuffledSubarray([...names, "edit the chart", "link", "bring back"], { minLength: 12 });
  await fc.assert(fc.asyncProperty(orders, holds), { numRuns: 6, endOnFailure: true });
});

test("the reader's own rules can be chosen again after a named set, and are typed whole before they hold", async () => {
  const page = await openLab("#view=practise&rules=ochko");
  await page.click("#change-rules");
  await page.fill("[name=courts]", "");
  await page.locator("[name=courts]").pressSequentially("12,13,14");
  expect(await addressOf(page)).not.toContain("12,13,1");
  await page.keyboard.press("Enter");
  expect(await page.textContent(".refused .problem")).toMatch(
    /^“The values of jack, queen and king” must be.* is still 2,3,4/,
  );
  // Done may come with no change event before it, since a phone's button does not take the focus.
  await page.fill("[name=courts]", "10,10,14");
  await page.dispatchEvent("#change-rules", "click");
  expect(await page.textContent(".refused .problem")).toContain("14");
  await page.click("#change-rules");
  expect(await page.isVisible(".refused [name=courts]:focus")).toBe(true);
  await page.fill("[name=courts]", "12,13,13");
  await page.keyboard.press("Enter");
  const own = await workIn(page);
  expect(own).toContain("[12,13,13]");
  await page.selectOption("[name=rules]", "tjugoett");
  await page.reload();
  await page.selectOption("[name=rules]", { index: 5 });
  expect(await workIn(page)).toBe(own);
});

test("the courts may be typed with slashes, and a refused value goes when other rules are chosen", async () => {
  const page = await openLab("#view=practise");
  await page.click("#change-rules");
  await page.fill("[name=courts]", "10/10");
  await page.keyboard.press("Enter");
  await page.selectOption("[name=ties]", "player");
  expect(await page.inputValue(".refused [name=courts]")).toBe("10/10");
  // This set has the same courts as the rules in force.
  await page.selectOption("[name=rules]", "tjugoett-home");
  expect([await page.inputValue("[name=courts]"), await page.locator(".refused").count()]).toEqual(["11,12,13", 0]);
  await page.fill("[name=courts]", "10/10/10");
  await page.keyboard.press("Enter");
  expect(await addressOf(page)).toContain("courts=10,10,10");
  expect((await printed(page)).text).toContain("J 10, Q 10, K 10");
});
