// Reads a clause that shows no cards: an empty hand, a total, a heading, a bust, or talk to pass over.

import { hasCardFragment, isRankLetter, readOwner, saysBust, toTotal } from "./hands.ts";
import type { Statement, Subject } from "./statement.ts";
import { isSide, shape, spell, type Word, type Words } from "./words.ts";

// These shapes are matched against the words after the side and its name.
const LABEL = "^ (?:[(] [^()]* [)])? [holds card small]* :";
const LABELLED = shape(LABEL);
/** `Dealer: -` */
const NO_HAND = shape(
  `(?:${LABEL} (?! number $) | ^ (?= -)) (?= .) [mark not nobody card holds total small number]* $`,
);
/** `Dealer: 10 9 (19)` */
const FIGURES_AS_HAND = shape(`${LABEL} (?: .* number .* number | .* number total? [)\\]])`);
const ABOUT_OTHER_THINGS = shape("[stands draws money setting statistic pile outcome %/]");
/** `Dealer has 19` */
const TOTAL = shape("^ (?= .* [total has] | [mark]* number [mark]* $) [^number]* number (?! card) [^number]* $");
const NOT_OF_TOTAL = shape("[other stands draws money setting statistic pile outcome not suit broken %]");
/** `Dealer total: 19` */
const SURE_TOTAL = shape("^ (?! .* card) (?: .* total | [(\\[] number [)\\]] $)");
/** `Dealer rests on 19` */
const MAY_BE_TOTAL = shape("^ [stands other holds total bust has small mark]* number [total bust mark]* $");
/** `=== Dealer's turn ===` */
const PLAIN_HEADING = shape("^ [:=>()\\[\\]!.\\- holds has card small]* $");
const NO_HEADING = shape("[money bust statistic condition outcome]");
/** `Dealer takes a card` */
const UNSEEN_DRAW = shape("^ [^number not]* draws [^number]* $");

// These are matched against the whole clause.
/** `It's a tie!` */
const TIE = shape("^ [mark small]* tie [mark small tie]* $");
/** `Strength: 19` */
const LABELLED_FIGURE = shape("^ other{1,2} [:=] number $");
/** `Cards left in the deck:` */
const PILE_HEADING = shape("^ [^number]* pile [^number]* : [^number]* $");
/** `--- Anna Berg ---` */
const BARE_NAME = shape("^ [mark]* other [other number]? [other holds card filler]? [mark]* $");
const NOT_OF_THIS_GAME = shape("[condition statistic modal]");
const UNKNOWN = shape("[other number draws suit broken outcome]");
/** `Player takes the pot` */
const SIDE_IN_UNKNOWN_WORDS = shape("^ (?= .* [side]) (?= .* [other draws]) [^number money card pile not]* $");
const BRACKETED = shape("[(\\[] number [)\\]]");

const isRank = (word: Word | undefined): boolean => /^(?:1[0-4]?|[2-9AJQK])$/.test(word?.text ?? "");

/**
 * Tells whether a rank stands beside a suit that was lost, a suit beside a lost rank, or a card is drawn as one sign.
 */
function showsBrokenCard(clause: Words): boolean {
  return clause.some(({ meaning, text }, place) => {
    const neighbours = [clause[place - 1], clause[place + 1]];
    if (meaning === "broken") return text.length === 1 && isRank(clause[place - 1]);
    if (meaning !== "suit") return false;
    return text.length > 1 || neighbours.some((word) => isRank(word) || word?.meaning === "broken");
  });
}

/** Reads a side's label that has no cards after it. A dash with no colon is a hand only in a line like `Dealer -`. */
function readHandWithoutCards(subject: Subject, rest: Words, startsLine: boolean): Statement | undefined {
  const spelling = spell(rest);
  const hasOnlyZeros = rest.every(({ meaning, text }) => meaning !== "number" || text === "0");
  const isHeading = rest.at(-1)?.text === ":";
  const isRuled = spelling.startsWith("-") && (subject.side === "player" || !startsLine);
  if (NO_HAND.test(spelling) && hasOnlyZeros && !isHeading && !isRuled) return { kind: "no hand", subject };
  const isBroken = LABELLED.test(spelling) && hasCardFragment(rest);
  const hasFigures = FIGURES_AS_HAND.test(spelling) && !ABOUT_OTHER_THINGS.test(spelling);
  return isBroken || hasFigures ? { kind: "unreadable hand", subject } : undefined;
}

/** Reads a clause in a line that names a winner, where other words are only the reason. */
export function readReason(clause: Words): Statement[] {
  const { subject, rest } = readOwner(clause);
  if (showsBrokenCard(clause)) return [{ kind: "unreadable hand", subject: subject?.side && subject }];
  if (saysBust(clause)) return [{ kind: "bust", subject }];
  const isEmpty = subject?.side === "dealer" && rest[0]?.text === ":" && !UNKNOWN.test(spell(rest));
  return isEmpty ? [{ kind: "no hand", subject }] : [];
}

/** Reads a clause with no cards, in a line that names no winner. Only a whole line can be a heading. */
export function readRemark(clause: Words, isWholeLine: boolean): Statement[] {
  const { subject, rest } = readOwner(clause);
  const whole = spell(clause);
  const said = spell(rest);
  const hand = subject?.side && readHandWithoutCards(subject, rest, isWholeLine && isSide(clause[0]));
  if (hand) return [hand];
  if (showsBrokenCard(clause)) return [{ kind: "unreadable hand", subject: subject?.side && subject }];
  if (isWholeLine && TIE.test(whole)) return [{ kind: "tie" }];

  const isBust = saysBust(clause) && !NOT_OF_THIS_GAME.test(whole);
  const figures = rest.filter((word) => word.meaning === "number" || isRankLetter(word));
  const [figure] = figures;
  const isLabelledFigure = LABELLED_FIGURE.test(whole);
  if (figure && TOTAL.test(said) && !NOT_OF_TOTAL.test(subject ? said : whole) && !isLabelledFigure)
    return [{ kind: "total", subject, total: toTotal(figure), isBust, isGuess: !SURE_TOTAL.test(said) }];

  const statements: Statement[] = [];
  if (isBust) statements.push({ kind: "bust", subject });
  if (subject && UNSEEN_DRAW.test(said) && !isBust) statements.push({ kind: "unseen draw", subject });
  if (UNKNOWN.test(whole)) {
    const mayBeHand = (figures.length > 1 || BRACKETED.test(whole)) && !ABOUT_OTHER_THINGS.test(whole);
    statements.push({ kind: "talk", mayBeHand, namesSide: !isBust && SIDE_IN_UNKNOWN_WORDS.test(whole) });
  }
  if (figure && figures.length === 1 && (subject?.side ? MAY_BE_TOTAL.test(said) : isLabelledFigure))
    statements.push({ kind: "possible total", subject: subject?.side && subject, total: toTotal(figure) });
  if (PILE_HEADING.test(whole)) statements.push({ kind: "pile heading" });
  else if (subject && isWholeLine && (subject.side ? !NO_HEADING.test(said) : BARE_NAME.test(whole)))
    statements.push({ kind: "heading", subject, isGuess: !PLAIN_HEADING.test(said) || /[{,]/.test(whole) });
  return statements;
}
