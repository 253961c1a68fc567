import { find, pageData } from "../../output/browser/dom.ts";
import { savePlotsIn } from "../../output/browser/save.ts";
import type { DrawnPlot } from "../../output/downloads.ts";
import { DECK, type Kaart } from "../kaart.ts";
import { afterPicking, findButton, showPicks } from "./picks.ts";

/** Makes a CSS grid of buttons one stop for the Tab key, with the arrow keys, Home and End moving inside it. */
function moveByArrowKeys(grid: HTMLElement, buttons: readonly HTMLButtonElement[]): void {
  const stopAt = (stop: EventTarget | null | undefined): void => {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  };
  stopAt(buttons[0]);
  for (const [here, button] of buttons.entries()) {
    button.addEventListener("focus", () => stopAt(button));
    button.addEventListener("keydown", (event) => {
      const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
      const there = {
        ArrowLeft: here - 1,
        ArrowRight: here + 1,
        ArrowUp: here - columns,
        ArrowDown: here + columns,
        Home: 0,
        End: buttons.length - 1,
      }[event.key];
      if (there === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons[there]?.focus();
    });
  }
}

/** The gap between a card and the outcome, in pixels. */
const MARGIN = 16;

let picked: readonly Kaart[] = [];

function pick(cards: readonly Kaart[]): void {
  picked = cards;
  showPicks(picked);
}

/** Scrolls so that the outcome, which stays at the foot of the window, does not cover a card's button. */
function keepInView(button: HTMLElement): void {
  const covered = button.getBoundingClientRect().bottom + MARGIN + find("#outcome").offsetHeight - innerHeight;
  if (covered > 0) scrollBy(0, covered);
}

function clear(): void {
  // The Clear button is about to go, and must not take the focus with it.
  find('#deck [tabindex="0"]').focus({ preventScroll: true });
  pick([]);
}

for (const card of DECK) {
  const button = findButton(card);
  button.disabled = false;
  button.addEventListener("click", () => {
    pick(afterPicking(picked, card));
    keepInView(button);
  });
  button.addEventListener("focus", () => button.matches(":focus-visible") && keepInView(button));
}
moveByArrowKeys(find("#deck"), DECK.map(findButton));
find("#clear").addEventListener("click", clear);
document.addEventListener("keydown", (event) => event.key === "Escape" && picked.length > 0 && clear());
find("#outcome").hidden = false;
savePlotsIn(document.body, (name) => pageData<DrawnPlot[]>().find((plot) => plot.name === name));
document.documentElement.classList.add("scripted");
pick([]);

// Vega describes each bar and dot for screen readers. As a title, the same words show under the pointer.
for (const mark of document.querySelectorAll(".plot .role-mark path[aria-label]")) {
  const title = document.createElementNS(mark.namespaceURI, "title");
  title.textContent = mark.getAttribute("aria-label");
  mark.append(title);
}
