import { expect, test } from "vitest";
import { checkFiles } from "../../../src/commands/lab/jobs/check.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";

const RIGHT = "Player #1: 8♣ 7♥ (15)\nDealer   : 9♥ J♠ (20)\nDealer wins!\n\n";
const TIE = "Player #1: 10♠ 8♦ (18)\nDealer   : 9♣ 9♠ (18)\nPlayer wins!\n\n";

const WRONG_TOTAL = RIGHT.replace("(20)", "(19)");

test("each kind has its first three findings among their lines, however many of another kind come before", async () => {
  const blob = new Blob([WRONG_TOTAL.repeat(549), RIGHT, TIE, RIGHT]);
  const [{ excerpts }] = await checkFiles(DEFAULT_RULES, ["long"], (from, to) => blob.slice(from, to).arrayBuffer());
  const marked = ({ number, findings }) => `${number}${"!".repeat(findings.length)}`;
  expect(excerpts.map(({ kind, lines }) => [kind, lines.map(marked).join(" ")])).toEqual([
    ["total", "1 2! 3 5 6! 7 9 10! 11"],
    ["winner", "2201 2202 2203! 2205"],
  ]);
});
