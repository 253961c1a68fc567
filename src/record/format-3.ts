// Format 3 of run.json: format 2 with counters, and with the rules in an open map, so that no later rule needs a format.

import * as z from "zod/mini";
import { HOUSE_RULES, RULE_NAMES, type Rules } from "../game/rules.ts";
import { isChanged, makeRules } from "../notation/house-rules.ts";
import { quote } from "../support/input-error.ts";
import * as format1 from "./format-1.ts";
import * as format2 from "./format-2.ts";
import type { Run } from "./run.ts";
import { NewerVersionError, pickFields, validate } from "./validate.ts";

/**
 * The rules that differ from their defaults. A run that uses no later rule then opens in any version that reads format
 * 3.
 */
export const rules = z.record(z.string(), z.unknown());

const counter = z.object({
  kind: z.literal("counter"),
  label: z.string(),
  base: z.discriminatedUnion("kind", [format1.threshold, format1.chart]),
  step: format1.integer(1, 20),
});

export const players = format2.playersAmong(z.discriminatedUnion("kind", [format1.strategy, counter]));

const sweep = z.extend(format2.sweep, { rules, players });
const solve = z.extend(format2.solve, { rules });
const stored = z.discriminatedUnion("command", [sweep, solve]);

export function encodeRules(all: Rules): object {
  return Object.fromEntries(RULE_NAMES.filter((name) => isChanged(name, all)).map((name) => [name, all[name]]));
}

export function encode(run: Run): object {
  return pickFields({ sweep, solve }[run.command].shape, format2.BULK, { ...run, rules: encodeRules(run.rules) });
}

export function decodeRules(json: unknown): Rules {
  const given = validate(z.object({ rules }), json).rules;
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(HOUSE_RULES, name));
  if (unknown === undefined) return makeRules(given);
  throw new NewerVersionError(`uses the house rule ${quote(unknown)}, which this tjugoett does not know: upgrade it.`);
}

export function decode(json: unknown): Run {
  return { ...validate(stored, json), rules: decodeRules(json) };
}
