import { type RulesOption, rulesOf } from "../files/rules-file.ts";
import { readStrategy } from "../files/strategies.ts";
import { readCards } from "../game/card-names.ts";
import type { Rules } from "../game/rules.ts";
import { stacked } from "../game/stacked-shuffle.ts";
import { seatsOf, Table } from "../game/table.ts";
import { type PlayedGame, playedGame } from "../report/played-game.ts";
import { Random } from "../support/random.ts";
import { seedOf } from "../support/seed.ts";
import { gamesOf } from "./games-option.ts";

/** What both sides stand on unless told otherwise. */
export const DEFAULT_THRESHOLD = 15;

/** What to deal. */
export interface PlayOptions {
  /** The player's strategy: a threshold or a chart's path. The default is 15. */
  readonly player?: number | string;
  /** The dealer's strategy, which may also be `"chase"`. The default is 15. */
  readonly dealer?: number | string;
  /** The seats at the table. The default is 1. */
  readonly seats?: number | string;
  /** The games that each seat plays. The default is 1. */
  readonly games?: number | string;
  /** A whole number from 0 to 2^53 − 1. Without it one is drawn. */
  readonly seed?: number | string;
  /** Cards to put on top of the pile, in dealing order, such as `"6♣ 7h 2c"`. */
  readonly cards?: string;
  /** House rules, or the path of a rules file or a `run.json`. */
  readonly rules?: RulesOption;
}

/** What a printout was dealt under. */
export interface PlaySettings {
  readonly rules: Rules;
  /** The label of the player's strategy. */
  readonly player: string;
  /** The label of the dealer's strategy. */
  readonly dealer: string;
  readonly seats: number;
  readonly seed: number;
}

/** Games that are dealt as they are asked for, so that there may be any number. */
export interface Dealing {
  readonly settings: PlaySettings;
  readonly games: Iterable<PlayedGame>;
  /** How many cards were named, and how many have been dealt so far. */
  cardCounts(): { readonly named: number; readonly dealt: number };
}

/**
 * Sets up the readable table. Named cards that one round leaves over go on top of the next round's pile.
 * @param options What to deal.
 * @returns The games to come.
 * @throws {InputError} For any option that is not allowed.
 */
export function runPlay(options: PlayOptions): Dealing {
  const rules = rulesOf(options.rules);
  const player = readStrategy(options.player ?? DEFAULT_THRESHOLD, "player", rules);
  const dealer = readStrategy(options.dealer ?? DEFAULT_THRESHOLD, "dealer", rules);
  const seats = seatsOf(options.seats, rules);
  const rounds = gamesOf(options.games ?? 1);
  const seed = seedOf(options.seed);
  const named = readCards(options.cards ?? "", rules);

  const random = Random.fromSeed(seed);
  let dealt = 0;
  let stackedInRound = -1;
  let round = 0;
  // Only a round's first pile is stacked: the cards of a reshuffle have been dealt already.
  const top = (): typeof named => {
    const fresh = rules.carryPile ? stackedInRound < 0 : stackedInRound < round;
    stackedInRound = round;
    return fresh ? named.slice(dealt) : [];
  };
  const table = new Table(
    rules,
    { player, dealer },
    stacked((cards) => random.shuffled(cards), top),
    seats,
  );

  function* games(): Generator<PlayedGame> {
    for (round = 1; round <= rounds; round++) {
      for (const game of table.playRound()) {
        dealt += game.player.cards.length + game.dealer.cards.length;
        yield playedGame(game, round, rules);
      }
    }
  }

  return {
    settings: { rules, player: player.label, dealer: dealer.label, seats, seed },
    games: games(),
    cardCounts: () => ({ named: named.length, dealt }),
  };
}
