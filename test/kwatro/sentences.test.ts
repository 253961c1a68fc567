import { expect, test } from "vitest";
import { describeLine, formatChance } from "../../src/kwatro/report/sentences.ts";
import { cards } from "./cards.ts";

test.each([
  ["DG2", "is a line of one card."],
  ["DG2 - DO3", "is a line: colour and number differ."],
  ["DG2 - VG2 - CG2", "is a line: only the shape differs. KG2 (kruis, groen, 2) completes it."],
  ["DG2 - VO3 - CB1 - KR4", "is a kwatro: shape, colour and number differ."],
  ["VO3 - DG2 - CG1", "is not a line. The colour (kleur) breaks the rule: two groen, one oranje."],
  [
    "DG1 - DO1 - DB2 - VR2",
    "is not a line. The shape (vorm) breaks the rule: three driehoek, one vierkant. The number (getal) breaks the rule: two 1s, two 2s.",
  ],
  ["DG2 - DG2 - DG2", "is not a line. DG2 is repeated, and the cards of a line must all be different."],
  ["DG1 - DG2 - DG3 - DG4 - VO1", "is not a line. A line has at most four cards, but there are 5."],
])("%s %s", (codes, verdict) => expect(describeLine(cards(codes)).join(" ")).toBe(`${codes} ${verdict}`));

test.each([
  [0.001435, "0.14%"],
  [0.9999, "99.99%"],
  [0.999996, ">99.99%"],
])("%d is shown as %s", (chance, shown) => expect(formatChance(chance)).toBe(shown));
