import { getFacts } from "../../../game/facts.ts";
import type { Rules } from "../../../game/rules.ts";
import { type GameListener, LONGEST_ROUND, type PrintedGame } from "../printouts/printed-game.ts";
import { type Case, findCases, possibleCases } from "./coverage.ts";
import { FINDING_KINDS, type Finding, type FindingKind, Findings } from "./findings.ts";
import { judge } from "./judge.ts";
import { type OtherRules, otherRules } from "./other-rules.ts";
import { cardIndex, DECK_SIZE, mostCopiesIn, repeatedCards } from "./round.ts";
import { ThresholdFit } from "./thresholds.ts";

/** Other rules, for as long as they find no fault where the rules in force find none of its kind. */
interface Explanation extends OtherRules {
  /** The kinds of finding that remain under them. */
  readonly remaining: Set<FindingKind>;
  hasUnmarkedBust: boolean;
}

/** Collects what one printout's games show, and holds one round at a time. */
export class Audit implements GameListener {
  games = 0;
  rounds = 0;
  mostSeats = 0;
  /** The games that say who won, and those that say the player did. */
  gamesWithWinner = 0;
  wins = 0;
  /** The hands and results that were read. */
  linesRead = 0;
  /** The cases that the rules allow and no game has shown. */
  readonly notSeen: Set<Case>;
  readonly findings = new Findings();
  readonly player: ThresholdFit;
  readonly dealer: ThresholdFit;
  readonly #rules: Rules;
  readonly #unmarked = new Findings();
  readonly #firstCards = new Float64Array(DECK_SIZE);
  /** By the side that is marked as bust: the games that go on to name a winner, and those that end in other words. */
  readonly #busts = { player: { named: 0, unclear: 0 }, dealer: { named: 0, unclear: 0 } };
  #marksBusts = false;
  #explanations: Explanation[];
  #round: PrintedGame[] = [];
  #lastSeat: number | undefined;
  #seatsBefore = 0;
  #cardsFromPile = 0;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.player = new ThresholdFit("player", rules);
    this.dealer = new ThresholdFit("dealer", rules);
    this.notSeen = new Set(possibleCases(rules));
    // No house rule has an ace that is always 1, but many programs do.
    const lowAces = { flags: "", rules: { ...rules, ace: 1 as Rules["ace"], fixedAce: true }, allowsMore: false };
    this.#explanations = [...otherRules(rules), lowAces].map((other) => ({
      ...other,
      remaining: new Set(),
      hasUnmarkedBust: false,
    }));
  }

  onUnreadable(game: number, line: number, message: string): void {
    this.findings.add({ game, line, kind: "unreadable", message });
  }

  /** Judges a game. A round goes on for as long as the seats' numbers rise. */
  onGame(game: PrintedGame): void {
    const startsRound = game.seat === undefined || this.#lastSeat === undefined || game.seat <= this.#lastSeat;
    if (startsRound || this.#round.length === LONGEST_ROUND) this.#closeRound(0);
    this.#round.push(game);
    this.#lastSeat = game.seat;
    this.games++;
    this.#implyWinner(game);
    if (game.results.length > 0) this.gamesWithWinner++;
    if (game.results[0]?.winner === "player") this.wins++;
    this.linesRead +=
      Number(game.player?.unreadable === false) + Number(game.dealer?.unreadable === false) + game.results.length;
    if (game.player?.markedBust || game.dealer?.markedBust) this.#marksBusts = true;
    if (startsRound) this.#countRound(game);
    this.#judge(game);
  }

  end(): void {
    // The last round may have been cut short.
    this.#closeRound(this.#seatsBefore);
    if (this.#marksBusts) this.findings.addAll(this.#unmarked);
    // Where a winner is usually named after such a bust, the others may name theirs in words that were not understood.
    for (const [side, { named, unclear }] of Object.entries(this.#busts)) {
      if (named < unclear) continue;
      this.gamesWithWinner -= unclear;
      if (side === "dealer") this.wins -= unclear;
    }
  }

  /** Lets a marked bust stand for the winner, if no line names one. */
  #implyWinner(game: PrintedGame): void {
    const bust = game.player?.markedBust ? "player" : game.dealer?.markedBust ? "dealer" : game.saidBust;
    if (typeof bust !== "string") return;
    if (game.results.length > 0) {
      this.#busts[bust].named++;
      return;
    }
    if (game.endsInUnknownText) this.#busts[bust].unclear++;
    game.results.push({ line: game[bust]?.line ?? 0, winner: bust === "player" ? "dealer" : "player" });
  }

  #clears({ remaining, hasUnmarkedBust }: Explanation, kind: FindingKind): boolean {
    if (kind === "unreadable") return this.findings.counts.unreadable === 0;
    return !remaining.has(kind) && !(kind === "total" && hasUnmarkedBust && this.#marksBusts);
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

  /** Counts how often each card of a deck started a round, by its name. */
  firstCards(rules: Rules): Map<string, number> {
    return new Map(getFacts(rules).pack.map((card) => [String(card), this.#firstCards[cardIndex(card)] ?? 0]));
  }

  #countRound({ player }: PrintedGame): void {
    this.rounds++;
    const place = player?.cards[0] && !this.#rules.carryPile ? cardIndex(player.cards[0]) : -1;
    if (place >= 0) this.#firstCards[place] = (this.#firstCards[place] ?? 0) + 1;
  }

  #judge(game: PrintedGame): void {
    const { findings, unmarked, choices, game: dealt } = judge(game, this.#rules);
    if (this.notSeen.size > Number(this.notSeen.has("reshuffle")))
      findCases(dealt, (name) => this.notSeen.delete(name));
    for (const finding of findings) this.findings.add(finding);
    for (const finding of unmarked) this.#unmarked.add(finding);
    const isRight = findings.length === 0;
    let playerTotal = 0;
    for (const choice of findings.every(({ kind }) => kind === "winner") ? choices : []) {
      if (choice.side === "player") playerTotal = choice.score.total;
      (choice.side === "player" ? this.player : this.dealer).add(choice, playerTotal);
    }
    if (isRight && unmarked.length === 0 && this.#explanations.every(({ allowsMore }) => allowsMore)) return;
    for (const other of this.#explanations) {
      const judgement = isRight && other.allowsMore ? undefined : judge(game, other.rules);
      if ((judgement?.unmarked ?? unmarked).length > 0) other.hasUnmarkedBust = true;
      if (judgement) this.#compareFindings(other, judgement.findings, findings);
    }
  }

  /** Notes what other rules find in a game or a round, and drops them if they find a kind that the rules in force do not. */
  #compareFindings(other: Explanation, theirs: readonly Finding[], ours: readonly Finding[]): void {
    for (const { kind } of theirs) other.remaining.add(kind);
    if (theirs.every(({ kind }) => ours.some((finding) => finding.kind === kind))) return;
    this.#explanations = this.#explanations.filter((kept) => kept !== other);
  }

  #closeRound(fewestSeats: number): void {
    const round = this.#round;
    this.#round = [];
    this.#seatsBefore = Math.max(round.length, this.#lastSeat ?? 0);
    this.mostSeats = Math.max(this.mostSeats, this.#seatsBefore);
    if (!this.#rules.carryPile) this.#cardsFromPile = 0;
    for (const { player, dealer } of round)
      this.#cardsFromPile += (player?.cards.length ?? 0) + (dealer?.cards.length ?? 0);
    if (this.#cardsFromPile >= getFacts(this.#rules).pack.length) this.notSeen.delete("reshuffle");
    const copies = mostCopiesIn(round);
    if (copies <= 1) return;
    const seats = Math.max(this.#seatsBefore, fewestSeats);
    const repeatsUnder = (rules: Rules): Finding[] => (copies > rules.decks ? repeatedCards(round, seats, rules) : []);
    const repeats = repeatsUnder(this.#rules);
    for (const finding of repeats) this.findings.add(finding);
    for (const other of this.#explanations) this.#compareFindings(other, repeatsUnder(other.rules), repeats);
  }
}
