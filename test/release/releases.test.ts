// What each release gave. The fixtures were recorded from it and never change: if a test here fails, the code gives way.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { readAddress } from "../../src/commands/lab/address.ts";
import { scratch } from "../helpers/cli.ts";
import { runPrograms } from "../helpers/consumer.ts";
import { inProcess } from "../helpers/in-process.ts";

const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");

/** The SHA-256 of a file, less the version that a run or a study records. */
const digest = (text) =>
  createHash("sha256")
    .update(text.replace(/"version": ?"[^"]*"/, ""))
    .digest("hex");

const RELEASES = ["0.1.0", "0.2.0", "0.3.0"];

describe.each(RELEASES)("release %s", (version) => {
  const fixtures = path.resolve(`test/fixtures/release-${version}`);

  test.each(JSON.parse(read(fixtures, "commands.json")))("$command", async ({ command, code = 0, ...pinned }) => {
    const cwd = scratch();
    fs.cpSync(fixtures, cwd, { recursive: true });
    let last = {};
    for (const step of command.split(" && ")) last = await inProcess(step.split(" "), { cwd });
    expect(last.code).toBe(code);
    const digests = Object.keys(pinned.files).map((file) => [file, digest(read(cwd, file))]);
    expect(Object.fromEntries(digests)).toEqual(pinned.files);
    // A document may gain fields, and check.csv columns at its end.
    if (pinned.json) expect(JSON.parse(last.stdout)).toMatchObject(pinned.json);
    for (const [file, starts] of Object.entries(pinned.rowStarts ?? {})) {
      const rows = read(cwd, file).trim().split("\r\n");
      expect(rows.map((row, index) => row.slice(0, starts[index].length))).toEqual(starts);
    }
    if (pinned.text) expect(last.stdout).toBe(pinned.text);
  });
});

test("a program written against each release still compiles, and prints the same", () => {
  const ofEach = (name) => RELEASES.map((version) => read(`test/fixtures/release-${version}`, name));
  expect(runPrograms(ofEach("program.ts"))).toEqual(ofEach("program.txt"));
});

describe.each(["0.2.0", "0.3.0"])("the lab of release %s", (version) => {
  test.each(JSON.parse(read(`test/fixtures/release-${version}/addresses.json`)))(
    "at $address",
    ({ address, ...opened }) => {
      expect(readAddress(address)).toMatchObject(opened);
    },
  );
});
