import path from "node:path";
import { isReservedLabel } from "../notation/strategies.ts";
import { printable } from "../support/input-error.ts";

/** From the shortest to the longest: `mine`, `mine.csv`, `old/mine`, `old/mine.csv`, and on to the path as it was typed. */
function candidateLabels(file: string): string[] {
  const { dir, name, base } = path.parse(path.normalize(file));
  const folders = dir === "" ? ["."] : dir.split(path.sep);
  const prefixes = [[], ...folders.map((_, depth) => folders.slice(-depth - 1))];
  return prefixes.flatMap((prefix) => [name, base].map((last) => printable([...prefix, last].join("/"))));
}

/**
 * Labels charts by their files' names, with more of the path only where that tells them apart.
 * @param files The paths of different files.
 * @returns A label for each. No two are alike, and none is that of a threshold or of `chase`.
 */
export function labelCharts(files: readonly string[]): string[] {
  const candidates = files.map((file) =>
    [...new Set(candidateLabels(file))].filter((label) => !isReservedLabel(label)),
  );
  const claims = new Map<string, number>();
  for (const label of candidates.flat()) claims.set(label, (claims.get(label) ?? 0) + 1);
  const taken = new Set<string>();
  return candidates.map((own) => {
    const best = own.find((label) => claims.get(label) === 1) ?? own.at(-1);
    let label = best ?? "chart";
    for (let copy = 2; taken.has(label); copy++) label = `${best} (${copy})`;
    taken.add(label);
    return label;
  });
}
