import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { checkPrintouts } from "../../../src/commands/check/check.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";
import { addressOf, isInWindow, seriousFaults } from "../../helpers/browser.ts";
import { scratch } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";
import { openLab, overflow, PHONE } from "../../helpers/lab.ts";

const RIGHT = "Player #1: 8♣ 7♥ (15)\nDealer   : 9♥ J♠ (20)\nDealer wins!\n\n";
const TIE = "Player #1: 10♠ 8♦ (18)\nDealer   : 9♣ 9♠ (18)\nPlayer wins!\n\n";

describe("the lab's check", () => {
  test("puts the findings beside their lines, keeps text as text, and takes a dropped file", async () => {
    const page = await openLab("#view=check", { ...PHONE, colorScheme: "dark" });
    const text = `${RIGHT}${TIE.trim()}\n<img src=x onerror=alert(1)>`;
    await page.fill("textarea", text);
    expect(await page.textContent("#findings h2")).toBe("1 finding in 2 games");
    const [{ line, message }] = (await checkPrintouts([{ file: "", text }], DEFAULT_RULES)).files[0].findings;
    expect((await page.textContent(".wrong")).toLowerCase()).toBe(`${line}Player wins!${message}`.toLowerCase());
    expect([await page.textContent(".lines li:last-child code"), await page.locator("img").count()]).toEqual([
      text.split("\n").at(-1),
      0,
    ]);
    expect([await overflow(page), await seriousFaults(page)]).toEqual([0, []]);
    expect(await page.textContent("#findings")).toContain(
      "With the rule “ties go to the player” there would be no findings",
    );
    await page.tap("text=Use that rule");
    await page.waitForSelector("#findings h2:has-text('No findings in 2 games')");
    expect(await addressOf(page)).toContain("ties=player");

    const dataTransfer = await page.evaluateHandle((games) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([games], "games.txt"));
      return transfer;
    }, RIGHT.repeat(3));
    await page.dispatchEvent("textarea", "drop", { dataTransfer });
    await page.waitForSelector("#findings h2:has-text('No findings in 3 games, but')");
    await page.setInputFiles("[type=file]", { name: "a.png", mimeType: "image/png", buffer: Buffer.alloc(20_000, 7) });
    expect(await page.textContent(".problem")).toMatch(/^a\.png: line 1 is over 10,000 characters long/);
  });
});

test("a named rule set can be taken up, a late finding is in view, and a changed file is to be opened again", async () => {
  const page = await openLab("#view=check", PHONE);
  await page.fill("textarea", (await inProcess("play --rules ochko --games 200 --seed 1".split(" "))).stdout);
  await page.tap("text=Use that rule");
  await page.waitForSelector("#findings h2:has-text('No findings in 200 games')");
  expect(await page.inputValue("[name=rules]")).toBe("ochko");

  await page.selectOption("[name=rules]", "tjugoett");
  const file = path.join(scratch(), "games.txt");
  fs.writeFileSync(file, RIGHT.repeat(500) + TIE);
  await page.setInputFiles("[type=file]", file);
  await page.waitForSelector("#findings h2:has-text('1 finding in 501 games')");
  await expect.poll(() => isInWindow(page, ".wrong")).toBe(true);
  expect(await page.textContent("#findings h3")).toBe("The wrong winner: 1");
  expect(await page.inputValue("textarea")).toMatch(/^Opened games\.txt\./);

  await page.tap("#change-rules");
  await page.selectOption("[name=ties]", "player");
  await page.waitForSelector("#findings h2:has-text('No findings in 501 games')");
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  expect(await isInWindow(page, "[name=ties]")).toBe(true);
  fs.writeFileSync(file, RIGHT);
  fs.utimesSync(file, 0, 1000);
  await page.selectOption("[name=rules]", "tjugoett-home");
  expect(await page.textContent(".problem")).toBe(
    "games.txt: The file cannot be read, and may have changed on disk. Open it again.",
  );
});

test("a long paste shows its start and outlasts a key, and each dropped file gets its verdict", async () => {
  const page = await openLab("#view=check", PHONE);
  await page.fill("textarea", TIE);
  await page.locator("textarea").evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, RIGHT.repeat(2000));
  await page.waitForSelector("#findings h2:has-text('1 finding in 2,001 games')");
  await page.press("textarea", "Enter");
  expect(await page.inputValue("textarea")).toContain(`They start:\n\n${TIE}${RIGHT}`);
  expect(await page.textContent("#findings h2")).toMatch(/^1 finding in 2,001 games/);

  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
      return transfer;
    },
    { "anna.txt": TIE, "bo.txt": "x".repeat(20_000), "cia.txt": RIGHT },
  );
  await page.dispatchEvent("textarea", "drop", { dataTransfer });
  await page.waitForSelector("#findings h2:has-text('cia.txt: no findings')");
  expect(await page.locator("#findings h2").allTextContents()).toEqual([
    "anna.txt: 1 finding in 1 game",
    "bo.txt: refused",
    expect.any(String),
  ]);
});

test.each([PHONE, { viewport: { width: 1200, height: 800 }, hasTouch: true }])(
  "no other button comes under the finger after Try an example or Use that rule, at $viewport",
  async (window) => {
    const page = await openLab("#view=check", window);
    async function buttonAfterTap(name, heading) {
      const button = page.getByRole("button", { name }).first();
      await button.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await button.boundingBox();
      const place = [x + width / 2, y + height / 2];
      await page.touchscreen.tap(...place);
      await page.waitForSelector(`#findings h2:has-text("${heading}")`);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      return page.evaluate((at) => document.elementFromPoint(...at).closest("button, .button")?.textContent, place);
    }
    expect([undefined, "Try an example"]).toContain(await buttonAfterTap("Try an example", "in 3 games"));

    const lowAce = "Player #1: A♠ 8♦ (19)\nDealer   : 9♣ 8♠ (17)\nPlayer wins!\n\n";
    await page.fill("textarea", TIE.repeat(3) + lowAce.repeat(2));
    await page.waitForSelector("#findings h2:has-text('5 findings')");
    expect(await buttonAfterTap("Use that rule", "3 findings")).toBeUndefined();
    expect(await page.textContent(".check-headline p")).toMatch(/^Now checked with the rule “.*11/);
    expect(await page.getByRole("button", { name: "Use that rule" }).count()).toBe(1);
  },
);

test("unknown outlines and uncertain findings are shown, and in print nothing to press or type in", async () => {
  const page = await openLab("#view=check", PHONE);
  const unknown = "seat 1 ~ limit 15 ~ 9♣ 8♥ ~ worth 17\n";
  await page.fill("textarea", `Player #1: K♠ 9♦ 2♣ (24) BUSTED!\nDealer wins!\n\n${TIE}${unknown.repeat(2)}`);
  await page.waitForSelector("#findings h2:has-text('1 finding (and 3 uncertain) in 2 games')");
  expect(await page.locator("#findings h3").allTextContents()).toEqual([
    "The wrong winner: 1",
    "Not certain: a card after the game was decided: 1",
    "A line that cannot be read: 2",
  ]);
  expect(await page.locator(".wrong p").last().textContent()).toMatch(
    /first of 2 like it.*--form "player=seat \{seat\}/,
  );
  expect([await overflow(page), await seriousFaults(page)]).toEqual([0, []]);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".check-view :is(button, .button, textarea):visible").count()).toBe(0);
  expect(await page.locator(".wrong:visible").count()).toBe(3);
});

test("a dropped file counts from the moment that Check is there", async () => {
  const page = await openLab("#view=hand");
  await page.evaluate((text) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".check-view")) return;
      observer.disconnect();
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "games.txt"));
      window.wasLeftToBrowser = dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }).observe(document.body, { childList: true, subtree: true });
  }, RIGHT);
  await page.click("nav >> text=Check");
  expect(await page.evaluate(() => window.wasLeftToBrowser)).toBe(false);
  expect(await page.textContent("#findings h2")).toContain("No findings in 1 game");
});
