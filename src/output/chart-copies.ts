// A run keeps its charts but not their paths, so a command that needs one is given a copy.

import type { Side } from "../game/rules.ts";
import { chartSheet } from "../notation/chart/write-chart.ts";
import { csvText, type Files } from "../notation/csv.ts";
import { type Grid, seatGrid } from "../strategy/grid.ts";
import type { Player } from "../strategy/line-up.ts";
import type { Chart } from "../strategy/strategy.ts";

/** Where in a run's folder the copies lie. */
export const COPIES_FOLDER = "strategies-used";

const MAX_PATH_PARTS = 4;
const LONGEST_PART = 50;

/** A start that would hide a file, read as a flag or as a line-up's `3x`, or name a device on Windows. */
const UNSAFE_START = /^(?=$|[-. ]|\d+x|(con|prn|aux|nul|com\d|lpt\d) *(\.|$))/i;

/**
 * Turns a label, which may come from anyone's `run.json`, into a path that stays in the folder and suits any disk,
 * shell and list.
 */
function safeStem(label: string): string {
  const parts = label
    .normalize()
    .replace(/\.csv$/, "")
    .split("/")
    .slice(-MAX_PATH_PARTS);
  return parts
    .map((part, index) => {
      const unsafe = index < parts.length - 1 ? /[^\p{L}\p{N} ()+=-]| $/gu : /[^\p{L}\p{N} ()+=.-]/gu;
      return [...part.replace(unsafe, "_")].slice(0, LONGEST_PART).join("").trimEnd().replace(UNSAFE_START, "_");
    })
    .join("/");
}

type Copy = readonly [path: string, chart: Chart, side: Side];

const chartKey = ({ label, columns, rows }: Chart): string => JSON.stringify([label, columns, rows]);

/** Lists each copy, by {@link chartKey}. A dealer's chart whose name a player's has taken goes in a folder. */
function listCopies(grid: Grid<Player>): Map<string, Copy> {
  const copies = new Map<string, Copy>();
  // Many disks ignore letter case.
  const taken = new Set<string>();
  const isTaken = (stem: string): boolean => taken.has(stem.toLowerCase());
  for (const side of ["player", "dealer"] as const) {
    for (const chart of seatGrid(grid)[`${side}s`]) {
      if (chart.kind !== "chart" || copies.has(chartKey(chart))) continue;
      const plain = safeStem(chart.label);
      let stem = side === "dealer" && isTaken(plain) ? `dealer/${plain}` : plain;
      for (let copy = 2; isTaken(stem); copy++) stem = `${plain}-${copy}`;
      taken.add(stem.toLowerCase());
      copies.set(chartKey(chart), [`${stem}.csv`, chart, side]);
    }
  }
  return copies;
}

/** Gives the path of the copy of each of a grid's charts. Read from there, a chart has its label again, if that was safe. */
export function copyNamer(grid: Grid<Player>, prefix = ""): (chart: Chart) => string {
  const copies = listCopies(grid);
  return (chart) => prefix + copies.get(chartKey(chart))?.[0];
}

/** Gives the copies of a grid's charts, by their paths in a run's folder. */
export function chartCopies(grid: Grid<Player>): Files {
  const copies = [...listCopies(grid).values()];
  return Object.fromEntries(
    copies.map(([name, chart, side]) => [`${COPIES_FOLDER}/${name}`, csvText(chartSheet(chart, grid.rules, side))]),
  );
}
