import type { ColumnKind, Sheet } from "../../notation/csv.ts";
import { printable } from "../../support/input-error.ts";
import { FINDING_KINDS } from "./audit/findings.ts";
import { ONE_DEALER } from "./audit/rounds.ts";
import type { CheckedFile, CheckResult } from "./check-result.ts";
import { findingCount, formatStrategies, NO_GAME, SEATS_NOT_COMPARED } from "./check-text.ts";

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

function remarkOn(checked: CheckedFile): string | null {
  const { error, findings, games } = checked;
  const first = findings.find(({ certain }) => certain) ?? findings[0];
  if (error) return error;
  if (checked.one_dealer_for_all) return ONE_DEALER;
  if (first) return `line ${first.line}: ${first.message}`;
  if (games === 0) return NO_GAME;
  return checked.seats_compared ? null : SEATS_NOT_COMPARED;
}

/** Makes the table of results, with a row for each printout. */
export function checkSheet({ files }: CheckResult): Sheet<Record<string, unknown>> {
  const rows = files.map((checked) => {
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
      remark: remarkOn(checked),
      not_seen: checked.not_seen.join(" "),
    };
  });
  return { name: "check", columns: COLUMNS, rows };
}
