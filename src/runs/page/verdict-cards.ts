// The first screen: the answers, and the words that a card player needs to read them.

import type { Rules } from "../../game/rules.ts";
import { describeRules } from "../../notation/house-rules.ts";
import { html, type Markup } from "../../output/html.ts";
import { capitalise } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { hasChase } from "../plots/reply-marks.ts";
import { candidateCounts, describeVerdict, type VerdictPart, verdictCell } from "../text/verdict.ts";

/** An answer of more characters than this is set smaller. */
const LONG_ANSWER = 18;

function card({ side, question, answer, claim: [before, rate, after], details }: VerdictPart): Markup {
  return html`<article class="finding ${side}${answer.length > LONG_ANSWER && " long"}"><h2>${question}</h2>
<p class="answer">${capitalise(answer)}</p>
<p>${before}<strong>${rate}</strong>${after}</p><p class="details">${details.join(" ")}</p></article>`;
}

export function hasLineUps({ players }: Analysis): boolean {
  return players.some(({ kind }) => kind === "lineup");
}

function defineLineUp(analysis: Analysis): Markup | false {
  return (
    hasLineUps(analysis) &&
    html`A <dfn>line-up</dfn> gives each seat a strategy, in the order of play: “2x8/15” is two seats that stand on 8, and then one on 15. Its win rate is the mean of its seats'. `
  );
}

function defineThreshold(analysis: Analysis): Markup | undefined {
  const { players, dealers, cells } = analysis;
  const example = [at(players, at(cells, verdictCell(analysis)).player), ...players, ...dealers].find(
    ({ kind }) => kind === "threshold",
  )?.label;
  if (example === undefined) return undefined;
  return html`A <dfn>threshold</dfn> is the total at which a side stops taking cards: “stand on ${example}” means stop on ${example} or more. `;
}

function defineChase(analysis: Analysis): Markup | false {
  const isApart = candidateCounts(analysis).dealer > 0;
  return (
    hasChase(analysis) &&
    html`The dealer called <dfn>chase</dfn> sees the player's total, and draws until standing would win.
${isApart && "No other dealer here sees it, so chase has an answer of its own, and the rest of the verdict leaves it out."}`
  );
}

export function defineSoft(rules: Rules): Markup {
  return html`A hand is <dfn>soft</dfn> while an ace in it counts ${rules.ace}, and could count 1 instead.`;
}

/** A card for each part of the verdict, under what its words mean. */
export function renderVerdict(analysis: Analysis): Markup {
  return html`<p class="terms">${defineThreshold(analysis)}${defineLineUp(analysis)}${defineChase(analysis)}</p>
<div class="verdict">${describeVerdict(analysis).map(card)}</div>`;
}

/** A tag for each rule. Those that differ from the default stand out. */
export function ruleTags(rules: Rules): Markup[] {
  return describeRules(rules).map(
    ({ text, changed }) => html`<span${changed && html` class="changed"`}>${text}</span> `,
  );
}
