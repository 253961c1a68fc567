// Takes the runs of cards out of a line.

import { lookUpCard, type NamedCard } from "../../../notation/cards.ts";
import { memoize } from "../../../support/memoize.ts";
import { CARDS_PLACEHOLDER, wordsFor } from "./words.ts";

/** The names of suits and ranks, by the sign that stands for each. */
const CARD_NAMES: Readonly<Record<string, string>> = {
  "♣": "club clubs klöver",
  "♦": "diamond diamonds ruter",
  "♥": "heart hearts hjärter",
  "♠": "spade spades spader",

  A: "ace ess äss",
  J: "jack knight knekt",
  Q: "queen dam",
  K: "king kung",
  2: "two två",
  3: "three tre",
  4: "four fyra",
  5: "five fem",
  6: "six sex",
  7: "seven sju",
  8: "eight åtta",
  9: "nine nio",
  10: "ten tio",
};
const SIGNS = new Map(
  Object.entries(CARD_NAMES).flatMap(([sign, names]) => names.split(" ").map((name) => [name, sign])),
);
const anyOf = (names: readonly string[]): string => `(?<![a-zåäö])(?:${names.join("|")})(?![a-zåäö])`;
const SUIT_NAME = new RegExp(anyOf([...SIGNS.keys()].filter((name) => /[♠-♧]/.test(SIGNS.get(name) ?? ""))), "i");
const CARD_NAME = new RegExp(`of (?=[♠-♧]|${SUIT_NAME.source})|${anyOf([...SIGNS.keys()])}`, "gi");

export const CARD_WORDS: readonly string[] = [...SIGNS.keys()];

/** Programs also print a rank as its number, and a ten as T. */
const NUMBERED_RANKS: Readonly<Record<string, string>> = { 1: "A", 11: "J", 12: "Q", 13: "K", 14: "A", t: "10" };

const RANK = "(?:1[0-4]?|kn|[2-9aejqdkt])";
const SUIT = "[♠-♧]";
const BETWEEN = `[ ,;+/·•'"\\[\\]()-]{0,6}?(?:(?:and|och|&) )?`;
const runOf = (card: string, between: string): string => `${card}(?:${between}${card})*`;

/** A run with the ranks first must not stop short of a rank, or `Player 1 ♣10 ♥7` would start with an ace. */
const SIGNED_RUN = new RegExp(
  `(?<![#\\w.])${runOf(`${RANK} ?${SUIT}`, BETWEEN)}(?!\\w| ${RANK} *[=([♠-♧])|${runOf(`${SUIT} ?${RANK}(?!\\w)`, BETWEEN)}`,
  "gi",
);

/** Without signs, cards are told from words by coming several together, or between a hand's colon and its total. */
const LETTERED = `\\b(?:${RANK}[cdhs]|[cdhs]${RANK})\\b`;
const UNSIGNED_RUN = new RegExp(
  `(?<=${anyOf(wordsFor("player", "dealer", "has", "holds", "card").map((word) => `${word}\\d*`))}[^:]{0,30}:[ '"[]{0,20})` +
    `${runOf(`(?:${LETTERED}|\\b${RANK}\\b)`, `[ ,'"]{1,6}`)}(?=[ '"\\]]*[([]\\d+[)\\]])|${LETTERED}(?:[ ,'"]{1,6}${LETTERED})+`,
  "gi",
);
export const HAS_SUIT = new RegExp(SUIT);

const parseCard = memoize((text): NamedCard => {
  const plain = text.replace(" ", "").replace(/1[1-4]?(?!0)|t/i, (rank) => NUMBERED_RANKS[rank.toLowerCase()] ?? rank);
  return lookUpCard(plain) as NamedCard;
});

const FIRST_SUIT = "♠".charCodeAt(0);

/**
 * Each rank's cards, one for each suit sign, by the rank's character code. A rank of two signs is filed under its second
 * sign's code plus 128.
 */
const CARDS_BY_CODE = Array<readonly NamedCard[] | undefined>(256).fill(undefined);
for (const name of "1 2 3 4 5 6 7 8 9 10 11 12 13 14 a e j kn q d k t".split(" ")) {
  const cards = [..."♠♡♢♣♤♥♦♧"].map((sign) => parseCard(name + sign));
  for (const spelt of [name, name.toUpperCase()])
    CARDS_BY_CODE[spelt.charCodeAt(name.length - 1) + 128 * (name.length - 1)] = cards;
}

/** Pairs off the ranks and the suits of a {@link SIGNED_RUN}, fast enough for millions of hands. */
function readSignedRun(text: string, from = 0, to = text.length): NamedCard[] {
  const cards: NamedCard[] = [];
  let ofRank: readonly NamedCard[] | undefined;
  let suit = -1;
  for (let place = from; place < to; place++) {
    const code = text.charCodeAt(place);
    const single = code < 128 ? CARDS_BY_CODE[code] : undefined;
    if (single) {
      const next = place + 1 < to ? Math.min(text.charCodeAt(place + 1), 127) : 0;
      const double = CARDS_BY_CODE[next + 128];
      // The word `and` would otherwise read as ranks.
      const isAnd = double !== undefined && (text[place] === "a" || text[place] === "A");
      ofRank = isAnd ? undefined : (double ?? single);
      if (double) place += isAnd ? 2 : 1;
    } else if (code >= FIRST_SUIT) suit = code - FIRST_SUIT;
    const card = suit >= 0 ? ofRank?.[suit] : undefined;
    if (!card) continue;
    cards.push(card);
    ofRank = undefined;
    suit = -1;
  }
  return cards;
}

const readUnsignedRun = (run: string): NamedCard[] => run.match(/\w+/g)?.map(parseCard) ?? [];

/** A line with its runs of cards taken out. What is left comes again from game to game. */
export interface SplitLine {
  /** The line with a {@link CARDS_PLACEHOLDER} for each run. */
  readonly outline: string;
  readonly runs: readonly (readonly NamedCard[])[];
}

function takeRuns(text: string, run: RegExp, readRun: (run: string) => NamedCard[]): SplitLine {
  const runs: NamedCard[][] = [];
  const outline = text.replace(run, (found) => {
    runs.push(readRun(found));
    return CARDS_PLACEHOLDER;
  });
  return { outline, runs };
}

/** Splits a line into its runs of cards and the text around them. */
export function findCards(text: string): SplitLine {
  if (!HAS_SUIT.test(text) && !SUIT_NAME.test(text)) return takeRuns(text, UNSIGNED_RUN, readUnsignedRun);
  // `Ace of Spades` becomes `A ♠`, and `hjärter dam` becomes `♥ Q`.
  const inSigns = text.replace(CARD_NAME, (name) => SIGNS.get(name.toLowerCase()) ?? "");
  return takeRuns(inSigns, SIGNED_RUN, readSignedRun);
}

/** Takes out only a line's first run, whose first suit is at `suit` or later. That is all that most lines need. */
export function findFirstRun(
  text: string,
  suit: number,
): { head: string; cards: NamedCard[]; tail: string } | undefined {
  SIGNED_RUN.lastIndex = Math.max(suit - "10 ".length, 0);
  const found = SIGNED_RUN.exec(text);
  if (!found) return undefined;
  return {
    head: text.slice(0, found.index),
    cards: readSignedRun(text, found.index, SIGNED_RUN.lastIndex),
    tail: text.slice(SIGNED_RUN.lastIndex),
  };
}
