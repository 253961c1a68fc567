import fc from "fast-check";
import { expect, test } from "vitest";
import { shortLabels } from "../../src/output/wrap.ts";

test("labels that differ in the middle show where", () => {
  const labels = ["grandmother-careful-strategy", "grandmother-daring-strategy", "15"];
  expect(shortLabels(labels, 12)).toEqual(["…her-carefu…", "…her-daring…", "15"]);
});

test("different labels stay different, and within the length", () => {
  const label = fc.array(fc.constantFrom("aaaaaaaa", "b", "🂡"), { minLength: 1 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.uniqueArray(label), fc.integer({ min: 10, max: 28 }), (labels, most) => {
      const short = shortLabels(labels, most);
      expect(new Set(short).size).toBe(labels.length);
      expect(short.filter((text) => [...text].length > most)).toEqual([]);
    }),
  );
});
