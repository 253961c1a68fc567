import { opposite, type Rules, type Side } from "../../../game/rules.ts";
import {
  bustSide,
  type GameListener,
  lastHandLine,
  type PrintedGame,
  type PrintedLine,
  type UnreadLine,
} from "../printouts/printed-game.ts";
import { type Case, findCases, possibleCases } from "./coverage.ts";
import { FINDING_KINDS, type Finding, type FindingKind, Findings } from "./findings.ts";
import { getWinner, type Judgement, judge } from "./judge.ts";
import { type OtherRules, otherRules } from "./other-rules.ts";
import { ONE_DEALER, Rounds } from "./rounds.ts";
import { ThresholdFit } from "./thresholds.ts";
import { UnreadableLines } from "./unreadable.ts";
import { SHIFTED_WINNERS, WinnerPlaces } from "./winner-places.ts";

/** Other rules, for as long as they find no fault where the rules in force find none of its kind. */
interface Explanation extends OtherRules {
  /** The kinds of finding that remain under them. */
  readonly remaining: Set<FindingKind>;
  /** The sides that have a bust with no mark under them. */
  readonly unmarked: Set<Side>;
}

/** How the games go on in which one side is marked as bust. */
interface BustEndings {
  /** The games that name a winner. */
  named: number;
  /** The games that end in unknown words, and the first such line. */
  unclear: number;
  firstUnclear?: PrintedLine;
}

/** Collects what one printout's games show, and holds one round at a time. */
export class Audit implements GameListener {
  games = 0;
  /** The games that say who won, and those that say the player did. */
  gamesWithWinner = 0;
  wins = 0;
  /** The last line of the first game that does not say who won. */
  firstWithoutWinner: PrintedLine | undefined;
  /** The hands and results that were read. */
  linesRead = 0;
  /** The cases that the rules allow and no game has shown. */
  readonly notSeen: Set<Case>;
  readonly findings = new Findings();
  readonly unreadable = new UnreadableLines();
  readonly rounds: Rounds;
  readonly player: ThresholdFit;
  readonly dealer: ThresholdFit;
  readonly #rules: Rules;
  readonly #winnerPlaces = new WinnerPlaces();
  readonly #unmarked = { player: new Findings(), dealer: new Findings() };
  /** The totals that stand apart from their cards, and the wrong ones among them. */
  #totalsApart = 0;
  readonly #wrongApart = new Findings();
  readonly #busts: Record<Side, BustEndings> = { player: { named: 0, unclear: 0 }, dealer: { named: 0, unclear: 0 } };
  /** The sides whose busts the program is seen to mark. */
  readonly #marksBusts = new Set<Side>();
  #explanations: Explanation[];
  /** Whether any of those could find a fault in a right game. A few dozen games rule all such out. */
  #hasStricterRules = true;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.rounds = new Rounds(rules, this.findings, (repeats, under) => {
      for (const other of this.#explanations) this.#compareFindings(other, under(other.rules), repeats);
    });
    this.player = new ThresholdFit("player", rules);
    this.dealer = new ThresholdFit("dealer", rules);
    this.notSeen = new Set(possibleCases(rules));
    // No house rule has an ace that is always 1, but many programs do.
    const lowAces = { flags: "", rules: { ...rules, ace: 1 as Rules["ace"], fixedAce: true }, allowsMore: false };
    this.#explanations = [...otherRules(rules), lowAces].map((other) => ({
      ...other,
      remaining: new Set(),
      unmarked: new Set(),
    }));
  }

  onUnreadable(unread: UnreadLine): void {
    this.findings.add(this.unreadable.add(unread));
    this.#winnerPlaces.hasLeftovers ||= unread.speaksOfWinning;
  }

  onCrash(): void {
    this.rounds.hasCrashed = true;
  }

  onGame(game: PrintedGame): void {
    const { player, dealer, results } = game;
    this.games++;
    this.linesRead += Number(player !== undefined) + Number(dealer !== undefined) + results.length;
    if (player?.mark === "bust") this.#marksBusts.add("player");
    if (dealer?.mark === "bust") this.#marksBusts.add("dealer");
    this.#countWinner(game);
    this.unreadable.addGame(game);
    this.rounds.add(game);
    const judgement = judge(game, this.#rules);
    const { game: dealt } = judgement;
    this.rounds.addDealt(game, dealt);
    this.#winnerPlaces.add(game, dealt.waitsFor === "nothing" ? getWinner(dealt) : undefined);
    if (this.notSeen.size > Number(this.notSeen.has("reshuffle")))
      findCases(dealt, (name) => this.notSeen.delete(name));
    this.#addFindings(game, judgement);
    this.#addChoices(judgement);
    this.#tryOtherRules(game, judgement);
  }

  /** Decides what only the whole printout can tell. */
  end(): void {
    const { findings } = this;
    this.rounds.end();
    if (this.rounds.hasReshuffle) this.notSeen.delete("reshuffle");
    for (const side of this.#marksBusts) findings.addAll(this.#unmarked[side]);
    const areTotals = 2 * this.#wrongApart.counts.total < this.#totalsApart;
    findings.addAll(
      this.#wrongApart,
      areTotals ? undefined : "that number is seldom the total, and may be something else",
    );
    // A shifted winner also ends a game that was cut short.
    if (this.#winnerPlaces.mayBeShifted(findings.counts.winner + findings.counts.underdrawn))
      findings.doubt(["winner", "underdrawn"], SHIFTED_WINNERS);
    if (this.rounds.haveOneDealer) findings.doubt(FINDING_KINDS, ONE_DEALER);
    // Where a winner is usually named after such a bust, the others may name theirs in words that were not understood.
    for (const [side, { named, unclear, firstUnclear }] of Object.entries(this.#busts)) {
      if (named < unclear) continue;
      if (firstUnclear && firstUnclear.line < (this.firstWithoutWinner?.line ?? Number.POSITIVE_INFINITY))
        this.firstWithoutWinner = firstUnclear;
      this.gamesWithWinner -= unclear;
      if (side === "dealer") this.wins -= unclear;
    }
  }

  #countWinner(game: PrintedGame): void {
    const [result] = game.results;
    const bust = bustSide(game);
    if (bust && result) this.#busts[bust].named++;
    const winner = result ? result.winner : bust && this.#implyWinner(game, bust);
    if (winner === "player") this.wins++;
    if (winner && winner !== "unknown") this.gamesWithWinner++;
    else this.firstWithoutWinner ??= result ?? game.talk ?? game.dealer ?? game.player;
  }

  /** Lets a marked bust stand for the winner, unless the next line may name one in unknown words. */
  #implyWinner(game: PrintedGame, bust: Side): Side | undefined {
    const { talk } = game;
    if (talk?.namesSide && talk.line === lastHandLine(game) + 1) return undefined;
    if (talk) this.#busts[bust].unclear++;
    this.#busts[bust].firstUnclear ??= talk;
    return opposite(bust);
  }

  #addFindings({ player, dealer }: PrintedGame, { findings, unmarked }: Judgement): void {
    this.#totalsApart += Number(player?.totalPlace === "apart") + Number(dealer?.totalPlace === "apart");
    for (const finding of findings) {
      const isApart =
        finding.kind === "total" && (finding.line === player?.line ? player : dealer)?.totalPlace === "apart";
      (isApart ? this.#wrongApart : this.findings).add(finding);
    }
    if (unmarked) this.#unmarked[unmarked.side].add(unmarked.finding);
  }

  #addChoices({ findings, choices }: Judgement): void {
    if (findings.some(({ kind }) => kind !== "winner")) return;
    let playerTotal = 0;
    for (const choice of choices) {
      if (choice.side === "player") playerTotal = choice.score.total;
      (choice.side === "player" ? this.player : this.dealer).add(choice, playerTotal);
    }
  }

  #tryOtherRules(game: PrintedGame, { findings, unmarked }: Judgement): void {
    const isRight = findings.length === 0;
    if (isRight && !unmarked && !this.#hasStricterRules) return;
    for (const other of this.#explanations) {
      const judgement = isRight && other.allowsMore ? undefined : judge(game, other.rules);
      const theirs = judgement ? judgement.unmarked : unmarked;
      if (theirs) other.unmarked.add(theirs.side);
      if (judgement) this.#compareFindings(other, judgement.findings, findings);
    }
    this.#hasStricterRules = this.#explanations.some(({ allowsMore }) => !allowsMore);
  }

  /** Notes what other rules find in a game or a round, and drops them if they find a kind that the rules in force do not. */
  #compareFindings(other: Explanation, theirs: readonly Finding[], ours: readonly Finding[]): void {
    for (const { kind } of theirs) other.remaining.add(kind);
    if (theirs.every(({ kind }) => ours.some((finding) => finding.kind === kind))) return;
    this.#explanations = this.#explanations.filter((kept) => kept !== other);
  }

  #clears({ remaining, unmarked }: Explanation, kind: FindingKind): boolean {
    if (kind === "unreadable") return this.findings.counts.unreadable === 0;
    const lacksMark = kind === "total" && [...unmarked].some((side) => this.#marksBusts.has(side));
    return !remaining.has(kind) && !lacksMark;
  }

  /** Finds other rules under which the printout has no findings of some kinds, and no new ones, if there are any. */
  explain(kinds: readonly FindingKind[]): OtherRules | undefined {
    return this.#explanations.find((other) => other.flags !== "" && kinds.every((kind) => this.#clears(other, kind)));
  }

  /** Whether no ace is seen to count high, and one kind of finding comes of that alone. */
  get hasOnlyLowAces(): boolean {
    const lowAces = this.#explanations.find(({ flags, remaining }) => flags === "" && !remaining.has("total"));
    return FINDING_KINDS.some((kind) => lowAces && this.findings.counts[kind] > 0 && this.#clears(lowAces, kind));
  }
}
