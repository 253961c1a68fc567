import { DrawPile } from "../../src/game/draw-pile.ts";
import { getFacts } from "../../src/game/facts.ts";
import { Table } from "../../src/game/table.ts";
import { createChooser } from "../../src/strategy/grid.ts";

/** The readable table, playing by a cell's strategies from piles that are shuffled in the given way. */
export const tableOf = (rules, cell, shuffle, seats = 1, top = []) =>
  new Table(rules, createChooser(cell), () => new DrawPile(getFacts(rules).pack, shuffle, top), seats);
