import { expect, test } from "vitest";
import { checkPrintout } from "../../../src/commands/lab/jobs/check.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";

const RIGHT = "Player #1: 8♣ 7♥ (15)\nDealer   : 9♥ J♠ (20)\nDealer wins!\n\n";
const TIE = "Player #1: 10♠ 8♦ (18)\nDealer   : 9♣ 9♠ (18)\nPlayer wins!\n\n";

test("of a long printout the start is shown, and the lines around each finding", async () => {
  const { lines } = await checkPrintout(DEFAULT_RULES, "long", new Blob([RIGHT.repeat(100), TIE, RIGHT.repeat(100)]));
  const late = lines.filter(({ number }) => number > 58);
  expect(late.map(({ number, findings, isBeforeGap }) => [number, findings.length, isBeforeGap])).toEqual([
    [59, 0, true],
    [401, 0, false],
    [402, 0, false],
    [403, 1, false],
    [405, 0, true],
  ]);
});
