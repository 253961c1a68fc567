// Format 2 of run.json: format 1 with three more rules, line-ups and settling. It is frozen in the same way.

import * as z from "zod/mini";
import type { Rules } from "../game/rules.ts";
import { makeRules } from "../notation/house-rules.ts";
import * as format1 from "./format-1.ts";
import type { Run } from "./run.ts";
import { pickFields, pickRules, validate } from "./validate.ts";

export const RULES = [...format1.RULES, "twoAces", "fixedAce", "pack"] as const;

export const rules = z.record(z.enum(RULES), z.nonoptional(z.unknown()));

const lineUp = z.object({
  kind: z.literal("lineup"),
  label: z.string(),
  neighbours: format1.nonEmpty(z.object({ seats: format1.integer(1, 1000), strategy: format1.strategy })),
});

export const players = format1.nonEmpty(z.discriminatedUnion("kind", [format1.strategy, lineUp]));

export const tolerance = z.optional(z.number().check(z.gt(0), z.lt(0.5)));

const stage = z.object({
  groupRounds: format1.counts(32),
  cells: format1.nonEmpty(format1.integer(0)),
  groupWins: z.array(format1.counts(32)),
});

const sweep = z.extend(format1.sweep, {
  rules,
  players,
  tolerance,
  stages: z.optional(z.array(stage)),
});

const solve = z.extend(format1.solve, { rules });

const stored = z.discriminatedUnion("command", [sweep, solve]);

/** The fields of a run in the order of the file, or `undefined` if this format cannot express it. */
export function encode(run: Run): object | undefined {
  const kept = pickRules(RULES, run.rules);
  return kept && pickFields({ sweep, solve }[run.command].shape, format1.BULK, { ...run, rules: kept });
}

export function decodeRules(json: unknown): Rules {
  return makeRules(validate(z.object({ rules }), json).rules);
}

export function decode(json: unknown): Run {
  return { ...validate(stored, json), rules: decodeRules(json) };
}
