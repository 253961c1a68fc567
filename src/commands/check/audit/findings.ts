import { describeUnreadable, type PrintedGame, type PrintedLine } from "../printouts/printed-game.ts";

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
  /** What was printed, and what is right. */
  readonly message: string;
}

/** Makes a finding at a line. One that rests on a guess accuses nobody, and only calls the line unreadable. */
export function makeFinding(
  { number: game }: PrintedGame,
  kind: FindingKind,
  { line, text }: PrintedLine,
  message: string,
  isGuess: boolean,
): Finding {
  if (!isGuess) return { game, line, kind, message };
  return { game, line, kind: "unreadable", message: describeUnreadable(text, `may be misread. If not, ${message}`) };
}

/** So many findings of each kind are kept. The rest are only counted, so that a printout of any length can be checked. */
const MAX_KEPT = 10_000;

/** Counts findings, and keeps the first of each kind. */
export class Findings {
  readonly counts = Object.fromEntries(FINDING_KINDS.map((kind) => [kind, 0])) as Record<FindingKind, number>;
  #kept: Finding[] = [];

  add(finding: Finding): void {
    if (++this.counts[finding.kind] <= MAX_KEPT) this.#kept.push(finding);
  }

  addAll(other: Findings): void {
    for (const kind of FINDING_KINDS) this.counts[kind] += other.counts[kind];
    for (const finding of other.#kept) this.#kept.push(finding);
  }

  /** Forgets the findings of a kind. */
  drop(kind: FindingKind): void {
    this.counts[kind] = 0;
    this.#kept = this.#kept.filter((finding) => finding.kind !== kind);
  }

  /** Makes the findings of a kind `unreadable`, with a reason before each message. */
  doubt(kind: FindingKind, reason: string): void {
    this.#kept = this.#kept.map((finding) =>
      finding.kind === kind ? { ...finding, kind: "unreadable", message: `${reason} ${finding.message}` } : finding,
    );
    this.counts.unreadable += this.counts[kind];
    this.counts[kind] = 0;
  }

  /** Lists the kept findings in the order of the lines. */
  list(): Finding[] {
    const listed = new Findings();
    for (const finding of this.#kept.toSorted((a, b) => a.line - b.line)) listed.add(finding);
    return listed.#kept;
  }
}
