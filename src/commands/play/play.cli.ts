import type { Command } from "commander";
import { jsonFlag, printNotice, printOrStop } from "../../cli/output.ts";
import { type QuietFlags, quietFlag, withProgress } from "../../cli/progress-bar.ts";
import { addRuleFlags, lineUpFlag, type RuleFlags, readRuleFlags } from "../../cli/rule-flags.ts";
import { DEFAULT_SEATS } from "../../game/seat-limit.ts";
import { USER_FILES } from "../../node/local-files.ts";
import { gameText, type PlayedGame } from "../../notation/printout.ts";
import { formatPercent } from "../../output/figures.ts";
import { formatNumber, pluralise } from "../../support/numbers.ts";
import { DEFAULT_THRESHOLD, type Dealing, type PlayOptions, startDealing } from "./play.ts";

type PlayFlags = Omit<PlayOptions, "rules"> & RuleFlags & QuietFlags & { readonly json?: boolean };

async function printText({ settings, games }: Dealing): Promise<void> {
  let gap = "";
  for (const game of games) {
    await printOrStop(gap + gameText(game, settings.seats));
    gap = "\n";
  }
}

/** Prints the JSON document one game to a line, so that a long one needs no memory. */
async function printDocument({ settings, games }: Dealing): Promise<void> {
  let line = `${JSON.stringify(settings).slice(0, -1)},"games":[`;
  let comma = "";
  for (const game of games) {
    await printOrStop(line + comma);
    line = JSON.stringify(game);
    comma = ",";
  }
  await printOrStop(`${line}\n]}`);
}

const GAMES_BETWEEN_LOOKS = 1000;

async function runPlay(flags: PlayFlags): Promise<void> {
  const dealing = startDealing({ ...flags, rules: readRuleFlags(flags) }, USER_FILES);
  const seedNotice = `Seed: ${dealing.settings.seed}`;
  if (flags.seed === undefined && flags.cards === undefined) printNotice(seedNotice);
  const all = dealing.count;
  let games = 0;
  let wins = 0;
  function* counted(show: (share: number, status: () => string) => void): Generator<PlayedGame> {
    for (const game of dealing.games) {
      games++;
      if (game.winner === "player") wins++;
      if (games % GAMES_BETWEEN_LOOKS === 0)
        show(games / all, () => `${formatNumber(games)} of ${pluralise(all, "game")}`);
      yield game;
    }
  }
  // On a terminal the games themselves show how far it has come.
  await withProgress({ quiet: flags.quiet || process.stdout.isTTY }, (show) =>
    (flags.json ? printDocument : printText)({ ...dealing, games: counted(show) }),
  );
  if (games > dealing.settings.seats) {
    printNotice(
      `The player won ${formatNumber(wins)} of ${pluralise(games, "game")}, ${formatPercent(wins / games, 1)}.`,
    );
  }
  if (flags.cards === undefined) return;
  const { named, dealt } = dealing.cardCounts();
  const needed = `The deal needed ${pluralise(dealt, "card")} and --cards named ${named}`;
  if (dealt > named) printNotice(`${needed}; the rest came at random. ${seedNotice}`);
  if (dealt < named) printNotice(`${needed}; the rest stayed in the pile.`);
}

/** Adds the command `play` to the program. */
export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .summary("deal a game and print it")
    .description("Deal a game and print its cards. With --games, deal several, and count the player's wins.")
    .option(
      "--player <strategy>",
      `the total to stand on, 1 to 21, or a strategy chart's file; add +count to count cards (default: ${DEFAULT_THRESHOLD})`,
    )
    .option(
      "--dealer <strategy>",
      `the total to stand on, a strategy chart's file, or chase, which draws until it beats the player (default: ${DEFAULT_THRESHOLD}, as in the course's sample; the other commands' answers are for 16)`,
    )
    .option("--seats <n>", `seats at the table (default: ${DEFAULT_SEATS})`)
    .addOption(lineUpFlag())
    .option("--games <n>", "games for each seat (default: 1)")
    .option("--seed <n>", "the same seed deals the same cards (default: a random seed, which is shown)")
    .option("--cards <cards>", 'deal these cards first, in this order, as in "6♣ 7h Kns"')
    .addOption(jsonFlag())
    .addOption(quietFlag());
  addRuleFlags(command).action(runPlay);
}
