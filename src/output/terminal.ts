import type { Rules } from "../game/rules.ts";
import { describeChanges, describeOmissions, findRuleSet } from "../notation/house-rules.ts";
import { printable } from "../support/input-error.ts";
import { wrap } from "./wrap.ts";

/** The width that a summary fits. */
export const COLUMNS = 80;

/** The width of a fact's heading. */
export const MARGIN = 8;

/** How a summary is to be printed. */
export interface Terminal {
  readonly colour: boolean;
  /** Gives the line to type for a command. */
  readonly commandLine: (command: string, args?: readonly string[]) => string;
  /** Gives the path of a file in a folder, as this system writes it. */
  readonly pathIn: (folder: string, file: string) => string;
}

/** Bolds part of a line when colour is on. */
export function bold(text: string, colour: boolean): string {
  return colour ? `\x1b[1m${text}\x1b[22m` : text;
}

/** Wraps running text, which may hold a user's words, into indented lines. */
export function paragraph(text: string, indent = 0): string[] {
  return wrap(printable(text), COLUMNS - indent).map((line) => " ".repeat(indent) + line);
}

/** Wraps running text into lines, and bolds them when colour is on. */
export function boldParagraph(text: string, colour: boolean): string[] {
  return paragraph(text).map((line) => bold(line, colour));
}

/** Puts a heading in the margin beside lines that must not be wrapped, such as a path. */
export function withHeading(heading: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? heading : "").padEnd(MARGIN) + printable(line));
}

/** Wraps running text, and puts a heading in the margin beside it. */
export function labelledText(heading: string, text: string): string[] {
  return withHeading(heading, wrap(text, COLUMNS - MARGIN));
}

/**
 * States the rules in force: `default`, or what differs from it, after the rule set's name if there is one.
 * @param more Other terms of the game to list after them, such as its payouts.
 */
export function rulesLines(rules: Rules, more = ""): string[] {
  const changes = describeChanges(rules);
  const name = changes === "" ? undefined : findRuleSet(rules);
  const omissions = describeOmissions(name);
  const named = name ? `${name}: ${changes}` : changes || "default";
  const text = more ? `${named}; ${more}` : named;
  return labelledText("Rules", omissions ? `${text}. Its ${omissions}` : text);
}

/** Joins the sections that have any lines, with an empty line between them. */
export function joinSections(sections: readonly (readonly string[])[]): string {
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** Sets rows of users' and our texts in columns, indented: the first to the left and the others to the right. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const texts = rows.map((row) => row.map(printable));
  const widths = (texts[0] ?? []).map((_, column) => Math.max(...texts.map((row) => row[column]?.length ?? 0)));
  return texts.map((row) =>
    row
      .map((text, column) => `  ${text[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0)}`)
      .join("")
      .trimEnd(),
  );
}
