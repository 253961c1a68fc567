// The first step: a line becomes its runs of cards, and the words around them.

import type { Rank } from "../../../game/card.ts";
import { lookUpCard, type NamedCard } from "../../../notation/cards.ts";
import { wordRestorer } from "../../../notation/text.ts";
import { memoize } from "../../../support/memoize.ts";

/** What the words that programs print mean, in English and Swedish. Any other word may be a name. */
const VOCABULARY = {
  player: "player spelare spelaren spelarens gambler seat plats you your du din",
  dealer:
    "dealer dealers dealern dealerns giv given givens givare givaren givarens bank banken bankens banker croupier house huset",
  wins: "win wins won winner beats beat victory victorious vinner vann vunnit vinnare vinnaren slår segrar seger",
  loses: "lose loses lost loser beaten defeated förlorar förlorade förlorat förlorare",
  nobody: "nobody neither ingen",
  tie: "tie tied draw push oavgjort lika",
  not: "not no never didn't doesn't don't isn't hasn't false inte ej icke nej",
  bust: "bust busts busted tjock tjockt sprack spricker spruckit",
  draws:
    "draws drew drawn drawing gets got takes took hit hits receives received dealt deals dealing gives picks new next first drar dra drog får fick tar tog nytt nästa första",
  holds: "has have had holds hold holding hand cards card shows showing with har håller handen kort med",
  stands: "stand stands stood standing stay stays stayed stop stops stopped satisfied stannar stannade stopp nöjd",
  total: "total totalt totalling totaling score sum summa summan value värde point points pts poäng p",
  pile: "deck pile discard discards discarded left remaining shuffled kortlek kortleken lek leken hög högen draghög draghögen slänghög slänghögen kvar",
  statistic:
    "players games rounds times losses ties overall most summary rate streak percent threshold limit vinst vinster förluster gånger omgångar procent flest",
  money: "bet bets paid pays balance money chips credits coins stake kr satsar insats saldo pengar marker",
  condition: "if when unless who whoever must can will should always om när måste kan ska alltid",
  versus: "vs versus against mot",
  broken: "undefined null nan object infinity",
  filler:
    "the a an is was it it's its of for and now then so on at to in worth makes making giving which that final turn round game nr number soft hard is did does play none empty n är och nu för på blir tur runda omgång spel inga",
} as const;

export type Meaning = keyof typeof VOCABULARY | "cards" | "suit" | "number" | "mark" | "other";

export interface Word {
  readonly meaning: Meaning;
  /** As it was printed. */
  readonly text: string;
}

const MEANINGS = new Map(
  Object.entries(VOCABULARY).flatMap(([meaning, words]) => words.split(" ").map((word) => [word, meaning as Meaning])),
);

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes are what it is to find
const TERMINAL_CODE = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)?/g;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Variation_Selector}]/gu;
const BOX = /[\u2500-\u259f|]/g;

/** A suit in UTF-8 that Windows has read in code page 437, 850 or 1252, as PowerShell does with a program's output. */
const GARBLED_SUIT = /[ΓÔ]Ö[úªÑá]|â™[£¦¥\u00a0]/g;
const suitGarbledAs = (text: string): string => "♣♦♥♠♣♦♥♠".charAt("úªÑá£¦¥\u00a0".indexOf(text.charAt(2)));

/** Anything but plain ASCII and suits, and the bar, which draws boxes. */
const DECORATED = /[^ -{}~♠-♧]/;

/** A line without colours, boxes and invisible signs. */
export function stripDecoration(line: string): string {
  if (!DECORATED.test(line)) return line;
  const bare = line.replace(TERMINAL_CODE, "").replace(BOX, " ");
  if (!DECORATED.test(bare)) return bare;
  return restoreLetters(bare)
    .replaceAll("❤", "♥")
    .replace(GARBLED_SUIT, suitGarbledAs)
    .replace(/[^\S \ufeff]/g, " ")
    .replace(INVISIBLE, "");
}

/** The names of suits and ranks, by the sign that stands for each. */
const CARD_NAMES: Readonly<Record<string, string>> = {
  "♣": "club clubs klöver",
  "♦": "diamond diamonds ruter",
  "♥": "heart hearts hjärter",
  "♠": "spade spades spader",

  A: "ace ess äss",
  J: "jack knekt",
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
const CARD_NAME = new RegExp(`(?:of (?=${SUIT_NAME.source}))?(${anyOf([...SIGNS.keys()])})`, "gi");

const restoreLetters = wordRestorer([...MEANINGS.keys(), ...SIGNS.keys()]);

/** Programs also print a rank as its number, and a ten as T. */
const NUMBERED_RANKS: Readonly<Record<string, string>> = { 1: "A", 11: "J", 12: "Q", 13: "K", 14: "A", t: "10" };

const RANK = "(?:1[0-4]?|kn|[2-9aejqdkt])";
const SUIT = "[♠-♧]";
const BETWEEN = `[ ,;+'"\\[\\]()-]{0,6}?(?:(?:and|och|&) )?`;
const runOf = (card: string, between: string): string => `${card}(?:${between}${card})*`;

/** A run with the ranks first must not stop short of a rank, or `Player 1 ♣10 ♥7` would start with an ace. */
const SIGNED_RUN = new RegExp(
  `(?<![#\\w.])${runOf(`${RANK} ?${SUIT}`, BETWEEN)}(?!\\w| ${RANK} *[=([♠-♧])|${runOf(`${SUIT} ?${RANK}(?!\\w)`, BETWEEN)}`,
  "gi",
);

/** Without signs, cards are told from words by coming several together, or between a hand's colon and its total. */
const LETTERED = `\\b(?:${RANK}[cdhs]|[cdhs]${RANK})\\b`;
const UNSIGNED_RUN = new RegExp(
  `(?<=${anyOf(`${VOCABULARY.player} ${VOCABULARY.dealer} ${VOCABULARY.holds}`.split(" ").map((word) => `${word}\\d*`))}[^:]{0,30}:[ '"[]{0,20})` +
    `${runOf(`(?:${LETTERED}|\\b${RANK}\\b)`, `[ ,'"]{1,6}`)}(?=[ '"\\]]*[([]\\d+[)\\]])|${LETTERED}(?:[ ,'"]{1,6}${LETTERED})+`,
  "gi",
);
export const HAS_SUIT = new RegExp(SUIT);

const parseCard = memoize((text): NamedCard => {
  const plain = text.replace(" ", "").replace(/1[1-4]?(?!0)|t/i, (rank) => NUMBERED_RANKS[rank.toLowerCase()] ?? rank);
  return lookUpCard(plain) as NamedCard;
});

const FIRST_SUIT = "♠".charCodeAt(0);
const SUITS_BY_CODE = [..."♠♡♢♣♤♥♦♧"].map((sign) => parseCard(`A${sign}`).suit);

/** By character code. A rank of two signs has its second sign's, plus 128. */
const RANKS_BY_CODE = Array<Rank | undefined>(256).fill(undefined);
for (const name of "1 2 3 4 5 6 7 8 9 10 11 12 13 14 a e j kn q d k t".split(" ")) {
  for (const spelt of [name, name.toUpperCase()]) {
    RANKS_BY_CODE[spelt.charCodeAt(name.length - 1) + 128 * (name.length - 1)] = parseCard(`${name}♠`).rank;
  }
}

/** Pairs off the ranks and the suits of a {@link SIGNED_RUN}, fast enough for millions of hands. */
function readSignedRun(run: string): NamedCard[] {
  const cards: NamedCard[] = [];
  let rank: Rank | undefined;
  let suit: NamedCard["suit"];
  for (let place = 0; place < run.length; place++) {
    const code = run.charCodeAt(place);
    const next = place + 1 < run.length ? Math.min(run.charCodeAt(place + 1), 127) : 0;
    if (code >= FIRST_SUIT) suit = SUITS_BY_CODE[code - FIRST_SUIT];
    else if (RANKS_BY_CODE[code] && RANKS_BY_CODE[next + 128]) {
      // The word `and` would otherwise read as ranks.
      const isAnd = run[place] === "a" || run[place] === "A";
      rank = isAnd ? undefined : RANKS_BY_CODE[next + 128];
      place += isAnd ? 2 : 1;
    } else rank = RANKS_BY_CODE[code] ?? rank;
    if (!rank || !suit) continue;
    cards.push({ rank, suit });
    rank = suit = undefined;
  }
  return cards;
}

const readUnsignedRun = (run: string): NamedCard[] => run.match(/\w+/g)?.map(parseCard) ?? [];

/** Stands for a run of cards in a line's outline. Decoration is gone by then, so no line holds it. */
export const CARDS_PLACEHOLDER = "\0";

/** A line with its runs of cards taken out. What is left comes again from game to game. */
export interface SplitLine {
  /** Its outline up to the last run, with a {@link CARDS_PLACEHOLDER} for each earlier one, and the rest of it. */
  readonly head: string;
  readonly tail: string;
  readonly runs: readonly (readonly NamedCard[])[];
}

/** @param from Where a run may start at the earliest. */
function takeRuns(text: string, hasSuits: boolean, from = 0): SplitLine {
  const run = hasSuits ? SIGNED_RUN : UNSIGNED_RUN;
  const runs: NamedCard[][] = [];
  let head = "";
  let tail = text;
  run.lastIndex = from;
  for (let found = run.exec(text); found; found = hasSuits && !HAS_SUIT.test(tail) ? null : run.exec(text)) {
    head += (runs.length > 0 ? CARDS_PLACEHOLDER : "") + text.slice(text.length - tail.length, found.index);
    tail = text.slice(run.lastIndex);
    runs.push(hasSuits ? readSignedRun(found[0]) : readUnsignedRun(found[0]));
  }
  return { head, tail, runs };
}

/** @param suit The place of the first suit, or −1. */
export function findCards(text: string, suit = text.search(HAS_SUIT)): SplitLine {
  if (suit >= 0) return takeRuns(text, true, Math.max(suit - "10 ".length, 0));
  if (!SUIT_NAME.test(text)) return takeRuns(text, false);
  // `Ace of Spades` becomes `A ♠`, and `hjärter dam` becomes `♥ Q`.
  return takeRuns(
    text.replace(CARD_NAME, (_, name) => SIGNS.get(name.toLowerCase()) ?? name),
    true,
  );
}

/** A number keeps its sign and decimals. A mark is punctuation that tells something; the rest is dropped. */
const WORD =
  /(?<number>(?:(?<![\w-])[-−])?\d+(?:[.,]\d+)?)|(?<suit>[♠-♧\u{1f0a0}-\u{1f0df}])|(?<mark>[:()[\]{}=.!,;%/>-])|(?<broken>\ufffd|\?(?!\s*$)|(?<=\W)\?)|\p{L}+(?:['’]\p{L}+)?|\0/gu;

export function readWords(outline: string): Word[] {
  return [...outline.matchAll(WORD)].map(({ 0: text, groups = {} }) => {
    const plain = text.toLowerCase().replace("’", "'");
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined) as Meaning | undefined;
    // A capital A is a card that has lost its suit.
    const known = text === "A" ? undefined : (MEANINGS.get(plain) ?? MEANINGS.get(plain.replace(/'s$/, "")));
    return { text, meaning: kind ?? (text === CARDS_PLACEHOLDER ? "cards" : (known ?? "other")) };
  });
}
