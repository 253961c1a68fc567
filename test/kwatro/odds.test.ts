import { expect, test } from "vitest";
import { estimateOdds } from "../../src/kwatro/odds.ts";
import { Random } from "../../src/support/random.ts";
import { CODES, obeysRule, subsets } from "./cards.ts";

// The million shuffles are held against the reference figures in test/cli/kwatro.test.ts.

test("a shuffle counts from the very card at which a brute force first finds a kwatro", () => {
  const random = Random.fromSeed(3);
  const pile = [...CODES];
  const firstAt = Array.from({ length: 200 }, () => {
    for (let held = 0; ; held++) {
      const pick = held + random.below(64 - held);
      const card = pile[pick];
      if ([...subsets(pile.slice(0, held), 3)].some((three) => obeysRule([...three, card]))) return held + 1;
      [pile[held], pile[pick]] = [card, pile[held]];
    }
  });
  const odds = estimateOdds(200, Random.fromSeed(3));
  expect(odds).toHaveLength(21);
  for (const { cards, chance } of odds) expect(chance).toBe(firstAt.filter((first) => first <= cards).length / 200);
});

// Rare, so scripted: these 24 cards hold no kwatro, which the test checks first.
test("a hand of 24 without a kwatro counts for no size", () => {
  const hand = CODES.filter((code) => /[CDV][GOB][123]/.test(code)).slice(0, 24);
  expect([...subsets(hand, 4)].some(obeysRule)).toBe(false);
  const picks = hand.map((code, held) => CODES.indexOf(code) - held);
  expect(estimateOdds(1, { below: () => picks.shift() }).map(({ chance }) => chance)).toEqual(Array(21).fill(0));
  expect(picks).toEqual([]);
});
