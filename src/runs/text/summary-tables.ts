// The tables of a run's summary. They run across the screen, so that the answer above them stays in sight.

import { decimalsToTell, formatPercent, formatRate, formatRoughly, HEADLINE_DECIMALS } from "../../output/figures.ts";
import { capitalise, describeSide } from "../../output/naming.ts";
import { alignColumns, COLUMNS, MARGIN, paragraph, withHeading } from "../../output/terminal.ts";
import { shortLabels } from "../../output/wrap.ts";
import type { StrategyName } from "../../strategy/line-up.ts";
import { at } from "../../support/at.ts";
import { printable } from "../../support/input-error.ts";
import type { Analysis } from "../analysis/analysis.ts";
import type { Choice } from "../analysis/question.ts";
import { verdictCell } from "./verdict.ts";

const LONGEST_LABEL = 30;

/** A grid of up to so many players is printed whole, if it fits across. */
const MAX_PLAYERS = 10;

/** With more line-ups than this, only the verdict's is printed seat by seat. */
const MAX_LINE_UPS = 4;

/** Gives the name by which a table shows each of some labels. */
function namer(labelled: readonly Pick<StrategyName, "label">[]): (one: Pick<StrategyName, "label">) => string {
  const labels = [...new Set(labelled.map(({ label }) => label))];
  const names = shortLabels(labels.map(printable), LONGEST_LABEL);
  return ({ label }) => at(names, labels.indexOf(label));
}

/** Lays out columns beside their rows' headings, in as many bands as it takes. */
export function inBands(headings: readonly string[], columns: readonly (readonly string[])[]): string[] {
  const width = 2 + Math.max(...columns.flat().map((text) => text.length));
  const bands = Math.ceil(columns.length / Math.floor((COLUMNS - MARGIN) / width));
  const across = Math.ceil(columns.length / bands);
  const band = (index: number): string[] =>
    headings.flatMap((heading, row) => {
      const texts = columns.slice(index * across, (index + 1) * across).map((column) => at(column, row));
      return withHeading(`  ${heading}`, [texts.map((text) => text.padStart(width)).join("")]);
    });
  return Array.from({ length: bands }, (_, index) => band(index)).flat();
}

/** Lays out every cell of a small grid. */
export function gridTable(analysis: Analysis): string[] {
  const { players, dealers, cells, exact, playerReplies } = analysis;
  if (players.length < 2 || players.length > MAX_PLAYERS || playerReplies.length === 0) return [];
  const shortName = namer([...players, ...dealers]);
  const column = (dealer: number): number[] =>
    cells.flatMap((cell) => (cell.dealer === dealer ? (cell.exact ?? []) : []));
  const decimals = Math.max(...dealers.map((_, dealer) => decimalsToTell(column(dealer))));
  const rows = [
    ["Dealer", ...dealers.map(shortName)],
    ...players.map((player, row) => [
      `Player ${shortName(player)}`,
      ...cells.filter((cell) => cell.player === row).map((cell) => formatRate(cell, decimals)),
    ]),
  ];
  const lines = alignColumns(rows);
  const uneven = new Set(cells.map(({ games }) => games)).size > 1 ? ", on unequal games" : "";
  if (at(lines, 0).length > COLUMNS) return [];
  return [`The share of games that the player wins (${exact ? "exact" : `simulated${uneven}`}):`, ...lines];
}

/** Gives the sign that says how a best reply stands to its rivals. */
function replyMark({ tooClose, asGood, equal }: Choice): string {
  if (tooClose.length > 0) return "?";
  if (asGood.length > 0) return "~";
  return equal.length > 0 ? "=" : "";
}

/** Lays out the player's best reply to each dealer. */
export function replyTable(analysis: Analysis): string[] {
  const { players, dealers, cells, seats, playerReplies, exact: isExact } = analysis;
  if (playerReplies.length < 2) return [];
  const shortName = namer([...players, ...dealers]);
  const marks = playerReplies.map(replyMark);
  const columns = playerReplies.map((reply, dealer) => {
    const rate = formatRate(at(cells, reply.cell), HEADLINE_DECIMALS);
    const best = players.length > 1 ? [shortName(at(players, reply.strategy)) + at(marks, dealer)] : [];
    return [shortName(at(dealers, dealer)), ...best, rate];
  });
  const toDecide = Math.max(...playerReplies.map(({ gamesToDecide }) => gamesToDecide ?? 0));
  const keys = [
    isExact ? "exact" : "simulated",
    ...(marks.includes("?") ? ["? too close to call"] : []),
    ...(marks.includes("~") ? ["~ others may be as good"] : []),
    ...(marks.includes("=") ? ["= others are equal"] : []),
  ];
  const games = `${formatRoughly(toDecide)} games${seats > 1 ? " a seat" : ""}`;
  return [
    ...paragraph(`${players.length > 1 ? "The best reply to" : "Against"} each dealer (${keys.join(", ")}):`),
    ...inBands(players.length > 1 ? ["Dealer", "Player", "Wins"] : ["Dealer", "Wins"], columns),
    ...(toDecide > 0
      ? paragraph(
          `Expect to need at least ${games} to decide each one that has a ?. With --settle, a sweep plays until they are decided.`,
          2,
        )
      : []),
  ];
}

/** Lays out each seat of a line-up with its strategy and its rate, against the verdict's dealer. */
export function seatTables(analysis: Analysis): string[][] {
  const { players, dealers, cells, rounds } = analysis;
  if (rounds === 0 || at(players, 0).kind !== "lineup") return [];
  const focus = at(cells, verdictCell(analysis));
  const shortName = namer(cells.flatMap(({ seats }) => seats.map(({ strategy }) => ({ label: strategy ?? "" }))));
  const hasLone = at(focus.seats, 0).lone !== null;
  const shown = players.length > MAX_LINE_UPS ? [focus] : cells.filter((cell) => cell.dealer === focus.dealer);
  return shown.map(({ player, dealer, seats }) => [
    ...paragraph(
      `${capitalise(describeSide("player", at(players, player)))} against ${describeSide("dealer", at(dealers, dealer))} (simulated${hasLone ? "; exact for each strategy alone" : ""}):`,
    ),
    ...inBands(
      ["Seat", "Plays", "Wins", ...(hasLone ? ["Alone"] : [])],
      seats.map(({ strategy, estimate, lone }, seat) => [
        String(seat + 1),
        shortName({ label: strategy ?? "" }),
        estimate ? formatPercent(estimate) : "",
        lone === null ? "" : formatPercent(lone, HEADLINE_DECIMALS),
      ]),
    ),
  ]);
}
