// Reads the words around a run of cards: whose they are, their total, and whether they are marked as bust.

import type { Side } from "../../../game/rules.ts";
import { at } from "../../../support/at.ts";
import type { Statement, Subject, Total } from "./statement.ts";
import { isSide, shape, spell, type Word, type Words } from "./words.ts";

const NAME = "other+ number?";

/** Where a name stands: after its side, before its side in brackets, or alone in the last label. */
const NAME_SHAPES = [
  shape(`[side] [(-]? (${NAME})`, "d"),
  shape(`(${NAME}) [(] the? [side]`, "d"),
  shape(`^(?!.*[side]) (?:.*:)? [^:other]* (${NAME}) [^:]* : [^:]* $`, "d"),
  shape(`^(?!.*[side]) [^other]* (${NAME})`, "d"),
];

/** Makes a subject of the words for a side, such as `Player #2`, and the words of a name. */
export function toSubject(words: Words, nameWords: Words): Subject | undefined {
  const side = words.find(isSide)?.meaning as Side | undefined;
  const name = nameWords.map(({ text }) => text.toLowerCase().replace(/['’]s$/, "")).join(" ") || undefined;
  return side || name ? { side, seat: words.find(({ seat }) => seat !== undefined)?.seat, name } : undefined;
}

/** Reads whom some words are about, and gives the words that follow the side and the name. */
export function readOwner(words: Words): { subject: Subject | undefined; rest: Words } {
  const spelling = spell(words);
  const [from, to] = NAME_SHAPES.map((name) => name.exec(spelling)?.indices?.[1]).find(Boolean) ?? [0, 0];
  const end = Math.max(words.findLastIndex(isSide) + 1, to);
  return { subject: toSubject(words, words.slice(from, to)), rest: words.slice(end) };
}

const BUST = shape("(?<! not [small draws]?) bust (?! [mark has]* (?:not (?![small]* [side wins]))| [:=] number $)");
const BROKEN = shape("[suit broken]");

/** Tells whether some words say that a hand is bust, and do not deny it. */
export const saysBust = (words: Words): boolean => BUST.test(spell(words));

export const isRankLetter = ({ text }: Word): boolean => /^[AJQK]$/.test(text);

/** Tells whether some words hold what is left of a card: a suit, a rank's letter, or JavaScript's `undefined`. */
export const hasCardFragment = (words: Words): boolean => BROKEN.test(spell(words)) || words.some(isRankLetter);

export const toTotal = ({ text }: Word): Total => (/^\d+$/.test(text) ? Number(text) : text);

/** A number that the words beside it show to be no total. */
const NO_TOTAL = shape(
  [
    "(?<= [money setting pile versus] [small mark total]*) number (?! total)", // bet 10
    "number (?= [card money %] (?! [:=]? number))", // 3 cards
    "(?<= [(] [^()]* [stands draws other] [^()]*) number (?= [)] : .* cards)", // Player (stops at 15): 9♥ J♠
  ],
  "g",
);

/** A number that can only be meant as the total. */
const CLEAR_TOTAL = shape(
  [
    "(?<= cards (?:[mark small has holds card bust total broken] | number)*) number", // 9♥ J♠ (20)
    "(?<= (?<! [stands other]) total [small mark]*) number", // Sum: 20
    "number (?= total (?! [mark]* number))", // 20 points
    String.raw`(?<= : [(\[]) number (?= [)\]] cards)`, // Player: (20) 9♥ J♠
  ],
  "g",
);

/** What makes the reading of a hand a guess. */
const UNSURE = shape([
  ": [^:]* other [^:]* cards", // Player: joker 9♥ J♠
  "number [,]? cards", // 4 9♥ J♠
  "cards [,]? number [,]", // 9♥ J♠, 4, 24
  "cards [^number]* other [^number]* (?:number | $)", // 9♥ J♠ joker (24)
  "cards .* other bust", // 9♥ J♠ (20) nearly bust
  "bust (?: : $ | [^:] .* not)", // 9♥ J♠ (20) Busted:
  String.raw`[(\[] [^)\]]* number $`, // 9♥ J♠ (2
  "[{] (?! [total:]* number [}])", // { hand: 9♥ J♠, stop: 15 }
  "number broken", // 9♥ J♠ 4?
]);

const placesOf = (spelling: string, numbers: RegExp): number[] =>
  [...spelling.matchAll(numbers)].map(({ index }) => index);

/** Finds the total among a hand's words. Gives `undefined` if two numbers may be it. */
function readTotal(words: Words): { total: Total; isGuess: boolean } | undefined {
  const spelling = spell(words);
  const others = placesOf(spelling, NO_TOTAL);
  const possible = [...words.keys()].filter((place) => words[place]?.meaning === "number" && !others.includes(place));
  const clear = placesOf(spelling, CLEAR_TOTAL).filter((place) => possible.includes(place));
  const totals = new Set((clear.length > 0 ? clear : possible).map((place) => toTotal(at(words, place))));
  if (totals.size > 1) return undefined;
  const [total] = totals;
  return { total, isGuess: total !== undefined && clear.length === 0 };
}

/** The last verb before the cards says that they are drawn: `draws a card:`, but not `draws and now has`. */
const DRAWN = shape("draws [^has holds stands]* $");
const DRAWN_AFTER = shape("^ cards is? draws [^number]* $");
const SUIT = shape("suit");
const PILE = shape("pile");
const TWO_OWNERS = shape("versus the? [side other]");

/**
 * Tells whether unknown words in lower case follow a side, as in `Dealer collects`. They are no name, and may mean
 * anything.
 */
const hasUnknownVerb = (head: Words): boolean =>
  head.some(isSide) &&
  head.slice(head.findIndex(isSide)).some(({ meaning, text }) => meaning === "other" && /^\p{Ll}/u.test(text));

/** A setting in a label, as in `Player (draws to 15):`. */
const SETTING = shape("[(] [^()]* [)] (?= :)", "g");

/** Reads a run of cards by the words before and after it. `head` is the end of `label`, without the owner. */
function readRun(run: number, subject: Subject | undefined, label: Words, head: Words, rest: Words): Statement {
  const labelled = spell(label).replace(SETTING, "");
  const isDraw = DRAWN.test(labelled) || (!subject && DRAWN_AFTER.test(spell(rest)));
  const words = [...head, ...rest];
  const reading = readTotal(words);
  const isGuess = reading?.isGuess !== false || UNSURE.test(spell(words)) || hasUnknownVerb(label);
  const read = { run, subject, total: reading?.total, isBust: saysBust(words), isGuess };
  if (PILE.test(labelled) && !(isDraw && subject?.side)) return { kind: "pile", ...read };
  // After the total, only a suit is a sign of a card. The rest may be talk, or an emoji that was not decoded.
  const start = head.findLastIndex(({ text }) => text === ":") + 1;
  const end = rest.findIndex(({ meaning }) => meaning === "number" || meaning === "bust");
  const beside = words.slice(start, end < 0 ? undefined : head.length + end);
  if (hasCardFragment(beside) || SUIT.test(spell(rest))) return { kind: "unreadable hand", subject };
  if (isDraw) return { kind: "draw", ...read };
  return reading && !TWO_OWNERS.test(labelled) ? { kind: "hand", ...read } : { kind: "unreadable hand", subject };
}

/** Reads a clause that shows cards. `firstRun` is the place of its first run among the line's. */
export function readCards(clause: Words, firstRun: number): Statement[] {
  const places = [...clause.keys()].filter((place) => clause[place]?.meaning === "cards");
  const { subject, rest } = readOwner(clause.slice(0, places[0]));
  const statements = places.map((place, index) => {
    const label = clause.slice((places[index - 1] ?? -1) + 1, place);
    return readRun(
      firstRun + index,
      subject,
      label,
      index === 0 ? rest : label,
      clause.slice(place, places[index + 1]),
    );
  });
  // One broken card makes two runs of a hand, and cards after a hand may belong to it.
  const isBroken = statements.some(
    ({ kind }, index) => kind === "unreadable hand" || (kind === "hand" && index < places.length - 1),
  );
  return isBroken ? [{ kind: "unreadable hand", subject }] : statements;
}
