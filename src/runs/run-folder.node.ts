import fs from "node:fs";
import path from "node:path";
import { OUTCOMES } from "../game/outcome.ts";
import { Folder } from "../node/folder.ts";
import { USER_FILES } from "../node/local-files.ts";
import {
  csvSignature,
  declareOutput,
  type Locales,
  PAGE_FILE,
  PAGE_SIGNATURE,
  plotSignatures,
  type Signatures,
  withLocaleCopies,
} from "../node/outputs.ts";
import { hasContent, hasSignature, isNamedIn, listFiles, splitLocale } from "../node/own-files.ts";
import { tempTarget } from "../node/write.ts";
import type { Files } from "../notation/csv.ts";
import { MAX_JSON_BYTES, readJsonObject } from "../notation/json.ts";
import type { Run, SweepRun } from "../record/run.ts";
import { decodeRun, encodeRun, RUN_FILE } from "../record/run-json.ts";
import { playsAlone } from "../simulation/plan.ts";
import { roundsDone } from "../simulation/tally.ts";
import type { Grid } from "../strategy/grid.ts";
import { InputError, printable, quote } from "../support/input-error.ts";
import { type PlotName, RUN_PLOTS } from "./plots/run-plots.ts";
import { COPIES_FOLDER, chartCopies } from "./text/chart-copies.ts";

export function runFile(run: Run): Files {
  return { [RUN_FILE]: encodeRun(run) };
}

/** People name a run by its folder, or by the file itself. */
export function findRunFolder(given: string): string {
  if (typeof given !== "string") throw new InputError(`A run is named by its folder's path, not by ${quote(given)}.`);
  const folder = path.basename(given) === RUN_FILE ? path.dirname(given) : given;
  if (fs.existsSync(path.join(folder, RUN_FILE))) return folder;
  throw new InputError(printable(`${given} holds no run: there is no ${path.join(folder, RUN_FILE)}.`));
}

/**
 * Reads and checks a `run.json`. The file is never changed.
 * @param given The run's folder, or the file.
 * @throws {InputError} If it is missing, cut short, too large, from a newer format, or does not add up.
 */
export function readRun(given: string): Run {
  const file = path.join(findRunFolder(given), RUN_FILE);
  return decodeRun(file, readJsonObject(file, USER_FILES.read(file, MAX_JSON_BYTES)));
}

/**
 * Does some work with a stored run, while no other process can.
 * @param given The run's folder, or its `run.json`.
 * @throws {InputError} If the run cannot be read, or its folder cannot be written or is in use.
 */
export async function inRunFolder<T>(given: string, work: (run: Run, folder: Folder) => Promise<T>): Promise<T> {
  const folder = Folder.open(findRunFolder(given));
  try {
    return await work(readRun(given), folder);
  } finally {
    folder.release();
  }
}

export const PARTIAL_FILE = "PARTIAL.txt";

const RATE = "games,wins,win_rate,std_error,ci_low,ci_high";

/** Every file that a run may have, but the copies of its charts. */
const RUN_SIGNATURES: Signatures = {
  [RUN_FILE]: /^\{\s*"format":\s*\d+,\s*"(command|version)":/,
  [PAGE_FILE]: PAGE_SIGNATURE,
  [PARTIAL_FILE]: /^The results in this folder \(DIR\) are partial\./,
  "sweep.csv": csvSignature(`player,dealer,${RATE},exact_win_rate,${OUTCOMES}`),
  "contenders.csv": csvSignature("player,dealer,best,gap,std_error,ci_low,ci_high"),
  "seats.csv": csvSignature(`player,dealer,seat,${RATE}(,strategy)?`),
  "exact.csv": csvSignature(`player,dealer,win_rate,${OUTCOMES}`),
  "dealer.csv": csvSignature("dealer,ends_on,probability"),
  ...plotSignatures(...Object.keys(RUN_PLOTS)),
};

/** As much of a run as is known before the work. */
export type RunOutline = SweepRun | (Grid & { readonly command: "solve" });

/** The files that a run has, or may have by the time it is finished. The copies of its charts are not among them. */
export function runFileNames(run: RunOutline, ...locales: Locales): string[] {
  const sweep = run.command === "sweep" ? run : undefined;
  const hasSeats = sweep !== undefined && sweep.seats > 1;
  const isDrawn: Record<PlotName, boolean> = {
    heatmap: true,
    column: run.players.length > 1,
    contenders: run.players.length > 1,
    row: run.dealers.length > 1,
    accuracy: sweep !== undefined && playsAlone(sweep),
    seats: hasSeats,
    dealer: !sweep || (sweep.exact !== null && roundsDone(sweep) === 0),
  };
  const names = [
    RUN_FILE,
    PAGE_FILE,
    ...(sweep ? ["sweep.csv", "contenders.csv"] : ["exact.csv", "dealer.csv"]),
    ...(hasSeats ? ["seats.csv"] : []),
    ...(sweep && (!sweep.complete || sweep.shard) ? [PARTIAL_FILE] : []),
    ...Object.entries(isDrawn).flatMap(([name, drawn]) => (drawn ? Object.keys(plotSignatures(name)) : [])),
  ];
  return withLocaleCopies(names, locales);
}

function tryReadRun(folder: string): Run | undefined {
  try {
    return readRun(folder);
  } catch {
    return undefined;
  }
}

/**
 * Where a `run.json` can be read, a file is the run's only if that run has such a file. Elsewhere its signature decides.
 * A CSV file needs its header in either case, since a user's chart may well have been saved as `dealer.csv`. The copy of
 * a chart is the user's once it has been edited.
 */
function findRunFiles(folder: string): string[] {
  const names = listFiles(folder);
  const candidates = names.filter((name) => isNamedIn(RUN_SIGNATURES, name));
  const isSigned = (name: string): boolean => hasSignature(folder, name, RUN_SIGNATURES);
  // A new sweep ends with only its run.json there, and need not wait for that to be read back.
  const hasOthers = candidates.length > 1 || fs.existsSync(path.join(folder, COPIES_FOLDER));
  if (!hasOthers && isSigned(RUN_FILE)) return candidates;
  const run = candidates.includes(RUN_FILE) ? tryReadRun(folder) : undefined;
  if (!run) return candidates.filter(isSigned);
  const expected = runFileNames(run);
  // A write that was killed may have left files of the run that was to come.
  const wasInterrupted = names.some((name) => tempTarget(name) === RUN_FILE);
  const files = candidates.filter((name) => {
    if (!expected.includes(splitLocale(name).original)) return wasInterrupted && isSigned(name);
    return !name.endsWith(".csv") || isSigned(name) || (expected.includes(name) && hasContent(folder, name, ""));
  });
  const copies = Object.entries(chartCopies(run)).filter(([name, text]) => hasContent(folder, name, text));
  return [...files, ...copies.map(([name]) => name)];
}

export const RUN_OUTPUT = declareOutput({ signatures: RUN_SIGNATURES, find: findRunFiles });

/** @throws {InputError} If one of the files that a run will write would take the place of a user's own. */
export function checkRoomForRun(folder: Folder | undefined, run: RunOutline, ...locales: Locales): void {
  folder?.checkRoomFor(runFileNames(run, ...locales), chartCopies(run));
}
