// A study is a list of ordinary runs, which its study.json holds.

import { parseLocale } from "../notation/csv.ts";
import type { Plan } from "../simulation/plan.ts";
import type { Grid } from "../strategy/grid.ts";
import { at } from "../support/at.ts";
import { VERSION } from "../support/version.ts";
import { checkTable } from "./run-checks.ts";
import { plainStrategies, STUDY, type StoredStudy, storedRules } from "./schema.ts";
import { STUDY_UPGRADES } from "./upgrades.ts";
import { decodeStored, newestFormat, validate } from "./validate.ts";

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

export function encodeStudy({ parts, locale }: Study): string {
  const grids = parts.map(({ task: { players, dealers } }) => JSON.stringify({ players, dealers }));
  const distinct = [...new Set(grids)];
  const fields = validate(STUDY, {
    command: at(parts, 0).task.command,
    version: VERSION,
    locale,
    grids: distinct.map((grid) => JSON.parse(grid)),
    parts: parts.map(({ name, task }, index) => ({
      seats: 1,
      ...task,
      name,
      grid: distinct.indexOf(at(grids, index)),
    })),
  });
  const text = JSON.stringify({ format: newestFormat(STUDY_UPGRADES), ...fields });
  // A line for each field, grid and part.
  return `${text.replace(/(?<=[[,])(?=\{"(players|name)":|"(grids|parts)":)/g, "\n")}\n`;
}

function decodeParts({ command, grids, parts }: StoredStudy): Part[] {
  if (parts.length > MAX_PARTS || new Set(parts.map((part) => part.name.toLowerCase())).size < parts.length) {
    throw new Error(`it must have at most ${MAX_PARTS} parts, each with a name of its own.`);
  }
  return parts.map((part) => {
    const { name, grid, seats, games, seed, tolerance } = part;
    if (grid >= grids.length) throw new Error(`the part ${name} names a grid that is not listed.`);
    const { players, dealers } = at(grids, grid);
    const rules = storedRules(part);
    checkTable({ rules, players, dealers, seats });
    if (command === "solve") {
      return { name, task: { command, rules, players: validate(plainStrategies, players), dealers } };
    }
    if (seed === undefined || games === undefined) throw new Error("a sweep needs a seed and games.");
    const plan = { rules, players, dealers, seats, games, seed, shard: null, ...(tolerance && { tolerance }) };
    return { name, task: { command, ...plan } };
  });
}

/**
 * Reads a study from its `study.json`.
 * @throws {InputError} If the file is from a newer format, or is not a study.
 */
export function decodeStudy(file: string, json: Record<string, unknown>): Study {
  return decodeStored(file, json, "study", STUDY_UPGRADES, (upgraded) => {
    const study = validate(STUDY, upgraded);
    return { parts: decodeParts(study), locale: parseLocale(study.locale) };
  });
}
