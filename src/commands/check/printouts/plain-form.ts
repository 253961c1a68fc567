// A game can accuse only if it has the plain form, and so has the game before it. That form is a player's hand, the
// dealer's if it has one, and then the game's end. The dealer may come first if it did so in the game before. In any
// other game, lines of two games may have been put together.

import { at } from "../../../support/at.ts";
import { hasCards, hasMarkedBust, type PrintedGame, type PrintedHand, startsWith } from "./printed-game.ts";

/** Tells whether a game has an earlier game's player again, as in a summary of the round. */
function isEcho({ player }: PrintedGame, { player: original, results }: PrintedGame): boolean {
  if (!player || !original || results.length === 0) return false;
  return player.cards.length === original.cards.length && startsWith(player.cards, original);
}

/** Tells whether an echo has no new total, and no words that may be about its winner. */
function addsNothing({ player, results, talk }: PrintedGame, original: PrintedGame): boolean {
  const hasNewTotal = player?.total !== undefined && player.total !== original.player?.total;
  return !hasNewTotal && results.length === 0 && !talk?.namesSide;
}

/** Tells whether a game has no seat among numbered ones. Its name may then be a thing's, as in `Used: 9♥ J♠`. */
const lacksSeat = (game: PrintedGame, before: PrintedGame): boolean =>
  game.seat === undefined && before.seat !== undefined;

/** Marks a hand that needs its context, unless it has a total and stands in a sure game. */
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
    for (let index = 0; index < round.length; index++) {
      const game = at(round, index);
      const original = game.dealer ? undefined : this.#lastRound.find((earlier) => isEcho(game, earlier));
      if (original && addsNothing(game, original)) continue;
      const isPlain = !original && !(index > 0 && lacksSeat(game, at(round, index - 1))) && this.#isPlain(game);
      // A dealer with no player shows that hands are listed in an order of the program's own.
      const isBeforeSpareDealer = index + 1 < round.length && !at(round, index + 1).player;
      game.isGuess ||= !isPlain || !this.#wasPlain || isBeforeSpareDealer;
      markHand(game.player, game);
      markHand(game.dealer, game);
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
      return isWhole && (!dealer || dealer.line === player.line + 1 || (dealer.line > player.line && !game.talk));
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
