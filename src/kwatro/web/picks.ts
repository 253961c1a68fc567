import { find } from "../../output/browser/dom.ts";
import { html, type Markup } from "../../output/html.ts";
import { pluralise } from "../../support/numbers.ts";
import { DECK, type Kaart } from "../kaart.ts";
import type { Lijn } from "../lijn.ts";
import { lines } from "../lines.ts";
import { cardFace } from "../report/card-face.ts";
import { BY_MEANING, describeKind, describeLine } from "../report/sentences.ts";
import { followsRule, KWATRO_LENGTH } from "../rule.ts";
import { groupByKind } from "../survey.ts";

/** Finds a card's button in the deck. */
export function findButton(card: Kaart): HTMLButtonElement {
  return find(`#deck button[value="${card}"]`);
}

/**
 * Gives the picked cards after a click. A card that was picked is put back. Another replaces the card that broke the
 * line, or starts anew after a kwatro.
 */
export function afterPicking(picked: readonly Kaart[], card: Kaart): Kaart[] {
  if (picked.includes(card)) return picked.filter((other) => other !== card);
  if (!followsRule(picked)) return [...picked.slice(0, -1), card];
  return picked.length === KWATRO_LENGTH ? [card] : [...picked, card];
}

function describePicks(picked: readonly Kaart[], kwatros: readonly Lijn[]): string {
  if (picked.length === 0) return "No card is picked yet.";
  if (picked.length > 2) return describeLine(picked, BY_MEANING).join(" ");
  return `${pluralise(kwatros.length, "kwatro")} with ${picked.join(" and ")}${picked.length === 1 ? ", shown below" : ""}.`;
}

/** Draws a kwatro with the picked cards first, so that the eye need only follow what changes. */
function renderLine({ kaarten }: Lijn, picked: readonly Kaart[]): Markup {
  return html`<li class="line">${[...new Set([...picked, ...kaarten])].map((card) => cardFace(card, picked.includes(card)))}</li>`;
}

/** Marks the picked cards, dims those that share no kwatro with them, and draws the kwatros, by kind. */
export function showPicks(picked: readonly Kaart[]): void {
  const kwatros = picked.length === 0 ? [] : [...lines({ containing: picked })];
  // After a card that broke the line, the deck still shows what could take its place.
  const open = followsRule(picked) ? kwatros : [...lines({ containing: picked.slice(0, -1) })];
  const fitting = new Set([...picked, ...open.flatMap((line) => line.kaarten)]);
  for (const card of DECK) {
    const button = findButton(card);
    button.setAttribute("aria-pressed", String(picked.includes(card)));
    button.classList.toggle("picked", picked.includes(card));
    button.classList.toggle("unfit", picked.length > 0 && !fitting.has(card));
  }
  find("#status").textContent = describePicks(picked, kwatros);
  find<HTMLButtonElement>("#clear").disabled = picked.length === 0;
  // Two cards lie on four kwatros at most, which fit beside the status. One card lies on 57.
  find("#outcome")[picked.length > 1 ? "append" : "after"](find("#kwatros"));
  const kinds = groupByKind(kwatros).map(
    (kind) =>
      html`<h3>${kind.lines.length} in which ${describeKind(kind.differing)}</h3><ul>${kind.lines.map((line) => renderLine(line, picked))}</ul>`,
  );
  find("#kwatros").innerHTML = html`${kinds}`.text;
}
