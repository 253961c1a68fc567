import { expect, test } from "vitest";
import { downloads } from "../../src/output/downloads.ts";

test("a small file lies in its link, and a huge one is linked to in the folder", () => {
  const { text } = downloads({ "sweep.csv": "å", "seats.csv": "x".repeat(2e6) });
  expect(text.match(/href="[^"]*"/g)).toEqual(['href="data:text/csv;base64,w6U="', 'href="seats.csv"']);
});
