// Turns one line into statements. The line is cut into clauses, each about one side.

import { at } from "../../../support/at.ts";
import { memoize } from "../../../support/memoize.ts";
import { stripDecoration } from "./decoration.ts";
import { findCards, findFirstRun, HAS_SUIT, type SplitLine } from "./find-cards.ts";
import { readCards } from "./hands.ts";
import { readReason, readRemark } from "./remarks.ts";
import { readResults } from "./results.ts";
import type { Statement } from "./statement.ts";
import { CARDS_PLACEHOLDER, isSide, readWords, shape, spell, type Word, type Words } from "./words.ts";

/** A line of a stack trace, or of JSON such as `play --json` prints. It may name a side, but tells of no game. */
const PROGRAM_TEXT = /^\s+at .*(?:\)|:\d+)(?: \{)?$|^\{"/;

/** The other side in a label's brackets, as in `Dealer (against player 2):`. */
const OPPONENT = /\((?:vs|against|mot)\b[^()\0]*\)(?= *:)/gi;

const hasCards = (words: Words): boolean => words.some(({ meaning }) => meaning === "cards");
const ENDS_PHRASE = shape("(?:[.!,;] | : [mark]+) the? $");
const ENDS_IN_VERSUS = shape("versus the? $");
const DEALS = shape("^ [^cards]* draws [^cards.!,;]* $");

/** Starts a clause at each side that follows cards, punctuation or another side. A side in a label's brackets does not. */
function splitClauses(words: Words): Words[] {
  const clauses: Word[][] = [[]];
  for (const word of words) {
    const clause = at(clauses, clauses.length - 1);
    const side = clause.find(isSide);
    const isOtherSide =
      side && (side.meaning !== word.meaning || (word.seat ?? side.seat) !== (side.seat ?? word.seat));
    if (isSide(word) && (isOtherSide || hasCards(clause) || ENDS_PHRASE.test(spell(clause)))) clauses.push([word]);
    else clause.push(word);
  }
  return clauses;
}

/** Doubts a hand whose side runs on from the clause before, as in `Player 1 vs Dealer: 9♥ J♠`. Either may own it. */
function doubtOwner(statement: Statement, before: Words): Statement {
  if (hasCards(before)) return statement;
  const spelling = spell(before);
  const isVersus = ENDS_IN_VERSUS.test(spelling);
  if (statement.kind === "no hand" && isVersus) return { kind: "unreadable hand", subject: undefined };
  if (statement.kind !== "hand") return statement;
  if (!isVersus && DEALS.test(spelling)) return { ...statement, isGuess: true };
  return !isVersus && ENDS_PHRASE.test(spelling) ? statement : { kind: "unreadable hand", subject: undefined };
}

/** No game takes so many words on one line, and matching shapes among thousands would take seconds. */
const MOST_WORDS = 200;
const ABOUT_A_GAME = shape("[cards outcome]");

function readLongLine(words: Words): Statement {
  if (ABOUT_A_GAME.test(spell(words))) return { kind: "unreadable hand", subject: undefined };
  return { kind: "talk", mayBeHand: true, namesSide: false };
}

/** Reads a line whose runs of cards have been replaced by placeholders. */
const readOutline = memoize((outline): readonly Statement[] => {
  const words = PROGRAM_TEXT.test(outline) ? [] : readWords(outline.replace(OPPONENT, ""));
  if (words.length > MOST_WORDS) return [readLongLine(words)];
  const results = readResults(words);
  const clauses = splitClauses(words);
  const statements: Statement[] = [];
  let runs = 0;
  for (const [index, clause] of clauses.entries()) {
    const before = clauses[index - 1];
    let said: Statement[];
    if (hasCards(clause)) said = readCards(clause, runs);
    else said = results.length > 0 ? readReason(clause) : readRemark(clause, clauses.length === 1);
    statements.push(...said.map((statement) => (before ? doubtOwner(statement, before) : statement)));
    runs += clause.filter(({ meaning }) => meaning === "cards").length;
  }
  return [...statements, ...results];
});

/** A line without its decoration, its runs of cards, and what it says of them. */
export interface ReadLine {
  readonly text: string;
  readonly runs: SplitLine["runs"];
  readonly statements: readonly Statement[];
}

/** Reads a line that has no decoration, whatever its cards. */
function readAnyLine(text: string): ReadLine {
  const { outline, runs } = findCards(text);
  return { text, runs, statements: readOutline(outline) };
}

/** Reads a line with no suit, which has most likely come before. */
const readCommonLine = memoize((printed) => readAnyLine(stripDecoration(printed)));

/**
 * Reads the text around one run of cards, or gives `null` if it has another suit.
 * Two short texts are much quicker to look up than one that is joined from them.
 */
const readAround = memoize(
  (head) => memoize((tail) => (HAS_SUIT.test(head + tail) ? null : readOutline(head + CARDS_PLACEHOLDER + tail)), 200),
  200,
);

/** Reads a line. Nearly every line has no suit or one run of cards, and those two kinds have quick ways. */
export function readLine(printed: string): ReadLine {
  const suit = printed.search(HAS_SUIT);
  if (suit < 0) return readCommonLine(printed);
  const text = stripDecoration(printed);
  const run = findFirstRun(text, text === printed ? suit : 0);
  const statements = run && readAround(run.head)(run.tail);
  return statements ? { text, runs: [run.cards], statements } : readAnyLine(text);
}
