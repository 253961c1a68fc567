import { expect, test } from "vitest";
import { Game } from "../../src/game/game.ts";
import { DEFAULT_RULES } from "../../src/game/rules.ts";
import { readCards } from "../../src/notation/cards.ts";

/** Plays cards and choices in the order given, and notes after each whose turn it is and what the game waits for. */
function replay(moves) {
  const game = new Game(DEFAULT_RULES);
  const states = moves.split(" ").map((move) => {
    if (move === "hit" || move === "stand") game.choose(move);
    else game.take(readCards(move, DEFAULT_RULES)[0]);
    return `${game.turn} ${game.waitsFor}`;
  });
  return { game, states };
}

test("a game is replayed from its cards and choices alone", () => {
  const { game, states } = replay("6c 7h hit 2c stand 9h Js stand");
  expect(states).toEqual([
    ...["player card", "player choice", "player card", "player choice"],
    ...["dealer card", "dealer card", "dealer choice", "dealer nothing"],
  ]);
  expect(game.outcome).toBe("dealer_higher");
});

test.each([
  ["6c stand", /waits for card, not for a choice/],
  ["6c 7h 2c", /waits for choice, not for a card/],
  ["Ac 7h 2c", /waits for nothing/],
])("%s is no game", (moves, message) => {
  expect(() => replay(moves)).toThrow(message);
});

test("a game that is still going has no outcome", () => {
  expect(() => replay("6c 7h").game.outcome).toThrow(/not over/);
});
