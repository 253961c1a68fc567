// A game can accuse only if it has the plain form, and so has the game before it. That form is a player's hand, the
// dealer's if it has one, and then the game's end. The dealer may come first if it did so in the game before. In any
// other game, lines of two games may have been put together.

import { hasCards, hasMarkedBust, type PrintedGame, type PrintedHand, startsWith } from "./printed-game.ts";

/** Tells whether a game is only an earlier game's player again, as in a summary of the round. */
function isEcho({ player, dealer }: PrintedGame, { player: original, results }: PrintedGame): boolean {
  if (dealer || !player || !original || results.length === 0) return false;
  return player.cards.length === original.cards.length && startsWith(player.cards, original);
}

/** Marks a hand that needs its context, unless it has a total and stands in a sure game. `Used: 9♥ J♠` is no hand. */
function markHand(hand: PrintedHand | undefined, game: PrintedGame): void {
  if (hand?.needsContext && (game.isGuess || hand.total === undefined || hand.cards.length === 1)) hand.isGuess = true;
}

/** Follows a printout's rounds in order, and marks the games that do not have the plain form. */
export class FormChecker {
  #lastRound: readonly PrintedGame[] = [];
  #wasPlain = true;
  #hasWinners = false;
  #isDealerFirst = false;

  /** Marks the guesses in a round, and gives its games without the echoes of the round before. */
  markGuesses(round: readonly PrintedGame[]): PrintedGame[] {
    const games: PrintedGame[] = [];
    this.#hasWinners ||= round.some(({ results }) => results.length > 0);
    for (const [index, game] of round.entries()) {
      const { player, dealer, results, talk } = game;
      const original = dealer ? undefined : this.#lastRound.find((earlier) => isEcho(game, earlier));
      const hasSameTotal = (player?.total ?? original?.player?.total) === original?.player?.total;
      if (original && hasSameTotal && results.length === 0 && !talk?.namesSide) continue;
      const isPlain = !original && this.#isPlain(game);
      const next = round[index + 1];
      game.isGuess ||= !isPlain || !this.#wasPlain || (next !== undefined && !next.player);
      markHand(player, game);
      markHand(dealer, game);
      this.#wasPlain = isPlain;
      games.push(game);
    }
    if (games.length > 0) this.#lastRound = games;
    return games;
  }

  #isPlain(game: PrintedGame): boolean {
    const { player, dealer, results } = game;
    const [result] = results;
    if (!player) return false;
    // Without a result, only their places hold two hands together.
    if (!result) {
      const isWhole = hasMarkedBust(game) || (!this.#hasWinners && !player.needsContext);
      return isWhole && (!dealer || dealer.line === player.line + 1);
    }
    if (dealer && player.line < result.line) {
      const wasDealerFirst = this.#isDealerFirst;
      this.#isDealerFirst = dealer.line < player.line;
      if (this.#isDealerFirst && !wasDealerFirst) return false;
    }
    // `Dealer: -` may also come on the line after the result.
    return player.line <= result.line && (!dealer || dealer.line <= result.line + (hasCards(dealer) ? 0 : 1));
  }
}
