/** What the page was given as JSON when it was written. */
export function pageData<Data>(): Data {
  return JSON.parse(document.getElementById("data")?.textContent ?? "null");
}

/**
 * @param selector What to look for.
 * @returns The first element of the page that matches.
 * @throws {Error} If the page has none.
 */
export function find<Found extends Element = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** The new element. */
export function make(tag: string, children: readonly (Node | string)[], className = ""): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}
