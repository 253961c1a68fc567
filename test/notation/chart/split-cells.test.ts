import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { splitCells } from "../../../src/notation/chart/split-cells.ts";
import { sized } from "../../helpers/machine.ts";

function byLibrary(text, quotes) {
  const options = { record_delimiter: "\n", relax_quotes: true, relax_column_count: true, skip_empty_lines: true };
  try {
    return parse(text, { ...options, quote: quotes && '"', on_record: (cells, { lines }) => [cells, lines] });
  } catch {
    return undefined;
  }
}

test("cells and line numbers are those that csv-parse gives", () => {
  const anyText = fc.string({ unit: fc.constantFrom(...'ab ,,""\n'), maxLength: 20, size: "max" });
  const holds = (text, quotes) => {
    const rows = [];
    const closed = splitCells(`${text}\n`, ",", quotes, (cells, line) => rows.push([cells, line]));
    expect(closed ? rows : undefined).toEqual(byLibrary(`${text}\n`, quotes));
  };
  fc.assert(fc.property(anyText, fc.boolean(), holds), { numRuns: sized(500, 2000) });
});
