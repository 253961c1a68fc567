// Turns a line into statements, by the forms that the user has taught and then by the table.

import { memoize } from "../../../support/memoize.ts";
import { stripDecoration } from "./decoration.ts";
import { CARDS, findCards, findFanAt, findSuit, HAS_SUIT } from "./find-cards.ts";
import { BROKEN_HAND, FORMS, type Form } from "./forms.ts";
import { outlineOf, outlinePattern, REMEMBERED, readWords, type Word } from "./outline.ts";
import type { ReadLine, Statement, TalkStatement } from "./statement.ts";
import type { TaughtForm } from "./taught-forms.ts";

const STACK_TRACE =
  /^\s*(?:at .*(?:\)|:(?:line )?\d+)(?: \{)?$|file ".*", line \d|(?:uncaught |unhandled |throw new )?[\w.]*(?:error|exception)\b|traceback)/i;

export const CRASH: readonly Statement[] = [{ kind: "crash" }];

/** A line of JSON, such as `play --json` prints, names sides and cards but is no printout. */
const JSON_LINE = /^\{"/;

/** No game takes so many words on one line, and matching forms among thousands would take seconds. */
const MOST_WORDS = 100;

const SHOWS_CARDS = outlinePattern("cards");
const SPEAKS_OF_WINNING = outlinePattern("[outcome]");

/** A form that fits a part of an outline, and the places of the words that its groups have matched. */
interface Fit {
  readonly form: Form;
  readonly places: readonly (readonly [number, number] | undefined)[];
  readonly start: number;
}

/** Finds the forms that an outline is made of. It is unknown if they leave cards or a word of winning over. */
function findFits(outline: string, start = 0): Fit[] | "unknown" {
  for (const form of outline.length > MOST_WORDS ? [] : FORMS) {
    form.pattern.lastIndex = start;
    const found = form.pattern.exec(outline);
    if (!found?.[0]) continue;
    const later = findFits(outline, form.pattern.lastIndex);
    return later === "unknown" ? later : [{ form, places: found.indices?.slice(1) ?? [], start }, ...later];
  }
  const rest = outline.slice(start);
  const isBrokenHand = start === 0 && rest.length <= MOST_WORDS && BROKEN_HAND.test(rest);
  return isBrokenHand || SHOWS_CARDS.test(rest) || SPEAKS_OF_WINNING.test(rest) ? "unknown" : [];
}

/** A program has few outlines, and the meaning of each is decided once. */
const fitsOf = memoize((outline) => findFits(outline), REMEMBERED);

function readFit({ form, places, start }: Fit, words: readonly Word[]): Statement[] {
  const parts = form.groups.map((name, group) => [name, places[group] && words.slice(...places[group])]);
  const fan = words.slice(0, start).filter(({ meaning }) => meaning === "cards").length;
  return form.read(Object.fromEntries(parts), fan);
}

const DEALERS_FIGURES = outlinePattern("dealer .* [number cards]");
const MAY_BE_DEALERS = outlinePattern("[dealer cards] | name .* [number]");
const UNKNOWN_WORDS = outlinePattern("^ (?= .* [name draws]) ([side] [number] | [^number money hand pile not])* $");
const NAMES_SIDE = outlinePattern("[side]");
const DRAWS = outlinePattern("(?<dealer> dealer .*)? draws (?! .* money)");

/** Says what a line that shows no hand may mean for the game around it. */
function readTalk(outline: string, namesWinner: boolean): TalkStatement[] {
  if (namesWinner) return DEALERS_FIGURES.test(outline) ? [{ kind: "talk", mayTellOfDealer: true }] : [];
  const draws = DRAWS.exec(outline);
  const withSide = NAMES_SIDE.test(outline) ? "with a side" : "with no side";
  return [
    {
      kind: "talk",
      mayTellOfDealer: MAY_BE_DEALERS.test(outline),
      mayNameWinner: UNKNOWN_WORDS.test(outline) ? withSide : undefined,
      drawer: draws ? (draws.groups?.dealer && "dealer") || "player" : undefined,
    },
  ];
}

const ENDS_GAME = outlinePattern("[outcome bust]");

/** Reads a line whose cards are taken out. */
const readRest = memoize((rest): readonly Statement[] => {
  if (STACK_TRACE.test(rest)) return CRASH;
  const words = JSON_LINE.test(rest) ? [] : readWords(rest);
  const outline = outlineOf(words);
  const fits = fitsOf(outline);
  if (fits === "unknown") {
    const showsCards = !SPEAKS_OF_WINNING.test(outline) || SHOWS_CARDS.test(outline);
    return [{ kind: "unreadable", showsCards, speaksOfWinning: ENDS_GAME.test(outline) }];
  }
  const statements = fits.flatMap((fit) => readFit(fit, words));
  const has = (wanted: Statement["kind"]): boolean => statements.some(({ kind }) => kind === wanted);
  return has("hand") ? statements : [...readTalk(outline.slice(0, MOST_WORDS), has("winner")), ...statements];
}, REMEMBERED);

function readAnyLine(text: string): ReadLine {
  const { rest, fans } = findCards(text);
  return { text, fans, statements: readRest(rest) };
}

/** A line with no suit sign has most likely come before, and so has the text on each side of a line's only fan. */
const readCommonLine = memoize((printed) => readAnyLine(stripDecoration(printed)), REMEMBERED);
const readAround = memoize(
  (before) => memoize((after) => (HAS_SUIT.test(before + after) ? null : readRest(before + CARDS + after)), 100),
  100,
);

export function readLine(printed: string, taught: readonly TaughtForm[]): ReadLine {
  for (const form of taught) {
    const read = form(stripDecoration(printed));
    if (read) return read;
  }
  const suit = findSuit(printed);
  if (suit < 0) return readCommonLine(printed);
  const text = stripDecoration(printed);
  const found = findFanAt(text, text === printed ? suit : findSuit(text));
  const statements = found && readAround(found.before)(found.after);
  return statements ? { text, fans: [found.fan], statements } : readAnyLine(text);
}
