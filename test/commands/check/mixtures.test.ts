import fc from "fast-check";
import { expect, test } from "vitest";
import { sized } from "../../helpers/machine.ts";
import { accusationsIn, audited, played, textOf } from "./checking.ts";
import { anyStyle, FAULTS, printMixture } from "./mixtures.ts";

const SEATS = 3;
const ROUNDS = 5;
const { games: ALL } = played({ seats: SEATS, games: 200 });
const someRounds = fc.nat(200 - ROUNDS).map((from) => ALL.slice(from * SEATS, (from + ROUNDS) * SEATS));
const HIGH_CARDS = [..."KQJ"].flatMap((rank) => [..."♣♦♥♠"].map((suit) => rank + suit));

test("every mixture of the forms is read whole", () => {
  const holds = (style, games) => {
    const text = printMixture(style, games);
    const { findings, games: read, gamesWithWinner, wins } = audited(text);
    const won = games.filter(({ winner }) => winner === "player").length;
    expect([findings.list(), read, gamesWithWinner, wins], text).toEqual([[], games.length, games.length, won]);
  };
  fc.assert(fc.property(anyStyle, someRounds, holds), { numRuns: sized(100, 5000) });
});

test("in every mixture, a planted fault is found in its game, with its kind, and nothing else is", () => {
  const holds = (style, games, fault, from) => {
    const [kind, plant] = FAULTS[fault];
    const planted = games.map((game, index) => {
      const used = games.filter(({ round }) => round === game.round).flatMap(({ player, dealer }) => [player, dealer]);
      const spare = HIGH_CARDS.filter((card) => !used.some(({ cards }) => cards.includes(card)));
      return plant(game, { style, spare, before: games[index - 1] });
    });
    const place = planted.findIndex((game, index) => game && index >= from);
    fc.pre(place >= 0);
    const text = printMixture(style, games.with(place, planted[place]));
    const findings = audited(text).findings.list();
    expect(findings, text).toMatchObject([{ game: place + 1, kind }]);
    // Where the dealer has no line, a printout that begins or ends in that game may be a sound program's.
    const isAtEdge = place === 0 || place === games.length - 1 || style.between === "a stack trace";
    const endsInHand = style.place !== "below" && style.between === "a stack trace";
    if (!(isAtEdge && style.noDealer === "no line") && !endsInHand)
      expect(findings[0], text).toMatchObject({ certain: true });
  };
  const anyFault = fc.constantFrom(...Object.keys(FAULTS));
  fc.assert(fc.property(anyStyle, someRounds, anyFault, fc.nat(SEATS * ROUNDS - 1), holds), {
    numRuns: sized(150, 10_000),
  });
});

/** Orders in which programs print a hand, and any other. */
const anyOrder = fc.oneof(
  fc.constantFrom(
    (cards) => cards,
    (cards) => cards.toReversed(),
    (cards) => cards.toSorted(),
    (cards) => cards.toSorted((a, b) => a.charCodeAt(a.length - 1) - b.charCodeAt(b.length - 1)),
  ),
  fc.func(fc.nat()).map((key) => (cards) => cards.toSorted((a, b) => key(a) - key(b))),
);

const inOrder = (games, order) =>
  games.map(({ player, dealer, ...game }) => ({
    ...game,
    player: { ...player, cards: order(player.cards) },
    dealer: { ...dealer, cards: order(dealer.cards) },
  }));

const CRASH = "Error: the pile is empty\n    at Deck.draw (file:///app/Deck.js:21:14)\n";

test("a sound program has no fault in any mixture, in any order of its cards, cut off or crashed anywhere", () => {
  const holds = (style, games, order, damage, place) => {
    const whole = printMixture(style, inOrder(games, order));
    const cut = place % whole.length;
    const text = {
      "no end": whole.slice(0, cut),
      "no start": whole.slice(cut),
      crash: whole.slice(0, whole.lastIndexOf("\n", cut) + 1) + CRASH + whole,
    }[damage];
    expect(accusationsIn(text), text).toEqual([]);
  };
  const anyDamage = fc.constantFrom("no end", "no start", "crash");
  fc.assert(fc.property(anyStyle, someRounds, anyOrder, anyDamage, fc.noBias(fc.nat()), holds), {
    numRuns: sized(150, 10_000),
  });
});

test("nor has it at a table that reshuffles, whatever is lost at either end or in a crash", () => {
  const tables = [7, 12, 21, 30, 37].map((seats) => played({ seats, games: 8 }));
  const holds = ({ seats, games }, order, first, cuts) => {
    const whole = `${textOf({ seats, games: inOrder(games.slice(first * seats, (first + 3) * seats), order) })}\n`;
    const [start, end, crash] = cuts.map((cut) => cut % whole.length);
    for (const text of [
      whole.slice(start, start + end),
      `${whole.slice(0, crash)}\n${CRASH}`.repeat(2) + whole.slice(0, end),
    ])
      expect(accusationsIn(text), text).toEqual([]);
  };
  const anyCuts = fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat()));
  fc.assert(fc.property(fc.constantFrom(...tables), anyOrder, fc.nat(5), anyCuts, holds), { numRuns: sized(10, 500) });
});
