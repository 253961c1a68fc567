import { type Command, Option } from "commander";
import { addFolderFlags, openPage, readDestination } from "../../cli/folder-flags.ts";
import { jsonFlag, print, printJson, terminal } from "../../cli/output.ts";
import { pickRuleFlags } from "../../cli/rule-flags.ts";
import { at } from "../../support/at.ts";
import { type ResumeFlags, runReport, runResume } from "../sweep/stored-runs.cli.ts";
import { runSolve, runSweep, type SweepFlags } from "../sweep/sweep.cli.ts";
import type { WorkOptions } from "../sweep/sweep.node.ts";
import { type ShowFlags, type WatchFlags, watchJob } from "../sweep/watch.cli.ts";
import { type Compared, compareCommand, toComparisonResult } from "./compare.node.ts";
import { comparisonSummary } from "./comparison-summary.ts";
import { partialSentence } from "./comparison-text.ts";
import { reportStudy, resumeStudy, studyCommand } from "./study.node.ts";
import type { VaryOptions } from "./study.ts";
import { findStudyFolder } from "./study-folder.node.ts";

async function showComparison(compared: Compared, flags: ShowFlags): Promise<void> {
  const { comparison, folder } = compared;
  await (flags.json
    ? printJson(toComparisonResult(compared))
    : print(comparisonSummary(comparison, folder, terminal())));
  if (comparison.entries.length > 0) await openPage(flags, folder);
}

export function addCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("set stored runs side by side")
    .argument("<dir...>", "the folders of sweeps, solves or studies")
    .addOption(jsonFlag());
  addFolderFlags(command).action(async (folders: string[], flags: ShowFlags) =>
    showComparison(await compareCommand(folders, readDestination(flags, "compare")), flags),
  );
}

/** The flag `--vary`, which may be given several times. */
function varyFlag(): Option {
  return new Option(
    "--vary <name=values>",
    "make and compare a run for each value of a house rule, rules or seats, as in decks=1-8; give it again for every combination",
  ).argParser((varied, earlier: string[] = []) => [...earlier, varied]);
}

function watchStudy(flags: WatchFlags, run: (work: WorkOptions) => Promise<Compared>): Promise<void> {
  const isComplete = ({ comparison }: Compared): boolean => partialSentence(comparison) === undefined;
  return watchJob(flags, { run, isStudy: true, isComplete, show: showComparison });
}

/** Gives `sweep` and `solve` the flag `--vary`, and lets `resume` and `report` take a study's folder. */
export function addStudies(program: Command): void {
  const command = (name: string): Command =>
    at(
      program.commands.filter((other) => other.name() === name),
      0,
    );
  for (const [name, runOne] of [
    ["sweep", runSweep],
    ["solve", runSolve],
  ] as const) {
    command(name)
      .addOption(varyFlag())
      .action(({ vary, ...flags }: SweepFlags & Partial<VaryOptions>) => {
        if (!vary) return runOne(flags);
        const options = { ...flags, ...readDestination(flags, name), vary, ruleFlags: pickRuleFlags(flags) };
        return watchStudy(flags, (work) => studyCommand(name, { ...options, ...work }));
      });
  }
  command("resume").action((given: string, flags: ResumeFlags) => {
    const study = findStudyFolder(given);
    return study === undefined
      ? runResume(given, flags)
      : watchStudy(flags, (work) => resumeStudy(study, { ...flags, ...work }));
  });
  command("report").action(async (given: string, flags: ShowFlags) => {
    const study = findStudyFolder(given);
    return study === undefined ? runReport(given, flags) : showComparison(await reportStudy(study, flags), flags);
  });
}
