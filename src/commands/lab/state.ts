import { signal } from "@preact/signals";
import { pageData } from "../../output/browser/dom.ts";
import { formatAddress, readAddress, type State } from "./address.ts";
import type { LabData } from "./lab-page.ts";

export const DATA = pageData<LabData>();

/** All that the address holds. */
export const state = signal<State>(readAddress("").state);

/** What could not be read of the address. */
export const linkFaults = signal<readonly string[]>([]);

/** Marks the steps in the browser's history that have been taken since a link was opened. */
let visit = 0;

function record(how: "pushState" | "replaceState", address?: string): void {
  try {
    history[how](visit, "", address);
  } catch {
    // A mail program's viewer may give the page no address that it can change. The lab works without one.
  }
}

/** Only a change of view is a step in the browser's history. */
export function change(changes: Partial<State>): void {
  const isStep = changes.view !== undefined && changes.view !== state.value.view;
  state.value = { ...state.value, ...changes };
  record(isStep ? "pushState" : "replaceState", formatAddress(state.value));
}

/** Going back to an earlier view keeps the chart and the rules as they now are. Another link brings its own. */
function followAddress(): void {
  const { state: read, faults } = readAddress(location.hash);
  if (visit > 0 && history.state === visit) {
    state.value = { ...state.value, view: read.view };
    record("replaceState", formatAddress(state.value));
    return;
  }
  visit = performance.timeOrigin + performance.now();
  state.value = read;
  linkFaults.value = faults;
  if (faults.length > 0) scrollTo(0, 0);
  record("replaceState");
}

followAddress();
addEventListener("hashchange", followAddress);
