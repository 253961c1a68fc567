import { getFacts } from "../../game/facts.ts";
import type { Rules, Side } from "../../game/rules.ts";
import type { Files } from "../../notation/csv.ts";
import { describeOmissions, describeRules, findRuleSet, ruleFlags } from "../../notation/house-rules.ts";
import { aceNote, chartTable } from "../../output/chart-table.ts";
import { downloadLink } from "../../output/downloads.ts";
import { html, IN_CHECKOUT, type Markup, type Page, renderCommand } from "../../output/html.ts";
import type { WholeGame } from "../../solver/whole-game.ts";
import { VERSION } from "../../support/version.ts";
import { cardHeader, foldedCard, ruleList } from "../advise/card-parts.ts";
import { departuresSection } from "./departures.ts";
import { type EquilibriumResult, equilibriumResult } from "./equilibrium-result.ts";
import { describeChart, describeProof, describeTerms, formatValue, headline, sightRows } from "./equilibrium-text.ts";

/** Renders both sides' charts as one pocket card, for any page that has pocket-card.css. The card states its rules. */
export function equilibriumCard(result: EquilibriumResult): Markup {
  const { rules } = result;
  const ruleSet = findRuleSet(rules);
  const subtitle = `when to stand, under ${ruleSet ? `the ${ruleSet} rules` : "house rules"}`;
  const ruleTexts = describeRules(rules).map(({ text }) => text);
  const renderSide = (side: Side): Markup => html`${cardHeader(`The ${side}`, subtitle, 2)}
${chartTable(result[`${side}_chart`], side, rules)}
<p class="note">${aceNote(rules)}</p>
${side === "dealer" && html`<p class="note">The rules: ${ruleTexts.join("; ")}.</p>`}
<footer>${describeChart(result, side)}</footer>`;
  return foldedCard(renderSide("player"), renderSide("dealer"));
}

function sightTable(result: EquilibriumResult): Markup {
  const rows = sightRows(result).map(
    ([name, value, cost]) =>
      html`<tr><th scope="row">${name}</th><td class="exact">${value}</td><td>${cost}</td></tr>\n`,
  );
  return html`<table class="plain">
<thead><tr><th scope="col">The dealer sees</th><th scope="col" colspan="2">The player wins</th></tr></thead>
<tbody>
${rows}</tbody>
</table>`;
}

/** Says which ranks a hand's cards stand for, if any are of equal value. */
function equalRanksNote(rules: Rules): string {
  const shared = getFacts(rules).kinds.filter(({ ranks }) => ranks.length > 1);
  return shared.map(({ ranks }) => ` Below, ${ranks[0]} means any of ${ranks.join(" ")}.`).join("");
}

/** Makes a page with no script: the value, both charts as a pocket card, and where exact play departs from them. */
export function equilibriumPage(game: WholeGame, sheets: Files): Page {
  const result = equilibriumResult(game);
  const { rules, dealerSees } = game;
  const omissions = describeOmissions(findRuleSet(rules));
  const repeatFlags = [...(dealerSees === "nothing" ? [] : ["--dealer-sees", dealerSees]), ...ruleFlags(rules)];
  const body = html`<main class="equilibrium">
<header>
<h1>${headline(result)}</h1>
<p class="lead">${describeTerms(result)}</p>
</header>
${equilibriumCard(result)}
<p class="how">To keep the card, print this page, cut along the border and fold it in the middle.</p>
<div class="findings">
<section>
<h2>What it costs to let the dealer see more</h2>
${sightTable(result)}
</section>
<section>
<h2>Where best play differs from the charts</h2>
<p>A strategy chart looks only at the total and the number of cards. Best play also looks at which cards they are, since those are no longer in the pile. In a close case it may choose at random, so that the other side cannot predict it. “Games” says how often the case comes up with best play on both sides.${equalRanksNote(rules)}</p>
${departuresSection(game, "player")}
${departuresSection(game, "dealer")}
</section>
<section>
<h2>${result.proven ? "The proof" : "What is known"}</h2>
<p>${describeProof(result)}</p>
</section>
<section>
<h2>The rules</h2>
${ruleList(rules)}
${omissions && html`<p>These rules are simplified. Their ${omissions}</p>`}
</section>
</div>
<footer>
<p class="files">Download ${Object.entries(sheets).map(([file, text]) => downloadLink(file, text))}</p>
<p>Made by tjugoett ${VERSION}. To repeat it, type this ${IN_CHECKOUT}: ${renderCommand("equilibrium", repeatFlags)}</p>
</footer>
</main>`;
  return {
    title: `Tjugoett: best play wins ${formatValue(result)}`,
    body,
    styles: ["chart-table", "pocket-card", "equilibrium"],
  };
}
