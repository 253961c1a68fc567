// A line's outline is what its words mean, without its cards, numbers and names. `Dealer: J♣ (11)` and
// `Given: ♥5 ♠Kn (16)` both have the outline `dealer colon cards open figure close`.

import { CARDS } from "./find-cards.ts";

/** The words and signs that have a meaning, in English and Swedish. Any other word is a `name`. */
const VOCABULARY = {
  player: "player players spelare spelaren spelarens gambler seat plats you your you've you're du din",
  dealer:
    "dealer dealers dealern dealerns giv given givens givare givaren givarens bank banken bankens banker croupier house huset",
  wins: "win wins won victorious vinner vann vunnit segrar segrade",
  beats: "beats beat defeats slår slog",
  winner: "winner victory vinnare vinnaren segrare segraren seger vinst vinsten",
  loses: "lose loses lost loose looses förlorar förlorade förlorat",
  loser: "loser looser loss förlorare förloraren",
  beaten: "beaten defeated besegrad",
  result: "result resultat",
  tie: "tie tied draw push oavgjort lika",
  ties: "ties",
  bust: "bust busts busted tjock tjockt sprack spricker spruckit",
  draws: "draws drew gets got takes took hit hits receives received deals dealt picks drar drog får fick tar tog",
  stands:
    "stand stands stood stay stays stayed stop stops stopped satisfied stannar stannade stopp nöjd limit threshold gräns",
  hand: "hand hands card cards holds holding shows kort korten håller handen",
  total:
    "total totals totalt totalling totaling score sum summa summan value värde värdet handvalue handvärde worth point points pts poäng p",
  pile: "deck pile drawpile discardpile discard discards discarded used left remaining shuffled bottom top kortlek kortleken lek leken hög högen draghög draghögen slänghög slänghögen kvar understa",
  money: "$ € £ bet bets paid pays balance money chips credits coins stake kr sek satsar insats saldo pengar marker",
  round: "round game table turn runda omgång spel bord tur",
  // Of a rule or a tally, and so of no one game.
  general:
    "% if when unless who whoever goal aim rules must can should winners losers games rounds times losses overall most summary rate streak percent om när vem regler måste kan ska vinster förluster gånger omgångar rundor procent flest",
  best: "highest closest högst högsta närmast",
  yes: "true yes ja",
  not: "not no never didn't doesn't don't isn't hasn't false inte ej icke nej",
  none: "nobody neither nothing none empty ingen inga inget",
  versus: "vs versus against than mot än",
  is: "is was are does did do has have had är blev blir var har hade",
  the: "the a an this en",
  and: "and och",
  to: "to by till",
  of: "of for för av",
  own: "'s",
  filler:
    "with it its now then so on at in makes making giving which that final soft hard play plays played current currently goes also again always therefore automatically instantly med nu på så det går ger vilket alltid därför direkt",
  // What is left of a card that was printed or decoded wrongly.
  broken: "undefined null nan object infinity \ufffd",
  cards: CARDS,
  zero: "0",
  colon: ": = > ...",
  dash: "- – — −",
  comma: ", ;",
  stop: ". !",
  question: "?",
  slash: "/",
  open: "( [",
  close: ") ]",
  brace: "{ }",
};

type Meaning = keyof typeof VOCABULARY | "figure" | "name";

/** The names by which a form calls several meanings, between square brackets. */
const SETS: Readonly<Record<string, string>> = {
  side: "player dealer",
  number: "zero figure",
  outcome: "wins beats winner loses loser beaten",
  small: "is the and to of filler",
  mark: "colon dash comma stop slash open close",
};

export interface Word {
  readonly meaning: Meaning;
  /** The word in lower case. */
  readonly text: string;
}

const MEANINGS = new Map(
  Object.entries(VOCABULARY).flatMap(([meaning, words]) => words.split(" ").map((word) => [word, meaning as Meaning])),
);
export const KNOWN_WORDS: readonly string[] = [...MEANINGS.keys()].filter((word) => /^\p{L}+$/u.test(word));

/** What only joins words: as in `Player No 1`, `Player-1`, `Mr. Pink`, and `Dealer #1`, of whom there is just one. */
const JOINT =
  /\b(?:n[or]\.?|number|nummer) ?(?=\d)|(?<=\p{L})-(?=[\p{L}\d])|(?<=\b(?:mrs?|ms|dr))\.|(?<=dealer) ?#\d+/gu;

/** A number, a word, or any other sign. A word may hold letters that were not decoded. */
const WORD = /(?:(?<![\w\0-])[-−])?\d+(?:[.,]\d+)?|'s\b|\ufffd{0,9}\p{L}(?:\ufffd{0,9}\p{L}|'(?!s\b)\p{L})*|\.{3}|\S/gu;

const LONE_SUIT = /[♠-♧\u{1f0a0}-\u{1f0df}]/u;

function lookUp(text: string): Meaning | undefined {
  if (LONE_SUIT.test(text)) return "broken";
  if (/\d/.test(text) && text !== "0") return "figure";
  return MEANINGS.get(text) ?? (/\p{L}/u.test(text) ? "name" : undefined);
}

/** Splits a line whose cards are taken out. Signs with no meaning, such as emoji, are dropped. */
export function readWords(line: string): Word[] {
  const texts = line.toLowerCase().replaceAll("’", "'").replace(JOINT, " ").match(WORD) ?? [];
  return texts
    .map((text) => ({ meaning: lookUp(text), text }))
    .filter((word): word is Word => word.meaning !== undefined);
}

const LETTERS = new Map(
  [...Object.keys(VOCABULARY), "figure", "name"].map((meaning, index) => [meaning, String.fromCharCode(0x100 + index)]),
);

/** Writes each word's meaning as one letter, so that a regular expression can match words as it matches letters. */
export const outlineOf = (words: readonly Word[]): string => words.map(({ meaning }) => LETTERS.get(meaning)).join("");

/** Makes a regular expression for outlines from one that is written in meanings, such as `[side] is? the? winner`. */
export function outlinePattern(meanings: string, flags = ""): RegExp {
  const toLetters = (text: string): string =>
    text.replace(/<\w+>|[a-z]+/g, (name) => {
      const letters = LETTERS.get(name) ?? (SETS[name] && toLetters(SETS[name]));
      if (!letters && !name.startsWith("<")) throw new RangeError(`No word means ${name}.`);
      return letters ?? name;
    });
  return new RegExp(toLetters(meanings).replace(/\s/g, ""), flags);
}

/** So many outlines are remembered. With so few, those of a file whose lines are all new are soon collected again. */
export const REMEMBERED = 200;
