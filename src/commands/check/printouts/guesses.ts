// Decides which games were put together by a guess, once their round is over and their neighbours are known.

import { at } from "../../../support/at.ts";
import {
  hasCards,
  hasEnded,
  lastHandLine,
  markMixedUp,
  type PrintedGame,
  type PrintedHand,
  type PrintedResult,
  startsWith,
} from "./printed-game.ts";

const isSameHand = (hand: PrintedHand | undefined, other: PrintedHand | undefined): boolean =>
  hand !== undefined && hand.cards.length === other?.cards.length && startsWith(hand.cards, other);

/** Tells whether a game only shows an earlier game's player again, as a summary of the round does. */
function onlyRepeats({ player, dealer, results, mayNameWinner }: PrintedGame, original: PrintedGame): boolean {
  if (dealer || mayNameWinner || original.results.length === 0) return false;
  const hasSameResult = ({ line, winner }: PrintedResult): boolean =>
    line === player?.line && winner === original.results[0]?.winner;
  return (player?.total ?? original.player?.total) === original.player?.total && results.every(hasSameResult);
}

/** Tells whether a result holds a game's hands together: it follows them, or stands in the line of the later one. */
function isClosed(game: PrintedGame): boolean {
  const { player, dealer, results } = game;
  const [result] = results;
  if (!result) return false;
  if (result.line > lastHandLine(game)) return true;
  if (!player || !dealer || results.length > 1) return false;
  return (player.line > dealer.line ? player : dealer).isInResult;
}

const isWhole = (game: PrintedGame): boolean => game.dealer !== undefined && isClosed(game);

/** Tells whether a player got neither a dealer nor an end, so that later lines may be that player's. */
const isLoose = (game: PrintedGame | undefined): boolean => game !== undefined && !game.dealer && !hasEnded(game);

/** Follows a printout's games in order, and marks those that rest on a guess. */
export class GuessMarker {
  #lastRound: readonly PrintedGame[] = [];
  #hasDealerFirst = false;
  #hasPlayerFirst = false;

  /** Marks the guesses in a round, and gives its games without those that only repeat the round before. */
  mark(round: readonly PrintedGame[]): readonly PrintedGame[] {
    const games = round.every(isWhole) ? round : round.filter((game) => isWhole(game) || this.#isNew(game));
    let before = this.#lastRound.at(-1);
    let followsLoosePlayer = isLoose(before);
    for (let index = 0; index < games.length; index++) {
      const game = at(games, index);
      // A dealer with no player shows that hands and results are listed in an order of the program's own.
      const isOutOfOrder = index + 1 < games.length && !games[index + 1]?.player;
      if (this.#mayBeMismatched(game) || isOutOfOrder || !game.player) markMixedUp(game);
      const mayHaveLostDealer = !game.dealer && before && hasCards(before.dealer) && !isClosed(before);
      if (followsLoosePlayer || mayHaveLostDealer || isHalfTold(game)) game.isGuess = true;
      markHands(game, before);
      followsLoosePlayer = (index > 0 && followsLoosePlayer) || isLoose(game);
      before = game;
    }
    if (!before || games.length === 0) return games;
    const isCutOff = !hasEnded(before) && games.some(({ results }) => results.length > 0);
    if (isCutOff) before.isInBrokenRound = true;
    this.#lastRound = games;
    return games;
  }

  /** Tells whether a game is more than an echo of the round before. One with an earlier game's cards is a guess. */
  #isNew(game: PrintedGame): boolean {
    const original = this.#lastRound.find(({ player }) => isSameHand(game.player, player));
    if (!original) return true;
    game.isGuess = true;
    return !onlyRepeats(game, original);
  }

  /** Tells whether the dealer's hand may go with the player before or after this one. */
  #mayBeMismatched(game: PrintedGame): boolean {
    const { player, dealer, isDealerFirst } = game;
    if (!player || !dealer || dealer.cards.length === 0) return false;
    this.#hasDealerFirst ||= isDealerFirst;
    this.#hasPlayerFirst ||= !isDealerFirst;
    if (!isClosed(game)) return this.#hasDealerFirst || dealer.line > player.line + 1;
    return isDealerFirst && this.#hasPlayerFirst && !player.isInResult;
  }
}

/** Tells whether a game's only result stands beside a hand, so that nothing shows that all of the game was printed. */
function isHalfTold(game: PrintedGame): boolean {
  const { results, dealer } = game;
  return results.length > 0 && !isClosed(game) && !(hasCards(dealer) && results.length === 1);
}

/** Marks the hands that need their context, where the game does not bear them out. */
function markHands(game: PrintedGame, before: PrintedGame | undefined): void {
  const { player, dealer, results } = game;
  const isUnsure = game.isGuess || game.hasGaps;
  if (dealer?.needsContext && (isUnsure || dealer.total === undefined)) dealer.isGuess = true;
  if (!player?.needsContext) return;
  // Among numbered players, or in the middle of another's game, a name may be a thing's, as in `Discarded: 9♥ J♠`.
  const isOutOfPlace =
    before && (before.results.length === 0 || (before.seat !== undefined && game.seat === undefined));
  const isOdd = isOutOfPlace || game.isDealerFirst || player.cards.length === 1 || player.total === undefined;
  if (isUnsure || isOdd || !(dealer || isClosed(game))) player.isGuess = true;
  // A lone hand with a name, after which the dealer wins, may be the dealer's own.
  if (!dealer && results[0]?.winner === "dealer") game.isGuess = true;
}
