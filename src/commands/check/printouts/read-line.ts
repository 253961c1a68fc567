// Reads one line of a printout by what it holds: a label, a run of cards, and what follows them.

import type { Side } from "../../../game/rules.ts";
import { type NamedCard, parseCards, RANK, SUIT_SIGN, signedCards } from "../../../notation/cards.ts";
import * as words from "./words.ts";

/** Whose hand a line is about. */
export interface Label {
  readonly side: Side;
  readonly seat: number | undefined;
  /** For a player who is called by a name. */
  readonly name?: string;
}

/** What follows a hand's cards. */
export interface Score {
  readonly total: number | undefined;
  readonly markedBust: boolean;
}

/** Something that a line says. A hand with no label belongs to the label on the line before. */
export type Statement =
  | {
      readonly kind: "hand";
      readonly label: Label | undefined;
      readonly cards: readonly NamedCard[];
      readonly score: Score;
    }
  | { readonly kind: "unreadable" | "figure"; readonly label: Label }
  | { readonly kind: "winner"; readonly winner: Side | "nobody" }
  | { readonly kind: "named winner"; readonly text: string }
  | { readonly kind: "bust" };

const BETWEEN = `[ ,;+'"\\[\\]()-]`;
const runOf = (card: string, between = BETWEEN): string => `${card}(?:${between}{0,6}${card})*`;
const SIGNED_CARDS = new RegExp(
  `(?<![#\\w])${runOf(`${RANK} ?${SUIT_SIGN}`)}|${runOf(`${SUIT_SIGN} ?${RANK}(?!\\w)`)}`,
  "i",
);

/** Without signs, cards are told from words only by standing right after the colon. */
const LETTERED_CARDS = new RegExp(
  `(?<=:[ '"[]{0,20})${runOf(`\\b(?:${RANK}[cdhs]?|[cdhs]${RANK})\\b(?![.%])`, `[ ,'"]`)}`,
  "i",
);

const HAS_SIGN = new RegExp(SUIT_SIGN);
const BRACKETED_TOTAL = /[([{][^\d([{]{0,20}(\d+)[^\d)\]}]{0,20}[)\]}]/;
const NEXT_PART = new RegExp(`${words.SIDE.source}|winner(?=\\W+\\w)`, "i");
const REMARK = /\([^()]*\)/g;
const STRAY_RANK = new RegExp(`^\\W*${RANK}\\b`, "i");

const NO_SCORE: Score = { total: undefined, markedBust: false };
const MAX_REMEMBERED = 2_000;
const LONGEST_REMEMBERED = 200;

/** Labels, totals and winners' lines come again and again. A key is copied, as a slice would keep its whole chunk. */
function remembered<Value>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, { readonly value: Value }>();
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return work(text);
    let entry = known.get(text);
    if (!entry) {
      if (known.size >= MAX_REMEMBERED) known.clear();
      const copy = text.split("").join("");
      entry = { value: work(copy) };
      known.set(copy, entry);
    }
    return entry.value;
  };
}

const sideOf = (word: string): Side => (words.DEALER.test(word) ? "dealer" : "player");

/** The side that a text names first, and what follows its name and number. */
function sideIn(text: string): { readonly label: Label; readonly before: string; readonly after: string } | undefined {
  const found = words.SIDE.exec(text);
  if (!found) return undefined;
  const rest = text.slice(found.index + found[0].length);
  const [numbered = "", seat] = /^ *(?:#|nr\.?|no\.?)? ?(\d+)/i.exec(rest) ?? [];
  const label = { side: sideOf(found[0]), seat: seat === undefined ? undefined : Number(seat) };
  return { label, before: text.slice(0, found.index), after: rest.slice(numbered.length) };
}

/** What stands before a run of cards. `undefined` if they are no hand. */
const headOf = remembered((text): { label: Label | undefined; total?: number; faulty?: boolean } | undefined => {
  const said = text.replace(REMARK, "");
  if (words.NARRATION.test(said) || words.PILE.test(said)) return undefined;
  const side = sideIn(text);
  if (!side) {
    const name = /^\W*(\p{L}[\p{L}\d #.-]{0,30}?) *:\W*$/u.exec(text)?.[1];
    if (name && name.replace(words.HAND_WORD, "") !== "") return { label: { side: "player", seat: undefined, name } };
    return name || !/\w/.test(text) ? { label: undefined } : undefined;
  }
  const { label, after } = side;
  const beside = after.slice(after.lastIndexOf(":") + 1);
  const total = /^\W*[([](\d+)[)\]]\W*$/.exec(beside)?.[1];
  if (total) return { label, total: Number(total) };
  return { label, faulty: /[\w♠-♧?\ufffd]/.test(beside.replace(words.HAND_WORD, "")) };
});

interface Tail {
  /** `undefined` if something is there that is neither a total nor a remark, such as a broken card. */
  readonly score: Score | undefined;
  readonly bracketed: boolean;
  /** Whether the hand is marked as the winner. */
  readonly wins: boolean;
  /** Where the line goes on about another hand or the winner. */
  readonly next: string;
}

/** What follows a run of cards. */
const tailOf = remembered((text): Tail => {
  const end = text.search(NEXT_PART);
  const [own, next] = end < 0 ? [text, ""] : [text.slice(0, end), text.slice(end)];
  const bracketed = BRACKETED_TOTAL.exec(own);
  const before = bracketed ? own.slice(0, bracketed.index) : own;
  const numbers = before.match(/\d+/g) ?? [];
  const isFaulty =
    HAS_SIGN.test(own) ||
    words.BROKEN.test(own) ||
    /^\w/.test(own) ||
    STRAY_RANK.test(before.replace(/\d/g, "")) ||
    /[\p{L}?]/u.test(before.replace(/\d.*/, "").replace(words.BEFORE_TOTAL, "")) ||
    numbers.length > (bracketed ? 0 : 1);
  const total = bracketed?.[1] ?? numbers[0];
  const score = { total: total === undefined ? total : Number(total), markedBust: words.BUST.test(own) };
  return { score: isFaulty ? undefined : score, bracketed: bracketed !== null, wins: words.WINS.test(own), next };
});

function winnerIn(text: string): Statement[] {
  if (words.NOBODY_WINS.test(text)) return [{ kind: "winner", winner: "nobody" }];
  const verb = words.WINS.exec(text) ?? words.LOSES.exec(text);
  if (!verb || /%|: *\d|\d (?:games|rounds|times|of|spel|gånger|av)\b/i.test(text)) return [];
  const before =
    text
      .slice(0, verb.index)
      .split(/[,.!;] /)
      .at(-1) ?? "";
  const named = before.match(new RegExp(words.SIDE, "gi"))?.at(-1) ?? words.SIDE.exec(text.slice(verb.index))?.[0];
  if (!named) return words.WINS.test(text) ? [{ kind: "named winner", text }] : [];
  const isPlayer = (sideOf(named) === "player") === words.WINS.test(verb[0]);
  return [{ kind: "winner", winner: isPlayer ? "player" : "dealer" }];
}

/** A line in which no cards were found. It starts like a hand if it has only a side's name before its colon. */
const withoutCards = remembered((text): readonly Statement[] => {
  const outcome: Statement[] = [...(words.BUST.test(text) ? [{ kind: "bust" } as const] : []), ...winnerIn(text)];
  const side = sideIn(text);
  if (!side || /\w/.test(side.before)) return outcome;
  const { label, after } = side;
  const [, qualifier = "", rest] = /^([^:]*):(.*)$/.exec(after) ?? /^( *)((?:-+|\(0\)) *|)$/.exec(after) ?? [];
  const isLabel = rest !== undefined && !/\w/.test(qualifier.replace(REMARK, "").replace(words.HAND_WORD, ""));
  const isStep = words.NARRATION.test(after) || outcome.length > 0;
  if (!isLabel) return HAS_SIGN.test(after) && !isStep ? [{ kind: "unreadable", label }] : outcome;
  const end = rest.search(words.SIDE);
  const own = (end < 0 ? rest : rest.slice(0, end)).trim();
  if (words.NO_HAND.test(own) && !HAS_SIGN.test(own) && !/[%?\ufffd]/.test(own)) {
    return [{ kind: "hand", label, cards: [], score: NO_SCORE }, ...(end < 0 ? [] : winnerIn(rest.slice(end)))];
  }
  if (outcome.length > 0 && !/\d/.test(own)) return outcome;
  const isFigure = words.FIGURE.test(own) && !HAS_SIGN.test(own) && !words.BROKEN.test(own);
  return [{ kind: isFigure ? "figure" : "unreadable", label }];
});

/** @returns What is left of the line, or `undefined` if these cards are no hand. */
function readHand(
  text: string,
  run: RegExpExecArray,
  signed: boolean,
  say: (statement: Statement) => void,
): string | undefined {
  const head = headOf(text.slice(0, run.index));
  if (!head) return undefined;
  const { label } = head;
  const { score, bracketed, wins, next } = tailOf(text.slice(run.index + run[0].length));
  const cards = signed ? signedCards(run[0]) : parseCards(run[0].split(/\W+/));
  const isRead = typeof cards !== "string" && score && !head.faulty;
  if (!signed && !(isRead && (bracketed || (cards.length > 1 && cards.every((card) => card.suit))))) return undefined;
  // Any word may be a name, so it takes a total to make its cards a hand.
  if (label?.name && !(signed && bracketed)) return undefined;
  if (isRead) say({ kind: "hand", label, cards, score: head.total ? { ...score, total: head.total } : score });
  else if (label) say({ kind: "unreadable", label });
  if (wins && label) say({ kind: "winner", winner: label.side });
  return next;
}

/** Most lines with no sign of a suit hold no cards, and are the same from game to game. */
const mayHoldCards = remembered((text) => LETTERED_CARDS.test(text) || words.CARD_WORD.test(text));

/** Tells what a line says, in order. Settings, statistics and decoration say nothing. */
export function readLine(line: string, say: (statement: Statement) => void): void {
  // A line of JSON, as `play --json` prints, names hands and winners but is no printout.
  if (line.startsWith('{"')) return;
  let text = words.undecorated(line);
  while (text !== "") {
    let hasSign = HAS_SIGN.test(text);
    let next: string | undefined;
    if (hasSign || mayHoldCards(text)) {
      const colon = text.indexOf(":") + 1;
      if (!hasSign) text = text.slice(0, colon) + words.withCardSigns(text.slice(colon));
      hasSign ||= HAS_SIGN.test(text);
      const run = (hasSign ? SIGNED_CARDS : LETTERED_CARDS).exec(text);
      next = run ? readHand(text, run, hasSign, say) : undefined;
    }
    if (next === undefined) for (const statement of withoutCards(text)) say(statement);
    text = next ?? "";
  }
}
