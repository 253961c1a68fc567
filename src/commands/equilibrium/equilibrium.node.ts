import { type Destination, FOLDER_OPTIONS, Folder, type FolderOptions } from "../../node/folder.ts";
import { USER_FILES, withNoticeOption } from "../../node/local-files.ts";
import { offlinePage } from "../../node/offline-page.ts";
import { PAGE_FILE } from "../../node/outputs.ts";
import { startThreads } from "../../node/threads.ts";
import { parseLocale } from "../../notation/csv.ts";
import { otherSights, solveWholeGame, type WholeGame } from "../../solver/whole-game.ts";
import { GAME_OPTIONS, type GameOptions, readGameOptions } from "./equilibrium.ts";
import { equilibriumPage } from "./equilibrium-page.ts";
import { type EquilibriumResult, equilibriumResult, equilibriumSheets } from "./equilibrium-result.ts";

/** How long other threads search for the values that were not asked for. After that, those are given as bounds. */
const OTHER_ROWS_MS = 55_000;

/** Which game to solve, and where to write. */
export interface EquilibriumOptions extends GameOptions, FolderOptions {}

/** Solves the game and writes its files. `onAnswer` gets the value that was asked for before the others are found. */
export async function equilibriumCommand(
  options: GameOptions & Destination,
  onAnswer?: (result: EquilibriumResult) => Promise<void>,
): Promise<EquilibriumResult> {
  const { rules, dealerSees } = readGameOptions(options, USER_FILES);
  const locale = parseLocale(options.locale);
  const folder = Folder.forNew("equilibrium", options);
  const others = otherSights(dealerSees);
  const threads = startThreads("solve", others.length);
  let game: WholeGame;
  try {
    const deadline = Date.now() + OTHER_ROWS_MS;
    const rows = Promise.all(
      others.map(async (sight) => [sight, await threads.run([rules, sight, deadline], { name: "bounds" })]),
    );
    // Avoids an unhandled rejection; awaited below.
    rows.catch(() => {});
    const asked = solveWholeGame(rules, dealerSees, options.onProgress, others);
    await onAnswer?.(equilibriumResult(asked));
    game = { ...asked, bounds: { ...asked.bounds, ...Object.fromEntries(await rows) } };
  } finally {
    await threads.destroy();
  }
  if (folder) {
    const sheets = equilibriumSheets(game, locale);
    await folder.replace({ ...sheets, [PAGE_FILE]: offlinePage(equilibriumPage(game, sheets)) });
  }
  return { ...equilibriumResult(game), folder: folder?.path ?? null };
}

/**
 * Solves the whole game: its value with a proof, and a chart for each side with the rate that it guarantees.
 * @param options The rules, and what the dealer sees. Files are written only if `out` is given.
 * @returns The value, its bounds and the charts.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function equilibrium(options: EquilibriumOptions = {}): Promise<EquilibriumResult> {
  return withNoticeOption(options, { ...GAME_OPTIONS, ...FOLDER_OPTIONS }, (valid) => equilibriumCommand(valid));
}
