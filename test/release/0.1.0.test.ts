// What release 0.1.0 gave. The fixtures were recorded from it and never change: if a test here fails, the code gives way.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../helpers/cli.ts";
import { runPrograms } from "../helpers/consumer.ts";
import { inProcess } from "../helpers/in-process.ts";

const FIXTURES = path.resolve("test/fixtures/release-0.1.0");
const fixture = (name) => fs.readFileSync(path.join(FIXTURES, name), "utf8");

/** The SHA-256 of a file, less the version that a run.json records. */
const digestOf = (file) =>
  createHash("sha256")
    .update(fs.readFileSync(file, "utf8").replace(/"version": "[^"]*"/, ""))
    .digest("hex");

test.each(JSON.parse(fixture("commands.json")))("$command", async ({ command, files, json, text }) => {
  const cwd = scratch();
  for (const name of ["mine.csv", "rules.json"]) fs.writeFileSync(path.join(cwd, name), fixture(name));
  const { code, stdout } = await inProcess(command.split(" "), { cwd });
  expect(code).toBe(0);
  expect(Object.fromEntries(Object.keys(files).map((file) => [file, digestOf(path.join(cwd, file))]))).toEqual(files);
  // A document may gain fields.
  if (json) expect(JSON.parse(stdout)).toMatchObject(json);
  if (text) expect(stdout).toBe(text);
});

test("a program that uses every export and type still compiles, and prints the same", () => {
  expect(runPrograms([fixture("program.ts")])).toEqual([fixture("program.txt")]);
});
