/** Reads the JSON that the page was given when it was written. */
export function pageData<Data>(): Data {
  return JSON.parse(document.getElementById("data")?.textContent ?? "null");
}

/**
 * Finds the first element of the page that matches a selector.
 * @throws {Error} If the page has none.
 */
export function find<Found extends Element = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

let retry: ReturnType<typeof setTimeout> | undefined;

/**
 * Shows an address without opening it. Safari refuses for a while after 100 quick changes, and a mail program's viewer
 * may never allow one, so a page must work without it.
 * @param mark What `history.state` is to hold there.
 * @param isStep Whether Back is to return to the address before.
 */
export function setAddress(address: string, mark: unknown = null, isStep = false): void {
  clearTimeout(retry);
  const refusedAt = location.href;
  try {
    history[isStep ? "pushState" : "replaceState"](mark, "", address);
  } catch {
    retry = setTimeout(() => location.href === refusedAt && setAddress(address, mark, isStep), 1000);
  }
}
