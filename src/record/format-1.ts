// Format 1 of run.json, as release 0.1.0 wrote it. It is frozen: every name and size is spelt out here, so that no
// change to a run in memory can move it.

import * as z from "zod/mini";
import type { Rules } from "../game/rules.ts";
import { makeRules } from "../notation/house-rules.ts";
import type { Run } from "./run.ts";
import { pickFields, pickRules, validate } from "./validate.ts";

export const RULES = ["decks", "ace", "courts", "ties", "fiveCards", "dealerMinCards", "carryPile"] as const;
const OUTCOMES = 9;
const GROUPS = 32;

export const integer = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodMiniType<number> =>
  z.int().check(z.gte(least), z.lte(most));
export const nonEmpty = <Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> => z.array(item).check(z.minLength(1));

export const counts = (length: number): z.ZodMiniType<number[]> => z.array(integer(0)).check(z.length(length));
const label = z.string().check(z.minLength(1));
/** A sum of chances may pass 1 by its rounding. */
const probability = z.number().check(z.gte(0), z.lte(1 + 1e-9));

const rules = z.record(z.enum(RULES), z.nonoptional(z.unknown()));

export const threshold = z.object({ kind: z.literal("threshold"), label, threshold: integer(1, 21) });

export const chart = z.object({
  kind: z.literal("chart"),
  label,
  columns: nonEmpty(integer(1)),
  rows: z.record(z.string().check(z.regex(/^(hard|soft) \d+$/)), z.array(z.enum(["hit", "stand"]))),
});

export const strategy = z.discriminatedUnion("kind", [threshold, z.object({ kind: z.literal("chase"), label }), chart]);

const tally = z.object({
  groupRounds: counts(GROUPS),
  outcomes: z.array(counts(OUTCOMES)),
  seatWins: z.array(z.array(integer(0))),
  groupWins: z.array(counts(GROUPS)),
});

const exact = z.object({
  outcomes: z.array(z.array(probability).check(z.length(OUTCOMES))),
  dealerEnds: z.array(
    z.array(z.object({ endsOn: z.union([integer(1, 21), z.enum(["bust", "five_cards"])]), probability })),
  ),
});

const grid = { rules, players: nonEmpty(strategy), dealers: nonEmpty(strategy) };

export const sweep = z.object({
  command: z.literal("sweep"),
  version: z.string(),
  complete: z.boolean(),
  streams: integer(1),
  ...grid,
  seats: integer(1),
  games: integer(1, 1e13),
  seed: integer(0),
  shard: z.nullable(z.object({ index: integer(1), count: integer(1, 100_000) })),
  blocks: integer(0),
  tally,
  shortBlock: z.nullable(tally),
  exact: z.nullable(exact),
});

export const solve = z.object({
  command: z.literal("solve"),
  version: z.string(),
  complete: z.literal(true),
  ...grid,
  exact,
});

export const BULK = { tally: tally.shape, shortBlock: tally.shape, exact: exact.shape };

const stored = z.discriminatedUnion("command", [sweep, solve]);

/** Gives the fields of a run in the order of the file, or `undefined` if this format cannot express the run. */
export function encode(run: Run): object | undefined {
  const kept = pickRules(RULES, run.rules);
  if (!kept || "stages" in run || run.players.some(({ kind }) => kind === "lineup" || kind === "counter"))
    return undefined;
  return pickFields({ sweep, solve }[run.command].shape, BULK, { ...run, rules: kept });
}

/** Reads the stored rules. Rules that came later take their defaults. */
export function decodeRules(json: unknown): Rules {
  return makeRules(validate(z.object({ rules }), json).rules);
}

export function decode(json: unknown): Run {
  return { ...validate(stored, json), rules: decodeRules(json) };
}
