import type { Game } from "../game/game.ts";
import type { Hand } from "../game/hand.ts";
import { type Outcome, playerWins } from "../game/outcome.ts";
import { type Side, TWENTY_ONE } from "../game/rules.ts";

/** A hand at the end of a game. */
export interface PlayedHand {
  /** The cards in the order in which they came, such as `10♥`. */
  readonly cards: readonly string[];
  readonly total: number;
}

/** One seat's game, as `play --json` gives it. */
export interface PlayedGame {
  /** The round's number, from 1. */
  readonly round: number;
  /** The seat's number, from 1. */
  readonly seat: number;
  readonly player: PlayedHand;
  /** The dealer's hand, which has no cards unless the player stood. */
  readonly dealer: PlayedHand;
  readonly outcome: Outcome;
  readonly winner: Side;
}

export const playedHand = ({ cards, score }: Hand): PlayedHand => ({ cards: cards.map(String), total: score.total });

/** Turns a finished game into plain data. */
export function playedGame({ player, dealer, outcome, rules }: Game, round: number, seat: number): PlayedGame {
  const winner = playerWins(outcome, rules) ? "player" : "dealer";
  return { round, seat, player: playedHand(player), dealer: playedHand(dealer), outcome, winner };
}

export function handText({ cards, total }: PlayedHand): string {
  if (cards.length === 0) return "-";
  return `${cards.join(" ")} (${total})${total > TWENTY_ONE ? " BUSTED!" : ""}`;
}

/** Writes a game's three lines. A lone player's win needs no number. */
export function gameText(game: PlayedGame, seats: number): string {
  const player = `Player #${game.seat}`;
  const dealer = "Dealer".padEnd(player.length);
  const names = { player: seats === 1 ? "Player" : player, dealer: "Dealer" };
  return `${player}: ${handText(game.player)}\n${dealer}: ${handText(game.dealer)}\n${names[game.winner]} wins!`;
}
