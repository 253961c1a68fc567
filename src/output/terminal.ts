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

/**
 * @param text Part of one line.
 * @param colour Whether the terminal may be sent styles.
 * @returns It in bold, if so.
 */
export function bold(text: string, colour: boolean): string {
  return colour ? `\x1b[1m${text}\x1b[22m` : text;
}

/**
 * @param text Running text, which may hold a user's words.
 * @param indent The spaces before each line.
 * @returns Its lines.
 */
export function paragraph(text: string, indent = 0): string[] {
  return wrap(printable(text), COLUMNS - indent).map((line) => " ".repeat(indent) + line);
}

/** A {@link paragraph} in {@link bold}. */
export function boldParagraph(text: string, colour: boolean): string[] {
  return paragraph(text).map((line) => bold(line, colour));
}

/**
 * @param heading A word for the margin.
 * @param lines Lines that are not to be wrapped, such as a path.
 * @returns The lines beside the heading.
 */
export function withHeading(heading: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? heading : "").padEnd(MARGIN) + printable(line));
}

/**
 * @param heading A word for the margin.
 * @param text Running text.
 * @returns Its lines beside the heading.
 */
export function labelledText(heading: string, text: string): string[] {
  return withHeading(heading, wrap(text, COLUMNS - MARGIN));
}

/** The rules in a word, a rule set's name, or else what differs from the default. */
export function rulesLines(rules: Rules): string[] {
  const name = findRuleSet(rules);
  const changed = describeChanges(rules);
  const omissions = describeOmissions(name);
  return labelledText(
    "Rules",
    changed === "" ? "default" : `${name ? `${name}: ` : ""}${changed}${omissions ? `. Its ${omissions}` : ""}`,
  );
}

/**
 * @param sections The lines of each section.
 * @returns Those that have any, with an empty line between them.
 */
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
