// Which files a run has. They depend on the run, as those of the other commands do not.

import path from "node:path";
import { MAX_JSON_BYTES, readJsonObject } from "../notation/json.ts";
import type { Run, SweepRun } from "../record/run.ts";
import { decodeRun, RUN_FILE } from "../record/run-json.ts";
import { playsAlone } from "../simulation/plan.ts";
import { roundsDone } from "../simulation/tally.ts";
import type { Grid } from "../strategy/grid.ts";
import { USER_FILES } from "./local-files.ts";
import { type Locales, PAGE_FILE, PARTIAL_FILE, withLocaleCopies } from "./outputs.ts";

/** Reads and checks the `run.json` in a folder. Throws an `InputError` that says what is wrong with it. */
export function readRunFile(folder: string): Run {
  const file = path.join(folder, RUN_FILE);
  return decodeRun(file, readJsonObject(file, USER_FILES.read(file, MAX_JSON_BYTES)));
}

/** As much of a run as is known before the work. */
export type RunOutline = SweepRun | (Grid & { readonly command: "solve" });

/** Lists the files that a run has, or may have by the time it is finished, less the copies of its charts. */
export function runFileNames(run: RunOutline, ...locales: Locales): string[] {
  const sweep = run.command === "sweep" ? run : undefined;
  const hasSeats = sweep !== undefined && sweep.seats > 1;
  const isDrawn = {
    heatmap: true,
    losses: run.players.filter(({ kind }) => kind === "threshold").length >= 3,
    endings: true,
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
    ...Object.entries(isDrawn).flatMap(([name, drawn]) =>
      drawn ? [`charts/${name}.svg`, `charts/${name}.vl.json`] : [],
    ),
  ];
  return withLocaleCopies(names, locales);
}
