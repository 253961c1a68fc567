import type { Rules } from "../../game/rules.ts";
import {
  bold,
  boldParagraph,
  joinSections,
  labelledText,
  paragraph,
  rulesLines,
  type Terminal,
} from "../../output/terminal.ts";
import { printable } from "../../support/input-error.ts";
import { formatNumber, pluralise } from "../../support/numbers.ts";
import { kindsFound } from "./audit/findings.ts";
import { type CheckedFile, type CheckResult, isRead } from "./check-result.ts";
import {
  describeFindings,
  describeFirstWithoutWinner,
  describeHints,
  describePlay,
  describeShuffle,
  describeWins,
  FIRST_FEW,
  type FindingGroup,
  findingCount,
  groupFindings,
  LOOKED_FOR,
  needsPlainerForm,
  type ShownFinding,
} from "./check-text.ts";

const displayName = ({ file }: CheckedFile): string => (file === "-" ? "standard input" : printable(file));

/** Wraps an item of a list, with its later lines further in than its first. */
const hangingLines = (item: string): string[] =>
  paragraph(item, 4).map((text, index) => (index === 0 ? text.slice(2) : text));

const formatFinding = ({ line, note, message, flag }: ShownFinding, name = ""): string[] => [
  ...hangingLines(`${name}line ${line}, ${note}: ${message}`),
  // A flag is never wrapped, so that it can be copied.
  ...(flag ? [`    ${flag}`] : []),
];

const formatGroup = ({ kind, heading, count, shown, more }: FindingGroup): string[] => [
  `${heading} (${kind}): ${formatNumber(count)}`,
  ...shown.flatMap((finding) => formatFinding(finding)),
  ...(more > 0 ? [`  and ${formatNumber(more)} more`] : []),
];

function describeFile(checked: CheckedFile, rules: Rules, { colour }: Terminal): string[][] {
  const headline = boldParagraph(`${displayName(checked)}: ${describeFindings(checked)}`, colour);
  const sections = [
    headline,
    ...groupFindings(checked).map(formatGroup),
    paragraph(
      describeHints(checked, rules)
        .map(({ text }) => text)
        .join(" "),
    ),
    needsPlainerForm(checked) ? LOOKED_FOR : [],
  ];
  if (!isRead(checked)) return sections;
  return [
    ...sections,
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
  const kinds = kindsFound(checked.certain_counts);
  const untried = isRead(checked) && findingCount(checked) === 0 ? checked.not_seen : [];
  const untriedText = untried.length > FIRST_FEW ? pluralise(untried.length, "case") : untried.join(", ");
  return [
    describeFindings({ ...checked, not_seen: [] }) + (checked.verdict === "faults" ? ` (${kinds.join(", ")})` : ""),
    ...(checked.ace_never_high ? ["no ace counts high"] : []),
    ...(checked.explained_by && !checked.ace_never_high ? [`no findings with ${checked.explained_by}`] : []),
    ...(untried.length > 0 ? [`never came up: ${untriedText}`] : []),
  ].join("; ");
}

/** Points to a line that left a file in doubt. */
function formatFirstDoubt(checked: CheckedFile): string[] {
  const name = `${displayName(checked)}, `;
  const finding = groupFindings(checked).at(-1)?.shown[0];
  const end = describeFirstWithoutWinner(checked);
  if (finding) return formatFinding(finding, name);
  return end ? hangingLines(name + end) : [];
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
    doubtful.flatMap(formatFirstDoubt),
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
