// What the terminal, the sheet and the lab all say of a checked printout.

import type { Rules } from "../../game/rules.ts";
import { formatPercent, formatPoints } from "../../output/figures.ts";
import { joinPhrases } from "../../output/naming.ts";
import { printable, quote } from "../../support/input-error.ts";
import { formatNumber, pluralise, sum } from "../../support/numbers.ts";
import { shellLine } from "../../support/shell.ts";
import { CASES } from "./audit/coverage.ts";
import { FINDING_KINDS, type FindingKind } from "./audit/findings.ts";
import { ONE_DEALER } from "./audit/rounds.ts";
import type { SidePlay } from "./audit/thresholds.ts";
import { type CheckedFile, isRead } from "./check-result.ts";

/** How many findings of each kind are shown. */
export const FIRST_FEW = 3;

/** Each kind of finding in words. */
const HEADINGS: Record<FindingKind, string> = {
  total: "A wrong total or bust mark",
  overdrawn: "A card after the game was decided",
  underdrawn: "Too few cards",
  winner: "The wrong winner",
  repeated_card: "A card that comes too often",
  unreadable: "A line that cannot be read",
};

export const NO_PRINTOUT = "there is no printout";
export const NO_GAME = "no game found";

/** A finding that is shown. For an unreadable line, it stands for all the lines of its outline. */
export interface ShownFinding {
  readonly line: number;
  /** Its game, or how many lines it stands for, such as `game 3` or `12 like it`. */
  readonly note: string;
  readonly message: string;
  /** The flag that would teach `check` the line. */
  readonly flag?: string;
}

/** The findings of one kind that are all certain, or all not. */
export interface FindingGroup {
  readonly kind: FindingKind;
  readonly heading: string;
  readonly count: number;
  readonly shown: readonly ShownFinding[];
  /** How many of them are not shown. */
  readonly more: number;
}

function groupOf(checked: CheckedFile, kind: FindingKind, isCertain: boolean): FindingGroup {
  const certain = checked.certain_counts[kind];
  const count = isCertain ? certain : checked.finding_counts[kind] - certain;
  const shown = checked.findings
    .filter((finding) => finding.kind === kind && finding.certain === isCertain)
    .slice(0, FIRST_FEW)
    .map(({ line, game, message }) => ({ line, note: `game ${game}`, message }));
  const heading = isCertain ? HEADINGS[kind] : `Not certain: ${HEADINGS[kind].toLowerCase()}`;
  return { kind, heading, count, shown, more: count - shown.length };
}

function unreadableGroup({
  finding_counts: { unreadable: count },
  unreadable_outlines: outlines,
}: CheckedFile): FindingGroup {
  const shown = outlines.map(({ line, count, message, form }) => ({
    line,
    note: count > 1 ? `first of ${formatNumber(count)} like it` : "once",
    message,
    flag: form === null ? undefined : printable(shellLine(["--form", form])),
  }));
  const more = count - sum(outlines.map((outline) => outline.count));
  return { kind: "unreadable", heading: HEADINGS.unreadable, count, shown, more };
}

/** Groups a printout's findings as they are shown: the certain ones, the others, and the unreadable lines. */
export function groupFindings(checked: CheckedFile): FindingGroup[] {
  const kinds = FINDING_KINDS.filter((kind) => kind !== "unreadable");
  const groups = [true, false].flatMap((isCertain) => kinds.map((kind) => groupOf(checked, kind, isCertain)));
  return [...groups, unreadableGroup(checked)].filter(({ count }) => count > 0);
}

export const LOOKED_FOR = [
  "To teach the command a line, give it --form KIND=PATTERN, where the kind is",
  "player, dealer, player-wins, dealer-wins or skip. Or print each game like this:",
  "  Player #1: 6♣ 7♥ 2♣ (15)",
  "  Dealer: 9♥ J♠ (20)",
  "  Dealer wins!",
];

/**
 * Tells whether a printout was not fully understood, so that its author should be shown the form in {@link LOOKED_FOR}.
 */
export const needsPlainerForm = (checked: CheckedFile): boolean =>
  checked.error === null &&
  !checked.one_dealer_for_all &&
  (checked.games === 0 || checked.games_without_winner > 0 || checked.unreadable_outlines.some(({ form }) => form));

export const SEATS_NOT_COMPARED = "the seats' cards were not compared";

export const findingCount = (checked: CheckedFile): number => sum(Object.values(checked.finding_counts));
const madeChoices = (play: SidePlay): boolean => (play.highest_hit ?? play.lowest_stand) !== null;

/** Names the strategies that fit a side, such as `15`, `14 to 16`, `chase` or `none`. Empty if it made no choice. */
export function formatStrategies(play: SidePlay): string {
  if (!madeChoices(play)) return "";
  const range = [...new Set([play.thresholds[0], play.thresholds.at(-1)])].join(" to ");
  return [range, play.chases ? "chase" : ""].filter((part) => part !== "").join(" or ") || "none";
}

const CHASE_EXPLAINED = "chase (drawing until standing would win)";

export function describePlay(play: SidePlay): string {
  const { thresholds, chases, highest_hit: hit, lowest_stand: stand } = play;
  if (!madeChoices(play)) return "never had to choose between hitting and standing in a game with no findings";
  if (thresholds.length > 0) {
    const range = formatStrategies({ ...play, chases: false });
    const fit = thresholds.length === 1 ? `standing on ${range} fits` : `standing on any total from ${range} fits`;
    return `${fit} its choices${chases ? `, and so does ${CHASE_EXPLAINED}` : ""}`;
  }
  if (chases) return `no threshold fits its choices, but ${CHASE_EXPLAINED} does`;
  return `no threshold fits: it hit on ${hit?.total} (line ${hit?.line}) and stood on ${stand?.total} (line ${stand?.line}), if its cards are printed as they were drawn`;
}

export function describeWins(checked: CheckedFile): string {
  const {
    games,
    games_without_winner: withoutWinner,
    wins,
    win_rate: rate,
    ci_low: low,
    ci_high: high,
    exact_win_rate: exact,
  } = checked;
  const noLine = checked.finding_counts.unreadable > 0 ? "No line that was read" : "No line";
  if (withoutWinner > 0)
    return `${noLine} says who won in ${pluralise(withoutWinner, "game")}, so that was not checked, and there is no win rate.`;
  if (rate === null) return "There is no win rate, since the lines that were not read may name winners.";
  const range =
    low === null || high === null ? "" : ` (95% interval ${formatPoints(low, 1)}% to ${formatPoints(high, 1)}%)`;
  return [
    `The player is said to win ${formatNumber(wins)} of ${pluralise(games, "game")}, ${formatPoints(rate, 1)}%${range}.`,
    ...(exact === null ? [] : [`With these strategies the exact rate is ${formatPercent(exact)}.`]),
  ].join(" ");
}

/** Gives the words by which a sentence is to call some flags. The command line shows them as they are. */
type FlagsNamer = (flags: string) => string;

export function describeShuffle(
  { shuffle: { verdict, rounds, rounds_needed: needed, card, short_pack: pack } }: CheckedFile,
  rules: Rules,
  nameFlags: FlagsNamer = String,
): string {
  if (rules.carryPile) return "cannot tell, since the pile is kept from one round to the next";
  if (verdict === "even") return `the first cards of ${pluralise(rounds, "round")} show no bias`;
  if (!card)
    return `cannot tell from ${pluralise(rounds, "round")}: the test needs the first cards of ${formatNumber(needed)} rounds`;
  if (pack)
    return `uneven for this pack: only the ranks of a deck of ${pack} came first. If it is one, check with ${nameFlags(`--pack ${pack}`)}. Hands that are printed sorted would explain it too.`;
  const hint =
    card.times === 0
      ? " That happens if a shuffle uses Math.random() * i where it needs * (i + 1): no card can then stay in its place."
      : "";
  const expected = formatNumber(Number(card.expected.toFixed(card.expected < 10 ? 1 : 0)));
  return `uneven: ${card.name} came first in ${formatNumber(card.times)} of ${pluralise(rounds, "round")}, where about ${expected} would be fair.${hint} Hands that are printed sorted would explain it too.`;
}

function describeCount(checked: CheckedFile): string {
  const count = findingCount(checked);
  const certain = sum(Object.values(checked.certain_counts));
  const games = pluralise(checked.games, "game");
  if (count === 0) return `no findings in ${games}`;
  if (certain === 0) return `${pluralise(count, "uncertain finding")} in ${games}`;
  const doubtful = certain < count ? ` (and ${formatNumber(count - certain)} uncertain)` : "";
  return `${pluralise(certain, "finding")}${doubtful} in ${games}`;
}

/** Gives a file's first line: its findings, and whatever else keeps it from being a clear pass. */
export function describeFindings(checked: CheckedFile): string {
  const { games, games_without_winner: withoutWinner, not_seen: notSeen } = checked;
  const unread = checked.finding_counts.unreadable;
  const count = findingCount(checked);
  if (checked.error) return checked.error.includes(NO_PRINTOUT) ? "no printout" : "refused";
  if (checked.one_dealer_for_all) return `doubtful, since ${ONE_DEALER}`;
  if (checked.mostly_unreadable && checked.verdict !== "faults")
    return `doubtful, and mostly unreadable (${pluralise(unread, "line")})`;
  if (games === 0) return NO_GAME;
  if (unread > 0 && unread === count)
    return `doubtful, since ${pluralise(unread, "line")} in ${pluralise(games, "game")} could not be read`;
  const verb = withoutWinner > 1 ? "name" : "names";
  const hasPassed = checked.verdict === "passed";
  const untried = notSeen.map((name) => CASES[name]);
  const doubts = [
    ...(hasPassed && !checked.seats_compared ? [SEATS_NOT_COMPARED] : []),
    ...(checked.shuffle.verdict === "uneven" ? ["the shuffle is uneven"] : []),
    ...(withoutWinner > 0 ? [`${pluralise(withoutWinner, "game")} ${verb} no winner`] : []),
    ...(hasPassed && untried.length > 0 ? [`no game had ${joinPhrases(untried, "or")}`] : []),
  ];
  const found = describeCount(checked);
  const summary = doubts.length === 0 ? found : `${found}, ${count === 0 ? "but" : "and"} ${doubts.join(", and ")}`;
  return checked.verdict === "doubtful" ? `doubtful, with ${summary}` : summary;
}

const LATER_COURSE =
  "The course's later version, 1dv025, gives the dealer the five-card win too, and most public solutions follow it.";

/** A sentence or two about a printout. */
export interface Hint {
  readonly text: string;
  /** The flags of the house rules that it suggests, such as `--five-cards both`. */
  readonly flags?: string;
}

/** Says how many more games would show the cases that none has shown. */
function describeMoreGames({ games_to_see: games, not_seen: notSeen }: CheckedFile, rules: Rules): string[] {
  const lacksReshuffle = notSeen.includes("reshuffle");
  const sentences: string[] = [];
  if (games !== null) {
    const what = lacksReshuffle ? "all these cases but the reshuffle" : "these cases";
    sentences.push(`About ${formatNumber(games)} games would most likely show ${what}.`);
  } else if (notSeen.some((name) => name !== "reshuffle")) {
    sentences.push("Some of these cases hardly ever come up with these strategies.");
  }
  if (lacksReshuffle)
    sentences.push(`To test a reshuffle, play ${rules.carryPile ? "more rounds" : "a round with more seats"}.`);
  return sentences;
}

/** Points to the end of the first game with no winner. */
export function describeFirstWithoutWinner({ first_without_winner: end }: CheckedFile): string | undefined {
  return end ? `line ${end.line}: ${quote(end.text)} ends a game in which no winner could be read` : undefined;
}

const ANOTHER_GAME =
  "Several players stand, and then the dealer plays one hand. That is another game: in Tjugoett the dealer plays a " +
  "new hand against each player who stands. So nothing in the printout is called a fault.";

/** Says what was left unchecked in a printout with no findings, and how to have it checked. */
function describeUnchecked(checked: CheckedFile, rules: Rules): string[] {
  const doubt = describeFirstWithoutWinner(checked);
  const unnumbered =
    "The players have no numbers, so it is not known which games share a pile, and a card that two seats both got " +
    "would not be found. To have that checked, print Player #1, Player #2 and so on.";
  return [
    ...(doubt ? [`See ${doubt}.`] : []),
    ...(checked.seats_compared ? [] : [unnumbered]),
    ...describeMoreGames(checked, rules),
  ];
}

/** Says what may lie behind the findings, each time with how much that rests on, or else what was left unchecked. */
export function describeHints(checked: CheckedFile, rules: Rules, nameFlags: FlagsNamer = String): Hint[] {
  if (checked.one_dealer_for_all) return [{ text: ANOTHER_GAME }];
  if (!isRead(checked)) return [];
  if (findingCount(checked) === 0) return describeUnchecked(checked, rules).map((text) => ({ text }));
  const hints: Hint[] = [];
  const suggest = (flags: string | undefined, cleared: string, count: number): void => {
    if (!flags || (checked.ace_never_high && flags.startsWith("--ace"))) return;
    const basis = `That is based on ${pluralise(count, "finding")}${count < FIRST_FEW ? " only, and may be chance" : ""}.`;
    const course = flags === "--five-cards both" ? ` ${LATER_COURSE}` : "";
    hints.push({ text: `With ${nameFlags(flags)} there would be no ${cleared}. ${basis}${course}`, flags });
  };
  if (checked.ace_never_high) {
    const when = rules.fixedAce ? "always" : "whenever that does not bust the hand";
    hints.push({ text: `No ace is seen to count high. One should count ${rules.ace} ${when}.` });
  }
  if (checked.explained_by) {
    suggest(checked.explained_by, "findings", findingCount(checked));
    return hints;
  }
  for (const kind of FINDING_KINDS) {
    suggest(checked.kinds_explained_by[kind], `findings of the kind “${HEADINGS[kind]}”`, checked.finding_counts[kind]);
  }
  return hints;
}
