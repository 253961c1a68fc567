import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { test, vi } from "vitest";
import { RACING_CLOCK } from "./machine.ts";

export const APP = path.resolve("dist/app.js");

/** A new empty folder, removed when the tests end. */
export const scratch = () => fs.mkdtempSync(path.join(os.tmpdir(), "case-"));

function launch(args, { cwd = scratch(), env = {}, command = [process.execPath, APP] } = {}) {
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS} ${env.NODE_OPTIONS ?? ""}`;
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: { ...process.env, ...env, NODE_OPTIONS },
  });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  const ended = new Promise((resolve) =>
    child.on("close", (code, signal) => resolve({ code, signal, cwd, ...printed })),
  );
  return { child, printed, ended };
}

/**
 * Starts the built command line, for a test that watches it work. Its clock races, so it saves and shows its progress
 * from the first step. `ended` gives its exit code and all that it printed.
 */
export const start = (args, options = {}) => launch(args, { ...options, env: { ...RACING_CLOCK, ...options.env } });

/** Runs the built command line to its end. Its clock all but stands still, so it shows no progress. */
export const tjugoett = (args, options = {}) => launch(args, options).ended;

/** Waits until a check no longer throws. Only a test that hangs should run out of time. */
export const until = (check) => vi.waitFor(check, { timeout: 500_000, interval: 5 });

/** A CSV file's rows, as objects of strings. */
export const readCsv = (...parts) => parse(fs.readFileSync(path.join(...parts)), { columns: true });

/** For a test of what only POSIX has: its shell, its signals or its limits. .ci/windows tries the counterparts. */
export const testWithSh = test.skipIf(process.platform === "win32");
