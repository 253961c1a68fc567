import { html, type Markup } from "../../output/html.ts";
import { capitalise } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { hasChase } from "../plots/reply-marks.ts";
import { describeEvenMoney } from "../text/game.ts";
import { candidateCounts, describeSwitching, describeVerdict, type VerdictPart, verdictCell } from "../text/verdict.ts";

/** An answer of more characters than this is set smaller. */
const LONG_ANSWER = 18;

/**
 * Makes the card of one part of the verdict. The first also says what its rate means in money, and a later one
 * repeats that rate only if it has nothing else to say.
 */
function card(analysis: Analysis, part: VerdictPart, isFirst: boolean): Markup {
  const {
    side,
    question,
    answer,
    claim: [before, rate, after],
    isRepeat,
    cell,
  } = part;
  const details = [...(side === "dealer" && isRepeat ? describeSwitching(analysis) : []), ...part.details];
  return html`<article class="finding ${side}${answer.length > LONG_ANSWER && " long"}"><h2>${question}</h2>
<p class="answer">${capitalise(answer)}</p>
${(!isRepeat || details.length === 0) && html`<p>${before}<strong>${rate}</strong>${after} ${isFirst && describeEvenMoney(analysis, cell)}</p>`}
${details.length > 0 && html`<p class="details">${details.join(" ")}</p>`}</article>`;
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
  return html`A <dfn>threshold</dfn> is the total at which to stop taking cards: “stand on ${example}” means stop on ${example} or more. `;
}

function defineChase(analysis: Analysis): Markup | false {
  const isApart = candidateCounts(analysis).dealer > 0;
  return (
    hasChase(analysis) &&
    html`The dealer called <dfn>chase</dfn> sees the player's total, and draws until standing would win.
${isApart && "No other dealer here sees it, so chase has an answer of its own, and the rest of the verdict leaves it out."}`
  );
}

function defineCounter({ counters }: Analysis): Markup | false {
  return counters.length > 0 && html`A player with <dfn>+count</dfn> also counts the cards that have been turned up. `;
}

function defineSafest(analysis: Analysis): Markup | false {
  const { player, dealer } = candidateCounts(analysis);
  return player > 1 && dealer > 1 && html`The <dfn>safest</dfn> choice is the one with the best worst case. `;
}

/** Makes a card for each part of the verdict, under what its words mean. */
export function renderVerdict(analysis: Analysis): Markup {
  const terms = [defineThreshold, defineSafest, defineCounter, defineLineUp, defineChase].map((define) =>
    define(analysis),
  );
  return html`<p class="terms">${terms}</p>
<div class="verdict">${describeVerdict(analysis).map((part, index) => card(analysis, part, index === 0))}</div>`;
}
