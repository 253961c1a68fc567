// Where the reader's work lives. A tab has one state, kept in its session storage, and the address is a copy to share.
// Back and Forward change only the view. A link brings its own work, and the work that it replaces is set aside whole,
// with all that Undo could take back in it.

import { computed, effect, signal } from "@preact/signals";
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

/** The parts of the state that have an Undo button each. */
const UNDOABLE = {
  chart: ({ chart }: State) => ({ chart }),
  cards: ({ hand, seen }: State) => ({ hand, seen }),
};

type Undoable = keyof typeof UNDOABLE;

/** How a piece of work came to be as it is. Each text is an address. */
interface Past {
  /** The number by which the reader tells this work from the tab's others. */
  readonly number: number;
  /** The rules, the chart and the cards that the work began with. */
  readonly start: string;
  /** Each part as it was before each change, the latest last. */
  readonly earlier: Readonly<Record<Undoable, readonly string[]>>;
}

/** Work that a link has replaced. */
export interface SetAside extends Past {
  readonly address: string;
  /** Forgotten work keeps its place until the view changes, so that a second tap cannot land on other work. */
  readonly isForgotten?: boolean;
}

/** What a tab stores. */
interface Stored {
  readonly current?: string;
  readonly past?: Past;
  readonly setAside?: readonly SetAside[];
  readonly ownRules?: readonly string[];
}

const partAddress = (part: Partial<State>): string => formatAddress({ ...AT_FIRST, ...part });

export const rulesAddress = (rules: Rules): string => partAddress({ rules });

const workAddress = ({ rules, chart, hand, seen }: State): string => partAddress({ rules, chart, hand, seen });

const NO_WORK = workAddress(AT_FIRST);

function newPast(number: number, start: State): Past {
  return { number, start: workAddress(start), earlier: { chart: [], cards: [] } };
}

/** A browser may deny a page its storage. The work then lasts for as long as the page or its address. */
const stored = attempt((): Stored => JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}")).value ?? {};

/** All that the address holds. */
export const state = signal<State>(readAddress(stored.current ?? location.hash).state);

export const setAside = signal(stored.setAside ?? []);

const nextNumber = (): number => 1 + Math.max(0, ...setAside.value.map(({ number }) => number));

const past = signal(stored.past ?? newPast(nextNumber(), state.value));

/** The reader's own rules that have given way to others, as addresses. */
export const ownRules = signal(stored.ownRules ?? []);

/** What could not be read of the last link. */
export const linkFaults = signal<readonly string[]>([]);

/** Whether the last link named a cell of the heatmap that is yet to be scrolled to. */
export const isCellLinked = signal(false);

/** Changes the state and the address. Only a change of view is a step in the browser's history. */
export function change(changes: Partial<State>): void {
  const before = state.value;
  state.value = { ...before, ...changes };
  setAddress(formatAddress(state.value), VISITED, state.value.view !== before.view);
}

/** Changes all the rules at once. If they were the reader's own, they are kept to go back to. */
export function replaceRules(rules: Rules): void {
  const own = rulesAddress(state.value.rules);
  if (!findRuleSet(state.value.rules)) ownRules.value = [...ownRules.value.filter((other) => other !== own), own];
  change({ rules });
}

function setEarlier(part: Undoable, addresses: readonly string[]): void {
  past.value = { ...past.value, earlier: { ...past.value.earlier, [part]: addresses } };
}

/** Changes the chart or the cards, so that {@link undo} can take the change back. */
export function edit(part: Undoable, changes: Partial<State>): void {
  const describe = (): string => partAddress(UNDOABLE[part](state.value));
  const before = describe();
  change(changes);
  if (describe() !== before) setEarlier(part, [...past.value.earlier[part], before]);
}

export const canUndo = (part: Undoable): boolean => past.value.earlier[part].length > 0;

export function undo(part: Undoable): void {
  const addresses = past.value.earlier[part];
  const last = addresses.at(-1);
  if (last === undefined) return;
  setEarlier(part, addresses.slice(0, -1));
  change(UNDOABLE[part](readAddress(last).state));
}

/** Says whose a piece of work is, so that the reader knows what "Forget it" would delete. */
export function describeOrigin({ start, address }: SetAside): string {
  if (start === NO_WORK) return "made by you";
  return start === workAddress(readAddress(address).state) ? "from a link" : "from a link, changed by you";
}

/** Packs the work in hand to be set aside. The list is empty if there is no work to lose. */
function packWork(): SetAside[] {
  return workAddress(state.value) === NO_WORK ? [] : [{ ...past.value, address: formatAddress(state.value) }];
}

/** Takes up work that was set aside. The work in hand takes its place in the list. */
export function bringBack(work: SetAside): void {
  const { number, start, earlier, address } = work;
  setAside.value = setAside.value.flatMap((other) => (other === work ? packWork() : other));
  past.value = { number, start, earlier };
  state.value = readAddress(address).state;
  change({});
}

export function forget(work: SetAside): void {
  setAside.value = setAside.value.map((other) => (other === work ? { ...work, isForgotten: true } : other));
}

const unforgotten = (): SetAside[] => setAside.value.filter(({ isForgotten }) => !isForgotten);

function followAddress(): void {
  const { state: linked, faults } = readAddress(location.hash);
  if (history.state === VISITED) {
    state.value = { ...state.value, view: linked.view };
    change({});
    return;
  }
  const isOtherWork = workAddress(linked) !== workAddress(state.value);
  if (isOtherWork) {
    setAside.value = [...unforgotten(), ...packWork()];
    past.value = newPast(nextNumber(), linked);
  }
  state.value = linked;
  linkFaults.value = faults;
  isCellLinked.value = linked.dealer !== undefined && faults.length === 0;
  if (isOtherWork || faults.length > 0) scrollTo(0, 0);
  setAddress(location.href, VISITED);
}

// Notices go only with the view. At any other time the controls below them would move under the reader's finger.
computed(() => state.value.view).subscribe(() => {
  linkFaults.value = [];
  setAside.value = unforgotten();
});

followAddress();
addEventListener("hashchange", followAddress);

effect(() => {
  const now: Stored = {
    current: formatAddress(state.value),
    past: past.value,
    setAside: unforgotten(),
    ownRules: ownRules.value,
  };
  attempt(() => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(now)));
});

// A page that comes back from the browser's cache has missed what a later copy of it stored.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
