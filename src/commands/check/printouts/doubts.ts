// Every line's meaning is certain. What may be in doubt is whether a game's lines are all there, and belong together.

import { TWENTY_ONE } from "../../../game/rules.ts";
import type { OpenGame } from "./open-game.ts";
import { bustSide, lastHandLine, type PrintedHand, type PrintedLine } from "./printed-game.ts";

/** Tells whether the dealer's hand follows the player's, or else a winner below both holds them together. */
function isInOrder({ player, dealer, winners, followsUnread, hasWinnerBelow }: OpenGame): boolean {
  if (!player || !dealer) return player !== undefined;
  if (dealer.line < player.line) return hasWinnerBelow;
  // `Dealer: -` may come after the winner.
  if (dealer.cards.length === 0 && !followsUnread) return true;
  return !winners.some(({ line }) => line > player.line && line < dealer.line);
}

const LIKE_A_NAME = /^\P{L}*?[\p{Lu}\ufffd][\p{L}'\ufffd]{2}/u;

/** Tells whether a name that opens a printout may be the dealer's, or what is left of a line that has lost its start. */
function mayBeCutAtStart({ dealer, winners, hasWinnerBelow }: OpenGame, player: PrintedHand): boolean {
  if (player.who.side || player.line > 2 || winners.some(({ line }) => line < player.line)) return false;
  // To be named the winner with a bust is wrong for either side.
  const isNamed = hasWinnerBelow && winners.every(({ who }) => typeof who !== "string" && who.name);
  return !LIKE_A_NAME.test(player.text) || (!dealer && !(isNamed && Number(player.total) > TWENTY_ONE));
}

/** Tells whether a game that names no winner has ended all the same, so that the next game's lines are not its own. */
function hasEnded(before: OpenGame, { player, dealer, winners }: OpenGame): boolean {
  if (!before.player) return false;
  if (!bustSide(before)) return before.dealer !== undefined && winners.length === 0;
  const lacksDash = !before.dealer && dealer?.cards.length === 0;
  const mayBeDealer = before.player.who.side && !player?.who.side;
  return winners.length < 2 && !lacksDash && !mayBeDealer;
}

/** Says why lines of two games may have been put together as one, if they may. */
export function findDoubt(game: OpenGame, before: OpenGame | undefined): string | undefined {
  const { player } = game;
  if (!player || !isInOrder(game) || (before?.player && !isInOrder(before)))
    return "the hands come in an unusual order, and may belong to different games";
  const isBare = game.isLoneHand && !game.dealer && (!player.who.side || player.total === undefined);
  if (isBare || mayBeCutAtStart(game, player)) return "the cards may not be a player's hand";
  if (before?.winners.length === 0 && !hasEnded(before, game))
    return `the game on line ${lastHandLine(before)} has no end, and may go on here`;
  return undefined;
}

const CUT_OFF = "the printout may be cut off here";

/** Tells whether a hand's line could have gone on with a card, a digit, a suit, or the `: false` of `Busted: false`. */
function mayGoOn({ cards, total, totalPlace, mark }: PrintedHand, text: string): boolean {
  if (cards.length === 0) return !/[-0]/.test(text);
  if (mark === "bust") return /\w$/.test(text) && Number(total) <= TWENTY_ONE;
  const mayBeRank = Number(total) <= 14 && !/\d[)\]]\D*$/.test(text);
  return total === undefined || totalPlace !== "after" || mayBeRank;
}

/**
 * Doubts what a game would lack if the printout broke off in it.
 * @param cut Its last line, if that may be only the start of a line.
 * @param hand The hand that this line is about, if any.
 */
export function doubtBreak(game: OpenGame, cut: PrintedLine | undefined, hand: PrintedHand | undefined): void {
  const winner = game.winners.at(-1);
  if (!game.hasWinnerBelow && (cut || !game.dealer)) game.doubtIfMissing ??= CUT_OFF;
  if (winner?.who === "nobody") game.doubt ??= CUT_OFF;
  if (cut && cut.line === winner?.line) {
    // `Winner: Player 1` may have been player 12, and a second `Dealer wins` a tally.
    if (game.winners.length > 1 || !/(?:[.!)]|wins?|won)\s*$/i.test(cut.text)) game.doubt ??= CUT_OFF;
  } else if (cut && hand && mayGoOn(hand, cut.text)) hand.doubt ??= CUT_OFF;
}
