import type { Rules } from "../../../game/rules.ts";
import { at } from "../../../support/at.ts";
import { printable } from "../../../support/input-error.ts";
import { checkPrintouts } from "../../check/check.ts";
import type { CheckedFile } from "../../check/check-result.ts";
import { LineSplitter } from "../../check/printouts/line-splitter.ts";
import { stripDecoration } from "../../check/printouts/words.ts";
import { readChunks, type SharedFile } from "./shared-file.ts";

/** So many lines are shown from the first finding on, and after that only those near the findings. */
const FIRST_LINES = 60;
const MAX_FINDINGS = 200;
const AROUND = 2;
const BEFORE_FIRST = 8;

/** A line of a printout, with what is wrong in it. */
export interface Line {
  readonly number: number;
  readonly text: string;
  readonly findings: readonly string[];
  /** Whether lines are left out after it. */
  readonly isBeforeGap: boolean;
}

/** What `check` found, and the lines to show it beside. */
export interface Checked {
  readonly checked: CheckedFile;
  readonly lines: readonly Line[];
}

async function readContext(printout: SharedFile, checked: CheckedFile): Promise<Line[]> {
  const findings = checked.findings.slice(0, MAX_FINDINGS);
  const near = new Set(
    findings.flatMap(({ line }) => Array.from({ length: 2 * AROUND + 1 }, (_, step) => line - AROUND + step)),
  );
  const first = Math.max(1, (findings[0]?.line ?? 0) - BEFORE_FIRST);
  const last = Math.max(first + FIRST_LINES, ...near);
  const lines: (Line & { isBeforeGap: boolean })[] = [];
  let read = 0;
  const splitter = new LineSplitter((text, number) => {
    read = number;
    if ((number < first || number >= first + FIRST_LINES) && !near.has(number)) {
      const before = lines.at(-1);
      if (before) before.isBeforeGap = true;
      return;
    }
    lines.push({
      number,
      text: printable(stripDecoration(text)),
      findings: findings.filter(({ line }) => line === number).map(({ message }) => message),
      isBeforeGap: false,
    });
  });
  for await (const chunk of readChunks(printout)) {
    splitter.add(chunk);
    if (read > last) return lines;
  }
  splitter.end();
  return lines;
}

/** Reads a printout a piece at a time, so that it may be of any length. */
export async function checkPrintout(rules: Rules, name: string, printout: SharedFile): Promise<Checked> {
  const checked = at((await checkPrintouts([{ file: name, text: readChunks(printout) }], rules)).files, 0);
  return { checked, lines: await readContext(printout, checked) };
}
