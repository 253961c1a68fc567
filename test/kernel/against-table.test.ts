// The kernel and the readable table are dealt the same cards, and must agree on every game.
import fc from "fast-check";
import { expect, test } from "vitest";
import { getFacts } from "../../src/game/facts.ts";
import { OUTCOMES, playerWins } from "../../src/game/outcome.ts";
import { maxSeats } from "../../src/game/seat-limit.ts";
import { Table } from "../../src/game/table.ts";
import { tablesAtOnce, warmUpRounds } from "../../src/simulation/blocks.ts";
import { createCounter } from "../../src/strategy/counter.ts";
import { createChooser } from "../../src/strategy/grid.ts";
import { createLineUp, seatStrategies } from "../../src/strategy/line-up.ts";
import { anyChart, anyDealer, anyPlayer, anyRules } from "../helpers/arbitraries.ts";
import { sized } from "../helpers/machine.ts";
import { cellsOf, plan } from "../helpers/plans.ts";
import { tableOf } from "../helpers/table.ts";
import { traceBlock, tracedPiles, withOnTop } from "../helpers/trace.ts";

const LANES = 16;
const END_CODES = { "21": 21, bust: 22, five_cards: 23 };

/** A game's ends as the kernel writes them. The dealer's matters only if the player stood. */
function endsOf({ player, dealer, outcome }) {
  const end = (side, hand) => END_CODES[outcome.replace(`${side}_`, "")] ?? hand.score.total;
  return [end("player", player), dealer.cards.length > 0 ? end("dealer", dealer) : null];
}

function tracedEnds(events, slot, rounds) {
  const games = events
    .filter((event) => event.slot === slot)
    .flatMap(({ player, dealer }) => player.map((end, lane) => [end, end < 21 ? dealer[lane] : null]));
  return games.slice(0, rounds);
}

const countOutcomes = (games) => OUTCOMES.map((name) => games.filter(({ outcome }) => outcome === name).length);

/** Up to one batch of lone deals. Returns how many cells were counted one by one, and so compared end for end. */
function checkLoneGames(thePlan, rounds) {
  const { tally, events } = traceBlock(thePlan, rounds);
  const deals = Array.from({ length: rounds }, (_, deal) =>
    [0, 1].map((side) =>
      events
        .filter((event) => event.vector === Math.floor(deal / LANES) && event.side === side)
        .map(({ ranks }) => ranks[deal % LANES]),
    ),
  );
  const pack = getFacts(thePlan.rules).pack;
  for (const deal of deals) withOnTop(pack, deal.flat());
  const playerCards = new Map();
  return cellsOf(thePlan).filter((cell, slot) => {
    const gameOn = (ranks) => tableOf(thePlan.rules, cell, (cards) => withOnTop(cards, ranks)).playRound()[0];
    // The dealer's run of cards follows those that this player takes.
    if (!playerCards.has(cell.player))
      playerCards.set(
        cell.player,
        deals.map(([player]) => gameOn(player).player.cards.length),
      );
    const games = deals.map(([player, dealer], deal) =>
      gameOn([...player.slice(0, playerCards.get(cell.player)[deal]), ...dealer]),
    );
    expect(tally.outcomes[slot]).toEqual(countOutcomes(games));
    const traced = tracedEnds(events, slot, rounds);
    if (traced.length > 0) expect(traced).toEqual(games.map(endsOf));
    return traced.length > 0;
  }).length;
}

function checkTables(thePlan, rounds) {
  const { rules, seats } = thePlan;
  const { tally, events } = traceBlock(thePlan, rounds);
  const [warmUp, tables] = [warmUpRounds(thePlan), Math.min(tablesAtOnce(thePlan), rounds)];
  const afterReshuffle = new Set();
  const byTable = Array.from({ length: tables }, (_, number) => {
    const { newPile, isUsedUp } = tracedPiles(events, number, rules, afterReshuffle);
    const table = new Table(rules, createChooser(cellsOf(thePlan)[0]), newPile, seats);
    const played = Array.from({ length: warmUp + Math.ceil(rounds / tables) }, () => table.playRound());
    expect(isUsedUp()).toBe(true);
    return played.slice(warmUp);
  });
  const counted = Array.from({ length: rounds }, (_, round) => byTable[round % tables][Math.floor(round / tables)]);
  expect(tally.outcomes[0]).toEqual(countOutcomes(counted.flat()));
  for (let seat = 0; seat < seats; seat++) {
    const games = counted.map((round) => round[seat]);
    expect(tracedEnds(events, seat, rounds)).toEqual(games.map(endsOf));
    expect(tally.seatWins[0][seat]).toBe(games.filter(({ outcome }) => playerWins(outcome, rules)).length);
    const reshuffled = games.filter(({ player, dealer }) =>
      [...player.cards, ...dealer.cards].some((card) => afterReshuffle.has(card)),
    );
    expect(tally.seatReshuffles?.[0][seat]).toBe(seats > 1 ? reshuffled.length : undefined);
  }
}

const WORST = { decks: 8, courts: [1, 1, 1], fiveCards: "none" };
const anySeed = fc.nat();

test("lone games, 15 against 15", () => {
  expect(checkLoneGames(plan({ player: 15, dealer: 15 }), 512)).toBe(1);
});

test("lone games, the default grid and chase, all counted by steps", () => {
  expect(checkLoneGames(plan({ dealer: "4-21,chase" }), 101)).toBe(0);
});

test("lone games, the longest hands", () => {
  checkLoneGames(plan({ player: "1,17-21", dealer: "1,18-21,chase", rules: { ...WORST, dealerMinCards: 1 } }), 70);
});

test("lone games, any rules and a few strategies", () => {
  const few = (strategy) => fc.array(strategy, { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(
      anyRules({ carryPile: false }),
      few(anyPlayer),
      few(anyDealer),
      anySeed,
      (rules, players, dealers, seed) => {
        checkLoneGames({ ...plan({ seed }), rules, players, dealers }, 53);
      },
    ),
    { numRuns: sized(20, 40) },
  );
});

test("lone games, any rules, with charts among many thresholds", () => {
  const charts = fc.array(anyChart, { maxLength: 1 });
  fc.assert(
    fc.property(anyRules({ carryPile: false }), charts, charts, anySeed, (rules, players, dealers, seed) => {
      const grid = plan({ seed, player: "2,9,13,16,19", dealer: "1,12,15,18,chase" });
      const mixed = { ...grid, rules, players: [...players, ...grid.players], dealers: [...grid.dealers, ...dealers] };
      expect(checkLoneGames(mixed, 37)).toBe(cellsOf(mixed).length - 25);
    }),
    { numRuns: sized(6, 12) },
  );
});

test.each([
  ["20 seats", { player: 15, dealer: 17, seats: 20 }, 100],
  ["the most seats, both sides on 21", { player: 21, dealer: 21, seats: 37 }, 70],
  ["the most seats under the worst rules", { player: 21, dealer: 21, seats: 376, rules: WORST }, 16],
  [
    "a carried pile that is reshuffled while dealing",
    { player: 17, dealer: 17, seats: 30, rules: { carryPile: true } },
    64,
  ],
  ["9 seats, over two rounds", { player: 18, dealer: 18, seats: 9 }, 530],
  ["one carried pile", { player: 20, dealer: "chase", rules: { carryPile: true } }, 500],
])("tables, %s", (_, options, rounds) => {
  const most = maxSeats(plan({ rules: options.rules }).rules);
  checkTables(plan({ ...options, seats: Math.min(options.seats ?? 1, most) }), rounds);
});

test("tables, any rules, strategies and seats", () => {
  fc.assert(
    fc.property(
      anyRules(),
      anyPlayer,
      anyDealer,
      fc.integer({ min: 2, max: 60 }),
      anySeed,
      (rules, player, dealer, seats, seed) => {
        const table = { rules, players: [player], dealers: [dealer], seats: Math.min(seats, maxSeats(rules)) };
        checkTables({ ...plan({ seed }), ...table }, 23);
      },
    ),
    { numRuns: sized(10, 20) },
  );
});

test("lone games by steps, where some vectors stop at three cards and others go on to five", () => {
  expect(checkLoneGames(plan({ player: "10-14", dealer: "10-14", rules: { fiveCards: "both" } }), 768)).toBe(0);
});

test("tables, any rules and a line-up", () => {
  const neighbours = fc.array(fc.record({ seats: fc.integer({ min: 1, max: 2 }), strategy: anyPlayer }), {
    minLength: 2,
    maxLength: 4,
  });
  fc.assert(
    fc.property(anyRules(), neighbours, anyDealer, anySeed, (rules, seated, dealer, seed) => {
      const player = createLineUp(seated);
      checkTables(
        { ...plan({ seed }), rules, players: [player], dealers: [dealer], seats: seatStrategies(player).length },
        23,
      );
    }),
    { numRuns: sized(6, 12) },
  );
});

const anyCounter = fc
  .tuple(anyPlayer, fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 20 })))
  .map(([base, step]) => createCounter(base, step));

test("tables, any rules and counters, also beside seats that keep no count", () => {
  const neighbours = fc.array(
    fc.record({ seats: fc.integer({ min: 1, max: 12 }), strategy: fc.oneof(anyCounter, anyCounter, anyPlayer) }),
    { minLength: 2, maxLength: 3 },
  );
  fc.assert(
    fc.property(anyRules(), neighbours, anyDealer, anySeed, (rules, seated, dealer, seed) => {
      const player = createLineUp(
        seated.map((some) => ({ ...some, seats: Math.min(some.seats, Math.floor(maxSeats(rules) / 3)) })),
      );
      checkTables(
        { ...plan({ seed }), rules, players: [player], dealers: [dealer], seats: seatStrategies(player).length },
        23,
      );
    }),
    { numRuns: sized(10, 25) },
  );
});

test.each([1, 7, 20])("tables, a count that passes a byte, with the step %i", (step) => {
  // No fair pile comes near such a count, so both engines are told that every card is high.
  const thePlan = plan({ player: `12+count:${step}`, dealer: 17, seats: 70, rules: { decks: 8 } });
  const { countValues } = getFacts(thePlan.rules);
  for (const rank of Object.keys(countValues)) countValues[rank] = step === 7 ? -1 : 1;
  checkTables(thePlan, 16);
});
