// Format 2 of run.json: format 1 with three more rules, line-ups and settling. It is frozen in the same way.

import * as z from "zod/mini";
import type { Rules } from "../game/rules.ts";
import { makeRules } from "../notation/house-rules.ts";
import type { SeatStrategy } from "../strategy/counter.ts";
import type { Grid } from "../strategy/grid.ts";
import { hasCounter, type Player } from "../strategy/line-up.ts";
import * as format1 from "./format-1.ts";
import type { Run } from "./run.ts";
import { pickFields, pickRules, validate } from "./validate.ts";

export const RULES = [...format1.RULES, "twoAces", "fixedAce", "pack"] as const;

export const rules = z.record(z.enum(RULES), z.nonoptional(z.unknown()));

/** Builds the schema of a grid's rows: some strategies, or line-ups of them. */
export function playersAmong(
  strategy: z.ZodMiniType<SeatStrategy> & z.core.$ZodTypeDiscriminable,
): z.ZodMiniType<Player[]> {
  const neighbours = format1.nonEmpty(z.object({ seats: format1.integer(1, 1000), strategy }));
  const lineUp = z.object({ kind: z.literal("lineup"), label: z.string(), neighbours });
  return format1.nonEmpty(z.discriminatedUnion("kind", [strategy, lineUp]));
}

export const players = playersAmong(format1.strategy);

/** Tells whether this format can express a grid. */
export const canEncode = (grid: Grid<Player>): boolean =>
  pickRules(RULES, grid.rules) !== undefined && !hasCounter(grid.players);

export const tolerance = z.optional(z.number().check(z.gt(0), z.lt(0.5)));

const stage = z.object({
  groupRounds: format1.counts(32),
  cells: format1.nonEmpty(format1.integer(0)),
  groupWins: z.array(format1.counts(32)),
});

export const sweep = z.extend(format1.sweep, {
  rules,
  players,
  tolerance,
  stages: z.optional(z.array(stage)),
});

export const BULK = { ...format1.BULK, stages: stage.shape };

export const solve = z.extend(format1.solve, { rules });

const stored = z.discriminatedUnion("command", [sweep, solve]);

/** Gives the fields of a run in the order of the file, or `undefined` if this format cannot express the run. */
export function encode(run: Run): object | undefined {
  if (!canEncode(run)) return undefined;
  return pickFields({ sweep, solve }[run.command].shape, BULK, { ...run, rules: pickRules(RULES, run.rules) });
}

export function decodeRules(json: unknown): Rules {
  return makeRules(validate(z.object({ rules }), json).rules);
}

export function decode(json: unknown): Run {
  return { ...validate(stored, json), rules: decodeRules(json) };
}
