import { isDeepStrictEqual } from "node:util";
import { RULE_NAMES } from "../../game/rules.ts";
import { type Destination, FOLDER_OPTIONS, type FolderOptions } from "../../node/folder.ts";
import { withNoticeOption } from "../../node/local-files.ts";
import { expandPatterns } from "../../node/patterns.ts";
import { folderForRun, readRun } from "../../node/stored-runs.ts";
import { parseLocale } from "../../notation/csv.ts";
import { joinStreams, type SweepRun } from "../../record/run.ts";
import type { SweepResult } from "../../runs/result/result-types.ts";
import { type InFolder, toResult, type WrittenRun, writeRun } from "../../runs/write-run.node.ts";
import type { Shard } from "../../simulation/plan.ts";
import { addTallies } from "../../simulation/tally.ts";
import type { Player } from "../../strategy/line-up.ts";
import { InputError, type Message, type OptionNamer, printable, renderMessage } from "../../support/input-error.ts";

type ShardRun = SweepRun & { readonly shard: Shard };

const MAX_NAMED = 12;

function refuse(wording: Message): never {
  throw new InputError((named) => printable(renderMessage(wording, named)));
}

function readShard(path: string): ShardRun {
  const run = readRun(path);
  if (run.command !== "sweep" || !run.shard)
    refuse((named) => `${path} is not a shard: it was not made by sweep with ${named("shard")}.`);
  const { index, count } = run.shard;
  if (!run.complete) refuse(`Shard ${index}/${count} in ${path} is unfinished. Resume it first.`);
  return { ...run, shard: run.shard };
}

/** Names each setting in which two shards differ, with both values. */
function listDifferences(a: ShardRun, b: ShardRun, named: OptionNamer): string[] {
  const differ = (name: string, read: (run: ShardRun) => unknown): string[] =>
    isDeepStrictEqual(read(a), read(b)) ? [] : [`${name} (${read(a)} and ${read(b)})`];
  const strategies = (flag: string, read: (run: ShardRun) => readonly Player[]): string[] => {
    const listed = differ(flag, (run) => read(run).map(({ label }) => label));
    const changed = read(a).filter((strategy, index) => !isDeepStrictEqual(strategy, read(b)[index]));
    return listed.length > 0 ? listed : changed.map(({ label }) => `the contents of the chart ${label}`);
  };
  return [
    ...differ("the number of shards", (run) => run.shard.count),
    ...(["seed", "games", "seats"] as const).flatMap((name) => differ(named(name), (run) => run[name])),
    ...RULE_NAMES.flatMap((name) => differ(named(name), (run) => run.rules[name])),
    ...strategies(named(a.players[0]?.kind === "lineup" ? "lineup" : "player"), (run) => run.players),
    ...strategies(named("dealer"), (run) => run.dealers),
  ];
}

function joinTwo(a: ShardRun, b: ShardRun): ShardRun {
  const blocks = a.blocks + b.blocks;
  const tally = addTallies(a.tally, b.tally);
  const shortBlock = a.shortBlock ?? b.shortBlock;
  return { ...a, ...joinStreams([a, b]), blocks, tally, shortBlock, exact: a.exact ?? b.exact };
}

/** Joins the shards. They are read one at a time, so that there may be thousands. */
function joinShards(given: readonly string[]): SweepRun {
  if (!Array.isArray(given)) refuse("merge takes an array of folders.");
  const paths = expandPatterns(given);
  const found = new Map<number, string>();
  let whole: ShardRun | undefined;
  for (const path of paths) {
    const run = readShard(path);
    const { index, count } = run.shard;
    const others = whole ?? run;
    if (listDifferences(others, run, String).length > 0) {
      refuse(
        (named) =>
          `${paths[0]} and ${path} do not belong together. They differ in ${listDifferences(others, run, named).join("; ")}.`,
      );
    }
    if (found.has(index)) refuse(`Shard ${index}/${count} is given twice: ${found.get(index)} and ${path}.`);
    found.set(index, path);
    whole = whole ? joinTwo(whole, run) : run;
  }
  if (!whole) refuse("merge needs the folders of the shards.");
  const { count } = whole.shard;
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !found.has(index));
  if (missing.length === 0) return { ...whole, shard: null };
  const named = missing.slice(0, MAX_NAMED).map((index) => `${index}/${count}`);
  const more = missing.length > MAX_NAMED ? ` and ${missing.length - MAX_NAMED} more` : "";
  return refuse(missing.length === 1 ? `Shard ${named} is missing.` : `Shards ${named.join(", ")}${more} are missing.`);
}

/**
 * Joins all the shards of a sweep into the run that one process would have made.
 * @throws {InputError} If they do not belong together, or one is missing, unfinished or given twice.
 */
export async function mergeCommand(paths: readonly string[], options: Destination): Promise<WrittenRun<SweepRun>> {
  const locale = parseLocale(options.locale);
  const run = joinShards(paths);
  return writeRun(run, folderForRun(run, options), [locale]);
}

/** The options of {@link merge}. */
export type MergeOptions = FolderOptions;

/**
 * Joins all the shards of a sweep.
 * @param folders The shards' folders, in any order.
 * @param options Where to write. Files are written only if `out` is given.
 * @returns The result of the whole sweep.
 * @throws {InputError} If they do not belong together, or one is missing, unfinished or given twice.
 */
export async function merge(folders: readonly string[], options: MergeOptions = {}): Promise<InFolder<SweepResult>> {
  return toResult(await withNoticeOption(options, FOLDER_OPTIONS, (valid) => mergeCommand(folders, valid)));
}
