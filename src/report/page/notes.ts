import { shellLine } from "../../support/shell.ts";
import type { Note } from "../text/notes.ts";
import { html, type Markup } from "./html.ts";

/**
 * A page cannot know where its reader has the tool. `npx` finds it in a checkout, in a project and installed globally,
 * and `--no-install` keeps it from fetching another package of that name.
 */
export function renderCommand(name: string, args: readonly string[]): Markup {
  return html`<code>${shellLine(["npx", "--no-install", "tjugoett", name, ...args])}</code>`;
}

/** A note as a paragraph of the class `style`, or as a warning if it is one. */
export function renderNote(note: Note | null, style: string): Markup | null {
  return (
    note &&
    html`<p class="${note.warning ? "warning" : style}">${note.text} ${note.next && renderCommand(...note.next)}</p>`
  );
}
