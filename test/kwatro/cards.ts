import { Kaart } from "../../src/kwatro/index.ts";

// The deck and the rule, written again without the code under test.
const VORMEN = { C: "cirkel", D: "driehoek", V: "vierkant", K: "kruis" };
const KLEUREN = { G: "groen", O: "oranje", B: "blauw", R: "rood" };

/** The 64 codes, in the order that the rules list the values. */
export const CODES = [..."CDVK"].flatMap((v) => [..."GOBR"].flatMap((k) => [..."1234"].map((g) => v + k + g)));

/** New cards for codes with spaces between them. */
export const cards = (codes) =>
  (codes.match(/\w+/g) ?? []).map(([v, k, g]) => new Kaart(VORMEN[v], KLEUREN[k], Number(g)));

/** Whether different codes form a line. */
export const obeysRule = (codes) =>
  [0, 1, 2].every((letter) => [1, codes.length].includes(new Set(codes.map((code) => code[letter])).size));

/** Every way to choose so many items, in their order. */
export function* subsets(items, size, from = 0, chosen = []) {
  if (chosen.length === size) return yield chosen;
  for (let next = from; next < items.length; next++) yield* subsets(items, size, next + 1, [...chosen, items[next]]);
}

/** The lines among some codes, by trying every set. */
export function bruteForce(codes, length) {
  const found = [];
  let tried = 0;
  for (const set of subsets(codes, length)) {
    tried++;
    if (obeysRule(set)) found.push(set.join(" - "));
  }
  return { tried, found };
}

/** The string form of the `AssertionError` that a call throws. Anything else that it throws comes back as it is. */
export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error instanceof Error && error.name === "AssertionError" ? String(error) : error;
  }
}
