import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parse } from "csv-parse/sync";

import { test } from "vitest";

export const APP = path.resolve("dist/app.js");

/** A new empty folder, removed when the tests end. */
export const scratch = () => fs.mkdtempSync(path.join(os.tmpdir(), "case-"));

/** Starts the built command line. `ended` gives its exit code and all that it printed. */
export function start(args, { cwd = scratch(), env = {}, command = [process.execPath, APP] } = {}) {
  const child = spawn(command[0], [...command.slice(1), ...args], { cwd, env: { ...process.env, ...env } });
  // An endless sweep is only waited on, and should take no time from other tests.
  if (args.includes("1e13")) os.setPriority(child.pid, 10);
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  const ended = new Promise((resolve) => child.on("close", (code) => resolve({ code, cwd, ...printed })));
  return { child, printed, ended };
}

/** Runs the built command line to its end. */
export const tjugoett = (args, options = {}) => start(args, options).ended;

/** A CSV file's rows, as objects of strings. */
export const readCsv = (...parts) => parse(fs.readFileSync(path.join(...parts)), { columns: true });

/** For a test of what only POSIX has: its shell, its signals or its limits. .ci/windows tries the counterparts. */
export const testWithSh = test.skipIf(process.platform === "win32");
