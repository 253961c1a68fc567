// What the terminal and the page both say of some evenings.

import { mean } from "simple-statistics";
import { getFacts } from "../../game/facts.ts";
import { formatPercent } from "../../output/figures.ts";
import { joinPhrases } from "../../output/naming.ts";
import { MIN_ROUNDS } from "../../runs/analysis/sample.ts";
import { DO_NOT_TRUST } from "../../runs/text/notes.ts";
import { at } from "../../support/at.ts";
import { wilson } from "../../support/interval.ts";
import { formatNumber, pluralise } from "../../support/numbers.ts";
import { BANK, type EveningResult, type EveningRow } from "./evening-result.ts";

/** Formats an amount of coins with its sign. Without `decimals` it has those that it needs. */
export function formatCoins(amount: number, decimals?: number): string {
  const size = formatSize(amount, decimals);
  return /[1-9]/.test(size) ? `${amount < 0 ? "−" : "+"}${size}` : size;
}

export function formatSize(amount: number, decimals = Number.isInteger(amount) ? 0 : 2): string {
  // Decimals below 0 round to tens, hundreds and so on.
  const unit = 10 ** Math.max(0, -decimals);
  const [whole, fraction] = (Math.abs(amount) / unit).toFixed(Math.max(0, decimals)).split(".");
  return formatNumber(Number(whole) * unit) + (fraction === undefined ? "" : `.${fraction}`);
}

/** Counts the decimals down to a number's first digit. */
export const firstDecimal = (amount: number): number => -Math.floor(Math.log10(Math.abs(amount)));

/** Counts the decimals to show a mean with: down to the first digit of its error, but past hundredths only to show two digits. */
export function meanDecimals({ mean: gain, std_error: error }: EveningRow): number | undefined {
  return error ? Math.min(firstDecimal(error), Math.max(2, firstDecimal(gain) + 1)) : undefined;
}

export function formatShare(share: number, evenings: number): string {
  return formatPercent({ value: share, stdError: 0, ...wilson(share, evenings) });
}

export const nameRow = ({ who }: EveningRow): string => (who === BANK ? "The bank" : `Seat ${who}`);

/** The seats that play by one strategy, or the bank. It has their mean figures, and the widest of their ranges and purses. */
export interface Party extends EveningRow {
  readonly name: string;
  /** The places of its rows. */
  readonly rows: readonly number[];
  readonly exact: number | null;
}

/** Names some seats by their places, as in `Seats 1-3, 5`. */
function nameSeats(rows: readonly number[]): string {
  const ranges = rows
    .filter((row) => !rows.includes(row - 1))
    .map((first) => {
      const last = rows.find((row) => row >= first && !rows.includes(row + 1)) ?? first;
      return last > first ? `${first + 1}-${last + 1}` : String(first + 1);
    });
  return `Seat${rows.length > 1 ? "s" : ""} ${ranges.join(", ")}`;
}

/** Groups the seats by their strategies. The bank comes last. */
export function listParties({ results, seats, exact_means: exact }: EveningResult): Party[] {
  const seatRows = [...results.keys()].slice(0, seats);
  const bankError = at(results, seats).std_error;
  const labels = new Set(seatRows.map((row) => at(results, row).strategy));
  const groups = [...labels].map((label) => seatRows.filter((row) => at(results, row).strategy === label));
  return [...groups, [seats]].map((rows) => {
    const first = at(results, at(rows, 0));
    const all = (column: "mean" | "ahead" | "low" | "high" | "bring"): number[] =>
      rows.map((row) => at(results, row)[column]);
    return {
      ...first,
      name: first.who === BANK ? nameRow(first) : nameSeats(rows),
      rows,
      mean: mean(all("mean")),
      // Between them, all the seats have the bank's luck. For fewer, one seat's error is on the safe side.
      std_error: rows.length === seats && bankError !== null ? bankError / seats : first.std_error,
      ahead: mean(all("ahead")),
      low: Math.min(...all("low")),
      high: Math.max(...all("high")),
      bring: Math.max(...all("bring")),
      exact: exact && mean(rows.map((row) => at(exact, row))),
    };
  });
}

/** A mean is a win or a loss once it lies so many errors from 0. */
const CLEAR_REACH = 3;

/** Words a mean, as in `loses 4.21 on average`. */
export function describeMean(row: EveningRow, { evenings }: EveningResult): string {
  const isClear = evenings >= MIN_ROUNDS && Math.abs(row.mean) > CLEAR_REACH * (row.std_error ?? 0);
  return isClear
    ? `${row.mean > 0 ? "wins" : "loses"} ${formatSize(row.mean, meanDecimals(row))} on average`
    : `ends on ${formatCoins(row.mean, meanDecimals(row))} on average, which may be chance`;
}

/** What one side can expect. */
export interface Answer {
  readonly subject: string;
  readonly result: string;
  readonly bring: string;
}

/** Gives the answer for the players, and that for the bank. */
export function describeAnswers(result: EveningResult): [players: Answer, bank: Answer] {
  const parties = listParties(result);
  const players = parties.slice(0, -1).sort((a, b) => a.mean - b.mean);
  const answer = (subject: string, party: Party): Answer => ({
    subject,
    result: describeMean(party, result),
    bring: formatSize(party.bring),
  });
  const bank = answer("The bank", at(parties, parties.length - 1));
  if (players.length === 1) return [answer("A player", at(players, 0)), bank];
  const worst = at(players, 0);
  const best = at(players, players.length - 1);
  const means = [worst, best].map((one) => formatCoins(one.mean, meanDecimals(one)));
  const purses = players.map(({ bring }) => bring);
  const bring = [...new Set([Math.min(...purses), Math.max(...purses)])].map((purse) => formatSize(purse)).join(" to ");
  const gap = best.mean - worst.mean;
  const isClear = result.evenings >= MIN_ROUNDS && gap > CLEAR_REACH * ((worst.std_error ?? 0) + (best.std_error ?? 0));
  const cause = isClear ? "by strategy" : "a spread that may be chance";
  return [{ subject: "A player", result: `ends on ${means.join(" to ")} on average, ${cause}`, bring }, bank];
}

export const BRING_MEANS = "What you bring covers your deepest loss in 19 evenings of 20.";

/** Says what is staked on which cards, once for each strategy if that makes a difference. */
export function describeStakes(result: EveningResult): string[] {
  const { ranks } = getFacts(result.rules);
  const parties = listParties(result).slice(0, -1);
  const texts = parties.map(({ rows, strategy }) => {
    const own = at(result.stakes, at(rows, 0));
    const groups = [...new Set(ranks.map((rank) => own[rank] ?? 0))]
      .map((stake) => ({ stake: formatNumber(stake), cards: ranks.filter((rank) => own[rank] === stake) }))
      .sort((a, b) => a.cards.length - b.cards.length);
    const named = groups.slice(0, -1).map(({ stake, cards }) => `${stake} on ${joinPhrases(cards, "or")}`);
    const usual = groups.at(-1)?.stake;
    const isAllLow =
      named.length === 0 && /^\d+-\d+$/.test(result.stakes_option) && own.A === parseInt(result.stakes_option, 10);
    const why = isAllLow ? `, since none gains with ${strategy}` : "";
    return [...named, `${usual} on any ${named.length > 0 ? "other " : ""}first card${why}`].join("; ");
  });
  if (new Set(texts).size === 1) return texts.slice(0, 1);
  return texts.map((text, index) => `${at(parties, index).name}: ${text}`);
}

export function describeLength({ evenings, rounds, seats }: EveningResult): string {
  return `${pluralise(evenings, "evening")} of ${pluralise(rounds, "round")}, at ${pluralise(seats, "seat")}`;
}

export const FAILED_CHECK = `Self-check FAILED: the simulated averages lie further from the exact ones than chance explains. ${DO_NOT_TRUST}`;

/** Lists what a reader should know beside the figures. */
export function listCaveats({ evenings, stakes, results, rounded_to_digits: digits }: EveningResult): string[] {
  const isShort = stakes.some((own, seat) => Object.values(own).some((stake) => stake > at(results, seat).bring));
  return [
    isShort && "That may be too little to put up your highest stake.",
    evenings < 1000 && `With only ${pluralise(evenings, "evening")}, the ranges and the purses are rough.`,
    digits !== null &&
      `The gains take so many values that ranges and purses are rounded away from 0, to ${digits} digits or more.`,
  ].filter((caveat) => caveat !== false);
}
