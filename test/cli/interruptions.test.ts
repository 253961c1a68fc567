// Real processes whose reader goes away, or that get Ctrl-C. No run is lost, and no lock is left.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { APP, scratch, start, testWithSh, tjugoett, until } from "../helpers/cli.ts";

const filesIn = (cwd) => fs.readdirSync(path.join(cwd, "run"));
const locksIn = (cwd) => filesIn(cwd).filter((name) => name.startsWith(".claim"));

/** Starts a command whose standard output nobody reads. */
function startUnread(line, options) {
  const started = start(line.split(" "), options);
  started.child.stdout.destroy();
  return started;
}

test.each([
  ["solve --player 15 --dealer 16", "exact.csv"],
  ["equilibrium --rules ochko", "equilibrium.csv"],
])("%s writes its files when the pipe is closed", async (line, sheet) => {
  const { code, cwd, stderr } = await startUnread(`${line} --quiet --out run`).ended;
  expect([code, stderr, locksIn(cwd)]).toEqual([0, "", []]);
  expect(filesIn(cwd)).toEqual(expect.arrayContaining([sheet, "report.html"]));
});

test.runIf(fs.existsSync("/dev/full"))(
  "a sweep that cannot print writes its files, says so once and exits 1",
  async () => {
    const command = ["sh", "-c", 'exec "$@" >/dev/full', "sh", process.execPath, APP];
    const line = "sweep --player 15 --dealer 16 --games 1k --quiet --out run";
    const { code, cwd, stderr } = await tjugoett(line.split(" "), { command });
    expect([code, stderr, locksIn(cwd)]).toEqual([1, "error: Cannot print the result: no space left on device.\n", []]);
    expect(filesIn(cwd)).toEqual(expect.arrayContaining(["sweep.csv", "report.html"]));
  },
);

test.each(["", " --json"])("an endless play%s ends when the pipe is closed", async (flag) => {
  expect(await startUnread(`play --games 1e13 --seed 1${flag}`).ended).toMatchObject({ code: 0, stderr: "" });
});

testWithSh("Ctrl-C that also ends the reader leaves a sweep's partial files, and exit 130", async () => {
  const cwd = scratch();
  const { child, ended } = startUnread("sweep --player 15 --dealer 16 --games 1e13 --workers 1 --out run", { cwd });
  try {
    await until(() => expect(filesIn(cwd)).toContain("run.json"));
  } finally {
    child.kill("SIGINT");
  }
  expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining("resume run") });
  expect(filesIn(cwd)).toEqual(expect.arrayContaining(["PARTIAL.txt", "sweep.csv", "report.html"]));
  expect(locksIn(cwd)).toEqual([]);
});

testWithSh("the manual's Slurm task exits 0 if it finishes just as it is warned of its time limit", async () => {
  const [, recipe] = /### Slurm.*?```sh\n(.*?)```/s.exec(fs.readFileSync("docs/long-runs.md", "utf8"));
  const finishesWhenStopped = `tjugoett() { trap 'exit 0' TERM; sleep 0.3; kill -USR1 $$; while :; do sleep 1 >&- 2>&- & wait; done; }`;
  expect(await tjugoett([`${finishesWhenStopped}\n${recipe}`], { command: ["sh", "-c"] })).toMatchObject({ code: 0 });
});

/** Gives a module that runs some code when the command lists a folder with these options. */
const onListing = (withFileTypes, code) =>
  `data:text/javascript,${encodeURIComponent(`
    import fs from "node:fs";
    const { readdirSync } = fs;
    fs.readdirSync = (folder, options) => {
      if (options?.withFileTypes === ${withFileTypes}) { ${code} }
      return readdirSync(folder, options);
    };`)}`;

/** Hangs as an endless solve would. So a test does not depend on how long a real solve takes, and fails if Ctrl-C has to wait. */
const HANG = 'fs.writeSync(2, "ready"); for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);';

// A command lists its folder as it takes the lock, and then again, with types, to look for earlier results.
const WHILE_LOCKING = onListing(undefined, HANG);
const WHILE_BUSY = onListing(true, HANG);
const WHILE_IDLE = onListing(undefined, 'setImmediate(() => fs.writeSync(2, "ready"));');

testWithSh.each([
  ["solve", "is busy", WHILE_BUSY],
  ["equilibrium", "is busy", WHILE_BUSY],
  ["advise", "is busy", WHILE_BUSY],
  ["solve", "takes its lock", WHILE_LOCKING],
  ["check -", "waits for its input", WHILE_IDLE],
])("Ctrl-C ends %s at once while it %s, and leaves no lock", async (line, _, moment) => {
  const cwd = scratch();
  const command = [process.execPath, "--import", moment, APP];
  const { child, printed, ended } = start([...line.split(" "), "--out", "run"], { cwd, command });
  try {
    await until(() => expect([locksIn(cwd).length, printed.stderr]).toEqual([1, expect.stringContaining("ready")]));
  } finally {
    child.kill("SIGINT");
  }
  await ended;
  expect([child.signalCode, filesIn(cwd)]).toEqual(["SIGINT", []]);
});
