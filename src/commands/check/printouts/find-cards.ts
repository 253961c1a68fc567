// Takes the cards out of a line. A fan is some cards side by side, such as `9♥, J♠`.

import { lookUpCard, type NamedCard } from "../../../notation/cards.ts";

const SUIT_NAMES = {
  "♣": "clubs club klöver",
  "♦": "diamonds diamond ruter",
  "♥": "hearts heart hjärter",
  "♠": "spades spade spader",
};
const RANK_NAMES = {
  ...{ A: "ace ess äss", J: "jack knight knekt", Q: "queen dam", K: "king kung", 10: "ten tio" },
  ...{ 2: "two två", 3: "three tre", 4: "four fyra", 5: "five fem" },
  ...{ 6: "six sex", 7: "seven sju", 8: "eight åtta", 9: "nine nio" },
};
const SIGNS = new Map(
  Object.entries({ ...SUIT_NAMES, ...RANK_NAMES }).flatMap(([sign, names]) =>
    names.split(" ").map((name) => [name, sign]),
  ),
);
export const CARD_WORDS: readonly string[] = [...SIGNS.keys()];

const anyOf = (names: object): string =>
  `(?<![a-zåäö])(?:${Object.values(names).join(" ").replaceAll(" ", "|")})(?![a-zåäö])`;
const SUIT = "[♠-♧]";
const ANY_SUIT = `(?:${SUIT}|${anyOf(SUIT_NAMES)})`;
const CARD_WORD = new RegExp(
  `${anyOf(SUIT_NAMES)}|of (?=${ANY_SUIT})|${anyOf(RANK_NAMES)}(?= ?(?:of )?${ANY_SUIT})|(?<=${ANY_SUIT} ?)${anyOf(RANK_NAMES)}`,
  "gi",
);

/** Writes `Ace of Spades` as `A ♠`, and `hjärter dam` as `♥ Q`. */
export const inSigns = (text: string): string => text.replace(CARD_WORD, (word) => SIGNS.get(word.toLowerCase()) ?? "");

const RANK = "(?:1[0-4]?|kn|[2-9aejqdkt])";
const LETTERED = `\\b(?:${RANK}[cdhs]|[cdhs]${RANK})\\b`;
const BETWEEN = `[ ,;+/·•'"\\[\\]()-]{0,6}?(?:(?:and|och|&) )?`;
const GAP = `(?:[ ,'"]{1,6}|\\] ?\\[)`;
/** No pack has more cards, and with a limit a search through a long line takes linear time. */
const fanOf = (card: string): string => `${card}(?:${BETWEEN}${card}){0,499}`;

/** In `Player 1 ♣ 10 ♥ 7 (17)` and `Score: 14 ♣ 7 ♥ 7`, the first number is no rank, and the last is no total. */
const STOPS_SHORT = ` ${RANK}(?: *[=([,♠-♧]| [a-zåäö]+:|(?<=[a-z]|(?:score|sum|poäng): \\d+ ${SUIT}.{0,99})\\b)`;
const SIGNED_FAN = `(?<![#\\w.])${fanOf(`${RANK} ?${SUIT}`)}(?!\\w|${STOPS_SHORT})|${fanOf(`${SUIT} ?${RANK}(?!\\w)`)}`;

/** The pattern of what can only be cards. One card with a letter for its suit may be a word, such as `as`. */
export const CLEAR_FAN = `${SIGNED_FAN}|${LETTERED}(?:${GAP}${LETTERED}){1,20}`;

/** The pattern of what is cards only where a hand belongs, such as `Kh` or `10 7`. */
export const UNSIGNED_FAN = `(?:${LETTERED}|\\b${RANK}\\b)(?:${GAP}(?:${LETTERED}|\\b${RANK}\\b)){0,20}`;

const FAN = new RegExp(`${CLEAR_FAN}|(?<=:[ '"[]{0,20})${UNSIGNED_FAN}(?=[ ,'"\\]]*[([]\\d+[)\\]])`, "gi");
const SIGNED = new RegExp(SIGNED_FAN, "yi");
export const HAS_SUIT = new RegExp(ANY_SUIT, "i");

/** Programs also print a rank as its number, and a ten as T. */
const NUMBERED_RANKS: Readonly<Record<string, string>> = { 1: "A", 11: "J", 12: "Q", 13: "K", 14: "A", t: "10" };

const readCard = (text: string): NamedCard =>
  lookUpCard(text.replace(/1[1-4]?(?!0)|t/i, (rank) => NUMBERED_RANKS[rank.toLowerCase()] ?? rank)) as NamedCard;

const SUIT_SIGNS = [..."♠♡♢♣♤♥♦♧"];

/** Each rank's cards, one for each suit sign, by the character codes of the rank's one or two signs. */
const CARDS_BY_RANK = Array<readonly NamedCard[] | undefined>(128 * 128).fill(undefined);
for (const rank of "1 2 3 4 5 6 7 8 9 10 11 12 13 14 a e j q d k t A E J Q D K T kn kN Kn KN".split(" "))
  CARDS_BY_RANK[rank.charCodeAt(0) + 128 * (rank.charCodeAt(1) || 0)] = SUIT_SIGNS.map((suit) => readCard(rank + suit));

const FIRST_SUIT = "♠".charCodeAt(0);
const SPACE = " ".charCodeAt(0);

/** Reads a fan that has suit signs, between two places in a text. It looks beside each suit, which is quick. */
function readSignedFan(text: string, from: number, to: number): NamedCard[] {
  const cards: NamedCard[] = [];
  const step = text.charCodeAt(from) >= FIRST_SUIT ? 1 : -1;
  for (let place = from; place < to; place++) {
    const suit = text.charCodeAt(place) - FIRST_SUIT;
    if (suit < 0) continue;
    const near = place + (text.charCodeAt(place + step) === SPACE ? 2 * step : step);
    const one = text.charCodeAt(near);
    const other = near + step >= from && near + step < to ? Math.min(text.charCodeAt(near + step), 127) : 0;
    const ofRank = CARDS_BY_RANK[step > 0 ? one + 128 * other : other + 128 * one] ?? CARDS_BY_RANK[one];
    cards.push(ofRank?.[suit] as NamedCard);
  }
  return cards;
}

/** Reads what one of the patterns above has matched. */
export const readFan = (fan: string): NamedCard[] =>
  /[♠-♧]/.test(fan) ? readSignedFan(fan, 0, fan.length) : (fan.match(/\w+/g) ?? []).map(readCard);

/** Stands for a fan of cards in a line. It is a control character, so no line holds it once its decoration is gone. */
export const CARDS = "\0";

/** Splits a line into its fans of cards, and the rest, with {@link CARDS} for each fan. */
export function findCards(text: string): { rest: string; fans: NamedCard[][] } {
  const fans: NamedCard[][] = [];
  const rest = inSigns(text).replace(FAN, (fan) => {
    fans.push(readFan(fan));
    return CARDS;
  });
  return { rest, fans };
}

/** Gives the place of the first suit sign, or −1. In a short line a loop is quicker than a search. */
export function findSuit(text: string): number {
  for (let place = 0; place < text.length; place++) {
    const suit = text.charCodeAt(place) - FIRST_SUIT;
    if (suit >= 0 && suit < SUIT_SIGNS.length) return place;
  }
  return -1;
}

/** Takes out only the fan that starts at a suit sign, or at the rank before it. That is all that most lines need. */
export function findFanAt(text: string, suit: number): { before: string; fan: NamedCard[]; after: string } | undefined {
  for (let start = Math.max(suit - "10 ".length, 0); start <= suit; start++) {
    SIGNED.lastIndex = start;
    const mayStart = start === suit || CARDS_BY_RANK[text.charCodeAt(start)] !== undefined;
    if (!mayStart || !SIGNED.test(text)) continue;
    const end = SIGNED.lastIndex;
    return { before: text.slice(0, start), fan: readSignedFan(text, start, end), after: text.slice(end) };
  }
  return undefined;
}
