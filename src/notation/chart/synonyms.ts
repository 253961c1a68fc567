// The other words that people write in a chart, English and Swedish, by the plain word that they mean.
import { wordRestorer } from "../text.ts";
import { readCell, type SheetCell } from "./vocabulary.ts";

const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  hit: ["twist", "take", "take a card", "hit me", "dra", "dra kort", "ta", "ta kort", "ta ett kort", "ett till"],
  stand: ["stay", "stick", "stop", "hold", "stanna", "stå", "stopp", "stoppa", "nöjd"],
  hard: ["hård", "hårda", "hårt"],
  soft: ["mjuk", "mjuka", "mjukt"],
  hands: ["händer"],
  total: ["sum", "points", "summa", "summor", "poäng"],
  "cards held": ["number of cards", "antal kort"],
  to: ["till"],
  "up to": ["at most", "upp till", "högst"],
  ">=": ["at least", "minst"],
  "<": ["under", "below", "less than", "mindre än"],
  ">": ["over", "above", "more than", "över", "mer än"],
  "or more": ["or higher", "or over", "and over", "and above", "eller mer", "eller fler", "eller högre"],
  "or less": ["or lower", "or under", "and under", "and below", "eller mindre", "eller färre", "eller lägre"],
  1: ["ett"],
  2: ["två"],
  3: ["tre"],
  4: ["fyra"],
  5: ["fem"],
};

const MEANINGS = new Map(Object.entries(SYNONYMS).flatMap(([plain, words]) => words.map((word) => [word, plain])));
const LONGEST_FIRST = [...MEANINGS.keys()].sort((a, b) => b.length - a.length);
const SYNONYM = new RegExp(`(?<![a-zåäö])(?:${LONGEST_FIRST.join("|")})(?![a-zåäö])`, "g");

export const restoreLetters = wordRestorer([...MEANINGS.keys()].flatMap((phrase) => phrase.split(" ")));

/** Markdown's emphasis, and the rule under its header. */
const MARKUP = /[*`]|^:?-+:?$/g;

/** Matches a heading such as `soft hands (ace counts 14)`. */
const HEADING_WITH_REMARK = /^(hard|soft)(?: (?:hand|total)s?)?(?: ?[(:,-] ?[a-zåäö]| (?:with|without|med|utan) ).*/;

/** Reads a cell again, with its synonyms replaced by the plain words. */
export function inPlainWords(cell: SheetCell): SheetCell {
  if (cell.action ?? cell.hands) return cell;
  const text = cell.text
    .replace(MARKUP, "")
    .replace(SYNONYM, (word) => MEANINGS.get(word) ?? word)
    .replace(/([<>]) ?(\d+)/, (_, sign, bound) => `${sign}=${Number(bound) + (sign === "<" ? -1 : 1)}`);
  const plain = text === cell.text ? cell : readCell(cell.written, text);
  const heading = plain.hands ? undefined : HEADING_WITH_REMARK.exec(text)?.[1];
  return heading ? readCell(cell.written, heading) : plain;
}
