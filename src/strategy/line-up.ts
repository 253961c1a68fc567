import { at } from "../support/at.ts";
import type { SeatStrategy } from "./counter.ts";

/** Some seats in a row that play by one strategy. */
export interface Neighbours {
  readonly seats: number;
  readonly strategy: SeatStrategy;
}

/** A strategy for each seat of a table, in the order of play. */
export interface LineUp {
  readonly kind: "lineup";
  readonly label: string;
  readonly neighbours: readonly Neighbours[];
}

/** A row of a sweep's grid: one strategy for every seat, or a line-up. */
export type Player = SeatStrategy | LineUp;

/** Spells a line-up out, as in `19x21/15`, with a name for each strategy. */
export function formatLineUp(
  neighbours: readonly Neighbours[],
  nameOf: (strategy: SeatStrategy) => string,
  separator: string,
): string {
  return neighbours.map(({ seats, strategy }) => (seats > 1 ? `${seats}x` : "") + nameOf(strategy)).join(separator);
}

export function createLineUp(neighbours: readonly Neighbours[]): LineUp {
  return Object.freeze({ kind: "lineup", label: formatLineUp(neighbours, ({ label }) => label, "/"), neighbours });
}

/** Lists a line-up's strategy for each seat, or else the one strategy that every seat plays by. */
export function seatStrategies(player: Player): SeatStrategy[] {
  if (player.kind !== "lineup") return [player];
  return player.neighbours.flatMap(({ seats, strategy }) => Array<SeatStrategy>(seats).fill(strategy));
}

/** Gives the strategy of one seat. Seats count from 0. */
export function strategyAt(player: Player, seat: number): SeatStrategy {
  return player.kind === "lineup" ? at(seatStrategies(player), seat) : player;
}

/** Lists each strategy that some seat plays by, once. */
export function distinctStrategies(players: readonly Player[]): SeatStrategy[] {
  return [...new Map(players.flatMap(seatStrategies).map((strategy) => [strategy.label, strategy])).values()];
}

/** The parts of a strategy that are needed to name it in a sentence. */
export type StrategyName = Pick<Player, "kind" | "label">;

export function hasCounter(players: readonly Player[]): boolean {
  return distinctStrategies(players).some(({ kind }) => kind === "counter");
}
