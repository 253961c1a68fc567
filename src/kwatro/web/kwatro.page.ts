import { DECK } from "../deck.ts";
import type { Kaart } from "../kaart.ts";
import { moveByArrowKeys } from "./arrow-keys.ts";
import { find } from "./elements.ts";
import { buttonOf, showPicks } from "./picks.ts";

const MOST_PICKS = 3;

let picked: readonly Kaart[] = [];

function pick(cards: readonly Kaart[]): void {
  picked = cards.slice(-MOST_PICKS);
  showPicks(picked);
}

function clear(): void {
  // The Clear button is about to go, and must not take the focus with it.
  find('#deck [tabindex="0"]').focus({ preventScroll: true });
  pick([]);
}

for (const card of DECK) {
  const button = buttonOf(card);
  button.disabled = false;
  button.addEventListener("click", () =>
    pick(picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card]),
  );
}
moveByArrowKeys(find("#deck"), DECK.map(buttonOf));
find("#clear").addEventListener("click", clear);
document.addEventListener("keydown", (event) => event.key === "Escape" && picked.length > 0 && clear());
find("#outcome").hidden = false;
pick([]);

// Vega describes each bar and dot for screen readers. As a title, the same words show under the pointer.
for (const mark of document.querySelectorAll(".plot .role-mark path[aria-label]")) {
  const title = document.createElementNS(mark.namespaceURI, "title");
  title.textContent = mark.getAttribute("aria-label");
  mark.append(title);
}
