import type { ColumnKind, Sheet } from "../../notation/csv.ts";
import { printable } from "../../support/input-error.ts";
import { FINDING_KINDS } from "./audit/findings.ts";
import type { CheckResult } from "./check-result.ts";
import { findingCount, formatStrategies, NO_GAME } from "./check-summary.ts";

const COLUMNS: Record<string, ColumnKind> = {
  file: "label",
  games: "count",
  findings: "count",
  ...Object.fromEntries(FINDING_KINDS.map((kind) => [kind, "count"])),
  explained_by: "label",
  player: "label",
  dealer: "label",
  win_rate: "rate",
  exact_win_rate: "rate",
  shuffle: "label",
  remark: "label",
  verdict: "label",
  not_seen: "label",
};

/** A row for each printout. */
export function checkSheet({ files }: CheckResult): Sheet<Record<string, unknown>> {
  const rows = files.map((checked) => {
    const [first] = checked.findings;
    const remark = first ? `line ${first.line}: ${first.message}` : checked.games === 0 ? NO_GAME : null;
    return {
      ...checked,
      ...checked.finding_counts,
      file: printable(checked.file),
      findings: findingCount(checked),
      // A spreadsheet would take the dashes of a flag for a formula.
      explained_by: checked.explained_by?.replace(/^--/, ""),
      player: formatStrategies(checked.player),
      dealer: formatStrategies(checked.dealer),
      shuffle: checked.shuffle.verdict,
      remark: checked.error ?? remark,
      not_seen: checked.not_seen.join(" "),
    };
  });
  return { name: "check", columns: COLUMNS, rows };
}
