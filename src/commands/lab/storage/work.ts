// A piece of work is a set of rules, a strategy chart and some cards. A tab has one piece in hand, and every other piece on
// the device is set aside. A tab never writes over work that it has not seen: if another tab has changed the piece that
// both had in hand, this tab's goes on under a new number.

import { signal } from "@preact/signals";
import * as z from "zod/mini";
import { AT_FIRST, formatAddress, partAddress, readAddress, type State } from "../address.ts";
import { type Numbered, Shelf, tabSignal } from "./web-storage.ts";

export const ADDRESS = z.string().check(z.refine((text) => readAddress(text).faults.length === 0));

const WORK = z.object({
  /** All that the page showed, with the view and the opponent. */
  address: ADDRESS,
  /** The rules, the chart and the cards that the work began with. */
  start: ADDRESS,
  /** For Undo: the address of each part as it was before each change, the latest last. */
  earlier: z.object({ chart: z.array(z.string()), cards: z.array(z.string()) }),
  /** When it was last opened or changed, in milliseconds since 1970. */
  usedAt: z.number(),
});

/** Its number is the one by which the reader tells it from the others. */
export type Work = Numbered<z.infer<typeof WORK>>;

export interface SetAside extends Work {
  /** Forgotten work keeps its place until the view changes, and can be brought back until then. */
  readonly isForgotten?: boolean;
}

const shelf = new Shelf("work", "Work", WORK);

const contentsOf = ({ rules, chart, hand, seen }: State): string => partAddress({ rules, chart, hand, seen });

/** Gives the address of just the rules, the chart and the cards, by which two pieces of work are the same or not. */
const contents = ({ address }: Work): string => contentsOf(readAddress(address).state);

const BLANK = contentsOf(AT_FIRST);

const isBlank = (work: Work): boolean => contents(work) === BLANK;

function newWork(state: State): Work {
  const [address, start] = [formatAddress(state), contentsOf(state)];
  return { number: shelf.freeNumber(), address, start, earlier: { chart: [], cards: [] }, usedAt: Date.now() };
}

const lastUsed = (): Work | undefined => shelf.all().sort((a, b) => b.usedAt - a.usedAt)[0];

const atOpening = lastUsed() ?? newWork(AT_FIRST);

/** A new tab takes up the work that was last used. After a reload it has its own again, whatever other tabs have done. */
export const inHand = tabSignal<Work>("in-hand", z.extend(WORK, { number: z.int() }), atOpening);

export const isNewTab = inHand.value === atOpening;

export const setAside = signal<readonly SetAside[]>([]);

export function listSetAside(): void {
  setAside.value = shelf.all().filter((work) => work.number !== inHand.value.number && !isBlank(work));
}

/** Tells whether something else has been stored under a piece's number. */
function isDisplaced(work: Work): boolean {
  const stored = shelf.get(work.number);
  return stored ? contents(stored) !== contents(work) : shelf.has(work.number);
}

const findStored = (wanted: string): Work | undefined =>
  wanted === BLANK ? undefined : shelf.all().find((work) => contents(work) === wanted);

/** Stores the work in hand, with any changes. */
export function keep(changes: Partial<Work> = {}): void {
  const before = inHand.value;
  // Several tabs that are displaced at once share one copy.
  const number = isDisplaced(before) ? (findStored(contents(before))?.number ?? shelf.freeNumber()) : before.number;
  inHand.value = { ...before, ...changes, number };
  shelf.put(inHand.value);
}

/** Leaves the work in hand on the shelf, and tells whether there was any to leave. */
function putDown(): boolean {
  keep();
  if (isBlank(inHand.value)) shelf.remove(inHand.value.number);
  return !isBlank(inHand.value);
}

/** Takes up a link's work, which may be on the device already. Tells whether any work was set aside for it. */
export function takeUpLink(linked: State): boolean {
  if (contentsOf(linked) === contents(inHand.value)) return false;
  const hasSetAside = putDown();
  inHand.value = findStored(contentsOf(linked)) ?? newWork(linked);
  return hasSetAside;
}

/** Takes up work that was set aside, and sets the work in hand aside. */
export function takeUp({ isForgotten: _, ...work }: SetAside): void {
  putDown();
  inHand.value = work;
}

export function forget(work: SetAside): void {
  if (!isDisplaced(work)) shelf.remove(work.number);
  setAside.value = setAside.value.map((other) => (other === work ? { ...work, isForgotten: true } : other));
}

/** Says whose a piece of work is, so that the reader knows what "Forget it" would delete. */
export function describeOrigin(work: Work): string {
  if (work.start === BLANK) return "made by you";
  return work.start === contents(work) ? "from a link" : "from a link, changed by you";
}

addEventListener("storage", () => {
  if (isDisplaced(inHand.value) && !isBlank(inHand.value)) keep();
  // In the tab that is in use, a new row would move the controls under the reader's finger.
  if ((lastUsed()?.usedAt ?? 0) > inHand.value.usedAt) listSetAside();
});
