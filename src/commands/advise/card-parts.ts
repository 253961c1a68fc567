import type { Rules } from "../../game/rules.ts";
import { describeRules } from "../../notation/house-rules.ts";
import { type Content, html, type Markup } from "../../output/html.ts";
import { capitalise } from "../../output/naming.ts";

export function ruleList(rules: Rules): Markup {
  const items = describeRules(rules).map(({ text, changed }) =>
    changed ? html`<li><strong>${capitalise(text)}</strong> (house rule)</li>\n` : html`<li>${capitalise(text)}</li>\n`,
  );
  return html`<ul>\n${items}</ul>`;
}

/** Draws the top of a card's side, with its title as a heading of that level. */
export function cardHeader(title: string, below: string, level: 1 | 2): Markup {
  return html`<header>
<p class="game">Tjugoett <span aria-hidden="true">♠ ♥ ♣ ♦</span></p>
<h${level} class="title">${title}</h${level}>
<p class="against">${below}</p>
</header>`;
}

/** Sets two sides next to each other, to cut out and fold. */
export function foldedCard(front: Content, back: Content): Markup {
  return html`<div class="pocket-card">
<article class="side">
${front}
</article>
<article class="side back">
${back}
</article>
</div>`;
}
