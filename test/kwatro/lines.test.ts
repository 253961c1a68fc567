import fc from "fast-check";
import { expect, test } from "vitest";
import { Lijn, lines } from "../../src/kwatro/index.ts";
import { countLines, groupByKind } from "../../src/kwatro/survey.ts";
import { bruteForce, CODES, cards } from "./cards.ts";

const listed = (options) => Array.from(lines(options), String);

test("the kwatros are those of a brute force over all sets of four, in its order", () => {
  const { tried, found } = bruteForce(CODES, 4);
  expect(tried).toBe(635_376);
  expect(listed()).toEqual(found);
});

// Each property runs along four places in 4 equal ways or 24 different ones. 64 of the results repeat one card.
test("their number is the closed form", () => {
  expect(listed()).toHaveLength(((4 + 24) ** 3 - 64) / 24);
});

// The table of counts in the game's specification.
test.each([
  { cards: 2, lines: 2016, ordered: 4032, differing: [288, 864, 864], throughOneCard: 63 },
  { cards: 3, lines: 3648, ordered: 21_888, differing: [192, 1152, 2304], throughOneCard: 171 },
  { cards: 4, lines: 912, ordered: 21_888, differing: [48, 288, 576], throughOneCard: 57 },
])("the counts for $cards cards", (counts) => expect(countLines(counts.cards)).toEqual(counts));

// With d properties that differ there are 4^(3 − d) × 24^d / 24.
test("the seven kinds of kwatro", () => {
  expect(groupByKind([...lines()]).map((kind) => `${kind.differing} ${kind.lines.length}`)).toEqual([
    "vorm,kleur,getal 576",
    "vorm,kleur 96",
    "vorm,getal 96",
    "kleur,getal 96",
    "vorm 16",
    "kleur 16",
    "getal 16",
  ]);
});

const orders = (codes) =>
  codes.length === 0
    ? [[]]
    : codes.flatMap((first, at) => orders(codes.toSpliced(at, 1)).map((rest) => [first, ...rest]));
const rank = (line) => line.split(" - ").reduce((number, code) => number * 64 + CODES.indexOf(code), 0);

test("any mix of options gives what a brute force gives, in the deck's order", () => {
  const hands = fc.shuffledSubarray(CODES, { minLength: 8, maxLength: 18 });
  fc.assert(
    fc.property(hands, fc.integer({ min: 2, max: 4 }), fc.nat(2), fc.boolean(), (hand, length, needs, ordered) => {
      const needed = hand.slice(0, needs);
      const expected = bruteForce(
        CODES.filter((code) => hand.includes(code)),
        length,
      )
        .found.filter((line) => needed.every((code) => line.includes(code)))
        .flatMap((line) => (ordered ? orders(line.split(" - ")).map((order) => order.join(" - ")) : [line]))
        .sort((one, other) => rank(one) - rank(other));
      expect(listed({ length, ordered, from: hand.join(), containing: cards(needed.join()) })).toEqual(expected);
    }),
  );
});

test("codes may come in an array, also among cards", () => {
  const hand = ["CB1", "DG2", "DG3", "VO3", "KR4"];
  expect(listed({ from: hand })).toEqual(["CB1 - DG2 - VO3 - KR4"]);
  expect(listed({ length: 3, containing: ["dg2", ...cards("VO3")], from: new Set(hand) })).toEqual([
    "CB1 - DG2 - VO3",
    "DG2 - VO3 - KR4",
  ]);
});

test("it is an iterator of lines that are the caller's own", () => {
  const first = lines({ length: 2 }).next().value;
  expect(first).toBeInstanceOf(Lijn);
  first.aanleggen(...cards("CG3"));
  expect(String(lines({ length: 2 }).next().value)).toBe("CG1 - CG2");
  expect(listed({ from: [] })).toEqual([]);
});

test.each([
  [{ length: 5 }, 'from 2 to 4, not "5"'],
  [{ length: 2.5 }, 'from 2 to 4, not "2.5"'],
  [{ from: cards("DG2 VO3 DG2") }, "names DG2 more than once"],
  [{ from: ["dg2", ...cards("DG2")] }, "names DG2 more than once"],
  [{ from: ["DG2", "XG2"] }, '"XG2" is not a card'],
  [{ from: ["DG2", null] }, 'takes Kaart objects or codes such as "DG2", not "null"'],
  [{ from: 7 }, 'not "7"'],
  [{ length: 2, containing: "DG2 VO3 CB1" }, "names 3 cards, but the lines have only 2"],
])("%j is refused before the first line is asked for", (options, message) => {
  expect(() => lines(options)).toThrow(message);
});

test("a misspelt or mistyped option is refused", () => {
  expect(() => lines({ lenght: 2 })).toThrow('"lenght" is not an option');
  expect(() => lines({ ordered: "false" })).toThrow("`ordered` must be of type boolean");
});
