import { expect, test } from "vitest";
import { checkPrintout } from "../../../src/commands/lab/jobs/check.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";

const RIGHT = "Player #1: 8♣ 7♥ (15)\nDealer   : 9♥ J♠ (20)\nDealer wins!\n\n";
const TIE = "Player #1: 10♠ 8♦ (18)\nDealer   : 9♣ 9♠ (18)\nPlayer wins!\n\n";

test("of a long printout the lines from the first finding on are shown, and then those around each finding", async () => {
  const blob = new Blob([RIGHT.repeat(100), TIE, RIGHT.repeat(100), TIE, RIGHT.repeat(100)]);
  const { lines } = await checkPrintout(DEFAULT_RULES, "long", (from, to) => blob.slice(from, to).arrayBuffer());
  expect(lines[0].number).toBe(395);
  const late = lines.filter(({ number }) => number > 453);
  expect(late.map(({ number, findings, isBeforeGap }) => [number, findings.length, isBeforeGap])).toEqual([
    [454, 0, true],
    [805, 0, false],
    [806, 0, false],
    [807, 1, false],
    [809, 0, true],
  ]);
});
