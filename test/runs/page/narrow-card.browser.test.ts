import path from "node:path";
import { describe, expect, test } from "vitest";
import { advise } from "../../../src/index.ts";
import { VERSION } from "../../../src/support/version.ts";
import { openPage, seriousFaults } from "../../helpers/browser.ts";
import { scratch } from "../../helpers/cli.ts";

const out = scratch();
await advise({ dealer: 17, rules: { fiveCards: "none", courts: [10, 10, 10] }, out });
const file = path.join(out, "report.html");

const overprinted = (page) =>
  page.$$eval(".chart :is(th, td)", (cells) =>
    cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent),
  );

describe("a pocket card of four columns", () => {
  test("keeps each word in its cell on a phone, names its generator, and satisfies axe", async () => {
    const page = await openPage(file, { viewport: { width: 360, height: 740 } });
    expect(await page.locator(".chart thead th").count()).toBe(5);
    expect(await overprinted(page)).toEqual([]);
    expect(await page.getAttribute("meta[name=generator]", "content")).toBe(`tjugoett ${VERSION}`);
    expect(await seriousFaults(page)).toEqual([]);
  });
});
