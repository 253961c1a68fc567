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

/** A number that the words beside it show to be no total, as in `bet 10`, `3 cards` or `Player (stops at 15):`. */
const NO_TOTAL = shape(
  `(?<= [money setting pile versus] [small mark total]*) number (?! total)
   | number (?= [card money %] (?! [:=]? number))
   | (?<= [(] [^()]* [stands draws other] [^()]*) number (?= [)] : .* cards)`,
  "g",
);

/** A number that can only be meant as the total: after the cards, or called so, or in brackets just before them. */
const CLEAR_TOTAL = shape(
  `(?<= cards (?:[mark small has holds card bust total broken] | number)*) number
   | (?<= (?<! [stands other]) total [small mark]*) number
   | number (?= total (?! [mark]* number))
   | (?<= : [(\\[]) number (?= [)\\]] cards)`,
  "g",
);

/** What makes the reading of a hand a guess: a bare number or unknown words beside the cards, or a bracket left open. */
const UNSURE = shape(
  `: [^:]* other [^:]* cards | number [,]? cards | cards [^number]* other [^number]* (?:number | $)
   | cards .* other bust | [(\\[] [^)\\]]* number $ | cards [,]? number [,] | [{] (?! [total:]* number [}]) | number broken`,
);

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
const DRAWN_AFTER = shape("^ is? draws [^number]* $");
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

/** Reads a run of cards by the words before and after it. */
function readRun(run: number, subject: Subject | undefined, head: Words, cards: Word, tail: Words): Statement {
  const label = spell(head).replace(SETTING, "");
  const isDraw = DRAWN.test(label) || (!subject && DRAWN_AFTER.test(spell(tail)));
  const words = [...head, cards, ...tail];
  const reading = readTotal(words);
  const isBust = saysBust(words);
  const isGuess = reading?.isGuess !== false || UNSURE.test(spell(words));
  const read = { run, subject, total: reading?.total, isBust, isGuess };
  if (PILE.test(label) && !(isDraw && subject?.side)) return { kind: "pile", ...read };
  const beside = words.slice(head.findLastIndex(({ text }) => text === ":") + 1);
  // After the total, only a suit is a sign of a card. The rest may be talk, or an emoji that was not decoded.
  const end = tail.findIndex(({ meaning }) => meaning === "number" || meaning === "bust");
  const after = end < 0 ? [] : tail.slice(end);
  const hasFragment = hasCardFragment(beside.slice(0, beside.length - after.length)) || SUIT.test(spell(after));
  if (hasFragment) return { kind: "unreadable hand", subject };
  if (isDraw) return { kind: "draw", ...read };
  return reading && !TWO_OWNERS.test(label) ? { kind: "hand", ...read } : { kind: "unreadable hand", subject };
}

/** Reads a clause that shows cards. `firstRun` is the place of its first run among the line's. */
export function readCards(clause: Words, firstRun: number): Statement[] {
  const places = [...clause.keys()].filter((place) => clause[place]?.meaning === "cards");
  const start = clause.slice(0, places[0]);
  const { subject, rest } = readOwner(start);
  const statements = places.map((place, index) => {
    const head = index === 0 ? rest : clause.slice(at(places, index - 1) + 1, place);
    return readRun(firstRun + index, subject, head, at(clause, place), clause.slice(place + 1, places[index + 1]));
  });
  // One broken card makes two runs of a hand, and neither can be trusted.
  const isBroken =
    statements.some(({ kind }) => kind === "unreadable hand") ||
    statements.filter(({ kind }) => kind === "hand").length > 1;
  if (isBroken) return [{ kind: "unreadable hand", subject }];
  const before = spell(start.slice(0, start.length - rest.length));
  return statements.map((statement, index): Statement => {
    if (statement.kind !== "hand") return statement;
    if (TWO_OWNERS.test(before)) return { kind: "unreadable hand", subject: undefined };
    if (PILE.test(before)) return { ...statement, kind: "pile" };
    if (DRAWN.test(before)) return { ...statement, kind: "draw" };
    return hasUnknownVerb(start) || index < places.length - 1 ? { ...statement, isGuess: true } : statement;
  });
}
