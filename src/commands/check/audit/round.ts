import { RANKS, rankIndex, SUITS } from "../../../game/card.ts";
import { getFacts } from "../../../game/facts.ts";
import type { Rules } from "../../../game/rules.ts";
import { cardName, type NamedCard } from "../../../notation/cards.ts";
import { pluralise } from "../../../support/numbers.ts";
import { isGuessed, type PrintedGame } from "../printouts/printed-game.ts";
import { type Finding, makeFinding } from "./findings.ts";

export const DECK_SIZE = RANKS.length * SUITS.length;

const FIRST_SUIT = "♠".charCodeAt(0);

/** A suit's place in {@link SUITS}, by how far its sign comes after the first suit's. */
const SUIT_PLACES = new Uint8Array(8);
for (const [place, suit] of SUITS.entries()) SUIT_PLACES[suit.charCodeAt(0) - FIRST_SUIT] = place;

/** Numbers a card below {@link DECK_SIZE}, or gives −1 if it has no suit. */
export function cardIndex({ rank, suit }: NamedCard): number {
  return suit ? rankIndex(rank) * SUITS.length + (SUIT_PLACES[suit.charCodeAt(0) - FIRST_SUIT] ?? 0) : -1;
}

const copies = new Uint32Array(DECK_SIZE);

/** Counts some cards in `copies`, and gives the highest count that they reach. */
function addCopies(cards: readonly NamedCard[] = []): number {
  let most = 0;
  for (const card of cards) {
    const place = cardIndex(card);
    if (place < 0) continue;
    const times = (copies[place] ?? 0) + 1;
    copies[place] = times;
    if (times > most) most = times;
  }
  return most;
}

/** Counts how often the commonest card comes. After this quick look most rounds need no other. */
export function mostCopiesIn(round: readonly PrintedGame[]): number {
  copies.fill(0);
  let most = 0;
  for (const { player, dealer } of round) most = Math.max(most, addCopies(player?.cards), addCopies(dealer?.cards));
  return most;
}

/**
 * Finds cards that come more often than the pack holds them: in one game, or among the cards that a round takes from its
 * first pile. Those are a card for each seat, and then the games' other cards until only the bottom card is left.
 * `seats` counts the whole table, of which some games may be missing.
 */
export function repeatedCards(round: readonly PrintedGame[], seats: number, rules: Rules): Finding[] {
  const findings: Finding[] = [];
  const inFirstPile = new Map<number, number[]>();
  let left = getFacts(rules).pack.length - 1 - seats;
  let printed = 0;
  // A carried pile may be reshuffled at any time.
  const startsFull = !rules.carryPile && left >= 0;
  const isRoundGuessed = round.some((game) => game.isInBrokenRound || isGuessed(game));
  for (const [index, game] of round.entries()) {
    const { seat, player, dealer } = game;
    // After a game that is missing or unreadable, nobody knows how many cards are left.
    if (seat !== undefined && seat > index + 1) left = 0;
    copies.fill(0);
    for (const hand of [player, dealer]) {
      if (hand?.unreadable) left = 0;
      hand?.cards.forEach((card, order) => {
        const isEarly = startsFull && ((hand === player && order === 0) || left-- > 0);
        const before = printed++;
        const place = cardIndex(card);
        if (place < 0) return;
        const inGame = (copies[place] ?? 0) + 1;
        copies[place] = inGame;
        const lines = isEarly ? (inFirstPile.get(place) ?? []) : [];
        if (isEarly) inFirstPile.set(place, lines);
        lines.push(hand.line);
        if (Math.max(inGame, lines.length) <= rules.decks) return;
        const where =
          inGame > rules.decks
            ? `${inGame} times in this game`
            : `${lines.length} times in this round before any reshuffle, first on line ${lines[0]}`;
        const wasDealtLate =
          inGame <= rules.decks && hand === player && order === 0 && before >= getFacts(rules).pack.length - 1;
        const message = wasDealtLate
          ? `${cardName(card)} is this seat's first card, but came on line ${lines[0]} too. With ${before} cards before it, it seems dealt after a reshuffle: every seat must get its first card before any seat plays`
          : `${cardName(card)} comes ${where}, but a pack of ${pluralise(rules.decks, "deck")} has ${rules.decks}`;
        const isGuess = inGame > rules.decks ? isGuessed(game) : isRoundGuessed;
        findings.push(makeFinding(game, "repeated_card", hand, message, isGuess));
      });
    }
  }
  return findings;
}
