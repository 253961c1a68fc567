import type { Rules } from "../../game/rules.ts";
import { formatPercent, formatPoints } from "../../output/figures.ts";
import { joinPhrases } from "../../output/naming.ts";
import {
  bold,
  boldParagraph,
  joinSections,
  labelledText,
  paragraph,
  rulesLines,
  type Terminal,
} from "../../output/terminal.ts";
import { printable, quote } from "../../support/input-error.ts";
import { formatNumber, pluralise, sum } from "../../support/numbers.ts";
import { CASES } from "./audit/coverage.ts";
import { FINDING_KINDS, type Finding, type FindingKind, kindsFound } from "./audit/findings.ts";
import type { SidePlay } from "./audit/thresholds.ts";
import type { CheckedFile, CheckResult } from "./check-result.ts";

/** How many findings of each kind are shown. */
const FIRST_FEW = 3;

/** Gives the findings of one kind that are shown. */
export const firstFindings = ({ findings }: CheckedFile, kind: FindingKind): Finding[] =>
  findings.filter((finding) => finding.kind === kind).slice(0, FIRST_FEW);

/** Each kind of finding in words. */
export const HEADINGS: Record<FindingKind, string> = {
  total: "A wrong total or bust mark",
  overdrawn: "A card after the game was decided",
  underdrawn: "Too few cards",
  winner: "The wrong winner",
  repeated_card: "A card that comes too often",
  unreadable: "A line that cannot be read",
};

export const NO_GAME = "no game found";

export const LOOKED_FOR = [
  "To be sure that a game is read, print it as three lines in English or Swedish:",
  "the player's cards, the dealer's cards, and who won. For example:",
  "  Player #1: 6♣ 7♥ 2♣ (15)",
  "  Dealer: 9♥ J♠ (20)",
  "  Dealer wins!",
];

/**
 * Tells whether a printout was not fully understood, so that its author should be shown the form in {@link LOOKED_FOR}.
 */
export const needsPlainerForm = (checked: CheckedFile): boolean =>
  checked.error === null &&
  (checked.games === 0 || checked.finding_counts.unreadable > 0 || checked.games_without_winner > 0);

export const SEATS_NOT_COMPARED = "the seats' cards were not compared";

export const findingCount = (checked: CheckedFile): number => sum(Object.values(checked.finding_counts));
const displayName = ({ file }: CheckedFile): string => (file === "-" ? "standard input" : printable(file));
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
  return `no threshold fits: it hit on ${hit?.total} (line ${hit?.line}) and stood on ${stand?.total} (line ${stand?.line})`;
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
  const unchecked =
    withoutWinner > 0 ? [`No line says who won in ${pluralise(withoutWinner, "game")}, so that was not checked.`] : [];
  if (rate === null) return unchecked.join("");
  const range =
    low === null || high === null ? "" : ` (95% interval ${formatPoints(low, 1)}% to ${formatPoints(high, 1)}%)`;
  return [
    `The player is said to win ${formatNumber(wins)} of ${pluralise(games - withoutWinner, "game")}, ${formatPoints(rate, 1)}%${range}.`,
    ...(exact === null ? [] : [`With these strategies the exact rate is ${formatPercent(exact)}.`]),
    ...unchecked,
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
    return `uneven for this pack: only the ranks of a deck of ${pack} came first. If it is one, check with ${nameFlags(`--pack ${pack}`)}.`;
  const hint =
    card.times === 0
      ? " That happens if a shuffle uses Math.random() * i where it needs * (i + 1): no card can then stay in its place."
      : "";
  const expected = card.expected.toLocaleString("en-US", { maximumFractionDigits: card.expected < 10 ? 1 : 0 });
  return `uneven: ${card.name} came first in ${formatNumber(card.times)} of ${pluralise(rounds, "round")}, where about ${expected} would be fair.${hint}`;
}

/** Wraps an item of a list, with its later lines further in than its first. */
const hangingLines = (item: string): string[] =>
  paragraph(item, 4).map((text, index) => (index === 0 ? text.slice(2) : text));

function formatFindings(checked: CheckedFile, kind: FindingKind): string[] {
  const count = checked.finding_counts[kind];
  if (count === 0) return [];
  const first = firstFindings(checked, kind);
  const lines = first.flatMap(({ game, line, message }) => hangingLines(`line ${line}, game ${game}: ${message}`));
  const more = count > first.length ? [`  and ${formatNumber(count - first.length)} more`] : [];
  return [`${HEADINGS[kind]} (${kind}): ${formatNumber(count)}`, ...lines, ...more];
}

/** Gives a file's first line: its findings, and whatever else keeps it from being a clear pass. */
export function describeVerdict(checked: CheckedFile): string {
  const { games, games_without_winner: withoutWinner, not_seen: notSeen } = checked;
  if (checked.error) return "refused";
  if (checked.mostly_unreadable) return `mostly unreadable (${pluralise(checked.finding_counts.unreadable, "line")})`;
  if (games === 0) return NO_GAME;
  const unread = checked.finding_counts.unreadable;
  const count = findingCount(checked);
  if (unread > 0 && unread === count)
    return `doubtful, since ${pluralise(unread, "line")} in ${pluralise(games, "game")} could not be read with certainty`;
  const verb = withoutWinner > 1 ? "name" : "names";
  const hasPassed = checked.verdict === "passed";
  const untried = notSeen.map((name) => CASES[name]);
  const doubts = [
    ...(hasPassed && !checked.seats_compared ? [SEATS_NOT_COMPARED] : []),
    ...(checked.shuffle.verdict === "uneven" ? ["the shuffle is uneven"] : []),
    ...(withoutWinner > 0 ? [`${pluralise(withoutWinner, "game")} ${verb} no winner`] : []),
    ...(hasPassed && untried.length > 0 ? [`no game had ${joinPhrases(untried, "or")}`] : []),
  ];
  const found = `${count === 0 ? "no findings" : pluralise(count, "finding")} in ${pluralise(games, "game")}`;
  if (doubts.length === 0) return found;
  const summary = `${found}, ${count === 0 ? "but" : "and"} ${doubts.join(", and ")}`;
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

/** Points to the first line that left a doubt: one that could not be read, or the end of a game with no winner. */
function describeFirstDoubt({ findings, first_without_winner: end }: CheckedFile): string | undefined {
  const unread = findings.find(({ kind }) => kind === "unreadable");
  if (unread) return `line ${unread.line}: ${unread.message}`;
  return end ? `line ${end.line}: ${quote(end.text)} ends a game in which no winner could be read` : undefined;
}

/** Says what was left unchecked in a printout with no findings, and how to have it checked. */
function describeUnchecked(checked: CheckedFile, rules: Rules): string[] {
  const doubt = describeFirstDoubt(checked);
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
  if (checked.mostly_unreadable || checked.games === 0) return [];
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

function describeFile(checked: CheckedFile, rules: Rules, { colour }: Terminal): string[][] {
  const headline = boldParagraph(`${displayName(checked)}: ${describeVerdict(checked)}`, colour);
  const findings = FINDING_KINDS.map((kind) => formatFindings(checked, kind));
  if (checked.games === 0 || checked.mostly_unreadable) return [headline, ...findings, LOOKED_FOR];
  return [
    headline,
    ...findings,
    paragraph(
      describeHints(checked, rules)
        .map(({ text }) => text)
        .join(" "),
    ),
    needsPlainerForm(checked) ? LOOKED_FOR : [],
    [
      ...labelledText("Player", describePlay(checked.player)),
      ...labelledText("Dealer", describePlay(checked.dealer)),
      ...labelledText("Wins", describeWins(checked)),
      ...labelledText("Shuffle", describeShuffle(checked, rules)),
      ...rulesLines(rules),
    ],
  ];
}

function describeInOneLine(checked: CheckedFile): string {
  const kinds = kindsFound(checked.finding_counts);
  const untried = checked.games > 0 && kinds.length === 0 ? checked.not_seen : [];
  const untriedText = untried.length > FIRST_FEW ? pluralise(untried.length, "case") : untried.join(", ");
  return [
    describeVerdict({ ...checked, not_seen: [] }) + (checked.verdict === "faults" ? ` (${kinds.join(", ")})` : ""),
    ...(checked.ace_never_high ? ["no ace counts high"] : []),
    ...(checked.explained_by && !checked.ace_never_high ? [`no findings with ${checked.explained_by}`] : []),
    ...(untried.length > 0 ? [`never came up: ${untriedText}`] : []),
  ].join("; ");
}

function describeFiles({ files, rules }: CheckResult, { colour }: Terminal): string[][] {
  const count = (verdict: string): string =>
    formatNumber(files.filter((checked) => checked.verdict === verdict).length);
  const doubtful = files.filter(({ verdict }) => verdict === "doubtful");
  const width = files.reduce((most, checked) => Math.max(most, displayName(checked).length), 0);
  return [
    [
      bold(
        `Of ${pluralise(files.length, "file")}: ${count("passed")} passed, ${count("doubtful")} doubtful, ${count("faults")} with faults`,
        colour,
      ),
    ],
    files.map((checked) => `${displayName(checked).padEnd(width)}  ${describeInOneLine(checked)}`),
    doubtful.flatMap((checked) => {
      const doubt = describeFirstDoubt(checked);
      return doubt ? hangingLines(`${displayName(checked)}, ${doubt}`) : [];
    }),
    doubtful.some(needsPlainerForm) ? LOOKED_FOR : [],
    rulesLines(rules),
    ["Check a file on its own to see its findings, how it plays and how it shuffles."],
  ];
}

/** Gives the text for the terminal: all about one printout, or a line for each of several. */
export function checkSummary(result: CheckResult, terminal: Terminal): string {
  const [only, other] = result.files;
  return joinSections(only && !other ? describeFile(only, result.rules, terminal) : describeFiles(result, terminal));
}
