import { expect, test } from "vitest";
import { openPage, printed, seriousFaults } from "../../helpers/browser.ts";
import { writePage } from "../../helpers/in-process.ts";
import { saved } from "../../helpers/lab.ts";

const file = await writePage("evening --evenings 20k --seed 1");

test("the page follows the seat that is picked, on a dark phone, after a reload and on paper", async () => {
  const page = await openPage(file, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  expect(await page.locator(".answer").allTextContents()).toEqual(["Bring 14", "Bring 10"]);
  await page.selectOption("#pick-who", "bank");
  await page.reload();
  await page.waitForSelector('html[data-cell="#who=bank"]');
  expect(await page.textContent("#odds")).toMatch(/^The bank wins 2[01]\.\d+ on average/);
  for (const plot of ["evenings", "gains"]) expect(await page.textContent(`#${plot}`)).toContain("The bank: ");
  expect(JSON.parse(await saved(page, "Save gains.vl.json (Vega-Lite)")).data.values[0].who).toBe("bank");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await seriousFaults(page)).toEqual([]);
  const paper = await printed(page);
  expect(paper.text).toContain("The bank: how the evenings end");
  expect(paper.smallestPoints).toBeGreaterThan(6);
});

test("without a script it has both plots and every seat", async () => {
  const page = await openPage(file, { javaScriptEnabled: false });
  expect([await page.locator(".plot > svg").count(), await page.locator(".data tbody tr").count()]).toEqual([2, 6]);
});
