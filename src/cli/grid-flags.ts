import { type Command, Option } from "commander";
import { DEFAULT_STRATEGIES } from "../commands/options/grid.ts";

/**
 * @param command A command that works on a grid.
 * @returns The command, with `--player` and `--dealer`.
 */
export function addGridFlags(command: Command): Command {
  return command
    .option(
      "--player <list...>",
      `thresholds, ranges and chart files, as in 8,12-18,mine.csv (default: ${DEFAULT_STRATEGIES})`,
    )
    .option("--dealer <list...>", `the same, and chase (default: ${DEFAULT_STRATEGIES})`);
}

/** The flag `--lineup`. Each time that it is given makes one line-up. */
export function lineUpFlag(more = ""): Option {
  return new Option(
    "--lineup <list>",
    `in place of --player: a strategy for each seat, as in 8,15,mine.csv or 19x21,15${more}`,
  ).argParser((lineUp, earlier: string[][] = []) => [...earlier, [lineUp]]);
}

/** The flag `--vary`, which may be given several times. */
export function varyFlag(): Option {
  return new Option(
    "--vary <name=values>",
    "make and compare a run for each value of a house rule, rules or seats, as in decks=1-8; give it again for every combination",
  ).argParser((varied, earlier: string[] = []) => [...earlier, varied]);
}
