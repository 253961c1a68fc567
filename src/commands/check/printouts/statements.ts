// The second step: a line's words become statements. A line is cut into clauses, each about one side.

import type { Side } from "../../../game/rules.ts";
import { at } from "../../../support/at.ts";
import { memoize } from "../../../support/memoize.ts";
import { type Meaning, readWords, type Word } from "./words.ts";

/** Whom a clause is about. One that has only a name may be about either side. */
export interface Subject {
  readonly side: Side | undefined;
  readonly seat: number | undefined;
  /** In lower case. */
  readonly name: string | undefined;
}

/** A total as it was printed. It stays text if it is no plain whole number. */
export type Total = number | string | undefined;

export type Statement =
  /** Each of these three is about the line's next run of cards. A hand with no subject belongs to the last heading. */
  | { readonly kind: "hand" | "draw"; readonly subject?: Subject; readonly total: Total; readonly isBust: boolean }
  | { readonly kind: "pile"; readonly total?: Total }
  /** A `figure` is a bare number after a side's name, which may be a statistic. */
  | { readonly kind: "heading" | "no hand" | "figure"; readonly subject: Subject }
  | { readonly kind: "pile heading" | "tie" }
  | { readonly kind: "unreadable" | "bust"; readonly subject?: Subject }
  | { readonly kind: "total"; readonly subject?: Subject; readonly total: Total; readonly isBust: boolean }
  /** One that is not `isSure`, as in `Player wins 10`, may be about money or about many games. */
  | { readonly kind: "result"; readonly subject?: Subject; readonly wins: boolean; readonly isSure: boolean };

type Words = readonly Word[];

const is = (word: Word | undefined, ...meanings: Meaning[]): boolean =>
  word !== undefined && meanings.includes(word.meaning);
const find = (words: Words, ...meanings: Meaning[]): number => words.findIndex((word) => is(word, ...meanings));
const has = (words: Words, ...meanings: Meaning[]): boolean => find(words, ...meanings) >= 0;
const findMark = (words: Words, marks: string): number =>
  words.findIndex((word) => is(word, "mark") && marks.includes(word.text));
const withoutMarks = (words: Words): Words => words.filter((word) => !is(word, "mark"));
const hasSide = (words: Words): boolean => has(words, "player", "dealer");

/** Whether some words hold what is left of a card: a suit, a rank's letter, or JavaScript's `undefined`. */
const hasCardFragment = (words: Words): boolean =>
  has(words, "suit", "broken") || words.some(({ text }) => /^[AJQK]$/.test(text));

/** A clause starts at a second side, at `Winner:`, and after punctuation if what follows names a side or a result. */
function splitClauses(words: Words): Words[] {
  const clauses: Word[][] = [[]];
  for (const [index, word] of words.entries()) {
    const clause = at(clauses, clauses.length - 1);
    const ahead = words.slice(index, index + 12);
    const phrase = ahead.slice(0, findMark(ahead, ",.!;") >>> 0);
    const startsPhrase = findMark(clause.slice(-1), ",.!;") === 0 && has(phrase, "player", "dealer", "wins", "loses");
    const isSecondSide = is(word, "player", "dealer") && hasSide(clause) && !is(clause.at(-1), "draws");
    const isCaption = is(word, "wins") && has(clause, "cards") && /^(:|is|är)$/.test(ahead[1]?.text ?? "");
    if (startsPhrase || isSecondSide || isCaption) clauses.push([word]);
    else clause.push(word);
  }
  return clauses;
}

/** A side with its seat, as in `Player #2`, and a name beside it or in its place, as in `Dealer Otter` or `Bot 3`. */
function readSubject(words: Words): { subject: Subject | undefined; rest: Words } {
  const place = find(words, "player", "dealer");
  const numberAt =
    place + (/^(nr|no|number)$/i.test(words[place + 1]?.text ?? "") ? (words[place + 2]?.text === "." ? 3 : 2) : 1);
  const seat = place >= 0 && is(words[numberAt], "number") ? Math.abs(Number(at(words, numberAt).text)) : undefined;
  const rest = place < 0 ? words : words.toSpliced(place, seat === undefined ? 1 : numberAt - place + 1);
  const plain = withoutMarks(rest.slice(0, findMark(rest, ":") >>> 0));
  const start = find(plain, "other");
  const isName =
    start === 0 || (start > 0 && plain.slice(0, start).every((word) => is(word, "filler", "number", "wins")));
  const named = isName ? plain.slice(start) : [];
  const length = named.findIndex((word, index) => !is(word, "other") && !(index === 1 && is(word, "number"))) >>> 0;
  const name =
    named
      .slice(0, length)
      .map(({ text }) => text.toLowerCase().replace(/['’]s$/, ""))
      .join(" ") || undefined;
  const side = words[place]?.meaning as Side | undefined;
  return {
    subject: (side ?? name) === undefined ? undefined : { side, seat: side === "player" ? seat : undefined, name },
    rest,
  };
}

/** Whether the word at a place is denied, as in `did not win`, `vinner inte` or `bust: false`. */
function isDenied(words: Words, place: number): boolean {
  return (
    has(words.slice(Math.max(place - 2, 0), place), "not") ||
    has(
      withoutMarks(words.slice(place + 1))
        .slice(0, 1)
        .filter(({ text }) => !/^not$/i.test(text)),
      "not",
    )
  );
}

const saysBust = (words: Words): boolean => has(words, "bust") && !isDenied(words, find(words, "bust"));

const toTotal = ({ text }: Word): Total => (/^\d+$/.test(text) ? Number(text) : text);

/** What may stand between a hand's cards and its total. */
const BESIDE_CARDS: Meaning[] = [
  "mark",
  "total",
  "holds",
  "stands",
  "filler",
  "bust",
  "not",
  "wins",
  "loses",
  "versus",
];

/** The total in the words after a hand's cards, or `null` if they may hold a card that could not be read. */
function readTotal(words: Words): Total | null {
  const place = find(words, "number");
  const before = place < 0 ? words : words.slice(0, place);
  if (has(words, "suit", "broken") || !before.every((word) => is(word, ...BESIDE_CARDS))) return null;
  if (place < 0) return undefined;
  const isBracketed = findMark(before, "([{") >= 0;
  const after = words.slice(place + 1);
  const closing = isBracketed ? findMark(after, ")]}") : find(after, "money", "wins", "loses", "versus");
  const beside = after.slice(0, closing >>> 0);
  return has(beside, "number") || findMark(beside, "%") >= 0 ? null : toTotal(at(words, place));
}

/** A run of cards, by the words before and after it. */
function readCards(head: Words, tail: Words, isLast: boolean, inherited: Subject | undefined): Statement {
  const { subject = inherited, rest } = readSubject(head);
  const verb = rest.findLast(
    (word, index) =>
      is(word, "draws", "stands") ||
      (is(word, "holds") && !(/^(cards?|kort)$/i.test(word.text) && has(rest.slice(0, index), "draws"))),
  );
  const isDraw = is(verb, "draws") || (is(withoutMarks(tail)[0], "draws") && !has(tail, "number") && !subject);
  if (!isDraw && has(rest, "pile")) return { kind: "pile", total: readTotal(tail) ?? undefined };
  const near = rest.slice(rest.findLastIndex((word) => word.text === ":" || word === verb) + 1);
  const early = rest
    .slice(verb && is(verb, "holds") ? rest.indexOf(verb) : rest.length - near.length)
    .find((word) => is(word, "number"));
  const isBracketed = findMark(near, ")]") >= 0 || has(near, "total");
  const hasStrayText =
    hasCardFragment(near) ||
    (findMark(rest, ":") >= 0 && has(near, "other")) ||
    (has(near, "number") && !isBracketed && !verb);
  const total = isLast || !isDraw ? readTotal(tail) : undefined;
  const isBust = saysBust(rest) || saysBust(tail);
  if (isDraw && !hasStrayText) return { kind: "draw", subject, total: total ?? undefined, isBust };
  if (hasStrayText || total === null) return { kind: "unreadable", subject };
  return { kind: "hand", subject, total: total ?? (early && toTotal(early)), isBust };
}

/** What a clause says of who won, unless it is a rule of the game or a statistic. */
function readResult(clause: Words, inherited: Subject | undefined): Statement[] {
  const place = find(clause, "wins", "loses");
  if (place < 0 || has(clause, "statistic", "condition") || findMark(clause, "%") >= 0) return [];
  if (has(clause.slice(0, place), "nobody") || (!hasSide(clause) && is(clause[0], "not") && place === 1))
    return [{ kind: "tie" }];
  const after = clause.slice(place + 1);
  const { subject = inherited, rest } = readSubject(
    clause.slice(0, has(clause.slice(0, place), "player", "dealer") ? place : undefined),
  );
  const isCount = findMark(after, ":") >= 0 && is(withoutMarks(after.slice(findMark(after, ":")))[0], "number");
  if (isCount && !has(after, "versus", "wins") && findMark(after, ">") < 0) return [];
  const isSure =
    (!is(after[0], "number") && !is(clause[place - 1], "number", "mark")) ||
    (hasSide(clause) && !is(after[0], "number") && !has(rest, "number")) ||
    has(clause, "cards");
  const wins = is(clause[place], "wins") !== isDenied(clause, place);
  const caption = subject ?? readSubject(withoutMarks(after)).subject;
  return [{ kind: "result", subject: caption, wins, isSure: isSure && !has(after, "tie") }];
}

/** A clause that has no cards and no result. */
function readRemark(clause: Words, isWholeLine: boolean): Statement[] {
  const { subject, rest } = readSubject(clause);
  const colon = findMark(rest, ":");
  const [label, content] = [withoutMarks(rest.slice(0, Math.max(colon, 0))), rest.slice(colon + 1)];
  const [said, all] = [withoutMarks(content), withoutMarks(rest)];
  const numbers = said.filter((word) => is(word, "number"));
  const isBust =
    saysBust(clause) &&
    !has(clause, "condition", "statistic") &&
    !(colon >= 0 && has(label, "bust") && numbers.length > 0);
  const bust: Statement[] = isBust ? [{ kind: "bust", subject }] : [];
  const isLabel =
    subject?.side !== undefined &&
    (colon >= 0
      ? !has(label, "number", "stands", "draws", "money", "total", "statistic", "bust", "pile")
      : all.length === 0);
  const isBesideSuit = (word: Word, index: number): boolean =>
    is(word, "suit") &&
    [clause[index - 1], clause[index + 1]].some(
      (other) => is(other, "broken") || /^(1?\d|[AJQK])$/.test(other?.text ?? ""),
    );
  const isBracketed =
    numbers.length > 0 && /^[)\]]$/.test(content[content.lastIndexOf(at(numbers, numbers.length - 1)) + 1]?.text ?? "");
  if (isLabel && colon >= 0 && hasCardFragment(content)) return [{ kind: "unreadable", subject }];
  if (clause.some(isBesideSuit) || clause.some(({ text }) => text.length === 2 && /\p{So}/u.test(text)))
    return [{ kind: "unreadable", subject: subject?.side && subject }];
  if (has(all, "tie") && !subject && all.every((word) => is(word, "tie", "filler"))) return [{ kind: "tie" }];
  if (
    isLabel &&
    numbers.every(({ text }) => text === "0") &&
    all.every((word) => is(word, "number", "not", "nobody", "holds", "filler", "total") || label.includes(word))
  ) {
    const isEmpty =
      colon < 0
        ? rest.some(({ text }) => text === "-") && subject.side === "dealer"
        : content.length > 0 && !(content.length === 1 && numbers.length === 1);
    return numbers.length > 0 && !isEmpty ? [] : [{ kind: isEmpty ? "no hand" : "heading", subject }];
  }
  if (
    numbers.length === 1 &&
    findMark(content, "%") < 0 &&
    !isLabel &&
    (has(all, "total") || (isWholeLine && !subject && said.length === all.length))
  ) {
    if (all.every((word) => is(word, "number", "total", "holds", "filler", "bust")))
      return [{ kind: "total", subject, total: toTotal(at(numbers, 0)), isBust }];
  }
  const isTalk = has(said, "stands", "draws", "money", "statistic", "wins", "loses") || findMark(content, "%") >= 0;
  if (isLabel && colon >= 0 && numbers.length > 0 && !isTalk) {
    return [
      { kind: said.every((word) => is(word, "number", "total")) && !isBracketed ? "figure" : "unreadable", subject },
    ];
  }
  // A name, some words and a total in brackets are a hand in a language that we do not know.
  if (subject && colon >= 0 && isBracketed && said.length > 2 && !isTalk && has(said, "other"))
    return [{ kind: "unreadable" }];
  if (has(all, "pile") && numbers.length === 0 && colon >= 0) return [{ kind: "pile heading" }];
  const isHeading =
    subject &&
    isWholeLine &&
    (subject.side
      ? !has(all, "money", "bust", "statistic", "condition") &&
        !(has(all, "number") && has(all, "other", "stands", "holds", "total"))
      : all.length <= 3 && all.every((word) => is(word, "other", "number", "holds", "filler")));
  return isHeading ? [{ kind: "heading", subject }] : bust;
}

/** A setting in a label, as in `Player (draws to 15):`. */
const SETTING = /(?<=\d|player|spelare|dealer|given) *\([^()\0]*\)(?= *:)/gi;

/** What a line says, in order, from its outline. Settings, statistics and decoration say nothing. */
export const readStatements = memoize((outline): readonly Statement[] => {
  const clauses = splitClauses(readWords(outline.replace(SETTING, "")));
  const statements: Statement[] = [];
  let last: Subject | undefined;
  for (const clause of clauses) {
    const runs = [...clause.keys()].filter((index) => is(clause[index], "cards"));
    const subject = readSubject(clause.slice(0, runs[0])).subject ?? (runs.length > 0 ? last : undefined);
    const read = runs.map((place, index) => {
      const head = clause.slice(index === 0 ? 0 : at(runs, index - 1) + 1, place);
      const tail = clause.slice(place + 1, runs[index + 1]);
      return readCards(
        index === 0 ? head : head.filter((word) => !is(word, "other", "number")),
        tail,
        index === runs.length - 1,
        subject,
      );
    });
    // One broken card makes two runs of a hand, and neither can be trusted.
    const broken = read.find(({ kind }) => kind === "unreadable");
    statements.push(...(broken ? [broken] : read));
    if (broken) return statements;
    const result = readResult(clause, last);
    if (runs.length === 0 && result.length === 0 && !has(clause, "wins", "loses"))
      statements.push(...readRemark(clause, clauses.length === 1));
    else if (runs.length === 0 && hasSide(clause) && findMark(clause, ":") >= 0 && has(clause, "suit", "broken"))
      statements.push({ kind: "unreadable", subject });
    else if (runs.length === 0 && saysBust(clause)) statements.push({ kind: "bust" });
    statements.push(...result);
    if (subject?.side || runs.length > 0) last = subject;
  }
  return statements;
});
