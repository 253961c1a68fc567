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

testWithSh("Ctrl-C that also ends the reader leaves a sweep's partial files", async () => {
  const cwd = scratch();
  const { child, ended } = startUnread("sweep --player 15 --dealer 16 --games 1e13 --workers 1 --out run", { cwd });
  try {
    await until(() => expect(filesIn(cwd)).toContain("run.json"));
  } finally {
    child.kill("SIGINT");
  }
  expect(await ended).toMatchObject({ signal: "SIGINT", stderr: expect.stringContaining("resume run") });
  expect(filesIn(cwd)).toEqual(expect.arrayContaining(["PARTIAL.txt", "sweep.csv", "report.html"]));
  expect(locksIn(cwd)).toEqual([]);
});

testWithSh("the manual's Slurm task exits 0 if it finishes just as it is warned of its time limit", async () => {
  const [, recipe] = /### Slurm.*?```sh\n(.*?)```/s.exec(fs.readFileSync("docs/long-runs.md", "utf8"));
  const finishesWhenStopped = `tjugoett() { trap 'exit 0' TERM; sleep 0.3; kill -USR1 $$; while :; do sleep 1 >&- 2>&- & wait; done; }`;
  expect(await tjugoett([`${finishesWhenStopped}\n${recipe}`], { command: ["sh", "-c"] })).toMatchObject({ code: 0 });
});

/** Gives the flags for a command that runs some code whenever it calls one of Node's functions for files. */
const before = (call, code) => [
  process.execPath,
  "--import",
  `data:text/javascript,${encodeURIComponent(`
    import fs from "node:fs";
    const real = ${call};
    ${call} = (...args) => { ${code}; return real(...args); };`)}`,
  APP,
];

/**
 * Hangs as an endless solve would, once the command has its folder and looks for earlier results. So a test does not depend
 * on how long a real solve takes, and fails if the signal has to wait.
 */
const BUSY = before(
  "fs.readdirSync",
  'if (args[1]) for (fs.writeSync(2, "ready"); ; ) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)',
);

testWithSh.each([
  ["SIGINT", "solve"],
  ["SIGTERM", "equilibrium"],
  ["SIGHUP", "advise"],
])("%s ends a busy %s at once, and leaves no lock", async (signal, name) => {
  const cwd = scratch();
  const { child, printed, ended } = start([name, "--out", "run"], { cwd, command: BUSY });
  try {
    await until(() => expect(printed.stderr).toContain("ready"));
  } finally {
    child.kill(signal);
  }
  expect([(await ended).signal, filesIn(cwd)]).toEqual([signal, []]);
});

testWithSh.each([
  ["SIGTERM", "solve"],
  ["SIGINT", "sweep --games 1k"],
])("%s in the middle of a write ends %s, once the folder is whole", async (signal, line) => {
  const command = before("fs.promises.rename", `if (/html$/.test(args[1])) process.kill(process.pid, "${signal}")`);
  const ended = await tjugoett(`${line} --player 15 --dealer 16 --out run`.split(" "), { command });
  expect(ended.signal).toBe(signal);
  expect(filesIn(ended.cwd).filter((name) => /^\.|json$/.test(name))).toEqual([".tjugoett.json", "run.json"]);
});

testWithSh("a sweep that npm started saves and ends when the shell between them is killed", async () => {
  const cwd = scratch();
  const sweep = "sweep --player 15 --dealer 16 --games 1e13 --out run".split(" ");
  const command = ["sh", "-c", '"$@"; true', "sh", process.execPath, path.resolve("scripts/start.js")];
  const { child, ended } = start(sweep, { cwd, command, env: { npm_lifecycle_event: "sweep" } });
  try {
    await until(() => expect(filesIn(cwd)).toContain("run.json"));
  } finally {
    child.kill("SIGTERM");
  }
  expect((await ended).stderr).toContain("resume run");
  expect([locksIn(cwd), filesIn(cwd)]).toEqual([[], expect.arrayContaining(["PARTIAL.txt"])]);
});
