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

/**
 * Browsers limit how often a page may change its address: Safari to 100 times in ten seconds, Chromium to 200. To stay
 * under that, changes past the first {@link QUICK_CHANGES} in this many milliseconds come a {@link PAUSE} apart.
 */
const LIMIT_SPAN = 10_000;
const QUICK_CHANGES = 60;
const PAUSE = 300;

/** When the address was changed, within the last {@link LIMIT_SPAN}. */
let changedAt: number[] = [];
let retry: ReturnType<typeof setTimeout> | undefined;

/** Changes the address if it may, and tells whether it did. Safari refuses by throwing, and Chromium in silence. */
function tryAddress(address: string, mark: unknown, isStep: boolean): boolean {
  const now = performance.now();
  changedAt = changedAt.filter((time) => now - time < LIMIT_SPAN);
  if (changedAt.length >= QUICK_CHANGES && changedAt.some((time) => now - time < PAUSE)) return false;
  changedAt.push(now);
  try {
    history[isStep ? "pushState" : "replaceState"](mark, "", address);
    return location.href === new URL(address, location.href).href;
  } catch {
    return false;
  }
}

/**
 * Shows an address without opening it, now or as soon as the browser allows. A mail program's viewer may never allow it,
 * so a page must work without it.
 * @param mark What `history.state` is to hold there.
 * @param isStep Whether Back is to return to the address before.
 */
export function setAddress(address: string, mark: unknown = null, isStep = false): void {
  clearTimeout(retry);
  const refusedAt = location.href;
  if (tryAddress(address, mark, isStep)) return;
  retry = setTimeout(() => location.href === refusedAt && setAddress(address, mark, isStep), PAUSE);
}
