import { copyText } from "../../../support/memoize.ts";
import type { PrintedGame, PrintedLine } from "../printouts/printed-game.ts";

/** The ways in which a printout can break the rules. */
export const FINDING_KINDS = ["total", "overdrawn", "underdrawn", "winner", "repeated_card", "unreadable"] as const;

export type FindingKind = (typeof FINDING_KINDS)[number];

/** Lists the kinds of which there are any findings. */
export const kindsFound = (counts: Readonly<Record<FindingKind, number>>): FindingKind[] =>
  FINDING_KINDS.filter((kind) => counts[kind] > 0);

/** One place where a printout breaks the rules. */
export interface Finding {
  /** The game's number in its file, from 1. */
  readonly game: number;
  /** The line's number, from 1. */
  readonly line: number;
  readonly kind: FindingKind;
  /** What was printed, and what is right. If the finding is not certain, also what else would explain it. */
  readonly message: string;
  /** Whether nothing but a fault in the program can explain it. An unreadable line is never certain. */
  readonly certain: boolean;
}

/** Makes a finding uncertain, if there is a doubt: a clause that says what else would explain it. */
export function withDoubt(finding: Finding, doubt: string | undefined): Finding {
  if (doubt === undefined || !finding.certain) return finding;
  return { ...finding, message: `${finding.message}. That is not certain, since ${doubt}`, certain: false };
}

export function makeFinding(
  { number: game }: PrintedGame,
  kind: FindingKind,
  { line }: PrintedLine,
  message: string,
  doubt: string | undefined,
): Finding {
  return withDoubt({ game, line, kind, message, certain: true }, doubt);
}

/** So many findings of each kind are kept. The rest are only counted, so that a printout of any length can be checked. */
const MAX_KEPT = 10_000;

const noCounts = (): Record<FindingKind, number> =>
  Object.fromEntries(FINDING_KINDS.map((kind) => [kind, 0])) as Record<FindingKind, number>;

/** Counts findings, and keeps the first of each kind. A certain one is not crowded out by others that are not. */
export class Findings {
  readonly counts = noCounts();
  readonly certainCounts = noCounts();
  #kept: Finding[] = [];

  add(finding: Finding): void {
    const { kind, certain } = finding;
    this.counts[kind]++;
    if (certain) this.certainCounts[kind]++;
    if ((certain ? this.certainCounts : this.counts)[kind] > MAX_KEPT) return;
    this.#kept.push({ ...finding, message: copyText(finding.message) });
  }

  /** Adds findings that had to wait for the printout's end to be known as certain, or to get their doubt. */
  addAll(other: Findings, doubt?: string): void {
    if (doubt) other.doubt(FINDING_KINDS, doubt);
    for (const kind of FINDING_KINDS) {
      this.counts[kind] += other.counts[kind];
      this.certainCounts[kind] += other.certainCounts[kind];
    }
    this.#kept = this.#kept.concat(other.#kept);
  }

  doubt(kinds: readonly FindingKind[], doubt: string): void {
    this.#kept = this.#kept.map((finding) => (kinds.includes(finding.kind) ? withDoubt(finding, doubt) : finding));
    for (const kind of kinds) this.certainCounts[kind] = 0;
  }

  /** Lists the kept findings in the order of the lines. */
  list(): Finding[] {
    const listed = noCounts();
    return this.#kept
      .toSorted((a, b) => Number(b.certain) - Number(a.certain) || a.line - b.line)
      .filter(({ kind }) => ++listed[kind] <= MAX_KEPT)
      .sort((a, b) => a.line - b.line);
  }
}
