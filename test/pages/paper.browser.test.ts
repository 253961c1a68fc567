import { expect, test } from "vitest";
import { openPage, printed } from "../helpers/browser.ts";
import { writePage } from "../helpers/in-process.ts";

test.each([
  ["equilibrium", 1],
  ["equilibrium --rules ochko", 1],
  ["advise", 1],
  ["evening --evenings 1k --seed 1", expect.any(Number)],
  ["kwatro", expect.any(Number)],
  ["solve --player 15 --dealer 16 --vary decks=1,2", expect.any(Number)],
])("the page of %s is printed with margins, on its sheets", async (command, sheets) => {
  const paper = await printed(await openPage(await writePage(command)));
  expect(paper.sheets).toEqual(sheets);
  expect(paper.marginPoints).toBeGreaterThan(30);
});
