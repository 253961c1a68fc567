import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { shellLine } from "../../src/support/shell.ts";

import { testWithSh } from "../helpers/cli.ts";

testWithSh.each(["posix", "any"])("sh reads back every word that is quoted for %s", (shell) => {
  const words = fc.sample(fc.string({ unit: "grapheme-ascii" }), 500).map((word) => word.replaceAll("\0", ""));
  const printed = execFileSync("sh", ["-c", `printf '%s\\0' ${shellLine(words, shell)}`], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(words);
});

test.each([
  ["reports\\a", "reports\\a", "reports\\a"],
  ["my charts\\Åsa's.csv", '"my charts\\Åsa\'s.csv"', '"my charts\\Åsa\'s.csv"'],
  ["8,12-18", '"8,12-18"', '"8,12-18"'],
  ["a&b", '"a&b"', '"a&b"'],
  ["%TEMP%", '""^%"TEMP"^%""', '"%TEMP%"'],
  ["$x", '"$x"', '"`$x"'],
  ["a b\\", '"a b\\\\"', '"a b\\"'],
])("on Windows, %s has no single quotes", (word, cmd, powershell) => {
  expect([shellLine([word], "cmd"), shellLine([word], "powershell")]).toEqual([cmd, powershell]);
});

test("a page's commands use the quotes that every shell knows", () => {
  expect(shellLine(["advise", "--dealer", "my chart.csv"])).toBe('advise --dealer "my chart.csv"');
});
