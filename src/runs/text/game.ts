// What a card player needs to know of the game before its odds mean anything.

import { getSideFacts } from "../../game/facts.ts";
import type { Rules, Side } from "../../game/rules.ts";
import { joinPhrases } from "../../output/naming.ts";
import { formatNumber } from "../../support/numbers.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import { MIN_ROUNDS } from "../analysis/sample.ts";

/** Names the hands with which a side wins at once. */
function winningHands(side: Side, rules: Rules): string[] {
  return ["21", ...(getSideFacts(rules, side).winningCards < Infinity ? ["five cards under 21"] : [])];
}

function describeTwoAces(side: Side, rules: Rules): string {
  return getSideFacts(rules, side).twoAces ? ` Two aces count as 21${side === "dealer" ? " for the dealer" : ""}.` : "";
}

/** Tells the game in three steps, under some rules. */
export function describeGame(rules: Rules): string[] {
  const [jack, queen, king] = rules.courts;
  const ace = rules.fixedAce ? rules.ace : `1 or ${rules.ace}`;
  const courts = jack === queen && queen === king ? `${jack} each` : `${jack}, ${queen} and ${king}`;
  const showdown = rules.ties === "player" ? "a higher total than yours" : "a total at least as high as yours";
  return [
    `You take two cards or more to get close to 21: an ace counts ${ace}, and jack, queen and king count ${courts}.`,
    `You win at once with ${winningHands("player", rules).join(", or with ")}.${describeTwoAces("player", rules)} If you pass 21, you go bust and lose.`,
    `If you stand, the dealer (the bank) takes cards, and you win unless the dealer ends with ${joinPhrases([...winningHands("dealer", rules), showdown], "or")}, without going bust.${describeTwoAces("dealer", rules)}`,
  ];
}

/** Says what a cell's win rate means for people who bet equal stakes. */
export function describeEvenMoney({ rounds }: Analysis, { exact, estimate }: CellFigures): string {
  const rates = exact === null && estimate ? [estimate.low, estimate.high] : [exact ?? 0];
  const bankGains = rates.map((rate) => 100 - 200 * rate);
  const isBankAhead = bankGains.every((gain) => gain > 0);
  const isShown = (isBankAhead || bankGains.every((gain) => gain < 0)) && rounds >= MIN_ROUNDS;
  if (exact === null && !isShown)
    return "At even money and flat stakes, this run cannot tell whether the bank or the player comes out ahead.";
  const amounts = [...new Set(bankGains.map((gain) => Math.round(Math.abs(gain))))].sort((a, b) => a - b);
  if (amounts.every((amount) => amount === 0))
    return "At even money and flat stakes, neither side wins as much as 1 of every 100 staked.";
  const winner = isBankAhead ? "bank" : "player";
  return `At even money and flat stakes, the ${winner} wins ${amounts.map(formatNumber).join(" to ")} of every 100 staked.`;
}
