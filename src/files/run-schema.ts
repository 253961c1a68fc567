import * as z from "zod";
import type { Run } from "../analysis/run.ts";
import { makeRules, RULE_NAMES } from "../game/house-rules.ts";
import { OUTCOMES } from "../game/outcome.ts";
import { TWENTY_ONE } from "../game/rules.ts";
import { MOST_GAMES, MOST_SHARDS } from "../simulation/limits.ts";
import { GROUPS } from "../simulation/tally.ts";
import { checkRun } from "./run-checks.ts";

const count = z.int().min(0);
const total = z.int().min(1).max(TWENTY_ONE);
/** A sum of chances may pass 1 by its rounding. */
const probability = z
  .number()
  .min(0)
  .max(1 + 1e-9);
const label = z.string().min(1);

const strategy = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("threshold"), label, threshold: total }),
  z.object({ kind: z.literal("chase"), label }),
  z.object({
    kind: z.literal("chart"),
    label,
    columns: z.array(z.int().min(1)).min(1),
    rows: z.record(z.string().regex(/^(hard|soft) \d+$/), z.array(z.enum(["hit", "stand"]))),
  }),
]);

const grid = {
  rules: z.record(z.enum(RULE_NAMES), z.unknown().nonoptional()),
  players: z.array(strategy).min(1),
  dealers: z.array(strategy).min(1),
};

const tally = z.object({
  groupRounds: z.array(count).length(GROUPS),
  outcomes: z.array(z.array(count).length(OUTCOMES.length)),
  seatWins: z.array(z.array(count)),
  groupWins: z.array(z.array(count).length(GROUPS)),
});

const exact = z.object({
  outcomes: z.array(z.array(probability).length(OUTCOMES.length)),
  dealerEnds: z.array(z.array(z.object({ endsOn: z.union([total, z.enum(["bust", "five_cards"])]), probability }))),
});

const run = z.discriminatedUnion("command", [
  z.object({
    command: z.literal("sweep"),
    version: z.string(),
    streams: z.int().min(1),
    ...grid,
    seats: z.int().min(1),
    games: z.int().min(1).max(MOST_GAMES),
    seed: count,
    shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(MOST_SHARDS) }).nullable(),
    blocks: count,
    tally,
    shortBlock: tally.nullable(),
    exact: exact.nullable(),
    complete: z.boolean(),
  }),
  z.object({ command: z.literal("solve"), version: z.string(), ...grid, exact, complete: z.literal(true) }),
]);

/**
 * @param json The contents of a `run.json` of format 1.
 * @returns The run.
 * @throws {Error} Naming the first field that is missing or wrong, or the first thing that does not add up.
 */
export function parseRun(json: unknown): Run {
  const parsed = run.safeParse(json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new Error(`${issue?.path.join(".")}: ${issue?.message.replace(/^Invalid input: /, "")}.`);
  }
  const result = { ...parsed.data, rules: makeRules(parsed.data.rules) };
  checkRun(result);
  return result;
}
