import { expect, test } from "vitest";
import { equilibriumCard, equilibriumPage } from "../../../src/commands/equilibrium/equilibrium-page.ts";
import { equilibriumResult } from "../../../src/commands/equilibrium/equilibrium-result.ts";
import { equilibriumSummary } from "../../../src/commands/equilibrium/equilibrium-text.ts";
import { RULE_SETS } from "../../../src/notation/house-rules.ts";
import { solveWholeGame } from "../../../src/solver/whole-game.ts";

const game = solveWholeGame(RULE_SETS.get("ochko"), "count");
const textsOf = (solved) => [
  equilibriumSummary(equilibriumResult(solved), { colour: false }),
  equilibriumPage(solved, {}).body.text,
];

test("says nothing of soft hands where an ace has one value, and fits 80 columns", () => {
  const [summary, page] = textsOf(game);
  expect(summary + page).not.toMatch(/soft|hard/i);
  expect(summary.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("the page says what we leave out of its rule set", () => {
  expect(textsOf(game)[1]).toContain("source also has a face-up card");
});

test("tells bounds that have not met as a range, and claims no proof or cost", () => {
  const open = { ...game, bounds: { ...game.bounds, count: { lower: 0.43410009, upper: 0.43420001 } } };
  expect(equilibriumResult(open).proven).toBe(false);
  for (const text of textsOf(open).map((lines) => lines.replace(/\s+/g, " "))) {
    expect(text).toMatch(/the player wins (43\.4100% to 43\.4201%|43\.41% to 43\.43%) of games/);
    expect(text).toContain("the win rate is not exact");
    expect(text).not.toMatch(/43\.4150|than with best play|as safe as|neither side|Proof|The proof/);
  }
});

test.each([
  [game.rules, "the ochko rules", "1 deck; ace 11;"],
  [{ ...game.rules, decks: 2 }, "house rules", "2 decks; ace 11;"],
])("the card, cut out of its page, still says which rules it is for: case %#", (rules, name, firstRules) => {
  const { text } = equilibriumCard({ ...equilibriumResult(game), rules });
  expect(text.split(`when to stand, under ${name}`)).toHaveLength(3);
  expect(text).toMatch(new RegExp(`The rules: ${firstRules}.*36 cards`));
});
