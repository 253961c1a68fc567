import { type GameOptions, readGameOptions } from "../../commands/equilibrium.ts";
import { parseLocale } from "../../notation/csv.ts";
import { type EquilibriumResult, equilibriumResult, equilibriumSheets } from "../../report/equilibrium/documents.ts";
import { equilibriumPage } from "../../report/equilibrium/page.ts";
import { solveWholeGame } from "../../solver/whole-game.ts";
import { commandFileNames, PAGE_FILE } from "../file-names.ts";
import { type Destination, type FolderOptions, inNewFolder } from "../folder.ts";
import { offlinePage } from "../offline-page.ts";
import { USER_FILES } from "../user-files.ts";

/** Which game to solve, and where to write. */
export interface EquilibriumOptions extends GameOptions, FolderOptions {}

/** @throws {InputError} For an option that is not allowed, or a file that is in the way, before any work. */
export async function equilibriumCommand(options: GameOptions & Destination): Promise<EquilibriumResult> {
  const { rules, dealerSees } = readGameOptions(options, USER_FILES);
  const locale = parseLocale(options.locale);
  return inNewFolder(options, async (folder) => {
    folder?.checkRoomFor(commandFileNames("equilibrium", locale));
    const game = solveWholeGame(rules, dealerSees, options.onProgress);
    if (folder) {
      const sheets = equilibriumSheets(game, locale);
      await folder.replace({ ...sheets, [PAGE_FILE]: offlinePage(equilibriumPage(game, sheets)) });
    }
    return { ...equilibriumResult(game), folder: folder?.path ?? null };
  });
}
