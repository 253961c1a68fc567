import { html, type Markup } from "../../output/html.ts";
import { type Getal, type Kaart, VALUES, type Vorm } from "../kaart.ts";
import { BY_MEANING } from "./sentences.ts";

/** Each shape, around the origin and about 20 wide, on a card of 60 by 84. */
const OUTLINES: Record<Vorm, string> = {
  cirkel: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z",
  driehoek: "M0-9 9.5 8h-19z",
  vierkant: "M-8-8h16v16h-16z",
  kruis: "M-3.5-8.5h7v5h5v7h-5v5h-7v-5h-5v-7h5z",
};

/** Where a card's shapes stand. */
const PLACES: Record<Getal, readonly string[]> = {
  1: ["translate(30 44) scale(1.6)"],
  2: ["translate(18 33)", "translate(42 55)"],
  3: ["translate(30 33)", "translate(18 55)", "translate(42 55)"],
  4: ["translate(18 33)", "translate(42 33)", "translate(18 55)", "translate(42 55)"],
};

/** What the faces on a page refer to: the shapes, and the fills that tell colours apart without colour vision. */
export const CARD_PARTS: Markup = html`<svg class="parts" aria-hidden="true"><defs>
${VALUES.vorm.map((vorm) => html`<path id="${vorm}" d="${OUTLINES[vorm]}"/>`)}
<pattern id="stripes" class="groen" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<rect width="2" height="4"/></pattern>
<pattern id="dots" class="oranje" x="2.5" y="2.5" width="5" height="5" patternUnits="userSpaceOnUse">
<circle cx="2.5" cy="2.5" r="1.4"/></pattern>
</defs></svg>`;

/** Draws a card: its code, as many shapes as its number, and its colour's name. */
export function cardFace(card: Kaart, isPicked = false): Markup {
  const { vorm, kleur, getal } = card;
  const shapes = PLACES[getal].map((place) => html`<use href="#${vorm}" transform="${place}"/>`);
  return html`<svg class="card ${kleur}${isPicked && " picked"}" viewBox="0 0 60 84" role="img" aria-label="${String(card)}: ${BY_MEANING.card(card)}">
<text class="code" x="6" y="16">${String(card)}</text>${shapes}<text class="colour" x="30" y="78">${kleur}</text></svg>`;
}
