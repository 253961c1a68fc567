import type { Card } from "./card.ts";
import { getSideFacts } from "./facts.ts";
import { Hand } from "./hand.ts";
import { type Outcome, showdown } from "./outcome.ts";
import type { Rules, Side } from "./rules.ts";
import { getFinish } from "./score.ts";

/** What to do with a hand. */
export type Action = "hit" | "stand";

/**
 * The outcome of each finish. The names are spelt out, since joining them would slow the judging of a long printout.
 */
const FINISHED = {
  player: { 21: "player_21", bust: "player_bust", five_cards: "player_five_cards" },
  dealer: { 21: "dealer_21", bust: "dealer_bust", five_cards: "dealer_five_cards" },
} as const;

/**
 * One seat's game against the dealer, a card or a choice at a time. This is the statement of the rules that the kernel
 * and the solver are tested against. It knows nothing of where cards and choices come from.
 */
export class Game {
  readonly rules: Rules;
  readonly player: Hand;
  /** The dealer's hand, which is empty unless the player stood. */
  readonly dealer: Hand;
  #turn: Side = "player";
  #waitsFor: "card" | "choice" | "nothing" = "card";
  #outcome: Outcome | undefined;

  /** Starts a game with two empty hands. */
  constructor(rules: Rules) {
    this.rules = rules;
    this.player = new Hand("player", rules);
    this.dealer = new Hand("dealer", rules);
  }

  /** Whose turn it is, or was when the game ended. The player goes first. */
  get turn(): Side {
    return this.#turn;
  }

  /** What must happen next: `"nothing"` once the game is over. */
  get waitsFor(): "card" | "choice" | "nothing" {
    return this.#waitsFor;
  }

  /**
   * How the game ended.
   * @throws {RangeError} If it is still going.
   */
  get outcome(): Outcome {
    if (!this.#outcome) throw new RangeError("The game is not over.");
    return this.#outcome;
  }

  /**
   * Gives a card to the side whose turn it is. A bust, 21 or a five-card win ends the game at once. Otherwise the side
   * chooses, as soon as it holds enough cards to stand on.
   * @throws {RangeError} Unless the game waits for a card.
   */
  take(card: Card): void {
    this.#expect("card");
    const side = this.#turn;
    const hand = side === "player" ? this.player : this.dealer;
    hand.take(card);
    const { score } = hand;
    const finish = getFinish(score, side, this.rules);
    if (finish) this.#end(FINISHED[side][finish]);
    else if (score.cards >= getSideFacts(this.rules, side).fewestCards) this.#waitsFor = "choice";
  }

  /**
   * Makes the choice of the side whose turn it is. When the player stands the dealer plays, and when the dealer stands
   * too the totals are compared.
   * @throws {RangeError} Unless the game waits for a choice.
   */
  choose(action: Action): void {
    this.#expect("choice");
    this.#waitsFor = "card";
    if (action === "hit") return;
    if (this.#turn === "player") this.#turn = "dealer";
    else this.#end(showdown(this.player.score.total, this.dealer.score.total));
  }

  #expect(move: "card" | "choice"): void {
    if (this.#waitsFor !== move) throw new RangeError(`The game waits for ${this.#waitsFor}, not for a ${move}.`);
  }

  #end(outcome: Outcome): void {
    this.#outcome = outcome;
    this.#waitsFor = "nothing";
  }
}
