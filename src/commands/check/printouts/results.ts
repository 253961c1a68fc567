// Reads who won, from a table of sentence shapes. Any other sentence about winning is unreadable.

import { toSubject } from "./hands.ts";
import type { ResultStatement, Statement } from "./statement.ts";
import { isSide, shape, spell, type Words } from "./words.ts";

/** A side, a name or both. The reader of games checks that a name is one that a hand has. */
const WHO = "([side] (?:other+ number?)? | other+ number?)";

/** The same as the subject of a verb, and so not as in `more than the dealer` or `not the player`. */
const SUBJECT = `(?<! [to versus beats not] the? | [side other] (?=other)) ${WHO} (?:[(] [^side()]* [)])?`;

const VERB = "((?<! is) beats | [wins winner loses loser])";
const NOT_DENIED = "(?! [mark]* [not nobody])";
const AT_END = "(?= [mark]* $)";

interface SentenceShape {
  readonly pattern: RegExp;
  /** Whether the verb comes before its side. */
  readonly isVerbFirst?: boolean;
  readonly isDenied?: boolean;
}

const sentence = (pattern: string): SentenceShape => ({ pattern: shape(pattern, "d") });
const verbFirst = (pattern: string): SentenceShape => ({ ...sentence(pattern), isVerbFirst: true });
const denial = (pattern: string): SentenceShape => ({ ...sentence(pattern), isDenied: true });

/** The sentences that name a winner or a loser, in the order in which they are tried. */
const SHAPES: readonly SentenceShape[] = [
  // The winner is X. Winner of this round: X.
  verbFirst(
    `(?<! (?:not | [side other] is) the?) ([winner loser]) [small number]* [is:=>] [:=>-]* the? ${WHO} (?! [is draws]? bust)`,
  ),
  // X does not win. X vinner inte.
  denial(`${SUBJECT} [is has]? not the? ([wins beats winner])`),
  denial(`${SUBJECT} (wins) not ${AT_END}`),
  // X wins. X loses. X has won. X is the winner. X: winner. X's hand beats Y.
  sentence(
    `${SUBJECT} (?:holds | number (?= beats))? [:=>-]* [is has filler always]{0,2} the? (?! wins [side] ${AT_END}) ${VERB} ${NOT_DENIED}`,
  ),
  // The win goes to X. Won by X. Winner X. Då vinner X.
  verbFirst(`(?<! not the?) ([wins winner]) filler? [to:] the? ${WHO} ${AT_END}`),
  verbFirst(`(?<! not the?) ([winner loser]) -* ([side]) (?! .* [side])`),
  verbFirst(`(?<= [filler other]) (wins) ([side]) ${AT_END}`),
  // X has 21 and wins, where the sentence names nobody else.
  sentence(`^ [mark small number]* ${WHO} [^side outcome not]* and [is has filler]? the? ${VERB} ${NOT_DENIED}`),
  // X: 9♥ J♠ (20) Winner!
  sentence(`${WHO} [^side outcome other cards]* cards [mark number total bust and]* ${VERB} (?= [mark]* (?:[side]|$))`),
];

const OUTCOME = shape("[outcome]", "g");
const NOBODY = shape("^ [mark small tie]* (?:nobody | not filler?) has? [wins winner] [mark]* $");

/** A sentence that states a rule, asks a question or sums up many games. */
const NOT_ABOUT_THIS_GAME = shape("[condition statistic %?]");

/** Two totals, as in `20-17`. */
const SCORE = "number (?:[-/>] | to | versus) [^number]{0,3} number";

/** A verb that counts wins, or tells what may happen. */
const COUNT = shape(
  [
    `[outcome] (?= [:=] (?! ${SCORE}) [number not broken])`, // wins: 3
    "(?<= total) wins (?= number)", // total wins 3
    "(?<= [modal to] [not filler the]?) [outcome]", // to win
    "(?<= ^ [mark]*) beats", // Beat the dealer!
  ],
  "g",
);

/** What is left of a tally such as `2 wins` once the shapes have been tried. */
const COUNTED = shape("(?<= number) wins", "g");

const AFTER_TALLY = shape(`^ (?: [(]? money? (?! ${SCORE}) number | [small]* tie)`);
const ALWAYS = shape("always");
const MONEY = shape("money");
const NAME = shape("^ [other number]+ $");
const PLAIN = shape("^ [mark small side has outcome]* $");
const AFTER_CARDS = shape("(?:cards | : -) .* [outcome]");

const SENTENCE_END = shape("[.!;?] (?! [mark]* [outcome] [mark]* $)", "g");

/** Splits a line at full stops and the like. `BUSTED! Loser` after a hand stays with the hand. */
function splitSentences(words: Words): Words[] {
  const ends = [...spell(words).matchAll(SENTENCE_END)].map(({ index }) => index + 1);
  return [0, ...ends].map((start, index) => words.slice(start, ends[index]));
}

/** Reads the results in one sentence of a line, or gives `undefined` if it speaks of winning in another way. */
function readSentence(words: Words, line: Words): ResultStatement[] | undefined {
  const results: ResultStatement[] = [];
  const seats = new Set(line.flatMap(({ seat }) => seat ?? []));
  // A verb that has been dealt with is blanked out, so that no later shape takes it again.
  let spelling = spell(words).replace(COUNT, "_");
  for (const { pattern, isVerbFirst, isDenied } of SHAPES) {
    for (let found = pattern.exec(spelling); found?.indices; found = pattern.exec(spelling)) {
      const [from, to] = found.indices[isVerbFirst ? 2 : 1] ?? [0, 0];
      const [verb = 0] = found.indices[isVerbFirst ? 1 : 2] ?? [];
      const who = words.slice(from, to);
      const name = who.filter((word) => !isSide(word));
      const subject = toSubject(who, NAME.test(spell(name)) ? name : []);
      // The verb is a noun in `Dealer stole the player's win`.
      const isNoun = to === verb && /['’]s$/.test(words[to - 1]?.text ?? "");
      if (!subject || isNoun) return undefined;
      const after = spelling.slice(verb + 1);
      const mayBeTally = AFTER_TALLY.test(after) || ALWAYS.test(found[0]);
      spelling = `${spelling.slice(0, verb)}_${after}`;
      if (words[verb + 1]?.text === "0") continue;
      // A bare `WIN` after the dealer's cards may be meant for the player.
      const mayBeOthers = subject.side === "dealer" && AFTER_CARDS.test(found[0]);
      results.push({
        kind: "result",
        subject,
        wins: !isDenied && !words[verb]?.meaning.startsWith("lose"),
        seat: subject.seat ?? (seats.size === 1 ? [...seats][0] : undefined),
        mayBeTally,
        isGuess: mayBeOthers || (mayBeTally && !MONEY.test(after)),
        isPlain: PLAIN.test(spell(line)),
        hasFigures: line.some(({ meaning }) => meaning === "number" || meaning === "cards"),
      });
    }
  }
  return spelling.replace(COUNTED, "").search(OUTCOME) < 0 ? results : undefined;
}

/** Reads what a line says of who won. Tallies, questions and statements of the rules say nothing. */
export function readResults(line: Words): Statement[] {
  if (spell(line).search(OUTCOME) < 0) return [];
  if (NOBODY.test(spell(line))) return [{ kind: "tie" }];
  const sentences = splitSentences(line).filter((words) => !NOT_ABOUT_THIS_GAME.test(spell(words)));
  const read = sentences.map((words) => readSentence(words, line));
  const results = read.flatMap((some) => some ?? []);
  return read.includes(undefined) || contradict(results) ? [{ kind: "unreadable result" }] : results;
}

/**
 * Tells whether a line seems to give one game to both sides. More likely, one of its verbs was given to the wrong side.
 */
function contradict(results: readonly ResultStatement[]): boolean {
  const sure = results.filter(({ subject, mayBeTally }) => subject.side && !mayBeTally);
  const playerWins = ({ subject, wins }: ResultStatement): boolean => wins === (subject.side === "player");
  return sure.some((one) => sure.some((other) => one.seat === other.seat && playerWins(one) !== playerWins(other)));
}
