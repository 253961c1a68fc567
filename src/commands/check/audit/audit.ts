import { getFacts } from "../../../game/facts.ts";
import type { Rules } from "../../../game/rules.ts";
import type { PrintedGame } from "../printouts/read-games.ts";
import { type Finding, Findings } from "./findings.ts";
import { judge } from "./judge.ts";
import { type OtherRules, otherRules } from "./other-rules.ts";
import { DECK_SIZE, mostCopiesIn, placeOf, repeatedCards } from "./round.ts";
import { ThresholdFit } from "./thresholds.ts";

/** No pack has a card for so many seats, so a longer round is taken in parts. */
const LONGEST_ROUND = 500;

/** Other rules, for as long as no game breaks them. */
interface Explanation extends OtherRules {
  hasUnmarkedBust: boolean;
}

/** All that is learnt from one printout's games. It holds one round at a time. */
export class Audit {
  games = 0;
  rounds = 0;
  mostSeats = 0;
  /** The games that say who won, and those that say the player did. */
  declared = 0;
  wins = 0;
  readonly findings = new Findings();
  readonly player: ThresholdFit;
  readonly dealer: ThresholdFit;
  readonly #rules: Rules;
  readonly #unmarked = new Findings();
  readonly #firstCards = new Float64Array(DECK_SIZE);
  #marksBusts = false;
  #explanations: Explanation[];
  #round: PrintedGame[] = [];
  #lastSeat: number | undefined;
  #seatsBefore = 0;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.player = new ThresholdFit("player", rules);
    this.dealer = new ThresholdFit("dealer", rules);
    this.#explanations = otherRules(rules).map((other) => ({ ...other, hasUnmarkedBust: false }));
  }

  /** A round goes on for as long as the seats' numbers rise. */
  add(game: PrintedGame): void {
    const startsRound = game.seat === undefined || this.#lastSeat === undefined || game.seat <= this.#lastSeat;
    if (startsRound || this.#round.length === LONGEST_ROUND) this.#closeRound(0);
    this.#round.push(game);
    this.#lastSeat = game.seat;
    this.games++;
    if (game.winner) this.declared++;
    if (game.winner === "player") this.wins++;
    if (game.player?.markedBust || game.dealer?.markedBust) this.#marksBusts = true;
    if (startsRound) this.#countRound(game);
    this.#judge(game);
  }

  end(): void {
    // The last round may have been cut short.
    this.#closeRound(this.#seatsBefore);
    if (this.#marksBusts) this.findings.addAll(this.#unmarked);
  }

  /** Other rules under which the whole printout has no findings, if there are any. */
  get explanation(): OtherRules | undefined {
    return this.#explanations.find((other) => !(other.hasUnmarkedBust && this.#marksBusts));
  }

  /** How often each card of a deck started a round, by its name. */
  firstCards(rules: Rules): Map<string, number> {
    return new Map(getFacts(rules).pack.map((card) => [String(card), this.#firstCards[placeOf(card)] ?? 0]));
  }

  #countRound({ player }: PrintedGame): void {
    this.rounds++;
    const place = player?.cards[0] && !this.#rules.carryPile ? placeOf(player.cards[0]) : -1;
    if (place >= 0) this.#firstCards[place] = (this.#firstCards[place] ?? 0) + 1;
  }

  #judge(game: PrintedGame): void {
    const { findings, unmarked, choices } = judge(game, this.#rules);
    for (const finding of findings) this.findings.add(finding);
    for (const finding of unmarked) this.#unmarked.add(finding);
    const isRight = findings.length === 0;
    let playerTotal = 0;
    for (const choice of findings.every(({ kind }) => kind === "winner") ? choices : []) {
      if (choice.side === "player") playerTotal = choice.score.total;
      (choice.side === "player" ? this.player : this.dealer).add(choice, playerTotal);
    }
    for (const other of this.#explanations) {
      const judgement = isRight && other.allowsMore ? undefined : judge(game, other.rules);
      if ((judgement?.unmarked ?? unmarked).length > 0) other.hasUnmarkedBust = true;
      if (judgement?.findings.length) this.#drop(other);
    }
  }

  #drop(broken: Explanation): void {
    this.#explanations = this.#explanations.filter((other) => other !== broken);
  }

  #closeRound(fewestSeats: number): void {
    const round = this.#round;
    this.#round = [];
    this.#seatsBefore = Math.max(round.length, this.#lastSeat ?? 0);
    this.mostSeats = Math.max(this.mostSeats, this.#seatsBefore);
    const copies = mostCopiesIn(round);
    if (copies <= 1) return;
    const seats = Math.max(this.#seatsBefore, fewestSeats);
    const repeatsUnder = (rules: Rules): Finding[] => (copies > rules.decks ? repeatedCards(round, seats, rules) : []);
    for (const finding of repeatsUnder(this.#rules)) this.findings.add(finding);
    for (const other of this.#explanations) if (repeatsUnder(other.rules).length > 0) this.#drop(other);
  }
}
