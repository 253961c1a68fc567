import { describe, expect, test } from "vitest";
import { checkPrintouts } from "../../../src/commands/check/check.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";
import { advise } from "../../../src/index.ts";
import { formatPercent } from "../../../src/output/figures.ts";
import { addressOf, isInWindow, seriousFaults } from "../../helpers/browser.ts";
import { openLab, overflow, PHONE } from "../../helpers/lab.ts";

async function expectAdvice(page, options) {
  const { advice, hit, stand, bust, side } = await advise(options);
  const wins = [hit, stand].map((rate) => (side === "player" ? rate : 1 - rate));
  expect((await page.textContent("#advice .answer")).toLowerCase()).toBe(advice);
  expect(await page.locator("#advice dd").allTextContents()).toEqual(
    [...wins, bust].map((rate) => formatPercent(rate, 1)),
  );
}

describe("the lab's hand", () => {
  test("is advised on as `advise` does, hand after hand, with keys and answer in view on a small phone", async () => {
    const page = await openLab("#view=hand", { ...PHONE, viewport: { width: 360, height: 600 } });
    const tap = (name) => page.locator(".dock").getByRole("button", { name, exact: true }).tap();
    const see = (rank) => page.tap(`#seen [aria-label^="${rank},"]`);
    for (const rank of ["7", "8"]) await tap(rank);
    await expectAdvice(page, { hand: "7 8" });
    for (const rank of ["K", "K", "Q", "Q", "J"]) await see(rank);
    await page.tap("[aria-label='Take back a seen card']");
    await see("Q");
    await expectAdvice(page, { hand: "7 8", seen: "K K Q J" });
    expect(await page.textContent("[aria-label='K, seen 2'] b")).toBe("2");
    for (const part of ["#advice", ".keypad", "#seen", ".choices"])
      expect(await isInWindow(page, part), part).toBe(true);
    await page.locator(".choices .primary").tap({ trial: true, position: { x: 20, y: 36 } });
    expect([await page.evaluate(() => scrollY), await overflow(page), await seriousFaults(page)]).toEqual([0, 0, []]);
    await tap("3");
    await expectAdvice(page, { hand: "7 8 3", seen: "K K Q J" });

    await page.reload();
    await tap("9");
    expect(await page.textContent("#advice .problem")).toBe("The hand 7 8 3 9 is already over: 27 is bust.");
    await tap("Next hand");
    await page.keyboard.type("6s50");
    await expectAdvice(page, { hand: "6 10", seen: "K K Q J 7 8 3 9 5" });
    for (const name of ["Next hand", "Reshuffled", "Undo", "Undo"]) await tap(name);
    await expectAdvice(page, { hand: "6 10", seen: "K K Q J 7 8 3 9 5" });
    await tap("Reshuffled");
    await page.keyboard.type("5");
    expect(await page.textContent("#advice dl div:nth-child(2)")).toBe("Too early to stand");
    await page.keyboard.press("Escape");
    await page.selectOption("[name=against]", "chase");
    await page.keyboard.type("a3");
    await expectAdvice(page, { hand: "A 3", dealer: "chase" });
    await page.selectOption("[name=side]", { label: "I deal" });
    await page.selectOption("[name=dealing]", "17");
    await expectAdvice(page, { hand: "A 3", player: 17 });
    expect(await page.textContent("#advice .better dt")).toBe("Hit wins");
    for (const label of ["I play", "I deal"]) await page.selectOption("[name=side]", { label });
    expect(await page.inputValue("[name=dealing]")).toBe("17");
  });

  test("has a fresh pile after Reshuffled and Next hand, in either order", async () => {
    const page = await openLab("#view=hand&hand=10.4.K&seen=2");
    for (const keys of ["rn78", "nr78"]) {
      await page.keyboard.type(keys);
      expect(await addressOf(page)).toMatch(/#view=hand&hand=7\.8$/);
    }
  });

  test("takes typed cards while a list has the focus, and leaves the list alone", async () => {
    const page = await openLab("#view=hand");
    for (const list of ["against", "rules", "side"]) {
      await page.focus(`[name=${list}]`);
      await page.keyboard.type("rs710oi");
      expect(await addressOf(page)).toMatch(/#view=hand&hand=10&seen=7$/);
    }
  });

  test("gives back a seen card that the pack lacks, and takes no more of them", async () => {
    const page = await openLab("#view=hand&hand=7.8&seen=4&rules=ochko");
    await page.waitForSelector("#advice .problem");
    await page.click("#seen [aria-label^='4,']");
    await page.click("[aria-label='Take back a seen card']");
    await page.click("#seen [aria-label^='4,']");
    await expectAdvice(page, { hand: "7 8", rules: "ochko" });
  });

  test("names the field, and no flag or command, when it cannot answer", async () => {
    const page = await openLab("#view=hand&hand=7.8&carry-pile=true");
    expect(await page.textContent("#advice .problem")).toMatch(
      /^“Keep the pile and the discards .*with Simulate, under Odds\.$/,
    );
  });
});

test("practice judges each choice as `advise` does, and leaves a printout that `check` passes", async () => {
  const page = await openLab("#view=practise", PHONE);
  const [verdicts, games, wrong] = [[], [], []];
  const press = async (name) => {
    const before = await page.textContent("#printout");
    await page.getByRole("button", { name, exact: true }).tap();
    await page.waitForFunction((text) => document.querySelector("#printout").textContent !== text, before);
  };
  while (verdicts.length < 8 || wrong.length === 0) {
    await press("Deal a game");
    while (!(await page.textContent("#printout")).includes("Dealer")) {
      const text = await page.textContent("#printout");
      const action = verdicts.length % 2 ? "Stand" : "Hit";
      const { stand, hit, hand } = await advise({ hand: /: (.*) \(/.exec(text)[1] });
      await press(action);
      verdicts.push(action === "Hit" ? hit >= stand : stand >= hit);
      expect(await page.textContent("#review")).toMatch(verdicts.at(-1) ? / was (best|right)/ : / cost \d/);
      if (!verdicts.at(-1)) wrong.unshift(`With ${hand.join(" ")}: ${await page.textContent("#review")}`);
    }
    games.push(await page.textContent("#printout"));
  }
  expect(await page.textContent("#tally")).toContain(
    `${verdicts.filter(Boolean).length} of ${verdicts.length} choices`,
  );
  expect(await page.locator("#wrong-choices li").allTextContents()).toEqual(wrong);
  const [checked] = (await checkPrintouts([{ file: "", text: games.join("\n\n") }], DEFAULT_RULES)).files;
  expect(checked).toMatchObject({ verdict: "passed", games: games.length });
  expect(await seriousFaults(page)).toEqual([]);

  await page.selectOption("[name=rules]", "ochko");
  expect(await page.locator("#tally").count()).toBe(0);
  await page.selectOption("[name=rules]", "tjugoett");
  await page.tap("text=Reset the count");
  expect(await page.locator("#tally").count()).toBe(0);
});

test("a double tap in practice makes one choice", async () => {
  const page = await openLab("#view=practise", PHONE);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1e9);
  // The clock stands still, so each first tap is answered and each second one comes at once after that.
  const doubleTap = async (name) => {
    await page.clock.runFor(1000);
    const before = await page.textContent("#printout");
    const button = page.getByRole("button", { name, exact: true });
    await button.tap();
    await expect.poll(() => page.textContent("#printout"), { timeout: 120_000 }).not.toBe(before);
    await button.tap({ force: true });
    return (await page.textContent("#printout")).includes("Dealer");
  };
  let hits = 0;
  // Until a hit has left another choice, which the second tap could have made.
  for (let isOver = true; isOver; ) {
    while (await doubleTap("Deal a game"));
    isOver = await doubleTap("Hit");
    hits++;
  }
  await page.clock.runFor(1000);
  await page.getByRole("button", { name: "Stand" }).tap();
  await page.waitForSelector("#review:has-text('Stand on')");
  expect(await page.textContent("#tally")).toContain(` of ${hits + 1} choices`);
});

test("a key counts from the moment that My hand is there", async () => {
  const page = await openLab("#view=check");
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".keypad")) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { key: "7" }));
    }).observe(document.body, { childList: true, subtree: true });
  });
  await page.click("nav >> text=My hand");
  expect(await page.textContent(".cards")).toBe("My cards7");
});
