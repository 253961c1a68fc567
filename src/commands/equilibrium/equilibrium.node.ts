import { type Destination, FOLDER_OPTIONS, type FolderOptions, inNewFolder } from "../../node/folder.ts";
import { USER_FILES } from "../../node/local-files.ts";
import { offlinePage } from "../../node/offline-page.ts";
import { fileNames, OUTPUTS, PAGE_FILE } from "../../node/outputs.ts";
import { startThreads } from "../../node/threads.ts";
import { parseLocale } from "../../notation/csv.ts";
import { otherSights, solveWholeGame, type WholeGame } from "../../solver/whole-game.ts";
import { validateOptions } from "../../support/validate-options.ts";
import { GAME_OPTIONS, type GameOptions, readGameOptions } from "./equilibrium.ts";
import { equilibriumPage } from "./equilibrium-page.ts";
import { type EquilibriumResult, equilibriumResult, equilibriumSheets } from "./equilibrium-result.ts";

/** The rows that were not asked for are solved on other threads, and after this long their bounds must do. */
const OTHER_ROWS_MS = 55_000;

/** Which game to solve, and where to write. */
export interface EquilibriumOptions extends GameOptions, FolderOptions {}

/** @throws {InputError} For an option that is not allowed, or a file that is in the way, before any work. */
export async function equilibriumCommand(
  options: GameOptions & Destination,
  onAnswer?: (result: EquilibriumResult) => Promise<void>,
): Promise<EquilibriumResult> {
  const { rules, dealerSees } = readGameOptions(options, USER_FILES);
  const locale = parseLocale(options.locale);
  return inNewFolder(options, async (folder) => {
    folder?.checkRoomFor(fileNames(OUTPUTS.equilibrium, locale));
    const others = otherSights(dealerSees);
    const threads = startThreads("solve", others.length);
    let game: WholeGame;
    try {
      const deadline = Date.now() + OTHER_ROWS_MS;
      const rows = Promise.all(
        others.map(async (sight) => [sight, await threads.run([rules, sight, deadline], { name: "bounds" })]),
      );
      // It is awaited later, where a failure is met.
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
  });
}

/**
 * Solves the whole game: its value with a proof, and a chart for each side with what that is sure of.
 * @param options The rules, and what the dealer sees. Files are written only if `out` is given.
 * @returns The value, its bounds and the charts.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function equilibrium(options: EquilibriumOptions = {}): Promise<EquilibriumResult> {
  return equilibriumCommand(validateOptions(options, { ...GAME_OPTIONS, ...FOLDER_OPTIONS }));
}
