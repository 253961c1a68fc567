import { expect, test } from "vitest";
import { advise } from "../../../src/index.ts";
import { formatPercent } from "../../../src/output/figures.ts";
import { describeInBrowser, isInWindow, seriousFaults } from "../../helpers/browser.ts";
import { openLab, overflow, PHONE } from "../../helpers/lab.ts";

async function expectAdvice(page, options) {
  const { advice, hit, stand } = await advise(options);
  expect((await page.textContent("#advice .answer")).toLowerCase()).toBe(advice);
  expect(await page.locator("#advice dd").allTextContents()).toEqual([formatPercent(hit), formatPercent(stand)]);
}

describeInBrowser("the lab's hand", () => {
  test("is advised on as `advise` does, with keys and answer in view on a small phone", async () => {
    const page = await openLab("#view=hand", { ...PHONE, viewport: { width: 360, height: 600 } });
    const tap = (name) => page.locator(".keypad").getByRole("button", { name, exact: true }).tap();
    for (const rank of ["7", "8"]) await tap(rank);
    await expectAdvice(page, { hand: "7 8" });
    await page.tap("text=Seen >> nth=-1");
    for (const rank of ["K", "K", "Q", "J"]) await tap(rank);
    await expectAdvice(page, { hand: "7 8", seen: "K K Q J" });
    for (const part of ["#advice", ".keypad"]) expect(await isInWindow(page, part), part).toBe(true);
    expect([await page.evaluate(() => scrollY), await overflow(page), await seriousFaults(page)]).toEqual([0, 0, []]);

    await page.reload();
    await tap("9");
    expect(await page.textContent("#advice .problem")).toBe("The hand 7 8 9 is already over: 24 is bust.");
    await tap("New hand");
    await page.selectOption("[name=against]", "chase");
    await page.keyboard.type("a4");
    await expectAdvice(page, { hand: "A 4", dealer: "chase" });

    await page.tap("text=Deal a game");
    expect(await page.textContent("#printout")).toMatch(
      /^Player #1: .+ \(\d+\).*\nDealer {3}: .+\n(Player|Dealer) wins!$/,
    );
    const bottomOf = (part) => page.$eval(part, (element) => element.getBoundingClientRect().bottom);
    const keys = await page.locator(".dock").boundingBox();
    await expect.poll(() => bottomOf("#printout"), { timeout: 60_000 }).toBeLessThan(keys.y);
  });
});
