import { signal } from "@preact/signals";
import { pageData } from "../../report/page/page-data.ts";
import { addressOf, readAddress, type State } from "./address.ts";
import type { LabData } from "./lab-page.ts";

const opened = readAddress(location.hash);

export const DATA = pageData<LabData>();

/** All that the address holds. */
export const state = signal<State>(opened.state);

/** What could not be read of the address. */
export const linkFaults = signal<readonly string[]>(opened.faults);

/** Only a change of view is a step in the browser's history. */
export function change(changes: Partial<State>): void {
  const isStep = changes.view !== undefined && changes.view !== state.value.view;
  state.value = { ...state.value, ...changes };
  try {
    history[isStep ? "pushState" : "replaceState"](null, "", addressOf(state.value));
  } catch {
    // A mail program's viewer may give the page no address that it can change. The lab works without one.
  }
}

addEventListener("hashchange", () => {
  const { state: read, faults } = readAddress(location.hash);
  state.value = read;
  linkFaults.value = faults;
});
