import fs from "node:fs";
import { expect, test } from "vitest";
import { VERSION } from "../src/support/version.ts";
import { runPrograms } from "./helpers/consumer.ts";

test("the version is package.json's", () => {
  expect(VERSION).toBe(JSON.parse(fs.readFileSync("package.json", "utf8")).version);
});

test("each example in the manual compiles under --strict, and prints what its comments say", () => {
  const manual = ["library.md", "kwatro.md"].map((page) => fs.readFileSync(`docs/${page}`, "utf8")).join("");
  const examples = [...manual.matchAll(/```[jt]s\n(.*?)```/gs)].map(([, code]) => code);
  expect(examples.length).toBeGreaterThan(2);
  for (const [index, printed] of runPrograms(examples).entries()) {
    const promised = [...examples[index].matchAll(/console\.log.*; \/\/ ([^…\n]*)/g)].map(([, text]) => text);
    expect(promised).not.toEqual([]);
    for (const text of promised) expect(printed).toContain(text);
  }
});
