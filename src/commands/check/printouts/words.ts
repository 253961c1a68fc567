// Gives each word of a line a meaning, and matches shapes of meanings such as `player is the winner`.

/** What the words that programs print mean, in English and Swedish. Any other word may be a name. */
const VOCABULARY = {
  player: "player spelare spelaren spelarens gambler seat plats you your you've you're du din dina",
  dealer:
    "dealer dealers dealern dealerns giv given givens givare givaren givarens bank banken bankens banker croupier house huset",
  wins: "win wins won victorious vinner vann vunnit segrar segrade",
  beats: "beats beat defeats slår slog",
  winner: "winner victory vinnare vinnaren segrare segraren seger vinst vinsten",
  loses: "lose loses lost loose looses förlorar förlorade förlorat",
  loser: "loser looser loss förlorare förloraren",
  beaten: "beaten defeated besegrad",
  nobody: "nobody neither nothing none empty ingen inga inget tom",
  tie: "tie ties tied draw push oavgjort lika",
  not: "not no never didn't doesn't don't isn't hasn't false inte ej icke nej",
  bust: "bust busts busted tjock tjockt sprack spricker spruckit",
  draws:
    "draws drew drawn drawing gets got takes took hit hits receives received dealt deals dealing gives picks new next first drar dra drog får fick tar tog nytt nästa första",
  has: "has have had har hade",
  holds: "holds hold holding hand shows showing with håller handen med",
  card: "card cards kort korten",
  stands: "stand stands stood standing stay stays stayed stop stops stopped satisfied stannar stannade stopp nöjd",
  total:
    "total totals totalt totalling totaling score sum summa summan value värde värdet handvalue handvärde point points pts poäng p",
  pile: "deck pile drawpile discardpile discard discards discarded left remaining shuffled bottom top kortlek kortleken lek leken hög högen draghög draghögen slänghög slänghögen kvar understa",
  setting: "threshold limit gräns",
  statistic:
    "players winners losers games rounds times losses overall most summary rate streak percent vinster förluster gånger omgångar rundor procent flest",
  money: "bet bets paid pays balance money chips credits coins stake kr sek satsar insats saldo pengar marker",
  condition: "if when unless who whoever may goal aim rules om när vem regler",
  modal: "must can will should måste kan ska",
  always: "always alltid",
  versus: "vs versus against than mot än",
  broken: "undefined null nan object infinity",
  is: "is was are does did do är blev blir var",
  the: "the a an this en",
  and: "and och",
  to: "to for of by till för av",
  filler:
    "it it's its now then so on at in or eller worth makes making giving which that final turn round game table result nr number soft hard play plays played current currently goes also again therefore automatically instantly n nu på så det går ger vilket tur runda omgång spel resultat därför direkt",
} as const;

const OTHER_MEANINGS = ["cards", "suit", "number", "other"] as const;

type Meaning = keyof typeof VOCABULARY | (typeof OTHER_MEANINGS)[number] | "mark";

export interface Word {
  readonly meaning: Meaning;
  /** The word as it was printed. */
  readonly text: string;
  /** The number after a word for the player, as in `Player #2`. */
  readonly seat?: number;
}

export type Words = readonly Word[];

const MEANINGS = new Map(
  Object.entries(VOCABULARY).flatMap(([meaning, words]) => words.split(" ").map((word) => [word, meaning as Meaning])),
);

export const KNOWN_WORDS: readonly string[] = [...MEANINGS.keys()];

export const wordsFor = (...meanings: (keyof typeof VOCABULARY)[]): string[] =>
  meanings.flatMap((meaning) => VOCABULARY[meaning].split(" "));

/** Stands for a run of cards in a line. Decoration is gone by then, so no line holds it. */
export const CARDS_PLACEHOLDER = "\0";

/** The kinds of word, in the order in which they are tried. Other signs, such as emoji, are dropped. */
const WORD = new RegExp(
  [
    /(?<number>(?:(?<![\w-])[-−])?\d+(?:[.,]\d+)?)/u,
    /(?<suit>[♠-♧\u{1f0a0}-\u{1f0df}])/u,
    /(?<money>[$€£])/u,
    // A name may hold a letter that was not decoded. After a lone capital, that is a card's suit.
    /(?=\ufffd*(?:\p{Ll}|\p{L}\ufffd*\p{Ll}|\p{L}{2}))[\p{L}\ufffd]+(?:['’]\p{L}+)?|\p{L}(?:['’]\p{L}+)?/u,
    /(?<mark>\.{2,}|[:()[\]{}=.!,;%/>-]|(?<=\p{L}{2})\?)/u,
    /(?<broken>[\ufffd?])/u,
    new RegExp(`(?<cards>${CARDS_PLACEHOLDER})`),
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/** What may stand between a word for the player and the seat's number. */
const SEAT = /^(?:[ _#-]|n[or]\b\.?|number|nummer)*(\d+)(?![.,]\d|\d)(?:['’]s\b)?/i;

/** `Players hand` is one player's, with the apostrophe left out. */
const PLAYERS_OWN = /\bplayers(?='? (?:hand|cards|score|points|total|turn)\b)/gi;

/** There is only one dealer, so the number in `Dealer #1` says nothing. */
const DEALERS_NUMBER = /(?<=\bdealer) ?#\d+/gi;

/** The full stop in `Mr. Pink` ends no sentence. */
const TITLES_STOP = /(?<=\b(?:Mrs?|Ms|Dr))\./g;

function lookUp(text: string): Meaning {
  const plain = text.toLowerCase().replace("’", "'");
  const meaning = MEANINGS.get(plain) ?? MEANINGS.get(plain.replace(/'s$/, "")) ?? "other";
  // A capital A is a card that has lost its suit, and Will and Tom are names.
  return /^(?:A|Will|Tom)$/.test(text) ? "other" : meaning;
}

/** Splits a line into words. A seat's number becomes part of the word for the player. */
export function readWords(printed: string): Word[] {
  const line = printed.replace(PLAYERS_OWN, "player's").replace(DEALERS_NUMBER, "").replace(TITLES_STOP, " ");
  const words: Word[] = [];
  WORD.lastIndex = 0;
  for (let found = WORD.exec(line); found; found = WORD.exec(line)) {
    const { 0: text, groups = {} } = found;
    const meaning = (Object.keys(groups).find((name) => groups[name] !== undefined) as Meaning) ?? lookUp(text);
    const seat = meaning === "player" && !/^(?:you|d[ui])/i.test(text) ? SEAT.exec(line.slice(WORD.lastIndex)) : null;
    WORD.lastIndex += seat?.[0].length ?? 0;
    words.push({ meaning, text: text.startsWith("..") ? ":" : text, seat: seat ? Number(seat[1]) : undefined });
  }
  return words;
}

/** A letter for each meaning, so that a regular expression can match words as it matches letters. */
const LETTERS = new Map(
  [...Object.keys(VOCABULARY), ...OTHER_MEANINGS].map((meaning, index) => [
    meaning,
    String.fromCharCode(0x100 + index),
  ]),
);

/** Names for sets of meanings, to use between square brackets in a shape. */
const SETS = new Map([
  ["side", "player dealer"],
  ["outcome", "wins beats winner loses loser beaten"],
  ["small", "is the and to filler"],
  ["mark", String.raw`:()\[\]{}=.!,;%/>?\-`],
]);

/** Writes words as one letter each, and marks as themselves. A place in the spelling is a place among the words. */
export const spell = (words: Words): string => words.map(({ meaning, text }) => LETTERS.get(meaning) ?? text).join("");

/**
 * Makes a regular expression for spelt words from a pattern of meanings, such as `[side] is? the? winner`, or from a list
 * of patterns of which any may match.
 */
export function shape(patterns: string | readonly string[], flags = ""): RegExp {
  const toLetters = (text: string): string =>
    text.replace(/[a-z]+/g, (name) => {
      const set = SETS.get(name);
      const letters = set ? toLetters(set) : LETTERS.get(name);
      if (!letters) throw new RangeError(`No word means ${name}.`);
      return letters;
    });
  return new RegExp(toLetters([patterns].flat().join("|")).replace(/\s/g, ""), flags);
}

export const isSide = (word: Word | undefined): boolean => word?.meaning === "player" || word?.meaning === "dealer";
