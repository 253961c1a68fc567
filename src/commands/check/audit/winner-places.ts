// A winner's line between two games may belong to either. The reader goes by how the printout begins, and that misleads
// if its start is lost. So wrong winners are not certain where the lines fit their other neighbours better.

import { opposite, type Side } from "../../../game/rules.ts";
import { firstHandLine, lastHandLine, type PrintedGame } from "../printouts/printed-game.ts";

/** So many lines all fit their other neighbours by chance about once in a thousand printouts. */
const BEYOND_CHANCE = 10;

export const SHIFTED_WINNERS = "each winner's line may belong to the game on its other side";

export class WinnerPlaces {
  /** Whether a winner or a game is left over, as one is at an end of the printout if all its lines are shifted. */
  hasLeftovers = false;
  #isAbove = false;
  #before: PrintedGame | undefined;
  #winnerBefore: Side | undefined;
  /** The lines that stand nearer to their own game than to the other, and the rest. */
  #nearOwn = 0;
  #notNearOwn = 0;
  /** How many lines would be wrong for the other game. One that stands close below its own is not moved. */
  #wrongIfMoved = 0;

  /** Takes the next game, and the side that wins it by the rules. */
  add(game: PrintedGame, winner: Side | undefined): void {
    const before = this.#before;
    const start = firstHandLine(game);
    const own = game.results[0];
    const isAbove = own !== undefined && own.line < start;
    const between = isAbove ? own : before?.results[0];
    const other = isAbove ? this.#winnerBefore : winner;
    this.hasLeftovers ||= !own;
    this.#isAbove ||= isAbove;
    this.#before = game;
    this.#winnerBefore = winner;
    if (!before || !between || between.line <= lastHandLine(before)) return;
    const leansDown = between.line - lastHandLine(before) - (start - between.line);
    const isNearOwn = isAbove ? leansDown > 0 : leansDown < 0;
    if (isNearOwn) this.#nearOwn++;
    else this.#notNearOwn++;
    if ((isAbove || !isNearOwn) && other && between.winner === opposite(other)) this.#wrongIfMoved++;
  }

  /** Tells whether the other reading may be the right one, and would explain some of so many findings. */
  mayBeShifted(findings: number): boolean {
    const hasLeftovers = this.hasLeftovers || this.#before?.doubtIfMissing !== undefined;
    const fitsAll = this.#wrongIfMoved === 0 && this.#notNearOwn >= BEYOND_CHANCE;
    const isPossible = this.#isAbove ? hasLeftovers || this.#nearOwn === 0 : hasLeftovers && this.#notNearOwn > 0;
    return fitsAll || (isPossible && this.#wrongIfMoved < findings);
  }
}
