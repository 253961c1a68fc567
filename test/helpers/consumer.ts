import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { scratch } from "./cli.ts";

/** A folder in which the built package is installed, as in a user's project. */
export function consumer() {
  const folder = scratch();
  fs.mkdirSync(path.join(folder, "node_modules"));
  fs.symlinkSync(path.resolve("."), path.join(folder, "node_modules", "tjugoett"), "junction");
  return folder;
}

/** Compiles users' programs under `--strict` and without Node's types, runs them, and gives what each printed. */
export function runPrograms(sources) {
  const cwd = consumer();
  for (const [index, source] of sources.entries()) fs.writeFileSync(path.join(cwd, `${index}.mts`), source);
  const flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"];
  const tsc = [path.resolve("node_modules/typescript/bin/tsc"), ...flags, ...sources.map((_, index) => `${index}.mts`)];
  const { status, stdout } = spawnSync(process.execPath, tsc, { cwd, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  // One process runs them all, each in a folder of its own, since it takes long to warm up the solver.
  const steps = sources.map(
    (_, index) => `process.chdir(${JSON.stringify(scratch())}); await import("./${index}.mjs");`,
  );
  fs.writeFileSync(path.join(cwd, "all.mjs"), steps.join('process.stdout.write("\\0");'));
  return execFileSync(process.execPath, ["all.mjs"], { cwd, encoding: "utf8" }).split("\0");
}
