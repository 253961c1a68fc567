// Exact work that the main thread hands off, to do something else meanwhile or to hear a signal.

import type { Rules } from "../src/game/rules.ts";
import type { Sight } from "../src/solver/policy.ts";
import { type Exact, solveGrid } from "../src/solver/solve.ts";
import { type RowBounds, solveUntil } from "../src/solver/whole-game.ts";
import type { Grid } from "../src/strategy/grid.ts";

export function grid(task: Grid): Exact {
  return solveGrid(task);
}

export function bounds([rules, sight, deadline]: [Rules, Sight, number]): RowBounds {
  return solveUntil(rules, sight, deadline);
}
