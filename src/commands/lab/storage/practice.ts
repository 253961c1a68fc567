// The count of the reader's choices in Practise. Each set of rules has one for each dealer.

import * as z from "zod/mini";
import { type Numbered, Shelf } from "./web-storage.ts";

const COUNT = z.object({
  /** The address of the rules and the dealer. */
  terms: z.string(),
  right: z.int(),
  /** What was said of each wrong choice, the latest last. */
  wrong: z.array(z.string()),
});

export type PracticeCount = Numbered<z.infer<typeof COUNT>>;

const shelf = new Shelf("practice", "Practice count", COUNT);

export function practiceCount(terms: string): PracticeCount {
  return (
    shelf.all().find((count) => count.terms === terms) ?? { number: shelf.freeNumber(), terms, right: 0, wrong: [] }
  );
}

/** Adds a choice to the count as it is stored now, so that the choices made in several tabs add up. */
export function countChoice(terms: string, mistake: string | undefined): void {
  const count = practiceCount(terms);
  shelf.put(mistake ? { ...count, wrong: [...count.wrong, mistake] } : { ...count, right: count.right + 1 });
}

export function resetCount(terms: string): void {
  shelf.remove(practiceCount(terms).number);
}
