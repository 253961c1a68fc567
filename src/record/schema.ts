// The shapes of run.json and study.json in their newest formats. upgrades.ts brings older files up to them.

import * as z from "zod/mini";
import { HOUSE_RULES, RULE_NAMES, type Rules } from "../game/rules.ts";
import { makeRules } from "../notation/house-rules.ts";
import { quote } from "../support/input-error.ts";
import { NewerVersionError, validate } from "./validate.ts";

// The sizes are spelt out, so that no change to a run in memory can move them.
const OUTCOMES = 9;
const GROUPS = 32;

const integer = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodMiniType<number> =>
  z.int().check(z.gte(least), z.lte(most));
const nonEmpty = <Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> => z.array(item).check(z.minLength(1));
const counts = (length: number): z.ZodMiniType<number[]> => z.array(integer(0)).check(z.length(length));

/** A sum of chances may pass 1 by its rounding. */
const probability = z.number().check(z.gte(0), z.lte(1 + 1e-9));

/** {@link storedRules} checks the names and the values. */
const rules = z.record(z.string(), z.unknown());

/** Reads the field `rules` of a run, or of a study's part. Every rule is spelt out, so no default has a say. */
export function storedRules(holder: unknown): Rules {
  const given = validate(z.object({ rules }), holder).rules;
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(HOUSE_RULES, name));
  if (unknown !== undefined) {
    throw new NewerVersionError(
      `uses the house rule ${quote(unknown)}, which this tjugoett does not know: upgrade it.`,
    );
  }
  const missing = RULE_NAMES.find((name) => given[name] === undefined);
  if (missing) throw new Error(`rules.${missing}: this rule is missing.`);
  return makeRules(given);
}

const label = z.string().check(z.minLength(1));

const threshold = z.object({ kind: z.literal("threshold"), label, threshold: integer(1, 21) });

const chart = z.object({
  kind: z.literal("chart"),
  label,
  columns: nonEmpty(integer(1)),
  rows: z.record(z.string().check(z.regex(/^(hard|soft) \d+$/)), z.array(z.enum(["hit", "stand"]))),
});

const strategy = z.discriminatedUnion("kind", [threshold, z.object({ kind: z.literal("chase"), label }), chart]);

const counter = z.object({
  kind: z.literal("counter"),
  label,
  base: z.discriminatedUnion("kind", [threshold, chart]),
  step: integer(1, 20),
});

const seatStrategy = z.discriminatedUnion("kind", [strategy, counter]);

const lineUp = z.object({
  kind: z.literal("lineup"),
  label,
  neighbours: nonEmpty(z.object({ seats: integer(1, 1000), strategy: seatStrategy })),
});

/** The strategies that a solve can have on either side, and a sweep for its dealers. */
export const plainStrategies = nonEmpty(strategy);

const grid = { players: nonEmpty(z.discriminatedUnion("kind", [seatStrategy, lineUp])), dealers: plainStrategies };

const games = integer(1, 1e13);
const seed = integer(0);
const tolerance = z.optional(z.number().check(z.gt(0), z.lt(0.5)));

const tally = z.object({
  groupRounds: counts(GROUPS),
  outcomes: z.array(counts(OUTCOMES)),
  seatWins: z.array(z.array(integer(0))),
  groupWins: z.array(counts(GROUPS)),
  seatReshuffles: z.nullable(z.array(z.array(integer(0)))),
});

const stage = z.object({
  groupRounds: counts(GROUPS),
  cells: nonEmpty(integer(0)),
  groupWins: z.array(counts(GROUPS)),
});

const exact = z.object({
  outcomes: z.array(z.array(probability).check(z.length(OUTCOMES))),
  dealerEnds: z.array(
    z.array(z.object({ endsOn: z.union([integer(1, 21), z.enum(["bust", "five_cards"])]), probability })),
  ),
});

/** The two kinds of run, with their fields in the order of the file. */
export const RUNS = {
  sweep: z.object({
    command: z.literal("sweep"),
    version: z.string(),
    complete: z.boolean(),
    streams: integer(1),
    earlierStreams: z.array(integer(1)),
    rules,
    ...grid,
    seats: integer(1),
    games,
    seed,
    shard: z.nullable(z.object({ index: integer(1), count: integer(1, 100_000) })),
    tolerance,
    blocks: integer(0),
    tally,
    shortBlock: z.nullable(tally),
    exact: z.nullable(exact),
    stages: z.optional(z.array(stage)),
  }),
  solve: z.object({
    command: z.literal("solve"),
    version: z.string(),
    complete: z.literal(true),
    rules,
    players: plainStrategies,
    dealers: plainStrategies,
    exact,
  }),
};

export const RUN = z.discriminatedUnion("command", [RUNS.sweep, RUNS.solve]);

export const STUDY = z.object({
  command: z.enum(["sweep", "solve"]),
  version: z.string(),
  locale: z.optional(z.string()),
  /** Most studies have one grid, but a chart has other rows under other rules. */
  grids: nonEmpty(z.object(grid)),
  parts: nonEmpty(
    z.object({
      /** A name that stays inside the study's folder on any system. */
      name: z.string().check(z.regex(/^[a-z][\w-]*$/)),
      grid: integer(0),
      rules,
      seats: integer(1),
      games: z.optional(games),
      seed: z.optional(seed),
      tolerance,
    }),
  ),
});

export type StoredStudy = z.infer<typeof STUDY>;
