// A study is a list of ordinary runs. This file also holds the formats of study.json, which are frozen as those of run.json are.

import * as z from "zod/mini";
import { parseLocale } from "../notation/csv.ts";
import { STREAMS } from "../simulation/blocks.ts";
import type { Plan } from "../simulation/plan.ts";
import { type Grid, seatGrid } from "../strategy/grid.ts";
import { at } from "../support/at.ts";
import { VERSION } from "../support/version.ts";
import * as format1 from "./format-1.ts";
import * as format2 from "./format-2.ts";
import * as format3 from "./format-3.ts";
import { checkTable } from "./run-checks.ts";
import { decodeStored, pickRules, validate } from "./validate.ts";

export const STUDY_FILE = "study.json";

/** The most combinations in a study. */
export const MAX_PARTS = 200;

/** One run of a study, before any work. */
export interface Part {
  /** The name of the run's subfolder. */
  readonly name: string;
  readonly task: (Plan & { readonly command: "sweep" }) | (Grid & { readonly command: "solve" });
}

export interface Study {
  readonly parts: readonly Part[];
  /** The locale that its CSV files get copies for, if any. */
  readonly locale?: string;
}

/** Format 1 has the players and the rules of run format 2, and format 2 those of run format 3. */
const FORMATS = [format2, format3] as const;

/** A name that stays inside the study's folder on any system. */
const name = z.string().check(z.regex(/^[a-z][\w-]*$/));

const stored = z.object({
  format: z.number(),
  command: z.enum(["sweep", "solve"]),
  version: z.string(),
  locale: z.optional(z.string()),
  sweep: z.optional(z.object({ streams: format1.integer(1), seed: format1.integer(0), tolerance: format2.tolerance })),
  /** The grids. Most studies have one, but a chart has other rows under other rules. */
  grids: format1.nonEmpty(z.object({ players: format3.players, dealers: format1.nonEmpty(format1.strategy) })),
  parts: format1.nonEmpty(
    z.object({
      name,
      grid: format1.integer(0),
      rules: format3.rules,
      seats: format1.integer(1),
      games: z.optional(format1.integer(1, 1e13)),
    }),
  ),
});

export function encodeStudy({ parts, locale }: Study): string {
  const grids = parts.map(({ task: { players, dealers } }) => JSON.stringify({ players, dealers }));
  const distinct = [...new Set(grids)];
  const { task } = at(parts, 0);
  const fitsFormat1 = parts.every((part) => format2.canEncode(part.task));
  const fields = validate(stored, {
    format: fitsFormat1 ? 1 : 2,
    command: task.command,
    version: VERSION,
    locale,
    sweep: task.command === "sweep" ? { ...task, streams: STREAMS } : undefined,
    grids: distinct.map((grid) => JSON.parse(grid)),
    parts: parts.map((part, index) => ({
      seats: 1,
      ...part.task,
      name: part.name,
      rules: fitsFormat1 ? pickRules(format2.RULES, part.task.rules) : format3.encodeRules(part.task.rules),
      grid: distinct.indexOf(at(grids, index)),
    })),
  });
  // A line for each field, grid and part.
  return `${JSON.stringify(fields).replace(/(?<=[[,])(?=\{"(players|name)":|"(grids|parts)":)/g, "\n")}\n`;
}

function decodeParts(
  { command, sweep, grids, parts }: z.infer<typeof stored>,
  format: (typeof FORMATS)[number],
): Part[] {
  if (parts.length > MAX_PARTS || new Set(parts.map((part) => part.name.toLowerCase())).size < parts.length) {
    throw new Error(`it must have at most ${MAX_PARTS} parts, each with a name of its own.`);
  }
  if (sweep && sweep.streams !== STREAMS)
    throw new Error(`it is played on random streams ${sweep.streams}, not ${STREAMS}.`);
  return parts.map(({ name, grid, seats, games, rules }) => {
    if (grid >= grids.length) throw new Error(`the part ${name} names a grid that is not listed.`);
    const table = { rules: format.decodeRules({ rules }), ...at(grids, grid), seats };
    validate(command === "sweep" ? format.players : format2.players, table.players);
    checkTable(table);
    if (command === "solve") return { name, task: { command, ...seatGrid(table) } };
    if (!sweep || !games) throw new Error("a sweep needs a seed and games.");
    const { seed, tolerance } = sweep;
    return { name, task: { command, ...table, games, seed, shard: null, ...(tolerance && { tolerance }) } };
  });
}

/**
 * Reads a study from its `study.json`.
 * @throws {InputError} If the file is from a newer format, or is not a study.
 */
export function decodeStudy(file: string, json: Record<string, unknown>): Study {
  return decodeStored(file, json, "study", FORMATS, (format) => {
    const study = validate(stored, json);
    return { parts: decodeParts(study, format), locale: parseLocale(study.locale) };
  });
}
