// What the lab shows, written in its address and read back. A link is anyone's text, so every part of it is checked.

import { RANKS, type Rank } from "../../game/card.ts";
import type { Action } from "../../game/game.ts";
import { DEFAULT_RULES, RULE_NAMES, type Rules, TWENTY_ONE } from "../../game/rules.ts";
import { isChanged, makeRules, RULE_SETS } from "../../notation/house-rules.ts";
import type { ChartValue } from "../../strategy/chart.ts";
import { flagName, InputError, quote } from "../../support/input-error.ts";
import { DEFAULT_DEALER } from "../advise/advise.ts";
import { toProblem } from "./problem.ts";

export const VIEWS = {
  odds: "Odds",
  hand: "My hand",
  practise: "Practise",
  strategy: "My strategy",
  check: "Check a printout",
} as const;

export type View = keyof typeof VIEWS;

/** The totals that a side can stand on, as labels. */
export const THRESHOLDS = Array.from({ length: TWENTY_ONE - 3 }, (_, index) => String(index + 4));

/** The dealers that one can play against, by their labels. */
export const DEALERS = [...THRESHOLDS, "chase"];

export interface State {
  readonly view: View;
  readonly rules: Rules;
  /** The dealer whom the hand and the chart meet. */
  readonly against: string;
  /** The total that the player stands on, when the reader is the dealer. */
  readonly dealing?: string;
  /** The labels of the heatmap's chosen cell. */
  readonly player?: string;
  readonly dealer?: string;
  readonly hand: readonly Rank[];
  readonly seen: readonly Rank[];
  /** The reader's strategy chart, once there is one, kept whole whatever the rules. */
  readonly chart?: ChartValue;
}

export const AT_FIRST: State = {
  view: "odds",
  rules: DEFAULT_RULES,
  against: String(DEFAULT_DEALER),
  hand: [],
  seen: [],
};

function oneOf<Choice extends string>(choices: readonly Choice[], text: string): Choice {
  const choice = choices.find((candidate) => candidate === text);
  if (choice === undefined) throw new InputError(`${quote(text)} is none of ${choices.join(", ")}.`);
  return choice;
}

/**
 * Writes a chart for an address, such as `h14hh.h15sh.s15hs_2.4_`. The columns come last, so that a link that was cut
 * short is not taken for a chart.
 */
function chartText({ columns, rows }: ChartValue): string {
  const texts = Object.entries(rows).map(
    ([hand, actions]) => hand.replace(/(?<=^.)\D+/, "") + actions.map((action) => action.charAt(0)).join(""),
  );
  return `${texts.join(".")}_${columns.join(".")}_`;
}

function readChartText(text: string): ChartValue {
  const damage = new InputError("It is cut short or has been changed.");
  const [, rowTexts, columnTexts] = /^([hs\d.]+)_(\d\d?(?:\.\d\d?)*)_$/.exec(text) ?? [];
  if (!rowTexts || !columnTexts) throw damage;
  const columns = columnTexts.split(".").map(Number);
  if (!columns.every((cards, index) => cards > (columns[index - 1] ?? 0) && cards <= TWENTY_ONE)) throw damage;
  const rows: Record<string, Action[]> = {};
  for (const rowText of rowTexts.split(".")) {
    const [, kind, total, actions = ""] = /^([hs])([1-9]|1\d|20)([hs]+)$/.exec(rowText) ?? [];
    const hand = `${kind === "s" ? "soft" : "hard"} ${total}`;
    if (actions.length !== columns.length || hand in rows) throw damage;
    rows[hand] = [...actions].map((letter) => (letter === "s" ? "stand" : "hit"));
  }
  return { columns, rows };
}

const readRanks = (text: string): Rank[] => text.split(".").map((rank) => oneOf(RANKS, rank));

const READERS: Readonly<Record<string, (text: string) => unknown>> = {
  view: (text) => oneOf(Object.keys(VIEWS), text),
  against: (text) => oneOf(DEALERS, text),
  rules: (text) => RULE_SETS.get(oneOf([...RULE_SETS.keys()], text)),
  dealing: (text) => oneOf(THRESHOLDS, text),
  player: (text) => oneOf(THRESHOLDS, text),
  dealer: (text) => oneOf(THRESHOLDS, text),
  hand: readRanks,
  seen: readRanks,
  chart: readChartText,
};

/** Writes the part of an address from its `#`, with only what differs from how the lab opens. */
export function formatAddress({ rules, hand, seen, chart, ...plain }: State): string {
  const parts = [
    ...Object.entries(plain).filter(([name, value]) => value !== AT_FIRST[name as keyof State]),
    ...RULE_NAMES.filter((name) => isChanged(name, rules)).map((name) => [flagName(name).slice(2), rules[name]]),
    ["hand", hand.join(".")],
    ["seen", seen.join(".")],
    ["chart", chart ? chartText(chart) : ""],
  ];
  return `#${parts.flatMap(([name, value]) => (value === "" ? [] : `${name}=${value}`)).join("&")}`;
}

/** Writes the address of some parts of a state alone. */
export const partAddress = (part: Partial<State>): string => formatAddress({ ...AT_FIRST, ...part });

const partsOf = (hash: string): [string, string][] => [...new URLSearchParams(hash.replace(/^#/, ""))];

/** Tells whether an address names at most a view. It then brings no work of its own, and shows the reader's. */
export const namesOnlyView = (hash: string): boolean => partsOf(hash).every(([name]) => name === "view");

/** Reads what can be read of an address, and gives a sentence on each part that cannot. */
export function readAddress(hash: string): { state: State; faults: string[] } {
  let state = AT_FIRST;
  const faults: string[] = [];
  const names = new Set<string>();
  // A named set comes first, since single rules change it.
  const parts = partsOf(hash).sort(([a], [b]) => Number(b === "rules") - Number(a === "rules"));
  for (const [name, text] of parts) {
    try {
      if (names.has(name)) throw new InputError("It is there twice, and the first was used.");
      names.add(name);
      const read = Object.hasOwn(READERS, name) ? READERS[name] : undefined;
      state = read ? { ...state, [name]: read(text) } : { ...state, rules: makeRules({ [name]: text }, state.rules) };
    } catch (error) {
      faults.push(`${quote(name)}: ${toProblem(error).message}`);
    }
  }
  return { state, faults };
}
