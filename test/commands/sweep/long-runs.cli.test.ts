// Real processes and real signals. Whatever happens on the way, a run must end with the same bytes.
import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { APP, scratch, start, testWithSh, tjugoett, until } from "../../helpers/cli.ts";
import { contentsOf } from "../../helpers/folders.ts";
import { inProcess } from "../../helpers/in-process.ts";
import { preload, withCores } from "../../helpers/machine.ts";

const GRID = ["sweep", "--player", "14-16", "--dealer", "16,chase", "--seed", "9", "--out", "run"];
const GAMES = 6_000_001;
const ENDLESS = [...GRID, "--games", "1e13"];

const read = (cwd, name) => fs.readFileSync(path.join(cwd, "run", name), "utf8");
const saved = (cwd) => JSON.parse(read(cwd, "run.json"));
const untilSaved = (cwd, blocks = 0) => until(() => expect(saved(cwd).blocks).toBeGreaterThanOrEqual(blocks));

let uninterrupted = "";

beforeAll(async () => {
  uninterrupted = read((await inProcess([...GRID, "--games", `${GAMES}`])).cwd, "sweep.csv");
});

async function expectResumeToFinish(cwd, workers) {
  if (workers > 1) withCores(workers);
  expect((await inProcess(["resume", "run", "--workers", `${workers}`], { cwd })).code).toBe(0);
  expect(read(cwd, "sweep.csv")).toBe(uninterrupted);
  expect(fs.readdirSync(path.join(cwd, "run"))).toEqual([
    ".tjugoett.json",
    "charts",
    "contenders.csv",
    "report.html",
    "run.json",
    "sweep.csv",
  ]);
}

/** Kills a process that is still at work, once its folder has a save with more blocks than so many. */
async function killAfterSave({ child, ended }, cwd, blocks) {
  try {
    await untilSaved(cwd, blocks + 1);
  } finally {
    child.kill("SIGKILL");
    await ended;
  }
  expect([child.signalCode, saved(cwd).complete]).toEqual(["SIGKILL", false]);
}

test("a run keeps others out of its folder, and goes on from its saves after kill -9 twice", async () => {
  const cwd = scratch();
  const table = [...GRID, "--seats", "20"];
  const first = start([...table, "--games", "1e13", "--workers", "1"], { cwd });
  try {
    await untilSaved(cwd);
    for (const args of [
      ["resume", "run"],
      ["report", "run"],
      [...ENDLESS, "--force"],
    ]) {
      expect(await inProcess(args, { cwd })).toMatchObject({
        code: 2,
        stderr: `error: run is in use by process ${first.child.pid}. To free the folder, stop that process or wait for it to end.\n`,
      });
    }
  } finally {
    await killAfterSave(first, cwd, 0);
  }
  await killAfterSave(start(["resume", "run", "--workers", "1"], { cwd }), cwd, saved(cwd).blocks);
  // How far it came depends on the machine, so the run's goal is set to a little beyond that.
  const games = `${saved(cwd).tally.groupRounds.reduce((a, b) => a + b) + 5001}`;
  expect((await inProcess(["resume", "run", "--games", games], { cwd })).code).toBe(0);
  const straight = await inProcess([...table, "--games", games]);
  // A kill between a save and its manifest leaves a run.json that is not provably ours.
  fs.rmSync(path.join(cwd, "run/kept"), { recursive: true, force: true });
  expect(contentsOf(cwd)).toEqual(contentsOf(straight.cwd));
});

// The first rename is that of the empty run.json. The others put the results in place, run.json last.
test.each([
  ["sweep.csv", 1],
  ["report.html", 1],
  ["run.json", 2],
])("kill -9 just before %s is put in place, and then resume", async (name, time) => {
  const env = {
    NODE_OPTIONS: preload("kill-at-rename.cjs"),
    KILL_AT: `${name} ${time}`,
  };
  const { cwd, signal } = await tjugoett([...GRID, "--games", `${GAMES}`], { env });
  expect([signal, saved(cwd).complete]).toEqual(["SIGKILL", false]);
  await expectResumeToFinish(cwd, time);
});

testWithSh.each(["SIGINT", "SIGTERM", "SIGHUP"])(
  "%s saves, marks the files as partial, says how to go on, and is what ends the sweep",
  async (signal) => {
    const cwd = scratch();
    const { child, printed, ended } = start([...ENDLESS, "--workers", "1"], { cwd });
    try {
      await untilSaved(cwd, signal === "SIGINT" ? 1 : 0);
    } finally {
      child.kill(signal);
    }
    await until(() => expect(printed.stderr).toContain("Stopping"));
    child.kill(signal);
    const { stdout, stderr } = await ended;
    expect(child.signalCode).toBe(signal);
    expect(stderr).toContain("tjugoett resume run");
    expect(saved(cwd).complete).toBe(false);
    for (const text of [stdout, read(cwd, "report.html"), read(cwd, "PARTIAL.txt")]) expect(text).toMatch(/partial/i);
  },
);

test("a worker that dies gives exit 1 and no result, and the run can go on", async () => {
  withCores(2);
  const env = { NODE_OPTIONS: preload("crash-worker.cjs") };
  const { code, stdout, stderr, cwd } = await tjugoett([...GRID, "--games", `${GAMES}`, "--workers", "2"], { env });
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/^error: A worker failed: .*7.*\n.*tjugoett resume run\n$/);
  expect(fs.readdirSync(path.join(cwd, "run"))).toEqual([".tjugoett.json", "run.json"]);
  expect(saved(cwd).complete).toBe(false);
  await expectResumeToFinish(cwd, 2);
});

testWithSh("a write that fails gives exit 1, the answer but no paths, and the run can go on", async () => {
  // No file may grow past 80 blocks, which is room for every file but the page.
  const command = ["sh", "-c", 'ulimit -f 80; exec "$@"', "sh", process.execPath, APP];
  const { code, stdout, stderr, cwd } = await tjugoett([...GRID, "--games", `${GAMES}`], { command });
  expect([code, stdout.includes("stand on 15"), stdout.includes("report.html")]).toEqual([1, true, false]);
  expect(stderr).toContain("Cannot write run/report.html: file too large");
  expect(fs.readdirSync(path.join(cwd, "run"))).toEqual([".tjugoett.json", "run.json"]);
  expect(saved(cwd).complete).toBe(false);
  await expectResumeToFinish(cwd, 1);
});
