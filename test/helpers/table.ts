import { DrawPile } from "../../src/game/draw-pile.ts";
import { factsOf } from "../../src/game/facts.ts";
import { Table } from "../../src/game/table.ts";
import { chooserOf } from "../../src/strategy/grid.ts";

/** The readable table, playing by a cell's strategies from piles that are shuffled in the given way. */
export const tableOf = (rules, cell, shuffle, seats = 1, top = []) =>
  new Table(rules, chooserOf(cell), () => new DrawPile(factsOf(rules).pack, shuffle, top), seats);
