// What the page shows. Each change is stored with the work in hand, and the address is a copy to share. Back and Forward
// change only the view. A link brings its own work, and the work that it replaces is set aside whole, with all that Undo
// could take back in it.

import { computed, signal } from "@preact/signals";
import * as z from "zod/mini";
import type { Rules } from "../../game/rules.ts";
import { findRuleSet } from "../../notation/house-rules.ts";
import { pageData, setAddress } from "../../output/browser/dom.ts";
import { formatAddress, namesOnlyView, partAddress, readAddress, type State } from "./address.ts";
import type { LabData } from "./lab-page.ts";
import { unkept, unreadable } from "./storage/records.ts";
import { Shelf } from "./storage/web-storage.ts";
import { ADDRESS, inHand, isNewTab, keep, listSetAside, type SetAside, takeUp, takeUpLink } from "./storage/work.ts";

export const DATA = pageData<LabData>();

/** What `history.state` holds at an address that the lab has shown. Any other is a link. */
const VISITED = "visited";

/** The parts of the state that have an Undo button each. */
const UNDOABLE = {
  chart: ({ chart }: State) => ({ chart }),
  cards: ({ hand, seen }: State) => ({ hand, seen }),
};

type Undoable = keyof typeof UNDOABLE;

/** How many changes of each part Undo can take back. Work lasts for years, and its past must not fill the storage. */
const MAX_UNDO = 200;

export const rulesAddress = (rules: Rules): string => partAddress({ rules });

/** All that the address holds. */
export const state = signal<State>(readAddress(inHand.value.address).state);

/** Whether the page was reloaded, or come back to by Back or Forward. */
export const isRevisit = !isNewTab && history.state === VISITED;

/** The reader's own rules that have given way to others. */
export const ownRules = new Shelf("rules", "Your own set of rules", z.object({ address: ADDRESS }));

export const linksFollowed = signal(0);

/** What could not be read of the last link. */
export const linkFaults = signal<readonly string[]>([]);

/** Whether the last link named a cell of the heatmap that is yet to be scrolled to. */
export const isCellLinked = signal(false);

/** Whether the last link named a cell that was not scrolled to, since there was a notice to read first. */
export const isCellOffered = signal(false);

function show(next: State, isStep = false): void {
  const address = formatAddress(next);
  keep({ address, usedAt: Date.now() });
  state.value = next;
  setAddress(address, VISITED, isStep);
}

/** Changes the state and the address. Only a change of view is a step in the browser's history. */
export function change(changes: Partial<State>): void {
  const next = { ...state.value, ...changes };
  show(next, next.view !== state.value.view);
}

/** Changes all the rules at once. If they were the reader's own, they are kept to go back to. */
export function replaceRules(rules: Rules): void {
  const address = rulesAddress(state.value.rules);
  if (!findRuleSet(state.value.rules) && !ownRules.all().some((own) => own.address === address)) {
    ownRules.put({ number: ownRules.freeNumber(), address });
  }
  change({ rules });
}

function setEarlier(part: Undoable, addresses: string[]): void {
  keep({ earlier: { ...inHand.value.earlier, [part]: addresses.slice(-MAX_UNDO) } });
}

/** Changes the chart or the cards, so that {@link undo} can take the change back. */
export function edit(part: Undoable, changes: Partial<State>): void {
  const describe = (): string => partAddress(UNDOABLE[part](state.value));
  const before = describe();
  change(changes);
  if (describe() !== before) setEarlier(part, [...inHand.value.earlier[part], before]);
}

export const canUndo = (part: Undoable): boolean => inHand.value.earlier[part].length > 0;

export function undo(part: Undoable): void {
  const addresses = inHand.value.earlier[part];
  const last = addresses.at(-1);
  if (last === undefined) return;
  setEarlier(part, addresses.slice(0, -1));
  change(UNDOABLE[part](readAddress(last).state));
}

/** Swaps work that was set aside with the work in hand. */
export function bringBack(work: SetAside): void {
  takeUp(work);
  show(readAddress(work.address).state);
  listSetAside();
}

function followLink(linked: State, faults: readonly string[]): void {
  const hasSetAside = takeUpLink(linked);
  show(linked);
  listSetAside();
  linksFollowed.value++;
  linkFaults.value = faults;
  const hasNotice = hasSetAside || [...faults, ...unkept.value, ...unreadable.value].length > 0;
  const namesCell = linked.view === "odds" && (linked.player ?? linked.dealer) !== undefined;
  isCellLinked.value = namesCell && !hasNotice;
  isCellOffered.value = namesCell && hasNotice;
  if (!isCellLinked.value) scrollTo(0, 0);
}

function followAddress(isVisited: boolean): void {
  const { state: linked, faults } = readAddress(location.hash);
  if (!isVisited && (faults.length > 0 || !namesOnlyView(location.hash))) followLink(linked, faults);
  else show({ ...state.value, view: linked.view });
}

// Notices go only with the view. At any other time the controls below them would move under the reader's finger.
computed(() => state.value.view).subscribe(() => {
  linkFaults.value = [];
  isCellOffered.value = false;
  listSetAside();
});

if (location.hash === "" && !isRevisit) show(state.value);
else followAddress(isRevisit);
listSetAside();
addEventListener("hashchange", () => followAddress(history.state === VISITED));

// A page that comes back from the browser's cache has missed what a later copy of it stored.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
