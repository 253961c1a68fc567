// The forms that a user teaches with `--form KIND=PATTERN`, and the form to start from for a line that was not read.

import type { Side } from "../../../game/rules.ts";
import { InputError, quote } from "../../../support/input-error.ts";
import { memoize } from "../../../support/memoize.ts";
import { stripDecoration } from "./decoration.ts";
import { CARDS, CLEAR_FAN, findCards, inSigns, readFan, UNSIGNED_FAN } from "./find-cards.ts";
import { readMark } from "./forms.ts";
import { REMEMBERED, readWords } from "./outline.ts";
import type { ReadLine, Statement } from "./statement.ts";

/** Reads a line that has no decoration, or gives `undefined` if the line has another form. */
export type TaughtForm = (text: string) => ReadLine | undefined;

const KINDS = ["player", "dealer", "player-wins", "dealer-wins", "skip"];
const PLACEHOLDER = /(\{(?:\*|\w+)\})/;
const PLACEHOLDERS = ["{cards}", "{total}", "{seat}", "{*}"];
const LONGEST_PATTERN = 1000;

const HAS_CARDS = new RegExp(CLEAR_FAN, "i");

const UNSIGNED_OR_NONE = `${UNSIGNED_FAN}|[-–—]{0,20}`;

const plain = (text: string): string => inSigns(text).replace(/\s+/g, " ").trim();

/** Makes a regular expression for each piece of a pattern between its `{*}`. */
function compile(pattern: string, cards: string): RegExp[] {
  const toSources = (part: string): string[] => {
    if (part === "{cards}") return [`(?<cards>${cards})`];
    if (PLACEHOLDERS.includes(part)) return [`(?<!\\d)(?<${part.slice(1, -1)}>\\d+)(?![\\d♠-♧])`];
    return [...part.replaceAll(" ", "")].map((sign) => sign.replace(/[$(-+.?[-^{-}]/, "\\$&"));
  };
  return pattern.split("{*}").map((piece, index, { length }) => {
    const source = piece.split(PLACEHOLDER).flatMap(toSources).join(" ?");
    return new RegExp(`${index === 0 ? "^" : ""}${source}${index === length - 1 ? "$" : ""}`, "dgi");
  });
}

/**
 * Takes each piece at the first place where it fits, and never goes back, so the time is linear in the line's length.
 * Gives the text of each placeholder, and as `after` what follows the last of them.
 */
function match(pieces: readonly RegExp[], line: string): Record<string, string | undefined> | undefined {
  const groups: Record<string, string> = {};
  let from = 0;
  for (const piece of pieces) {
    piece.lastIndex = from;
    const found = piece.exec(line);
    if (!found) return undefined;
    from = piece.lastIndex;
    const end = Object.values(found.indices?.groups ?? {}).at(-1)?.[1];
    if (end !== undefined) Object.assign(groups, found.groups, { after: line.slice(end) });
  }
  return groups;
}

function findFault(kind: string, pattern: string): string | undefined {
  const used = pattern.split(PLACEHOLDER).filter((_, index) => index % 2 === 1);
  const unknown = used.find((name) => !PLACEHOLDERS.includes(name));
  const repeated = used.find((name, index) => name !== "{*}" && used.indexOf(name) < index);
  if (!KINDS.includes(kind) || pattern.trim() === "")
    return `must be KIND=PATTERN, where a kind is ${KINDS.join(", ")}`;
  if (pattern.length > LONGEST_PATTERN) return `is over ${LONGEST_PATTERN} characters long`;
  if (unknown) return `has ${quote(unknown)}, but a pattern may have only ${PLACEHOLDERS.join(", ")}`;
  if (repeated) return `has ${repeated} twice. Use {*} for the other`;
  return ["player", "dealer"].includes(kind) && !used.includes("{cards}")
    ? "is for a hand, and needs {cards}"
    : undefined;
}

/**
 * Reads one text of the option `forms`.
 * @throws {InputError} If it is no form.
 */
export function parseForm(form: unknown): TaughtForm {
  const [, name = "", written = ""] = /^([^=]*)=(.*)$/s.exec(typeof form === "string" ? form : "") ?? [];
  const kind = name.trim().toLowerCase();
  const pattern = written.toLowerCase();
  const fault = findFault(kind, pattern);
  if (fault)
    throw new InputError(
      `The form ${quote(form)} ${fault}. For example: "player=Seat {seat} has {cards} for {total}{*}".`,
    );
  const withCards = compile(plain(stripDecoration(written).toLowerCase()), CLEAR_FAN);
  const withNone = compile(plain(stripDecoration(written).toLowerCase()), UNSIGNED_OR_NONE);
  const totalPlace = /\{total\}.*\{cards\}/.test(pattern) ? "before" : "after";
  const side = kind.replace("-wins", "") as Side;
  return (text) => {
    const line = plain(text);
    const found = match(HAS_CARDS.test(line) ? withCards : withNone, line);
    if (!found) return undefined;
    const cards = readFan(found.cards ?? "");
    const total = found.total === undefined ? undefined : Number(found.total);
    const who = { side, seat: found.seat === undefined || side === "dealer" ? undefined : Number(found.seat) };
    if (kind === "skip") return { text, fans: [], statements: [] };
    if (kind !== side)
      return { text, fans: [], statements: [{ kind: "winner", who, wins: true, mayBeGeneral: false }] };
    if (cards.length === 0 && total) return undefined;
    const mark = cards.length > 0 ? readMark(readWords(found.after ?? "")) : "none";
    const hand: Statement = { kind: "hand", who, fan: 0, total, mark, totalPlace };
    return { text, fans: [cards], statements: [hand] };
  };
}

const LONGEST_SUGGESTED = 200;

/** Gives a form for a line whose cards are taken out. */
const suggestForRest = memoize((rest) => {
  const fans = rest.split(CARDS).length - 1;
  const shown = rest.slice(0, LONGEST_SUGGESTED);
  const meanings = readWords(shown).map(({ meaning }) => meaning);
  const side = meanings.find((meaning) => meaning === "player" || meaning === "dealer");
  let kind = "skip";
  if (side && fans === 1 && shown.includes(CARDS)) kind = side;
  else if (side && fans === 0)
    kind =
      (side === "player") === meanings.some((word) => /^(?:lose|beaten|not)/.test(word))
        ? "dealer-wins"
        : "player-wins";
  const pattern = shown
    .replace(new RegExp(PLACEHOLDER, "g"), "{*}")
    .replace(/(?<=(?:player|spelare|seat) ?#?)\d+/i, "{seat}")
    .replace(/(?<=\0.*\D|\0)\d+(?=\D*$)/, kind === side ? "{total}" : "{*}")
    .replace(CARDS, kind === side ? "{cards}" : "{*}")
    .replace(/\d+|\0/g, "{*}");
  return `${kind}=${pattern}${shown === rest ? "" : "{*}"}`;
}, REMEMBERED);

/** Gives a form that fits a line. Lines that differ only in their cards and numbers get the same. */
export const suggestForm = (text: string): string => suggestForRest(findCards(plain(text)).rest.replace(/\d+/g, "1"));
