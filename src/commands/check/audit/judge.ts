// Judges a printed game by dealing its cards to the readable game. No rule is stated again here.

import { Card, RANKS, type Rank, rankIndex } from "../../../game/card.ts";
import { getFacts, getSideFacts } from "../../../game/facts.ts";
import { type Action, Game } from "../../../game/game.ts";
import { Hand } from "../../../game/hand.ts";
import { type Outcome, playerWins } from "../../../game/outcome.ts";
import { type Rules, type Side, TWENTY_ONE } from "../../../game/rules.ts";
import type { Score } from "../../../game/score.ts";
import { cardName, type NamedCard } from "../../../notation/cards.ts";
import { at } from "../../../support/at.ts";
import { pluralise } from "../../../support/numbers.ts";
import { isGuessed, type PrintedGame, type PrintedHand, type PrintedLine } from "../printouts/printed-game.ts";
import { type Finding, type FindingKind, makeFinding } from "./findings.ts";

/** A choice that a printed hand shows. */
export interface PrintedChoice {
  readonly side: Side;
  readonly score: Score;
  readonly action: Action;
  readonly line: number;
}

export interface Judgement {
  readonly findings: readonly Finding[];
  /** A bust that is not marked. That is a fault only in a program that marks the same side's other busts. */
  readonly unmarked: { readonly side: Side; readonly finding: Finding } | undefined;
  readonly choices: readonly PrintedChoice[];
  /** The game as far as the rules let it be dealt. */
  readonly game: Game;
}

/** Suits never affect a game, and a printout may leave them out. */
const CLUBS = RANKS.map((rank) => new Card(rank, "♣"));
const toCard = (rank: Rank): Card => at(CLUBS, rankIndex(rank));

const LONGEST_SHOWN = 12;
const formatCards = (cards: readonly NamedCard[]): string =>
  cards.slice(0, LONGEST_SHOWN).map(cardName).join(" ") + (cards.length > LONGEST_SHOWN ? " …" : "");

/** Why a game ended as it did, from the player's total and the dealer's. */
const REASONS: Record<Outcome, (player: number, dealer: number) => string> = {
  player_21: () => "the player has 21",
  player_five_cards: () => "the player has five cards under 21",
  player_bust: (player) => `the player is bust on ${player}`,
  dealer_21: () => "the dealer has 21",
  dealer_five_cards: () => "the dealer has five cards under 21",
  dealer_bust: (_, dealer) => `the dealer is bust on ${dealer}`,
  player_higher: (player, dealer) => `${player} beats ${dealer}`,
  dealer_higher: (player, dealer) => `${dealer} beats ${player}`,
  tie: (player) => `both have ${player}`,
};

const describeEnd = (game: Game): string => REASONS[game.outcome](game.player.score.total, game.dealer.score.total);
const getWinner = (game: Game): Side => (playerWins(game.outcome, game.rules) ? "player" : "dealer");

function explainAces(cards: readonly NamedCard[], { total, soft }: Score, printed: number, rules: Rules): string {
  const aces = cards.filter((card) => card.rank === "A").length;
  if (aces === 0 || (printed - total) % (rules.ace - 1) !== 0) return "";
  if (soft) return `: ${aces > 1 ? "one" : "the"} ace counts ${rules.ace}`;
  const isTwoAces = cards.length === 2 && aces === 2 && total === TWENTY_ONE;
  if (isTwoAces) return "";
  return `: ${aces > 1 ? "each" : "the"} ace counts ${getFacts(rules).worths.A.value}`;
}

class Judge implements Judgement {
  readonly findings: Finding[] = [];
  unmarked: Judgement["unmarked"];
  readonly choices: PrintedChoice[] = [];
  readonly #printed: PrintedGame;
  readonly game: Game;
  /** A program that has a total wrong goes on from that total, and what follows is no fault of its own. */
  #miscounted = false;

  constructor(printed: PrintedGame, rules: Rules) {
    this.#printed = printed;
    this.game = new Game(rules);
    const { player, dealer } = printed;
    if (!player && dealer && !dealer.unreadable)
      this.findings.push(this.#finding("unreadable", dealer, "no player's hand goes with this dealer's hand", false));
    const wasPlayed = player !== undefined && !player.unreadable && this.#play("player", player);
    const isWhole = wasPlayed && !dealer?.unreadable && (!dealer?.cards.length || this.#play("dealer", dealer));
    if (player) this.#checkHand("player", player);
    if (dealer) this.#checkHand("dealer", dealer);
    if (isWhole && !this.#miscounted) this.#checkEnd(dealer ?? player);
  }

  #finding(kind: FindingKind, place: PrintedLine, message: string, isGuess: boolean): Finding {
    const { player, dealer } = this.#printed;
    // The line to change is that of the hand in doubt, though the finding may be about a plain line after it.
    const inDoubt = isGuess && kind === "winner" && [player, dealer].find((hand) => hand?.isGuess);
    return makeFinding(this.#printed, kind, inDoubt || place, message, isGuess);
  }

  /** Makes a finding that something is missing. That needs a game that has ended, and no line that may hold it. */
  #missing(kind: FindingKind, place: PrintedLine, message: string): Finding | undefined {
    const printed = this.#printed;
    if (printed.results.length === 0) return undefined;
    // A printout may begin in the middle of a game, with a dealer who has only a name.
    const mayBeDealers = printed.number === 1 && printed.player?.needsContext === true;
    const mayBeElsewhere = printed.talk !== undefined || printed.isInBrokenRound || mayBeDealers;
    return this.#finding(kind, place, message, mayBeElsewhere || isGuessed(printed));
  }

  #findUnderdrawn(hand: PrintedHand, message: string): void {
    const finding = this.#missing("underdrawn", hand, message);
    if (finding) this.findings.push(finding);
  }

  #hand(side: Side): Hand {
    return side === "player" ? this.game.player : this.game.dealer;
  }

  #choose(side: Side, action: Action, line: number): void {
    this.choices.push({ side, score: this.#hand(side).score, action, line });
    this.game.choose(action);
  }

  /** Deals a printed hand to the game, and tells whether the game took just these cards. */
  #play(side: Side, hand: PrintedHand): boolean {
    const game = this.game;
    const { cards, line } = hand;
    let held = 0;
    for (const card of cards) {
      if (game.waitsFor === "nothing") {
        this.#findOverdrawn(side, hand, held);
        return false;
      }
      if (game.waitsFor === "choice") this.#choose(side, "hit", line);
      game.take(toCard(card.rank));
      held++;
    }
    if (game.waitsFor === "card") {
      const { score } = this.#hand(side);
      const fewest = pluralise(getSideFacts(game.rules, side).fewestCards, "card");
      const message = `the ${side} stood on ${formatCards(cards) || "no cards"}, but must take at least ${fewest}`;
      if ((hand.total ?? score.total) === score.total) this.#findUnderdrawn(hand, message);
      return false;
    }
    if (game.waitsFor === "choice") this.#choose(side, "stand", line);
    return true;
  }

  /** Notes the cards that a hand drew when it held `held` and the game was over. */
  #findOverdrawn(side: Side, hand: PrintedHand, held: number): void {
    const { cards } = hand;
    const printed = this.#printed;
    const when =
      held > 0 ? `to ${formatCards(cards.slice(0, held))}` : `after ${formatCards(printed.player?.cards ?? [])}`;
    const message = `the ${side} drew ${formatCards(cards.slice(held))} ${when}, but the game was over: ${describeEnd(this.game)}`;
    this.findings.push(this.#finding("overdrawn", hand, message, held > 0 ? hand.isGuess : isGuessed(printed)));
  }

  /** Scores all the cards that were printed, though the game may have ended before the last. */
  #score(side: Side, cards: readonly NamedCard[]): Score {
    const { score } = this.#hand(side);
    if (score.cards === cards.length) return score;
    const hand = new Hand(side, this.game.rules);
    for (const card of cards) hand.take(toCard(card.rank));
    return hand.score;
  }

  #checkHand(side: Side, hand: PrintedHand): void {
    const { cards, total, markedBust } = hand;
    if (cards.length === 0) return;
    const { rules } = this.game;
    const { ranks } = getFacts(rules);
    const cardNotInPack = ranks.length < RANKS.length ? cards.find((card) => !ranks.includes(card.rank)) : undefined;
    if (cardNotInPack) {
      const message = `${cardName(cardNotInPack)} is not in a deck of ${rules.pack}`;
      this.findings.push(this.#finding("repeated_card", hand, message, hand.isGuess));
    }
    const score = this.#score(side, cards);
    const isBust = score.total > TWENTY_ONE;
    if (total !== undefined && total !== score.total) {
      const aces = typeof total === "number" ? explainAces(cards, score, total, rules) : "";
      this.#findMiscount(hand, `${formatCards(cards)} is ${score.total}, not ${total}${aces}`);
    } else if (markedBust && !isBust) {
      this.#findMiscount(hand, `${formatCards(cards)} is marked as bust, but ${score.total} is not over ${TWENTY_ONE}`);
    } else if (isBust && !markedBust && !this.#printed.saidBust) {
      const message = `${formatCards(cards)} is bust on ${score.total}, but lacks the mark that the ${side}'s other busts have`;
      const finding = this.#missing("total", hand, message);
      this.unmarked ??= finding && { side, finding };
    }
  }

  #findMiscount(hand: PrintedHand, message: string): void {
    this.#miscounted = true;
    // One card beside a higher total may be only the hand's latest card.
    this.findings.push(this.#finding("total", hand, message, hand.isGuess || hand.cards.length === 1));
  }

  #checkEnd(lastHand: PrintedHand): void {
    const game = this.game;
    const { results, seat, saidBust } = this.#printed;
    if (game.waitsFor !== "nothing") {
      const message = `the dealer took no cards, but must play against a player who stood on ${game.player.score.total}`;
      this.#findUnderdrawn(lastHand, message);
      return;
    }
    const wrong = results.find(({ winner, wrongPlayer }) => winner !== getWinner(game) || wrongPlayer);
    if (!wrong) {
      if (saidBust?.side && !game.outcome.endsWith("_bust"))
        this.findings.push(this.#finding("total", saidBust, `nobody is bust: ${describeEnd(game)}`, true));
      return;
    }
    const other = results.find((result) => result !== wrong);
    const said = wrong.winner === "nobody" ? "and the game is not a draw" : `not the ${wrong.winner}`;
    const owner = seat === undefined ? "another player" : `player ${seat}`;
    const fault = wrong.wrongPlayer
      ? `this names ${wrong.wrongPlayer}, but the game is ${owner}'s`
      : `the ${getWinner(game)} wins, ${said}: ${describeEnd(game)}`;
    // `Draw` may also be a side's choice to take a card.
    const isOddDraw = wrong.winner === "nobody" && game.outcome !== "tie";
    const message = other ? `${fault}. Line ${other.line} names a winner too` : fault;
    this.findings.push(this.#finding("winner", wrong, message, isOddDraw || isGuessed(this.#printed)));
  }
}

/** Finds what is wrong with one game. Repeated cards are found per round. */
export function judge(printed: PrintedGame, rules: Rules): Judgement {
  return new Judge(printed, rules);
}
