// `npm run bench`. The machine may be shared, so each figure is a ratio to a yardstick that runs beside it, and the
// median of several such pairs. `npm run bench -- grid` runs the cases with that word in their names, and a whole
// number, as in `npm run bench -- grid 15`, sets the pairs. `--against REF` compares with any git ref, in place of the
// last release.
//
// A case is `{ name, target, measure, describe }`. `measure()` gives one pair's figures, among them the `ratio`, where
// more is better. `describe(mid)` words them, and `mid("seconds")` is the median of that figure. A slow case may give
// its own number of `pairs`, and `lacks()` may say what keeps a case from running here.
import os from "node:os";
import { median } from "simple-statistics";
import { CHECK_CASES } from "./check.js";
import { KERNEL_CASES } from "./kernel-cases.js";
import { inPage } from "./lab.js";
import { MANY_CORE_CASES } from "./many-cores.js";
import { PROCESS_CASES } from "./process-cases.js";
import { SETTLE_CASES } from "./settle-cases.js";
import { ARGUMENTS } from "./yardsticks.js";

const CASES = [...KERNEL_CASES, ...PROCESS_CASES, ...SETTLE_CASES, ...MANY_CORE_CASES, ...CHECK_CASES, inPage];
const PAIRS = 7;

const isPairs = (word) => /^[1-9]\d*$/.test(word);
const pairsAsked = ARGUMENTS.positionals.find(isPairs);
const words = ARGUMENTS.positionals.filter((word) => !isPairs(word));
const chosen = CASES.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word.toLowerCase())));
if (chosen.length === 0) {
  console.error(`No case has "${words.join('" and "')}" in its name. The cases are:`);
  for (const { name } of CASES) console.error(`  ${name}`);
  process.exit(2);
}

/** Rounded down, so that a ratio that misses its target never reads as the target. */
const shown = (ratio) => (ratio < 100 ? (Math.floor(ratio * 100) / 100).toFixed(2) : Math.floor(ratio));
const width = Math.max(...chosen.map(({ name }) => name.length)) + 2;

console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.version}\n`);
for (const { name, target, measure, describe, pairs = PAIRS, lacks } of chosen) {
  const lacking = lacks?.();
  if (lacking) {
    console.log(`${name.padEnd(width)}skipped: it needs ${lacking}`);
    continue;
  }
  const samples = [];
  while (samples.length < Number(pairsAsked ?? pairs)) samples.push(await measure());
  const mid = (key) => median(samples.map((sample) => sample[key]));
  const ratios = samples.map(({ ratio }) => ratio);
  const range = ` (median of ${ratios.length}, from ${shown(Math.min(...ratios))} to ${shown(Math.max(...ratios))})`;
  const verdict = target ? `, target ${target}${mid("ratio") < target ? ": MISSED" : ""}` : "";
  console.log(`${name.padEnd(width)}${shown(mid("ratio"))} ×${ratios.length > 1 ? range : ""}${verdict}`);
  console.log(`  ${describe(mid)}`);
}
