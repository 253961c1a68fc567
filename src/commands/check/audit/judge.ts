// Judges a printed game by dealing its cards to the readable game. No rule is stated again here.

import { Card, RANKS, type Rank, rankIndex } from "../../../game/card.ts";
import { getFacts, getSideFacts } from "../../../game/facts.ts";
import { type Action, Game } from "../../../game/game.ts";
import type { Hand } from "../../../game/hand.ts";
import { type Outcome, playerWins } from "../../../game/outcome.ts";
import { type Rules, type Side, TWENTY_ONE } from "../../../game/rules.ts";
import type { Score } from "../../../game/score.ts";
import { cardName, type NamedCard } from "../../../notation/cards.ts";
import { at } from "../../../support/at.ts";
import { pluralise } from "../../../support/numbers.ts";
import {
  doubtOfGame,
  doubtOfHand,
  type PrintedGame,
  type PrintedHand,
  type PrintedLine,
  type PrintedResult,
} from "../printouts/printed-game.ts";
import { findEarlyEnd, findLegalOrder, scoreOf } from "./card-order.ts";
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
export const getWinner = (game: Game): Side => (playerWins(game.outcome, game.rules) ? "player" : "dealer");

function explainAces(cards: readonly NamedCard[], { total, soft }: Score, printed: number, rules: Rules): string {
  const aces = cards.filter((card) => card.rank === "A").length;
  if (aces === 0 || (printed - total) % (rules.ace - 1) !== 0) return "";
  if (soft) return `: ${aces > 1 ? "one" : "the"} ace counts ${rules.ace}`;
  const isTwoAces = cards.length === 2 && aces === 2 && total === TWENTY_ONE;
  if (isTwoAces) return "";
  return `: ${aces > 1 ? "each" : "the"} ace counts ${getFacts(rules).worths.A.value}`;
}

export const OTHER_ORDER = "the program may sort its hands, or print them in some other order than they were drawn in";

const TWO_WORDS = /^\P{L}*\p{L}+\P{L}+\p{L}+\P{L}*$/u;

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
    const isWhole = player && this.#play("player", player) && (!dealer?.cards.length || this.#play("dealer", dealer));
    if (player) this.#checkHand("player", player);
    if (dealer) this.#checkHand("dealer", dealer);
    if (isWhole && !this.#miscounted) this.#checkEnd(dealer ?? player);
  }

  #find(kind: FindingKind, place: PrintedLine, message: string, doubt: string | undefined): void {
    this.findings.push(makeFinding(this.#printed, kind, place, message, doubt));
  }

  /** Whether a winner or a marked bust shows that the game has ended. Until then nothing is missing from it. */
  get #hasEnded(): boolean {
    const { results, player, dealer } = this.#printed;
    return results.some(({ winner }) => winner !== "unknown") || player?.mark === "bust" || dealer?.mark === "bust";
  }

  #hand(side: Side): Hand {
    return side === "player" ? this.game.player : this.game.dealer;
  }

  #choose(side: Side, action: Action, line: number): void {
    this.choices.push({ side, score: this.#hand(side).score, action, line });
    this.game.choose(action);
  }

  /** Deals a printed hand to the game, in a legal order if it has one, and tells whether the game took just these cards. */
  #play(side: Side, hand: PrintedHand): boolean {
    const game = this.game;
    const { line } = hand;
    if (game.waitsFor === "nothing") {
      const drew = `the dealer drew ${formatCards(hand.cards)} after ${formatCards(this.#printed.player?.cards ?? [])}`;
      this.#find(
        "overdrawn",
        hand,
        `${drew}, but the game was over: ${describeEnd(game)}`,
        doubtOfGame(this.#printed) ?? this.#printed.player?.doubt,
      );
      return false;
    }
    const cards = this.#inLegalOrder(side, hand);
    if (!cards) return false;
    for (const card of cards) {
      if (game.waitsFor === "choice") this.#choose(side, "hit", line);
      game.take(toCard(card.rank));
    }
    if (game.waitsFor === "card") {
      const { score } = this.#hand(side);
      const fewest = pluralise(getSideFacts(game.rules, side).fewestCards, "card");
      const message = `the ${side} stood on ${formatCards(cards) || "no cards"}, but must take at least ${fewest}`;
      if (this.#hasEnded && (hand.total ?? score.total) === score.total)
        this.#find("underdrawn", hand, message, doubtOfGame(this.#printed));
      return false;
    }
    if (game.waitsFor === "choice") this.#choose(side, "stand", line);
    return true;
  }

  /** Gives a hand's cards in an order in which the last ends it, if any does, and notes a card that was printed too late. */
  #inLegalOrder(side: Side, hand: PrintedHand): readonly NamedCard[] | undefined {
    const { cards } = hand;
    const { rules } = this.game;
    // No one card ends a hand.
    const end = cards.length > 2 && findEarlyEnd(cards, side, rules);
    if (!end) return cards;
    const legal = findLegalOrder(cards, side, rules);
    const drew = `the ${side} drew ${formatCards(cards.slice(end.score.cards))} to ${formatCards(cards.slice(0, end.score.cards))}`;
    const reason = REASONS[`${side}_${end.finish}`](end.score.total, end.score.total);
    const doubt = legal ? OTHER_ORDER : doubtOfHand(hand, this.#printed);
    this.#find("overdrawn", hand, `${drew}, but the game was over: ${reason}`, doubt);
    return legal;
  }

  #checkHand(side: Side, hand: PrintedHand): void {
    const { cards, total, mark } = hand;
    if (cards.length === 0) return;
    const printed = this.#printed;
    const { rules } = this.game;
    const { ranks } = getFacts(rules);
    const cardNotInPack = ranks.length < RANKS.length ? cards.find((card) => !ranks.includes(card.rank)) : undefined;
    if (cardNotInPack) {
      const message = `${cardName(cardNotInPack)} is not in a deck of ${rules.pack}`;
      this.#find("repeated_card", hand, message, doubtOfHand(hand, printed));
    }
    const dealt = this.#hand(side).score;
    const score = dealt.cards === cards.length ? dealt : scoreOf(cards, side, rules);
    const isBust = score.total > TWENTY_ONE;
    if (total !== undefined && total !== score.total) {
      const aces = typeof total === "number" ? explainAces(cards, score, total, rules) : "";
      this.#findMiscount(hand, `${formatCards(cards)} is ${score.total}, not ${total}${aces}`);
    } else if (mark === "bust" && !isBust) {
      this.#findMiscount(hand, `${formatCards(cards)} is marked as bust, but ${score.total} is not over ${TWENTY_ONE}`);
    } else if (isBust && mark === "none" && !printed.saidBust && this.#hasEnded) {
      const message = `${formatCards(cards)} is bust on ${score.total}, but lacks the mark that the ${side}'s other busts have`;
      const doubt = doubtOfGame(printed) ?? printed.doubtIfMissing;
      this.unmarked ??= { side, finding: makeFinding(printed, "total", hand, message, doubt) };
    }
  }

  #findMiscount(hand: PrintedHand, message: string): void {
    this.#miscounted = true;
    this.#find("total", hand, message, doubtOfHand(hand, this.#printed));
  }

  #checkEnd(lastHand: PrintedHand): void {
    const game = this.game;
    const printed = this.#printed;
    const { results, saidBust, player, dealer } = printed;
    if (game.waitsFor !== "nothing") {
      const message = `the dealer took no cards, but must play against a player who stood on ${game.player.score.total}`;
      const doubt = doubtOfGame(printed) ?? (dealer ? dealer.doubt : printed.doubtIfMissing);
      if (this.#hasEnded) this.#find("underdrawn", lastHand, message, doubt);
      return;
    }
    const seat = player?.who.seat;
    const isOtherSeat = (result: PrintedResult): boolean => (result.seat ?? seat) !== (seat ?? result.seat);
    const wrong = results.find(
      (one) => one.winner !== "unknown" && (one.winner !== getWinner(game) || isOtherSeat(one)),
    );
    if (wrong) {
      const said = wrong.winner === "nobody" ? "and the game is not a draw" : `not the ${wrong.winner}`;
      const fault = isOtherSeat(wrong)
        ? `this names player ${wrong.seat}, but the game is player ${seat}'s`
        : `the ${getWinner(game)} wins, ${said}: ${describeEnd(game)}`;
      this.#findWrongWinner(wrong, fault);
    } else if (saidBust && game.outcome !== `${saidBust.side}_bust`) {
      const message = `the ${saidBust.side} is not bust: ${describeEnd(game)}`;
      this.#find("total", saidBust, message, "the line may speak of a bust in some other sense");
    }
  }

  #findWrongWinner(wrong: PrintedResult, fault: string): void {
    const { results } = this.#printed;
    const other = results.find(({ winner }) => winner !== wrong.winner);
    let doubt = doubtOfGame(this.#printed);
    if (wrong.winner === "nobody" && this.game.outcome !== "tie") doubt ??= "“draw” may mean to take a card";
    // Two bare winners in a row are a missing `else`. Any others may be a summary.
    const areInARow = results.every(
      ({ line, text }, place) => line === at(results, 0).line + place && TWO_WORDS.test(text),
    );
    if (other ? !areInARow : results.length > 1 && wrong.winner === getWinner(this.game))
      doubt ??= "one of the winners that are named may be another game's";
    this.#find("winner", wrong, other ? `${fault}. Line ${other.line} names a winner too` : fault, doubt);
  }
}

/** Finds what is wrong with one game. Repeated cards are found per round. */
export function judge(printed: PrintedGame, rules: Rules): Judgement {
  return new Judge(printed, rules);
}
