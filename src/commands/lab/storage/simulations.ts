// Simulations are stored in IndexedDB, since a few dozen would fill local storage and leave no room for the work.

import { clear, createStore, del, entries, update } from "idb-keyval";
import * as z from "zod/mini";
import { decodeRecord, encodeRecord, noteKept, noteUnreadable } from "./records.ts";

/** What is typed in the form, by option. */
export const SIMULATION_FIELDS = z.object({
  seats: z.string(),
  games: z.string(),
  settle: z.string(),
  seed: z.string(),
});

const SIMULATION = z.object({
  number: z.int(),
  fields: SIMULATION_FIELDS,
  games: z.number(),
  seconds: z.number(),
  /** The text of its `run.json`, which has formats and migrations of its own. */
  runJson: z.string(),
});

export type StoredSimulation = z.infer<typeof SIMULATION>;

const store = createStore("tjugoett-lab", "simulations");

/** Once all has been deleted, this page is about to be replaced, and stores nothing more. */
let isClosed = false;

/** Does something to the database, and notes under a key whether the browser allowed it. */
async function request<Result>(key: string, work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    const result = await work();
    noteKept(key, true);
    return result;
  } catch {
    noteKept(key, false);
    return undefined;
  }
}

/** Gives the stored simulations by their ids, the latest first, and notes those that cannot be read. */
export async function loadSimulations(): Promise<[id: string, StoredSimulation][]> {
  const loaded: [string, StoredSimulation][] = [];
  for (const [id, text] of (await request("simulations", () => entries<string, unknown>(store))) ?? []) {
    const { value, fault } = decodeRecord(SIMULATION, text);
    if (value) loaded.push([id, value]);
    else noteUnreadable(`A simulation ${fault}`);
  }
  return loaded.sort(([, a], [, b]) => b.number - a.number);
}

/** Two tabs may go on with one simulation. They then play the same games, so the one that has come further is kept. */
export async function saveSimulation(id: string, simulation: StoredSimulation): Promise<void> {
  if (isClosed) return;
  const choose = (stored: unknown): unknown => {
    const games = stored === undefined ? 0 : decodeRecord(SIMULATION, stored).value?.games;
    return games !== undefined && games <= simulation.games ? encodeRecord(simulation) : stored;
  };
  await request(id, () => update(id, choose, store));
}

export async function removeSimulation(id: string): Promise<void> {
  await request(id, () => del(id, store));
}

/** Stores nothing more. */
export function closeSimulations(): void {
  isClosed = true;
}

export async function clearSimulations(): Promise<void> {
  await request("simulations", () => clear(store));
}
