// The lab's small records. They are written at once, so that closing the tab cannot cut a write short. Local storage
// lasts, and all tabs share it. Session storage holds only what a tab must know of itself after a reload.

import { type Signal, signal } from "@preact/signals";
import { attempt } from "../problem.ts";
import { decodeRecord, encodeRecord, noteKept, noteUnreadable, type Schema } from "./records.ts";

/** Other pages of the same server, and in some browsers all pages on disk, use the same storage. */
const PREFIX = "tjugoett-lab/";

/** A key that is set and removed again, to tell the other tabs that all has been deleted. */
const ALL_DELETED = `${PREFIX}all-deleted`;

/** What the browser has refused to store, by key. The page goes on with it, and offers it again at each write. */
const refused = new Map<string, string>();

/** Counts the changes to local storage, by any tab. */
const changes = signal(0);

/** Once all has been deleted, this page is about to be replaced, and stores nothing more. */
let isClosed = false;

/** Where storage is switched off, even naming it throws. */
const keysIn = (storage: () => Storage): string[] =>
  attempt(() => Object.keys(storage()).filter((key) => key.startsWith(PREFIX))).value ?? [];

const read = (key: string): string | undefined =>
  refused.get(key) ?? attempt(() => localStorage.getItem(key)).value ?? undefined;

function dropRefused(key: string): void {
  refused.delete(key);
  noteKept(key, true);
}

/** Writes a record, or with no text removes it. */
function write(key: string, text?: string): void {
  if (isClosed) return;
  if (text === undefined) {
    attempt(() => localStorage.removeItem(key));
    dropRefused(key);
  } else refused.set(key, text);
  for (const [waiting, waitingText] of refused) {
    if (attempt(() => localStorage.setItem(waiting, waitingText)).problem) noteKept(waiting, false);
    else dropRefused(waiting);
  }
  changes.value = changes.peek() + 1;
}

export type Numbered<Value> = Value & { readonly number: number };

/** The lasting records of one kind. Each has a key of its own, so that a tab writes only the one that it has changed. */
export class Shelf<Value extends object> {
  readonly #prefix: string;
  readonly #schema: Schema<Value>;

  /**
   * Opens a shelf, and notes the records on it that cannot be read.
   * @param kind Its part of each key.
   * @param name What the reader is told that a record is, before its number.
   */
  constructor(kind: string, name: string, schema: Schema<Value>) {
    this.#prefix = `${PREFIX}${kind}/`;
    this.#schema = schema;
    for (const number of this.#numbers()) {
      const { fault } = decodeRecord(schema, read(this.#prefix + number));
      if (fault) noteUnreadable(`${name} ${number} ${fault}`);
    }
  }

  /** The records that can be read, in the order of their numbers. A view that lists them follows their changes. */
  all(): Numbered<Value>[] {
    void changes.value;
    return this.#numbers().flatMap((number) => this.get(number) ?? []);
  }

  get(number: number): Numbered<Value> | undefined {
    const { value } = decodeRecord(this.#schema, read(this.#prefix + number));
    return value && { ...value, number };
  }

  /** Tells whether any record has a number, even one that cannot be read. */
  has(number: number): boolean {
    return read(this.#prefix + number) !== undefined;
  }

  freeNumber(): number {
    return 1 + Math.max(0, ...this.#numbers());
  }

  put({ number, ...value }: Numbered<Value>): void {
    write(this.#prefix + number, encodeRecord(value));
  }

  remove(number: number): void {
    write(this.#prefix + number);
  }

  #numbers(): number[] {
    return [...new Set([...keysIn(() => localStorage), ...refused.keys()])]
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => Number(key.slice(this.#prefix.length)))
      .filter(Number.isSafeInteger)
      .sort((a, b) => a - b);
  }
}

/** Makes a signal whose value outlives a reload, in this tab alone. */
export function tabSignal<Value>(name: string, schema: Schema<Value>, atFirst: Value): Signal<Value> {
  const key = PREFIX + name;
  const kept = signal(decodeRecord(schema, attempt(() => sessionStorage.getItem(key)).value).value ?? atFirst);
  kept.subscribe((value) => {
    if (isClosed) return;
    // An older value must not come back in the place of one that there was no room for.
    attempt(() => sessionStorage.removeItem(key));
    attempt(() => sessionStorage.setItem(key, encodeRecord(value)));
  });
  return kept;
}

function removeAll(storage: () => Storage): void {
  for (const key of keysIn(storage)) storage().removeItem(key);
}

/** Deletes what this tab knows of itself, and stores nothing more. */
export function closeWebStorage(): void {
  isClosed = true;
  removeAll(() => sessionStorage);
}

/** Deletes every lasting record, and tells the other tabs. */
export function clearWebStorage(): void {
  removeAll(() => localStorage);
  attempt(() => {
    localStorage.setItem(ALL_DELETED, "yes");
    localStorage.removeItem(ALL_DELETED);
  });
}

export function onClearedElsewhere(listener: () => void): void {
  addEventListener("storage", ({ key, newValue }) => key === ALL_DELETED && newValue && listener());
}

addEventListener("storage", ({ key, newValue }) => {
  // Offering ours again would overwrite what the other tab has stored.
  if (key && newValue && refused.has(key)) dropRefused(key);
  changes.value++;
});
