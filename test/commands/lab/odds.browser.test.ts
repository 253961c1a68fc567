import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { report, solve, sweep } from "../../../src/index.ts";
import { formatPercent } from "../../../src/output/figures.ts";
import { isInWindow, printed, seriousFaults } from "../../helpers/browser.ts";
import { scratch } from "../../helpers/cli.ts";
import { openLab, overflow, PHONE, saved, serveLab, simulate } from "../../helpers/lab.ts";

const RATE = "#verdict .finding.player strong";
const rateUnder = async (rules) => formatPercent((await solve({ rules })).verdict.player.win_rate, 2);

describe("the lab's odds", () => {
  test("open on the answer, follow the rules with no old answer between, and survive a reload", async () => {
    const page = await openLab("", { ...PHONE, colorScheme: "dark" });
    expect(await page.textContent(RATE)).toBe("42.98%");
    expect(await isInWindow(page, RATE)).toBe(true);
    await page.waitForSelector("#losses[aria-label*='against a dealer who stands on 16'] svg");
    await page.evaluate((rate) => {
      window.seen = new Set();
      const shown = (part) => document.querySelector(part)?.textContent;
      const look = () => seen.add(`${shown(".rules")?.includes("36 cards")} ${shown(rate) ?? shown("#odds strong")}`);
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    }, RATE);
    await page.selectOption("[name=rules]", "ochko");
    expect(await page.textContent(RATE)).toBe(await rateUnder("ochko"));
    expect(await page.evaluate(() => [...seen])).not.toContain("true 42.98%");

    await page.tap("#change-rules");
    await page.fill("[name=courts]", "10,10");
    await page.keyboard.press("Enter");
    expect(await page.textContent(".refused .problem")).toContain("king” takes three values");
    await page.fill("[name=courts]", "3,3,3");
    await page.keyboard.press("Enter");
    await page
      .locator("#heatmap .cells_marks path")
      .nth(13 * 18 + 12)
      .tap();
    expect(await isInWindow(page, "#odds")).toBe(true);
    await page.reload();
    await page.waitForSelector("#plots[data-cell='246']");
    const { rules } = await solve({ rules: "ochko", player: 15, dealer: 15 });
    expect(await page.textContent(RATE)).toBe(await rateUnder({ ...rules, courts: [3, 3, 3] }));
    await page.tap("#change-rules");
    expect([await overflow(page), await seriousFaults(page)]).toEqual([0, []]);
  });

  test("from a server give the command line's counts for a seed, and a run.json that report opens", async () => {
    const policy =
      "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:";
    const page = await openLab("#pack=32", { url: await serveLab({ "content-security-policy": policy }) });
    page.setDefaultTimeout(120_000);
    await simulate(page, { seats: "99" });
    expect(await page.textContent(".refused .problem")).toMatch(
      /^“Seats” must be 1 to \d+ under these rules, not "99"/,
    );
    await simulate(page, { seats: "1", seed: "x" });
    await page.waitForSelector(".refused [name=seed]");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("123");
    expect([await page.isVisible("[name=seed]"), await page.inputValue("[name=seed]")]).toEqual([true, "123"]);
    for (const options of [
      { seats: "1", games: "700k", seed: "5" },
      { seats: "12", games: "", settle: "2", seed: "6" },
    ]) {
      await simulate(page, options);
      await page.waitForSelector(`#pace:has-text("Seed ${options.seed}")`);
      const [out, copy] = [scratch(), scratch()];
      await sweep({
        ...options,
        games: options.games || undefined,
        settle: options.settle && "2%",
        rules: { pack: 32 },
        out,
      });
      const written = (folder, name) => fs.readFileSync(path.join(folder, name), "utf8");
      expect(await saved(page, "sweep.csv")).toBe(written(out, "sweep.csv"));
      fs.writeFileSync(path.join(copy, "run.json"), await saved(page, "run.json"));
      await report(copy);
      expect(written(copy, "contenders.csv")).toBe(written(out, "contenders.csv"));
    }
  });

  test("print while a sweep runs, and keep it when it is stopped or the rules change", async () => {
    const page = await openLab();
    await simulate(page, { games: "1000G" });
    await page.waitForSelector(".progress:has-text('a second')");
    await page.waitForSelector("#accuracy", { state: "attached" });
    const { text } = await printed(page);
    for (const title of ["win rate at Tjugoett", "The simulation against the exact odds"])
      expect(text).toContain(title);
    expect(text).not.toMatch(/Simulate |Stop |Length and seed/);
    await page.selectOption("[name=rules]", "tjugoett-home");
    expect(await page.textContent(RATE)).toBe(await rateUnder("tjugoett-home"));
    expect(await page.textContent(".kept")).toMatch(/is running: 1 seat, .* under other rules \(tjugoett\)\./);
    await page.click("button:text('Stop')");
    await page.waitForSelector(".kept:has-text('is kept')");
    await page.click("text=Show it");
    await page.waitForSelector("#pace:has-text('stopped, so its results are partial')");
    expect(await page.inputValue("[name=rules]")).toBe("tjugoett");
    expect(JSON.parse(await saved(page, "run.json")).complete).toBe(false);
  });

  test("keep a finished sweep through Back and Stop, and continue a stopped one from its counts", async () => {
    const page = await openLab();
    const shownRun = async () => JSON.parse(await saved(page, "run.json"));
    const show = (number) => page.click(`.kept:has-text('Simulation ${number}') > button`);
    const stopWithFigures = async () => {
      await page.waitForSelector("#pace", { state: "detached" });
      await page.waitForSelector(".kept:has-text('Simulation 1')");
      await page.click("button:text('Stop')");
      await page.waitForSelector("#pace:has-text('Simulation 2 is stopped')");
      return shownRun();
    };
    await simulate(page, { games: "10k" });
    await page.waitForSelector("#pace:has-text('Simulation 1 is done')");
    const finished = await shownRun();
    await page.click("text=Back to the exact odds");
    expect((await shownRun()).command).toBe("solve");
    await show(1);
    await simulate(page, { games: "1000G" });
    const stopped = await stopWithFigures();
    await show(1);
    expect(await shownRun()).toEqual(finished);
    await show(2);
    await page.click("button:text('Continue')");
    const continued = await stopWithFigures();
    // The seed was drawn, so a sweep that began again would have another.
    expect(continued.seed).toBe(stopped.seed);
    expect(continued.blocks).toBeGreaterThanOrEqual(stopped.blocks);
  });

  test("drop an error when the rules change, and take the tolerance that an error suggests", async () => {
    const page = await openLab();
    await simulate(page, { seats: "99" });
    await page.waitForSelector(".refused [name=seats]");
    await page.selectOption("[name=rules]", "ochko");
    expect(await page.locator(".simulate .problem").count()).toBe(0);
    await simulate(page, { seats: "1", settle: "60" });
    const [, suggested] = /such as (.*), not/.exec(await page.textContent(".refused .problem"));
    await simulate(page, { settle: suggested });
    await page.waitForSelector(".progress:has-text('a second'), #pace");
  });

  test("say that slow rules are slow, fall back from a damaged link, and do without SIMD", async () => {
    const initScript = () => Object.assign(WebAssembly, { validate: () => false });
    const page = await openLab("#decks=8&courts=1,1,1&five-cards=none&ace=<img src=x>", { initScript });
    expect(await page.textContent("#verdict")).toContain("Working out the exact odds");
    expect(await page.textContent("#link-notice")).toContain('high value” must be 14 or 11, not "<img src=x>"');
    await page.selectOption("[name=rules]", "tjugoett");
    expect(await page.textContent(RATE)).toBe("42.98%");
    expect(await page.textContent("#no-simd")).toContain("lacks WebAssembly SIMD");
  });
});
