import { DrawPile } from "../../game/draw-pile.ts";
import { getFacts } from "../../game/facts.ts";
import type { Rules } from "../../game/rules.ts";
import { parseSeats } from "../../game/seat-limit.ts";
import { Table } from "../../game/table.ts";
import { type CardList, readCards } from "../../notation/cards.ts";
import { parseGames } from "../../notation/games.ts";
import { type PlayedGame, playedGame } from "../../notation/printout.ts";
import { type LineUpOption, readLineUps } from "../../options/read-line-ups.ts";
import { type RulesOption, readRules } from "../../options/read-rules.ts";
import { readStrategy, refuseCounter, type StrategyOption } from "../../options/read-strategies.ts";
import { NO_FILES, type UserFiles } from "../../options/user-files.ts";
import { createChooser } from "../../strategy/grid.ts";
import type { Player } from "../../strategy/line-up.ts";
import { at } from "../../support/at.ts";
import { InputError } from "../../support/input-error.ts";
import { parseSeed, Random } from "../../support/random.ts";
import { TYPES, validateOptions } from "../../support/validate-options.ts";

/** What both sides stand on unless told otherwise. */
export const DEFAULT_THRESHOLD = 15;

/** What to deal. */
export interface PlayOptions {
  /** The player's strategy. The default is 15. */
  readonly player?: StrategyOption;
  /** The dealer's strategy, which may also be `"chase"`. The default is 15. */
  readonly dealer?: StrategyOption;
  /** The seats at the table. The default is 1. */
  readonly seats?: number | string;
  /** In place of `player` and `seats`: a strategy for each seat. */
  readonly lineup?: LineUpOption;
  /** The games that each seat plays. The default is 1. */
  readonly games?: number | string;
  /** A whole number from 0 to 2^53 − 1. Without it one is drawn. */
  readonly seed?: number | string;
  /** Cards to put on top of the pile, in dealing order, such as `"6♣ 7h 2c"`. */
  readonly cards?: CardList;
  /** House rules, such as `{ base: "ochko", decks: 2 }`, or a rule set's name, or the path of a rules file or a `run.json`. */
  readonly rules?: RulesOption;
}

/** What a printout was dealt under. */
interface PlaySettings {
  readonly rules: Rules;
  /** The label of the player's strategy, or of the line-up. */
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
  /** How many games there will be, over all seats. */
  readonly count: number;
  /** Counts how many cards were named, and how many have been dealt so far. */
  cardCounts(): { readonly named: number; readonly dealt: number };
}

function readSeating(options: PlayOptions, rules: Rules, files: UserFiles): { player: Player; seats: number } {
  const { lineup, player = DEFAULT_THRESHOLD } = options;
  if (lineup === undefined)
    return { player: readStrategy(player, "player", rules, files), seats: parseSeats(options.seats, rules) };
  const { players, seats } = readLineUps({ ...options, lineup }, rules, files);
  if (players.length === 1) return { player: at(players, 0), seats };
  throw new InputError((named) => `${named("lineup")} takes one line-up here. To compare several, use sweep.`);
}

/**
 * Sets up the readable table. Named cards that one round leaves over go on top of the next round's pile.
 * @throws {InputError} For any option that is not allowed.
 */
export function startDealing(options: PlayOptions, files: UserFiles): Dealing {
  const rules = readRules(options.rules, files);
  const { player, seats } = readSeating(options, rules, files);
  const dealer = refuseCounter(readStrategy(options.dealer ?? DEFAULT_THRESHOLD, "dealer", rules, files));
  const rounds = parseGames(options.games ?? 1);
  const seed = parseSeed(options.seed);
  const named = readCards(options.cards ?? "", rules);

  const random = Random.fromSeed(seed);
  let dealt = 0;
  const newPile = (): DrawPile =>
    new DrawPile(getFacts(rules).pack, (cards) => random.shuffled(cards), named.slice(dealt));
  const table = new Table(rules, createChooser({ player, dealer }), newPile, seats);

  function* games(): Generator<PlayedGame> {
    for (let round = 1; round <= rounds; round++) {
      for (const [seat, game] of table.playRound().entries()) {
        dealt += game.player.cards.length + game.dealer.cards.length;
        yield playedGame(game, round, seat + 1);
      }
    }
  }

  return {
    settings: { rules, player: player.label, dealer: dealer.label, seats, seed },
    games: games(),
    count: rounds * seats,
    cardCounts: () => ({ named: named.length, dealt }),
  };
}

/** What `play` returns. */
export interface PlayResult extends PlaySettings {
  readonly games: readonly PlayedGame[];
}

export function playResult({ settings, games }: Dealing): PlayResult {
  return { ...settings, games: [...games] };
}

export const PLAY_OPTIONS = {
  player: TYPES.strategy,
  dealer: TYPES.strategy,
  seats: TYPES.number,
  lineup: TYPES.list,
  games: TYPES.number,
  seed: TYPES.number,
  cards: TYPES.list,
  rules: TYPES.rules,
};

/**
 * Deals games at the readable table.
 * @param options What to deal.
 * @returns Every hand of every game.
 * @throws {InputError} For an option that is not allowed.
 */
export function play(options: PlayOptions = {}): PlayResult {
  return playResult(startDealing(validateOptions(options, PLAY_OPTIONS), NO_FILES));
}
