import { expect, test } from "vitest";
import { addressOf, isInWindow } from "../../helpers/browser.ts";
import { LAB_URL, openLab } from "../../helpers/lab.ts";

const FRAME = "#heatmap .frame_marks path";

async function expectCellInView(page) {
  await page.waitForSelector("#plots[data-cell]");
  await expect.poll(() => isInWindow(page, FRAME)).toBe(true);
  expect(await isInWindow(page, "#odds")).toBe(true);
}

test.each([
  { width: 390, height: 700 },
  { width: 844, height: 390 },
])("at %o, a link to a cell shows it with its sentence, and a reload keeps the place", async (viewport) => {
  const page = await openLab("#player=17&dealer=13", { viewport });
  await expectCellInView(page);
  await page.reload();
  await expectCellInView(page);
});

test("a link to a cell stops at the notice that it set the reader's rules aside, even if that was folded", async () => {
  const page = await openLab("#view=practise&hand=7", { viewport: { width: 390, height: 700 } });
  await page.goto(`${LAB_URL}#view=practise&rules=ochko`);
  await page.click("#set-aside summary");
  await page.goto(`${LAB_URL}#player=17&dealer=13`);
  await page.waitForSelector("#plots[data-cell]");
  expect([await page.isVisible("#set-aside >> text=ochko"), await isInWindow(page, "#set-aside")]).toEqual([
    true,
    true,
  ]);
  await page.click("text=Go to the cell");
  await expectCellInView(page);
});

test.each([
  ["#player=17", ["17", "16"]],
  ["#dealer=13", ["15", "13"]],
])("%s takes the other side from the verdict", async (address, labels) => {
  const page = await openLab(address);
  await expectCellInView(page);
  expect([await page.inputValue("#pick-player"), await page.inputValue("#pick-dealer")]).toEqual(labels);
});

// The test would fail on Chromium's warning that it ignores a change.
test("the address has the last of more changes than Chromium allows in ten seconds", async () => {
  const page = await openLab("#view=strategy");
  await page.locator("[aria-label^='hard 13, 2 cards']").evaluate(async (cell) => {
    const select = document.querySelector("[name=against]");
    for (let turn = 0; turn < 250; turn++) {
      select.value = String(15 + (turn % 2));
      select.dispatchEvent(new Event("change"));
    }
    cell.click();
  });
  await expect.poll(() => addressOf(page)).toContain(".h13shh.");
});
