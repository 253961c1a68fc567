// The words that programs print, English and Swedish, and the decoration that is taken off a line before it is read.

const anyOf = (words: string): string => `(?<![a-zåäö])(?:${words.replaceAll(" ", "|")})(?![a-zåäö])`;
const pattern = (source: string): RegExp => new RegExp(source, "i");

const PLAYER_WORDS = "player spelare spelaren spelarens gambler you your du din";
const DEALER_WORDS =
  "dealer dealers dealern dealerns giv given givens givare givaren bank banken banker croupier house";

export const DEALER = pattern(anyOf(DEALER_WORDS));
export const SIDE = pattern(anyOf(`${PLAYER_WORDS} ${DEALER_WORDS}`));
export const WINS = pattern(anyOf("wins? won winner vinner vann vinnare vinnaren"));
export const LOSES = pattern(anyOf("loses? lost förlorar förlorade"));
export const NOBODY_WINS = pattern(`^\\W*(?:it'?s a )?${anyOf("tie tied draw push oavgjort lika")}\\W*$`);
export const BUST = pattern(anyOf("bust busts busted tjock tjockt sprack spricker"));

/** A step of a game, as in `Player draws 5♣`. The hands are judged as they end. */
export const NARRATION = pattern(
  anyOf("draws? drew gets got takes took hits receives dealt deals first.card drar drog får fick tar"),
);

/** Cards that are no one's hand. */
export const PILE = pattern(
  anyOf("deck pile discards? discarded kortlek kortleken lek leken hög högen draghög slänghög"),
);

/** What a setting or a statistic says, as in `Player: 43%` or `Dealer: stands on 16`. */
export const FIGURE = pattern(
  `^[\\d.,/ ]*\\d$|%|${anyOf("wins? won loss losses games? rounds? stops? stands? stays? threshold limit vinst vinster spel stannar stopp")}`,
);

/** What may stand beside a side's name where a hand is to follow. */
export const HAND_WORD = new RegExp(anyOf("s hand cards has holds final kort har"), "gi");

const TOTAL_WORDS = "total totalt score sum summa value värde points? pts poäng";

/** What may stand between a hand's cards and its total. */
export const BEFORE_TOTAL = new RegExp(
  anyOf(`${TOTAL_WORDS} hand is of a for with worth är med bust busted tjock stands? stays? stannar nöjd`),
  "gi",
);

export const NO_HAND = pattern(
  `^(?:[\\W_0]|${anyOf(`none no cards? hand empty n/a did not play inga ingen kort ${TOTAL_WORDS}`)})*$`,
);

/** What JavaScript prints for a card that is not there. */
export const BROKEN = pattern(`${anyOf("undefined null nan object")}|\ufffd`);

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
export function undecorated(line: string): string {
  if (!DECORATED.test(line)) return line;
  const bare = line.replace(TERMINAL_CODE, "").replace(BOX, " ");
  if (!DECORATED.test(bare)) return bare;
  return bare
    .replace(GARBLED_SUIT, suitGarbledAs)
    .replace(/[^\S \ufeff]/g, " ")
    .replace(INVISIBLE, "");
}

const CARD_WORDS: Readonly<Record<string, string>> = {
  "♣": "clubs? klöver",
  "♦": "diamonds? ruter",
  "♥": "hearts? hjärter",
  "♠": "spades? spader",
  A: "ace ess äss",
  J: "jack knekt",
  Q: "queen dam",
  K: "king kung",
};
const CARD_WORD_PATTERNS = Object.entries(CARD_WORDS).map(
  ([sign, words]) => [sign, new RegExp(`(?:of )?${anyOf(words)}`, "gi")] as const,
);
export const CARD_WORD = pattern(anyOf(Object.values(CARD_WORDS).join(" ")));

/** `Ace of Spades` becomes `A ♠`, and `hjärter dam` becomes `♥ Q`. */
export function withCardSigns(text: string): string {
  return CARD_WORD_PATTERNS.reduce((signed, [sign, words]) => signed.replace(words, sign), text);
}
