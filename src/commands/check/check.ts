import { winsAmong } from "../../game/outcome.ts";
import type { Rules } from "../../game/rules.ts";
import { neverReshuffles } from "../../game/seat-limit.ts";
import { type RulesOption, readRules } from "../../options/read-rules.ts";
import { NO_FILES } from "../../options/user-files.ts";
import { solveWithinBudget } from "../../solver/solve.ts";
import { InputError, printable, quote } from "../../support/input-error.ts";
import { wilson } from "../../support/interval.ts";
import { TYPES, validateOptions } from "../../support/validate-options.ts";
import { Audit } from "./audit/audit.ts";
import { gamesToSee } from "./audit/coverage.ts";
import { FINDING_KINDS, kindsFound } from "./audit/findings.ts";
import { testShuffle } from "./audit/first-cards.ts";
import { onlyStrategy } from "./audit/thresholds.ts";
import { type CheckedFile, type CheckResult, isRead } from "./check-result.ts";
import { GameReader } from "./printouts/read-games.ts";
import { parseForm, type TaughtForm } from "./printouts/taught-forms.ts";

/** The rules to check by, and the forms to read by. */
export interface CheckOptions {
  /** House rules, the name of a rule set, or the path of a rules file or a `run.json`. */
  readonly rules?: RulesOption;
  /** Lines to read before the built-in forms are tried, each as `KIND=PATTERN`, such as `dealer-wins=No luck{*}`. */
  readonly forms?: readonly string[];
}

type Chunk = string | Uint8Array;

/** What a program printed: as text, as bytes, or as chunks of either. */
export type PrintoutText = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

/** A printout, and what to call it. */
export interface Printout {
  readonly file: string;
  readonly text: PrintoutText;
}

const isChunk = (value: unknown): value is Chunk => typeof value === "string" || value instanceof Uint8Array;

async function auditPrintout(text: PrintoutText, rules: Rules, forms: readonly TaughtForm[]): Promise<Audit> {
  const audit = new Audit(rules);
  const reader = new GameReader(audit, forms);
  const hasChunks = !isChunk(text) && (Symbol.iterator in Object(text) || Symbol.asyncIterator in Object(text));
  for await (const chunk of hasChunks ? text : [text]) {
    if (!isChunk(chunk)) throw new InputError(`a printout is text or bytes, not ${quote(chunk)}.`);
    reader.add(chunk);
  }
  reader.end();
  audit.end();
  return audit;
}

function exactRate({ player, dealer }: Audit, rules: Rules): number | null {
  const players = onlyStrategy(player.play, "player", rules);
  const dealers = onlyStrategy(dealer.play, "dealer", rules);
  const outcomes =
    players && dealers && solveWithinBudget({ rules, players: [players], dealers: [dealers] })?.outcomes[0];
  return outcomes ? winsAmong(outcomes, rules) : null;
}

function checkedFile(file: string, audit: Audit, rules: Rules, files: number): CheckedFile {
  const { games, rounds, gamesWithWinner, wins, firstWithoutWinner } = audit;
  const seats = rounds.mostSeats;
  // A line that was not read is counted with the next game, and there may be none.
  const findings = audit.findings.list().map((found) => (found.game > games ? { ...found, game: games || 1 } : found));
  const explanation = findings.length > 0 ? audit.explain(FINDING_KINDS) : undefined;
  const { counts, certainCounts } = audit.findings;
  const kinds = kindsFound(counts);
  const shuffle = testShuffle(rounds.firstCards(explanation?.rules ?? rules), files);
  const isDoubtful = games === 0 || kinds.length > 0 || gamesWithWinner < games || shuffle.verdict === "uneven";
  const verdictWithoutFaults = isDoubtful ? "doubtful" : "passed";
  const notSeen = [...audit.notSeen];
  const isMostlyUnreadable = counts.unreadable > audit.linesRead;
  const isEnoughRead = isRead({
    games,
    mostly_unreadable: isMostlyUnreadable,
    one_dealer_for_all: rounds.haveOneDealer,
  });
  // The games whose winners were not read are usually all one side's.
  const winRate = isEnoughRead && gamesWithWinner === games && !audit.unreadable.mayHideWinner ? wins / games : null;
  const playsAlone = isEnoughRead && !rules.carryPile && (seats === 1 || neverReshuffles(seats, rules));
  const interval = playsAlone && winRate !== null ? wilson(winRate, games) : undefined;
  return {
    file,
    games,
    findings,
    finding_counts: counts,
    explained_by: explanation?.flags ?? null,
    rounds: rounds.count,
    seats,
    player: audit.player.play,
    dealer: audit.dealer.play,
    games_without_winner: games - gamesWithWinner,
    wins,
    win_rate: winRate,
    ci_low: interval?.low ?? null,
    ci_high: interval?.high ?? null,
    exact_win_rate: playsAlone && !explanation ? exactRate(audit, rules) : null,
    shuffle,
    error: null,
    kinds_explained_by: Object.fromEntries(
      kinds.flatMap((kind) => [audit.explain([kind])].flatMap((other) => (other ? [[kind, other.flags]] : []))),
    ),
    ace_never_high: audit.hasOnlyLowAces,
    mostly_unreadable: isMostlyUnreadable,
    games_to_see: games > 0 ? gamesToSee(notSeen, rules, audit.player.play, audit.dealer.play) : null,
    verdict: kindsFound(certainCounts).length > 0 ? "faults" : verdictWithoutFaults,
    not_seen: notSeen,
    first_without_winner: firstWithoutWinner
      ? { line: firstWithoutWinner.line, text: firstWithoutWinner.text.trim() }
      : null,
    seats_compared: games <= 1 || !rounds.hasUnnumberedSeat,
    certain_counts: certainCounts,
    unreadable_outlines: audit.unreadable.outlines,
    one_dealer_for_all: rounds.haveOneDealer,
  };
}

/**
 * Checks printouts one after the other. One that is refused does not stop the others.
 * @throws {InputError} If there is none, or all are refused.
 */
export async function checkPrintouts(
  printouts: readonly Printout[],
  rules: Rules,
  forms: readonly TaughtForm[] = [],
): Promise<CheckResult> {
  const files: CheckedFile[] = [];
  for (const { file, text } of printouts) {
    try {
      files.push(checkedFile(file, await auditPrintout(text, rules, forms), rules, printouts.length));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const refusal = `${file === "-" ? "standard input" : printable(file)}: ${error.message}`;
      files.push({ ...checkedFile(file, new Audit(rules), rules, printouts.length), error: refusal });
    }
  }
  if (files.some(({ error }) => error === null)) return { rules, files };
  throw new InputError(files.map(({ error }) => error).join("\n") || "Name a printout to check.");
}

export const CHECK_OPTIONS = { rules: TYPES.rules, forms: ["list"] };

/**
 * Reads the option `forms`.
 * @throws {InputError} If one of them is no form.
 */
export const readForms = (forms: CheckOptions["forms"] = []): TaughtForm[] =>
  Array.from(forms, (form) => parseForm(form));

/**
 * Checks the games that a program printed against the rules.
 * @param text The printout: text or bytes, whole or in chunks.
 * @param options The rules to check by, and any forms to read by.
 * @returns The findings and how the program plays, as one file called `printout`.
 * @throws {InputError} For an option that is not allowed, or a line of over 10,000 characters.
 */
export async function check(text: PrintoutText, options: CheckOptions = {}): Promise<CheckResult> {
  const { rules, forms } = validateOptions(options, CHECK_OPTIONS);
  return checkPrintouts([{ file: "printout", text }], readRules(rules, NO_FILES), readForms(forms));
}
