import type { Rank } from "../../../game/card.ts";
import { DrawPile } from "../../../game/draw-pile.ts";
import { getFacts } from "../../../game/facts.ts";
import { type Action, Game } from "../../../game/game.ts";
import type { Rules } from "../../../game/rules.ts";
import { gameText, handText, playedGame, playedHand } from "../../../notation/printout.ts";
import { NO_FILES } from "../../../options/user-files.ts";
import { stands } from "../../../strategy/strategy.ts";
import { Random } from "../../../support/random.ts";
import type { HandAdvice } from "../../advise/advice-result.ts";
import { type AdviceOptions, advise, readMatchup } from "../../advise/advise.ts";

/** Whom a hand meets: a dealer, or a player if it is the dealer's. */
export type Opponent = Pick<AdviceOptions, "player" | "dealer">;

export function handOdds(
  rules: Rules,
  opponent: Opponent,
  hand: readonly string[],
  seen: readonly string[],
): Promise<HandAdvice> {
  return advise({ rules, ...opponent, hand, seen });
}

/** A game of the reader's so far. */
export interface PracticeGame {
  /** The game as `play` prints it, or only its first line while the reader is to choose. */
  readonly printout: string;
  readonly isOver: boolean;
  /** The advice on the hand on which the reader made the last choice. */
  readonly advice?: HandAdvice;
}

/** Deals a seed's game, up to the first choice of the player's that is not made yet. */
export async function practise(
  rules: Rules,
  dealer: string,
  seed: number,
  actions: readonly Action[],
): Promise<PracticeGame> {
  const { opponent } = readMatchup({ rules, dealer }, NO_FILES);
  const random = Random.fromSeed(seed);
  const pile = new DrawPile(getFacts(rules).pack, (cards) => random.shuffled(cards));
  const game = new Game(rules);
  const toMake = [...actions];
  let hand: Rank[] | undefined;
  while (game.waitsFor !== "nothing") {
    if (game.waitsFor === "card") game.take(pile.draw());
    else if (game.turn === "dealer")
      game.choose(stands(opponent, game.dealer.score, "dealer", rules, game.player.score.total) ? "stand" : "hit");
    else {
      const action = toMake.shift();
      if (!action) break;
      hand = game.player.cards.map(({ rank }) => rank);
      game.choose(action);
    }
  }
  const isOver = game.waitsFor === "nothing";
  return {
    printout: isOver ? gameText(playedGame(game, 1, 1), 1) : `Player #1: ${handText(playedHand(game.player))}`,
    isOver,
    advice: hand && (await advise({ rules, dealer, hand })),
  };
}
