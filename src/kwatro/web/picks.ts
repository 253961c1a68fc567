import { counted } from "../../support/numbers.ts";
import { kindsOf } from "../counts.ts";
import { DECK } from "../deck.ts";
import type { Kaart } from "../kaart.ts";
import type { Lijn } from "../lijn.ts";
import { lines } from "../lines.ts";
import { completionOf, kindInWords, verdictOn } from "../report/sentences.ts";
import { find, make } from "./elements.ts";

/**
 * @param card A card.
 * @returns Its button in the deck.
 */
export function buttonOf(card: Kaart): HTMLButtonElement {
  return find(`#deck button[value="${card}"]`);
}

function statusOf(picked: readonly Kaart[], kwatros: readonly Lijn[]): string {
  if (picked.length === 0) return "No card is picked yet.";
  if (kwatros.length === 0 || completionOf(picked)) return verdictOn(picked).join(" ");
  return `${counted(kwatros.length, "kwatro")} through ${picked.join(" and ")}.`;
}

/** The picked cards come first in every kwatro, so that the eye need only follow what changes. */
function pictureOf({ kaarten }: Lijn, picked: readonly Kaart[]): HTMLElement {
  const faces = [...new Set([...picked, ...kaarten])].map((card) => {
    const face = find<SVGElement>(`#deck [value="${card}"] .card`).cloneNode(true) as SVGElement;
    face.classList.toggle("picked", picked.includes(card));
    return face;
  });
  return make("li", faces, "line");
}

/**
 * Marks the picked cards, dims those that share no kwatro with them, and draws the kwatros, by kind.
 * @param picked Zero to three cards of the deck.
 */
export function showPicks(picked: readonly Kaart[]): void {
  const kwatros = picked.length === 0 ? [] : [...lines({ containing: picked })];
  const fitting = new Set([...picked, ...kwatros.flatMap((line) => line.kaarten)]);
  for (const card of DECK) {
    const button = buttonOf(card);
    button.setAttribute("aria-pressed", String(picked.includes(card)));
    button.classList.toggle("picked", picked.includes(card));
    button.classList.toggle("unfit", picked.length > 0 && !fitting.has(card));
  }
  find("#status").textContent = statusOf(picked, kwatros);
  find<HTMLButtonElement>("#clear").disabled = picked.length === 0;
  find("#kwatros").replaceChildren(
    ...kindsOf(kwatros).flatMap((kind) => {
      const pictures = kind.lines.map((line) => pictureOf(line, picked));
      return [make("h3", [`${pictures.length} in which ${kindInWords(kind.differing)}`]), make("ul", pictures)];
    }),
  );
}
