import type { Action } from "../../game/game.ts";
import { TWENTY_ONE } from "../../game/rules.ts";

/** The whole numbers from one to another. `to` is `Infinity` for `4+`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** The hands that a row is for. */
interface RowName extends Span {
  /** `undefined` for a bare total. */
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

const LONGEST_NAME = 30;

/** No hand is longer or higher than this before it is over. */
const LARGEST = TWENTY_ONE + 14;

/**
 * @param cell A cell as it was saved.
 * @returns Its text in lower case, with plain spaces and hyphens, and without the quotes that keep it text.
 */
export function tidy(cell: string): string {
  return cell
    .normalize("NFKC")
    .replace(/\p{Cf}|\p{Cc}(?<!\s)/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/^(?:=(?=")|[\s"'‘’“”])+/u, "")
    .split(/[\s_"'‘’“”]+/u)
    .join(" ")
    .trim()
    .toLowerCase();
}

function readSpan(text: string): Span | undefined {
  // A spreadsheet may show a whole number with decimals or an exponent.
  const isNumber = /^\d+([.,]\d+)?(e\+?\d+)?$/.test(text);
  const words = isNumber ? String(Number(text.replace(",", "."))) : text.replaceAll(" ", "");
  const [, least] = /^(?:>=|≥)(\d+)$/.exec(words) ?? /^(\d+)(?:\+|ormore|andup)$/.exec(words) ?? [];
  const [, most] = /^(?:<=|≤|upto)(\d+)$/.exec(words) ?? /^(\d+)or(?:less|fewer)$/.exec(words) ?? [];
  const [, first, last = first] = /^(\d+)(?:(?:-|to)(\d+))?$/.exec(words) ?? [];
  if (!(least ?? most ?? first)) return undefined;
  const span = { from: Number(least ?? first ?? 1), to: Number(most ?? last ?? Number.POSITIVE_INFINITY) };
  return span.from >= 1 && span.from <= Math.min(span.to, LARGEST) ? span : undefined;
}

/**
 * @param text A tidied cell.
 * @returns The action that it names, if any.
 */
export function readAction(text: string): Action | undefined {
  return ACTIONS.get(text.replace(/[.!]$/, ""));
}

/**
 * @param text A tidied cell.
 * @returns Whether it is empty, or holds a mark for "does not apply".
 */
export function isBlank(text: string): boolean {
  return /^(-*|·|#?n\/?a)$/.test(text);
}

/**
 * @param text A tidied cell, such as `hard 14`, `s16`, `16`, `soft 15-18` or `17+`.
 * @returns The hands that it names, if any.
 */
export function readRowName(text: string): RowName | undefined {
  if (text.length > LONGEST_NAME) return undefined;
  const marked =
    /^(?<mark>hard|soft|h|s)[ :-]*(?<totals>.+)$/.exec(text) ??
    /^(?<totals>.+?) ?\(?(?<mark>hard|soft|h|s)\)?$/.exec(text);
  const { mark, totals = text } = marked?.groups ?? {};
  const span = readSpan(totals);
  return span && { ...span, soft: mark?.startsWith("s") };
}

/**
 * @param text A tidied cell, such as `2 cards`, `2`, `4+` or `two cards`.
 * @returns The numbers of cards that it names, if any.
 */
export function readColumnName(text: string): Span | undefined {
  const inDigits = text.replace(/[a-z]+/g, (word) =>
    NUMBER_WORDS.includes(word) ? `${NUMBER_WORDS.indexOf(word)}` : word,
  );
  return readSpan(inDigits.replace(/-? ?(cards?|kort|kaart(en)?)/, ""));
}

/**
 * @param text A tidied cell, such as `soft` or `hard hands`.
 * @returns Whether it heads soft hands or hard ones, or `undefined` if it is no such heading.
 */
export function readSoftness(text: string): boolean | undefined {
  return /^(hard|soft)( (hand|total)s?)?:?$/.test(text) ? text.startsWith("soft") : undefined;
}
