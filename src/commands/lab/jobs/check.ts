import type { Rules } from "../../../game/rules.ts";
import { at } from "../../../support/at.ts";
import { printable } from "../../../support/input-error.ts";
import { checkPrintouts } from "../../check/check.ts";
import type { CheckedFile } from "../../check/check-result.ts";
import { type FindingGroup, groupFindings, type ShownFinding } from "../../check/check-text.ts";
import { stripDecoration } from "../../check/printouts/decoration.ts";
import { LineSplitter } from "../../check/printouts/line-splitter.ts";
import { readChunks, type SharedFile } from "./shared-file.ts";

/** How many lines are shown on each side of a finding. That is enough for the rest of a game of three lines. */
const AROUND = 2;

/** A line of a printout, with what is wrong in it. */
export interface Line {
  readonly number: number;
  readonly text: string;
  readonly findings: readonly ShownFinding[];
}

/** The findings that are shown of one group, among the lines around them. */
export interface Excerpt extends FindingGroup {
  readonly lines: readonly Line[];
}

/** What `check` found, with an excerpt for each group of findings. */
export interface Checked {
  readonly checked: CheckedFile;
  readonly excerpts: readonly Excerpt[];
}

const isNear = (number: number, findings: readonly ShownFinding[]): boolean =>
  findings.some(({ line }) => Math.abs(line - number) <= AROUND);

/** Reads the lines around some findings, by their numbers. */
async function readLines(printout: SharedFile, findings: readonly ShownFinding[]): Promise<Map<number, string>> {
  const last = Math.max(0, ...findings.map(({ line }) => line + AROUND));
  const texts = new Map<number, string>();
  let read = 0;
  const splitter = new LineSplitter((text, number) => {
    read = number;
    if (isNear(number, findings)) texts.set(number, printable(stripDecoration(text)));
  });
  for await (const chunk of readChunks(printout)) {
    splitter.add(chunk);
    if (read > last) return texts;
  }
  splitter.end();
  return texts;
}

async function readExcerpts(printout: SharedFile, checked: CheckedFile): Promise<Excerpt[]> {
  const groups = groupFindings(checked);
  if (groups.length === 0) return [];
  const texts = await readLines(
    printout,
    groups.flatMap(({ shown }) => shown),
  );
  return groups.map((group) => {
    const lines = [...texts]
      .filter(([number]) => isNear(number, group.shown))
      .map(([number, text]) => ({ number, text, findings: group.shown.filter(({ line }) => line === number) }));
    return { ...group, lines };
  });
}

/** Reads each printout a piece at a time, so that it may be of any length. A file gets to a worker only as an argument. */
export async function checkFiles(
  rules: Rules,
  names: readonly string[],
  ...printouts: SharedFile[]
): Promise<Checked[]> {
  const { files } = await checkPrintouts(
    printouts.map((printout, index) => ({ file: at(names, index), text: readChunks(printout) })),
    rules,
  );
  return Promise.all(
    files.map(async (checked, index) => ({ checked, excerpts: await readExcerpts(at(printouts, index), checked) })),
  );
}
