import { expect, test } from "vitest";
import { checkPrintouts } from "../../../src/commands/check/check.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";
import { describeInBrowser, seriousFaults } from "../../helpers/browser.ts";
import { openLab, overflow, PHONE } from "../../helpers/lab.ts";

const RIGHT = "Player #1: 8♣ 7♥ (15)\nDealer   : 9♥ J♠ (20)\nDealer wins!\n\n";
const TIE = "Player #1: 10♠ 8♦ (18)\nDealer   : 9♣ 9♠ (18)\nPlayer wins!\n\n";

describeInBrowser("the lab's check", () => {
  test("puts the findings beside their lines, keeps text as text, and takes a dropped file", async () => {
    const page = await openLab("#view=check", { ...PHONE, colorScheme: "dark" });
    const text = `<img src=x onerror=alert(1)>\n${RIGHT}${TIE}`;
    await page.fill("textarea", text);
    expect(await page.textContent("#findings h2")).toBe("1 finding in 2 games");
    const [{ line, message }] = (await checkPrintouts([{ file: "", text }], DEFAULT_RULES)).files[0].findings;
    expect((await page.textContent(".wrong")).toLowerCase()).toBe(`${line}Player wins!${message}`.toLowerCase());
    expect([await page.textContent(".lines code"), await page.locator("img").count()]).toEqual([
      text.split("\n")[0],
      0,
    ]);
    expect([await overflow(page), await seriousFaults(page)]).toEqual([0, []]);
    await page.tap("text=Use that rule");
    await page.waitForSelector("#findings h2:text('No findings in 2 games')");
    expect(page.url()).toContain("ties=player");

    const dataTransfer = await page.evaluateHandle((games) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([games], "games.txt"));
      return transfer;
    }, RIGHT.repeat(3));
    await page.dispatchEvent("textarea", "drop", { dataTransfer });
    await page.waitForSelector("#findings h2:text('No findings in 3 games')");
    await page.setInputFiles("[type=file]", { name: "a.png", mimeType: "image/png", buffer: Buffer.alloc(20_000, 7) });
    expect(await page.textContent(".problem")).toMatch(/^a\.png: line 1 is over 10,000 characters long/);
  });
});
