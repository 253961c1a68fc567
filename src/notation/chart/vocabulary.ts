// What one cell of a chart can say, in the plain words that a saved chart uses. synonyms.ts has the other words.
import type { Action } from "../../game/game.ts";
import { TWENTY_ONE } from "../../game/rules.ts";

/** The whole numbers from one to another. `to` is `Infinity` for `4+`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** The hands that a row is for. */
interface Hands extends Span {
  /** Whether the hands are soft, or `undefined` for a bare total. */
  readonly soft: boolean | undefined;
}

/** A cell with all that it can mean. Its place decides whether `4` is a total or a number of cards. */
export interface SheetCell {
  /** The cell as it was saved, for messages. */
  readonly written: string;
  /** The cell in lower case, with plain spaces and hyphens, and without the quotes that keep it text. */
  readonly text: string;
  /** Whether the cell is empty, or holds a mark for "does not apply". */
  readonly blank: boolean;
  readonly action: Action | undefined;
  /** The hands named by `hard 14`, `s16`, `16`, `soft 15-18` or `17+`. */
  readonly hands: Hands | undefined;
  /** The numbers of cards named by `2 cards`, `2`, `4+` or `two cards`. */
  readonly cards: Span | undefined;
  /** Which kind is named by a heading such as `soft` or `hard hands`. */
  readonly soft: boolean | undefined;
}

const ACTIONS = new Map<string, Action>([
  ["hit", "hit"],
  ["h", "hit"],
  ["draw", "hit"],
  ["stand", "stand"],
  ["s", "stand"],
]);

const NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const NUMBER_WORD = new RegExp(`(?<![a-z])(?:${NUMBER_WORDS.join("|")})(?![a-z])`, "g");

const LONGEST_NAME = 30;

/** The rest of a longer cell can only be a note, and normalising it may take quadratic time. */
const LONGEST_CELL = 200;

/** No hand is longer or higher than this before it is over. */
const LARGEST = TWENTY_ONE + 14;

function tidy(written: string): string {
  if (/^[a-z\d]*$/i.test(written)) return written.toLowerCase();
  return (
    written
      .replace(/\p{Cf}|\p{Cc}(?<!\s)/gu, "")
      .replace(/\s+/g, " ")
      .slice(0, LONGEST_CELL)
      // An undecoded character is a dash between two numbers. Elsewhere it is a space or a quote, and says nothing.
      .replace(/(?<=\d ?)\ufffd+(?= ?\d)/g, "-")
      .replaceAll("\ufffd", " ")
      .normalize("NFKC")
      .replace(/[\p{Pd}−]/gu, "-")
      .replace(/^(?:=(?=")|[\s"'‘’“”])+/u, "")
      .replace(/[\s_"'‘’“”]+/gu, " ")
      .trim()
      .toLowerCase()
  );
}

function readSpan(text: string): Span | undefined {
  if (!/^[\d <>≤≥u]/.test(text)) return undefined;
  // A spreadsheet may show a whole number with decimals or an exponent.
  const isNumber = /^\d+([.,]\d+)?(e\+?\d+)?$/.test(text);
  const words = isNumber ? String(Number(text.replace(",", "."))) : text.replaceAll(" ", "");
  const least = (/^(?:>=|≥)(\d+)$/.exec(words) ?? /^(\d+)(?:\+|ormore|andup)$/.exec(words))?.[1];
  const most = (/^(?:<=|≤|upto)(\d+)$/.exec(words) ?? /^(\d+)or(?:less|fewer)$/.exec(words))?.[1];
  const [, first, last = first] = /^(\d+)(?:(?:-|to)(\d+))?$/.exec(words) ?? [];
  if (!(least ?? most ?? first)) return undefined;
  const span = { from: Number(least ?? first ?? 1), to: Number(most ?? last ?? Number.POSITIVE_INFINITY) };
  return span.from >= 1 && span.from <= Math.min(span.to, LARGEST) ? span : undefined;
}

function readHands(text: string): Hands | undefined {
  if (text.length > LONGEST_NAME || !/\d/.test(text)) return undefined;
  const marked =
    /^(?<mark>hard|soft|h|s)[ :-]*(?<totals>.+)$/.exec(text) ??
    /^(?<totals>.+?) ?\(?(?<mark>hard|soft|h|s)\)?$/.exec(text);
  const { mark, totals = text } = marked?.groups ?? {};
  const span = readSpan(totals);
  return span && { ...span, soft: mark?.startsWith("s") };
}

function readCardCount(text: string): Span | undefined {
  const inDigits = text.replace(NUMBER_WORD, (word) => `${NUMBER_WORDS.indexOf(word)}`);
  return readSpan(inDigits.replace(/-? ?(cards?|kort|kaart(en)?)/, ""));
}

/** Reads all that a cell can mean. `text` is what the cell is taken to say, where that differs from what is written. */
export function readCell(written: string, text = tidy(written)): SheetCell {
  return {
    written,
    text,
    blank: /^(-*|·|#?n\/?a)$/.test(text),
    action: ACTIONS.get(text.replace(/[.!]$/, "")),
    hands: readHands(text),
    cards: readCardCount(text),
    soft: /^(hard|soft)( (hand|total)s?)?:?$/.test(text) ? text.startsWith("soft") : undefined,
  };
}

export const EMPTY: SheetCell = readCell("");
