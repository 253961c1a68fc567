import type { Rules } from "../../game/rules.ts";
import type { Case } from "./audit/coverage.ts";
import type { Finding, FindingKind } from "./audit/findings.ts";
import type { ShuffleTest } from "./audit/first-cards.ts";
import type { SidePlay } from "./audit/thresholds.ts";
import type { UnreadableOutline } from "./audit/unreadable.ts";

/** What `check` found in one printout. */
export interface CheckedFile {
  /** The path as it was given, and `-` for standard input. */
  readonly file: string;
  readonly games: number;
  /** The findings in the order of the lines, and at most 10,000 of each kind. */
  readonly findings: readonly Finding[];
  /** How many there are of each kind, in all. */
  readonly finding_counts: Readonly<Record<FindingKind, number>>;
  /** The flag of a house rule under which there would be no findings, such as `--five-cards both`. */
  readonly explained_by: string | null;
  readonly rounds: number;
  /** The most seats in a round. */
  readonly seats: number;
  /** What each side's choices show, in the games that were played by the rules. */
  readonly player: SidePlay;
  readonly dealer: SidePlay;
  /** The games in which no line says who won and no marked bust stands for one. */
  readonly games_without_winner: number;
  /** The games that the program says the player won. */
  readonly wins: number;
  /** Given only if the winner of every game was read. */
  readonly win_rate: number | null;
  /** The ends of the win rate's 95% interval, where every game has a lone player's odds. */
  readonly ci_low: number | null;
  readonly ci_high: number | null;
  /** What a faultless program would win, where the choices also leave only one strategy for each side. */
  readonly exact_win_rate: number | null;
  readonly shuffle: ShuffleTest;
  /** Why the file was refused, if it was. It then counts as having no games. */
  readonly error: string | null;
  /** For a kind of finding, the flag of a house rule that would clear all of that kind and bring no new ones. */
  readonly kinds_explained_by: Readonly<Partial<Record<FindingKind, string>>>;
  /** Whether findings come of an ace that always counts 1. */
  readonly ace_never_high: boolean;
  /** Whether more lines were unreadable than read. There is then no win rate. */
  readonly mostly_unreadable: boolean;
  /** About how many games would show what is in `not_seen`, a reshuffle aside, if its strategies let that come up. */
  readonly games_to_see: number | null;
  /**
   * `faults` for a certain finding. Else `doubtful` for any other finding, a game with no winner, an uneven shuffle or
   * no game at all.
   */
  readonly verdict: "faults" | "doubtful" | "passed";
  /** What the rules allow and no game showed. */
  readonly not_seen: readonly Case[];
  /** Where the first game with no winner ends: the first line after its hands that was not understood, or its last hand. */
  readonly first_without_winner: { readonly line: number; readonly text: string } | null;
  /** False if players have no numbers. Nothing then shows which games share a pile, and each is checked alone. */
  readonly seats_compared: boolean;
  /** How many of the findings of each kind are certain. */
  readonly certain_counts: Readonly<Record<FindingKind, number>>;
  /** The first 50 outlines of the unreadable lines, each with a form to start from. */
  readonly unreadable_outlines: readonly UnreadableOutline[];
  /** Whether several players stand, and one dealer's hand follows. That is another game, so no finding is certain. */
  readonly one_dealer_for_all: boolean;
}

/** What `check` returns. */
export interface CheckResult {
  readonly rules: Rules;
  readonly files: readonly CheckedFile[];
}

/** Tells whether enough was read to say how a program plays. */
export const isRead = (checked: Pick<CheckedFile, "games" | "mostly_unreadable" | "one_dealer_for_all">): boolean =>
  checked.games > 0 && !checked.mostly_unreadable && !checked.one_dealer_for_all;
