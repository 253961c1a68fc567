import { getFacts } from "../../../game/facts.ts";
import { opposite, type Rules, type Side, TWENTY_ONE } from "../../../game/rules.ts";
import {
  type GameListener,
  LONGEST_ROUND,
  lastHandLine,
  type PrintedGame,
  type PrintedLine,
  talkAfterHands,
} from "../printouts/printed-game.ts";
import { CardOrder } from "./card-order.ts";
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

const allowsMore = (other: OtherRules): boolean => other.allowsMore;

/** Collects what one printout's games show, and holds one round at a time. */
export class Audit implements GameListener {
  games = 0;
  rounds = 0;
  mostSeats = 0;
  /** The games that say who won, and those that say the player did. */
  gamesWithWinner = 0;
  wins = 0;
  /** The last line of the first game that does not say who won. */
  firstWithoutWinner: PrintedLine | undefined;
  hasUnnumberedSeat = false;
  /** Whether more lines were unreadable than read. Nothing that was read can then be trusted. */
  isMostlyUnreadable = false;
  /** The hands and results that were read. */
  #linesRead = 0;
  /** The cases that the rules allow and no game has shown. */
  readonly notSeen: Set<Case>;
  readonly findings = new Findings();
  readonly player: ThresholdFit;
  readonly dealer: ThresholdFit;
  readonly #rules: Rules;
  readonly #unmarked = { player: new Findings(), dealer: new Findings() };
  readonly #order: CardOrder;
  readonly #firstCards = new Float64Array(DECK_SIZE);
  readonly #busts: Record<Side, BustEndings> = { player: { named: 0, unclear: 0 }, dealer: { named: 0, unclear: 0 } };
  /** The sides whose busts the program is seen to mark. */
  readonly #marksBusts = new Set<Side>();
  #hasUnreadLine = false;
  #explanations: Explanation[];
  #round: PrintedGame[] = [];
  #lastSeat: number | undefined;
  #seatsFall = false;
  #seatsBefore = 0;
  #cardsFromPile = 0;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.#order = new CardOrder(rules);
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

  onUnreadable(game: number, line: number, message: string): void {
    this.#hasUnreadLine = true;
    this.findings.add({ game, line, kind: "unreadable", message });
  }

  /** Judges a game. A round goes on for as long as the seats' numbers rise. */
  onGame(game: PrintedGame): void {
    const startsRound = game.seat === undefined || this.#lastSeat === undefined || game.seat <= this.#lastSeat;
    if (startsRound || this.#round.length === LONGEST_ROUND) {
      this.#closeRound(0);
      this.#round = [game];
    } else this.#round.push(game);
    // Where the seats are played from the last to the first, rising numbers are those of two rounds.
    this.#seatsFall ||= game.seat !== undefined && game.seat > 1 && game.seat + 1 === this.#lastSeat;
    game.isInBrokenRound ||= this.#seatsFall;
    this.#lastSeat = game.seat;
    this.games++;
    this.#implyWinner(game);
    if (game.results.length > 0) this.gamesWithWinner++;
    else this.firstWithoutWinner ??= talkAfterHands(game) ?? game.dealer ?? game.player;
    if (game.seat === undefined) this.hasUnnumberedSeat = true;
    if (game.results[0]?.winner === "player") this.wins++;
    this.#linesRead +=
      Number(game.player?.unreadable === false) + Number(game.dealer?.unreadable === false) + game.results.length;
    if (game.player?.markedBust) this.#marksBusts.add("player");
    if (game.dealer?.markedBust) this.#marksBusts.add("dealer");
    this.#order.add(game.player?.cards);
    this.#order.add(game.dealer?.cards);
    if (startsRound) this.#countRound(game);
    this.#judge(game);
  }

  end(): void {
    // The last round may have been cut short.
    this.#closeRound(this.#seatsBefore);
    for (const side of this.#marksBusts) this.findings.addAll(this.#unmarked[side]);
    if (this.#order.isRearranged) {
      const reason = "the hands seem to be sorted or reversed. If the cards are in the order in which they were drawn,";
      for (const kind of ["overdrawn", "repeated_card"] as const) this.findings.doubt(kind, reason);
    }
    this.isMostlyUnreadable = this.findings.counts.unreadable > this.#linesRead;
    if (this.isMostlyUnreadable) {
      for (const kind of FINDING_KINDS) if (kind !== "unreadable") this.findings.drop(kind);
      this.#explanations = [];
    }
    // Where a winner is usually named after such a bust, the others may name theirs in words that were not understood.
    for (const [side, { named, unclear, firstUnclear }] of Object.entries(this.#busts)) {
      if (named < unclear) continue;
      if (firstUnclear && firstUnclear.line < (this.firstWithoutWinner?.line ?? Number.POSITIVE_INFINITY))
        this.firstWithoutWinner = firstUnclear;
      this.gamesWithWinner -= unclear;
      if (side === "dealer") this.wins -= unclear;
    }
  }

  /** Lets a marked bust stand for the winner, if no line names one. */
  #implyWinner(game: PrintedGame): void {
    let bust = game.saidBust?.side;
    if (game.dealer?.markedBust) bust = "dealer";
    if (game.player?.markedBust) bust = "player";
    if (!bust) return;
    const endings = this.#busts[bust];
    const hand = game[bust];
    if (game.results.length > 0 || !hand) {
      endings.named++;
      return;
    }
    const talk = talkAfterHands(game);
    const mayNameWinner = talk?.namesSide && talk.line === lastHandLine(game) + 1;
    if (mayNameWinner || (!hand.markedBust && Number(hand.total) <= TWENTY_ONE)) return;
    if (talk) endings.unclear++;
    endings.firstUnclear ??= talk;
    game.results.push({ line: hand.line, text: hand.text, winner: opposite(bust) });
    game.isGuess ||= !hand.markedBust;
  }

  #clears({ remaining, unmarked }: Explanation, kind: FindingKind): boolean {
    if (kind === "unreadable" && (this.#hasUnreadLine || this.#order.isRearranged)) return false;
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
    for (const finding of findings) this.findings.add(this.#order.doubtLateAce(finding, game));
    if (unmarked) this.#unmarked[unmarked.side].add(unmarked.finding);
    const isRight = findings.length === 0;
    let playerTotal = 0;
    for (const choice of findings.every(({ kind }) => kind === "winner") ? choices : []) {
      if (choice.side === "player") playerTotal = choice.score.total;
      (choice.side === "player" ? this.player : this.dealer).add(choice, playerTotal);
    }
    if (isRight && !unmarked && this.#explanations.every(allowsMore)) return;
    for (const other of this.#explanations) {
      const judgement = isRight && other.allowsMore ? undefined : judge(game, other.rules);
      const theirs = judgement ? judgement.unmarked : unmarked;
      if (theirs) other.unmarked.add(theirs.side);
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
    this.#seatsBefore = Math.max(round.length, this.#lastSeat ?? 0);
    this.mostSeats = Math.max(this.mostSeats, this.#seatsBefore);
    if (!this.#rules.carryPile) this.#cardsFromPile = 0;
    for (const { player, dealer } of round)
      this.#cardsFromPile += (player?.cards.length ?? 0) + (dealer?.cards.length ?? 0);
    if (this.#cardsFromPile >= getFacts(this.#rules).pack.length) this.notSeen.delete("reshuffle");
    const copies = mostCopiesIn(round);
    if (copies > 1) this.#findRepeats(round, copies, fewestSeats);
  }

  #findRepeats(round: readonly PrintedGame[], copies: number, fewestSeats: number): void {
    const seats = Math.max(this.#seatsBefore, fewestSeats);
    const repeatsUnder = (rules: Rules): Finding[] => (copies > rules.decks ? repeatedCards(round, seats, rules) : []);
    const repeats = repeatsUnder(this.#rules);
    for (const finding of repeats) this.findings.add(finding);
    for (const other of this.#explanations) this.#compareFindings(other, repeatsUnder(other.rules), repeats);
  }
}
