// What a printout tried. A program can be right in every game that it printed, and wrong in a case that never came up.

import type { CardSource } from "../../../game/draw-pile.ts";
import { getFacts, getSideFacts } from "../../../game/facts.ts";
import type { Game } from "../../../game/game.ts";
import { openHands } from "../../../game/open-hands.ts";
import { type Rules, type Side, TWENTY_ONE } from "../../../game/rules.ts";
import { Table } from "../../../game/table.ts";
import { type Cell, createChooser } from "../../../strategy/grid.ts";
import { CHASE, type Strategy, threshold } from "../../../strategy/strategy.ts";
import { at } from "../../../support/at.ts";
import { memoize } from "../../../support/memoize.ts";
import { Random } from "../../../support/random.ts";
import type { SidePlay } from "./thresholds.ts";

/** The cases that programs get wrong, each as what a game has. */
export const CASES = {
  ace_high: "a high ace",
  ace_low: "a low ace",
  two_aces: "two aces",
  five_cards: "five cards",
  player_21: "21 for the player",
  player_bust: "a bust for the player",
  dealer_21: "21 for the dealer",
  dealer_bust: "a bust for the dealer",
  tie: "a tie",
  reshuffle: "a reshuffle",
} as const;

export type Case = keyof typeof CASES;

/** Lists the cases that the rules allow. */
export const possibleCases = memoize((rules: Rules): readonly Case[] => {
  const canWinOnFive = (side: Side): boolean =>
    Number.isFinite(getSideFacts(rules, side).winningCards) &&
    openHands(side, rules).some(({ finishes }) => finishes.includes("five_cards"));
  const impossible = [rules.fixedAce && "ace_low", !canWinOnFive("player") && !canWinOnFive("dealer") && "five_cards"];
  return (Object.keys(CASES) as Case[]).filter((name) => !impossible.includes(name));
}, 10);

/** Calls `onCase` with each case that a game shows. Reshuffles are detected per round. */
export function findCases(game: Game, onCase: (name: Case) => void): void {
  for (const hand of [game.player, game.dealer]) {
    let aces = 0;
    for (const { rank } of hand.cards) if (rank === "A") aces++;
    if (aces === 0) continue;
    const { soft, total, cards } = hand.score;
    if (aces > 1) onCase("two_aces");
    if (aces === 2 && cards === 2 && total === TWENTY_ONE) continue;
    if (soft || game.rules.fixedAce) onCase("ace_high");
    if (aces > Number(soft) && !game.rules.fixedAce) onCase("ace_low");
  }
  if (game.waitsFor !== "nothing") return;
  const name = game.outcome.endsWith("five_cards") ? "five_cards" : game.outcome;
  if (name in CASES) onCase(name as Case);
}

const TRIAL_GAMES = 30_000;

/** Counts how often each case comes in some games between two strategies. Cards are picked singly, to spare the shuffles. */
function countCases(rules: Rules, cell: Cell): Map<Case, number> {
  const random = Random.fromSeed(0);
  const { pack } = getFacts(rules);
  const newPile = (): CardSource => {
    const left = [...pack];
    return { draw: () => at(left.splice(random.below(left.length), 1), 0), discard: () => {} };
  };
  const table = new Table({ ...rules, carryPile: false }, createChooser(cell), newPile);
  const counts = new Map<Case, number>();
  for (let game = 0; game < TRIAL_GAMES; game++)
    findCases(at(table.playRound(), 0), (name) => counts.set(name, (counts.get(name) ?? 0) + 1));
  return counts;
}

const trials = memoize((key) => {
  const [rules, cell] = JSON.parse(key);
  return countCases(rules, cell);
});

/** Picks the strategy that a side's choices suggest, or else standing on 15. */
function likelyStrategy({ thresholds, chases }: SidePlay): Strategy {
  if (thresholds.length === 0) return chases ? CHASE : threshold(15);
  return threshold(Math.min(Math.max(15, ...thresholds.slice(0, 1)), ...thresholds.slice(-1)));
}

/** Estimates how many games show the rarest of some cases 19 times in 20, or `null` if these strategies hardly ever do. */
export function gamesToSee(cases: readonly Case[], rules: Rules, player: SidePlay, dealer: SidePlay): number | null {
  const wanted = cases.filter((name) => name !== "reshuffle");
  if (wanted.length === 0) return null;
  const counts = trials(JSON.stringify([rules, { player: likelyStrategy(player), dealer: likelyStrategy(dealer) }]));
  const rarest = Math.min(...wanted.map((name) => counts.get(name) ?? 0));
  return rarest < 5 ? null : Number((Math.log(0.05) / Math.log1p(-rarest / TRIAL_GAMES)).toPrecision(1));
}
