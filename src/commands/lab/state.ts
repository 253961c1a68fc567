// Where the reader's work lives. A tab has one state, kept in its session storage, and the address is a copy to share.
// Back and Forward change only the view. A link brings its own state, and the work that it replaces is set aside.

import { effect, signal } from "@preact/signals";
import type { Rules } from "../../game/rules.ts";
import { findRuleSet } from "../../notation/house-rules.ts";
import { pageData, setAddress } from "../../output/browser/dom.ts";
import { AT_FIRST, formatAddress, readAddress, type State } from "./address.ts";
import type { LabData } from "./lab-page.ts";
import { attempt } from "./problem.ts";

export const DATA = pageData<LabData>();

const STORAGE_KEY = "tjugoett-lab";

/** What `history.state` holds at an address that the lab has shown. Any other is a link. */
const VISITED = "visited";

/** What a tab stores. Each text is an address. */
interface Stored {
  readonly current?: string;
  readonly replaced?: readonly string[];
  readonly ownRules?: readonly string[];
}

/** A browser may deny a page its storage. The work then lasts for as long as the page or its address. */
const stored = attempt((): Stored => JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}")).value ?? {};

/** All that the address holds. */
export const state = signal<State>(readAddress(stored.current ?? location.hash).state);

/** The work that links have replaced, as addresses, the latest last. */
export const replaced = signal(stored.replaced ?? []);

/** The reader's own rules that have given way to others, as addresses. */
export const ownRules = signal(stored.ownRules ?? []);

/** What could not be read of the last link. */
export const linkFaults = signal<readonly string[]>([]);

/** Whether the last link named a cell of the heatmap that is yet to be scrolled to. */
export const isCellLinked = signal(false);

export const rulesAddress = (rules: Rules): string => formatAddress({ ...AT_FIRST, rules });

const workAddress = ({ rules, chart, hand, seen }: State): string =>
  formatAddress({ ...AT_FIRST, rules, chart, hand, seen });

const withLast = (list: readonly string[], item: string): string[] => [...list.filter((other) => other !== item), item];

/** Only a change of view is a step in the browser's history. */
export function change(changes: Partial<State>): void {
  const before = state.value;
  state.value = { ...before, ...changes };
  setAddress(formatAddress(state.value), VISITED, state.value.view !== before.view);
}

/** Changes all the rules at once. If they were the reader's own, they are kept to go back to. */
export function replaceRules(rules: Rules): void {
  if (!findRuleSet(state.value.rules)) ownRules.value = withLast(ownRules.value, rulesAddress(state.value.rules));
  change({ rules });
}

/** The address of the work in hand, unless there is none or it stays. */
function workReplacedBy(next: State): string | undefined {
  const work = workAddress(state.value);
  return work === workAddress(AT_FIRST) || work === workAddress(next) ? undefined : formatAddress(state.value);
}

/** Takes up the latest work that was set aside. The work in hand goes to the back of the line. */
export function restoreReplaced(): void {
  const next = readAddress(replaced.value.at(-1) ?? "").state;
  const work = workReplacedBy(next);
  replaced.value = [...(work ? [work] : []), ...replaced.value.slice(0, -1)];
  state.value = next;
  change({});
}

function followAddress(): void {
  const { state: linked, faults } = readAddress(location.hash);
  if (history.state === VISITED) {
    state.value = { ...state.value, view: linked.view };
    change({});
    return;
  }
  const work = workReplacedBy(linked);
  if (work) replaced.value = withLast(replaced.value, work);
  state.value = linked;
  linkFaults.value = faults;
  isCellLinked.value = linked.dealer !== undefined && faults.length === 0;
  if (work || faults.length > 0) scrollTo(0, 0);
  setAddress(location.href, VISITED);
}

followAddress();
addEventListener("hashchange", followAddress);

effect(() => {
  const now: Stored = { current: formatAddress(state.value), replaced: replaced.value, ownRules: ownRules.value };
  attempt(() => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(now)));
});

// A page that comes back from the browser's cache has missed what a later copy of it stored.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
