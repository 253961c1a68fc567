import type { Card } from "./card.ts";
import type { Shuffle } from "./draw-pile.ts";

/**
 * A shuffle that then moves chosen cards to the top, so that a deal can be replayed.
 * @param shuffle The shuffle for all other cards.
 * @param top Gives the cards to put on top, in dealing order, each time a pile is made. One that the pile lacks is
 * passed over.
 * @returns The shuffle.
 */
export function stacked(shuffle: Shuffle, top: () => readonly Card[]): Shuffle {
  return (cards) => {
    const rest = shuffle(cards);
    const pull = (wanted: Card): Card[] => {
      const index = rest.findIndex((card) => card.equals(wanted));
      return index < 0 ? [] : rest.splice(index, 1);
    };
    return [...top().flatMap(pull), ...rest];
  };
}
