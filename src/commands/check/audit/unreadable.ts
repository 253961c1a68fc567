// Sorts the lines that could not be read by their outlines.

import { SAVE_AS_UTF_8 } from "../../../notation/text.ts";
import { quote } from "../../../support/input-error.ts";
import type { PrintedGame, UnreadLine } from "../printouts/printed-game.ts";
import { suggestForm } from "../printouts/taught-forms.ts";
import type { Finding } from "./findings.ts";

/** The unreadable lines that differ only in their cards and numbers. */
export interface UnreadableOutline {
  /** The number of the first such line, and the message of its finding. */
  readonly line: number;
  readonly message: string;
  readonly count: number;
  /** A text for `--form` to start from, or `null` if the lines have a known form and only fit no game. */
  readonly form: string | null;
}

/** A program has about a dozen outlines. The lines of any beyond these are only counted. */
const MAX_OUTLINES = 50;

export class UnreadableLines {
  readonly #outlines = new Map<string, UnreadableOutline>();
  #hasUnreadEnd = false;
  /** The game of the last line that looked like a player's hand, until that game has come. */
  #gameOfUnreadPlayer: number | undefined;

  /** Whether a line speaks of winning, or may be all that there is of a game. */
  get mayHideWinner(): boolean {
    return this.#hasUnreadEnd || this.#gameOfUnreadPlayer !== undefined;
  }

  /** Takes a game. If it has a player's hand that was read, the one that was not may be a game of its own. */
  addGame({ number, player }: PrintedGame): void {
    if (number !== this.#gameOfUnreadPlayer) return;
    this.#hasUnreadEnd ||= player !== undefined;
    this.#gameOfUnreadPlayer = undefined;
  }

  /** Counts a line, and gives its finding. */
  add({ game, line, text, problem, isUnknown, speaksOfWinning }: UnreadLine): Finding {
    const remedy = text.includes("\ufffd") ? `. The file is not UTF-8: ${SAVE_AS_UTF_8}` : "";
    const message = `${quote(text.trim())} ${problem}${remedy}`;
    const form = suggestForm(text);
    this.#hasUnreadEnd ||= speaksOfWinning;
    if (form.startsWith("player=")) this.#gameOfUnreadPlayer = game;
    const key = form.toLowerCase().replaceAll(" ", "");
    const known = this.#outlines.get(key);
    if (known) this.#outlines.set(key, { ...known, count: known.count + 1 });
    else if (this.#outlines.size < MAX_OUTLINES)
      this.#outlines.set(key, { line, message, count: 1, form: isUnknown ? form : null });
    return { game, line, kind: "unreadable", message, certain: false };
  }

  get outlines(): UnreadableOutline[] {
    return [...this.#outlines.values()].sort((a, b) => a.line - b.line);
  }
}
