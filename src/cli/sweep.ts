import type { Command } from "commander";
import { DEFAULT_GAMES, type PlanOptions } from "../commands/options/plan.ts";
import { DEFAULT_TOLERANCE } from "../commands/options/precision.ts";
import type { VaryOptions } from "../commands/study.ts";
import { DEFAULT_SEATS } from "../game/seat-limit.ts";
import { studyCommand } from "../node/commands/study.ts";
import { sweepCommand } from "../node/commands/sweep.ts";
import { addFolderFlags, readDestination } from "./folder-flags.ts";
import { addGridFlags, lineUpFlag, varyFlag } from "./grid-flags.ts";
import { addRuleFlags, pickRuleFlags, type RuleFlags, readRuleFlags } from "./rule-flags.ts";
import { addWatchFlags, type WatchFlags, watchSweep } from "./watch-sweep.ts";

type SweepFlags = Omit<PlanOptions, "rules"> & RuleFlags & WatchFlags & Partial<VaryOptions>;

/** @param program The program to add `sweep` to. */
export function addSweep(program: Command): void {
  const command = addGridFlags(program.command("sweep"))
    .description("play every player strategy against every dealer strategy")
    .option("--games <n>", `games for each seat in each cell, as in 1e6, 2.5G or 100,000 (default: ${DEFAULT_GAMES})`)
    .option(
      "--precision <±>",
      "in place of --games: enough that no interval reaches further to either side, as in 0.01%",
    )
    .option(
      "--settle [tolerance]",
      `in place of --games: play each cell only until the answers are best to within this (default: ${DEFAULT_TOLERANCE})`,
    )
    .option("--seats <n>", `seats at the table (default: ${DEFAULT_SEATS})`)
    .addOption(lineUpFlag("; give it again for another row"))
    .addOption(varyFlag())
    .option("--seed <n>", "repeat a run (default: drawn and recorded)")
    .option("--shard <i/n>", "play share i of n, for merge to join; needs --seed");
  addRuleFlags(addFolderFlags(addWatchFlags(command))).action((flags: SweepFlags) =>
    watchSweep(flags, { isStudy: Boolean(flags.vary), couldSettle: !flags.settle && !flags.shard }, (work) => {
      const options = { ...flags, ...work, ...readDestination(flags, "sweep") };
      const { vary } = flags;
      return vary
        ? studyCommand("sweep", { ...options, vary, ruleFlags: pickRuleFlags(flags) })
        : sweepCommand({ ...options, rules: readRuleFlags(flags) });
    }),
  );
}
