// The form of all that the lab stores: records of JSON text, each with its version. A record that cannot be read is never
// changed, since a newer lab or a person may still make something of it.

import { signal } from "@preact/signals";
import * as z from "zod/mini";
import { attempt } from "../problem.ts";

/** A change to any record's fields needs the next version, and a step in {@link decodeRecord} up from this one. */
const RECORD_VERSION = 1;

export type Schema<Value> = z.ZodMiniType<Value>;

export const encodeRecord = (value: unknown): string => JSON.stringify({ version: RECORD_VERSION, value });

/** Gives a record's value, or else its fault, as the rest of a sentence that names the record. */
export function decodeRecord<Value>(schema: Schema<Value>, text: unknown): { value?: Value; fault?: string } {
  const json = attempt((): unknown => JSON.parse(String(text))).value;
  const version = z.object({ version: z.number() }).safeParse(json).data?.version ?? 0;
  if (version > RECORD_VERSION) return { fault: "is from a newer version of the lab, which can open it." };
  const record = z.object({ version: z.literal(RECORD_VERSION), value: schema }).safeParse(json).data;
  return record ?? { fault: "is damaged." };
}

/** A sentence on each record that could not be opened. */
export const unreadable = signal<readonly string[]>([]);

export function noteUnreadable(sentence: string): void {
  unreadable.value = [...unreadable.value, sentence];
}

/** The keys of the records that the browser has refused to store as they now are. */
export const unkept = signal<readonly string[]>([]);

export function noteKept(key: string, isKept: boolean): void {
  const keys = unkept.peek();
  if (keys.includes(key) === isKept) unkept.value = isKept ? keys.filter((other) => other !== key) : [...keys, key];
}
