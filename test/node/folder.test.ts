// What other programs and processes do to a folder while we work in it.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { solveCommand } from "../../src/commands/sweep/sweep.node.ts";
import { advise, check, resume, solve, sweep } from "../../src/index.ts";
import { Folder } from "../../src/node/folder.ts";
import { withNotices } from "../../src/node/local-files.ts";
import { lockFolder } from "../../src/node/lock.ts";
import { cpuQuota, parseWorkers } from "../../src/node/threads.ts";
import { readCsv, scratch } from "../helpers/cli.ts";
import { contentsOf, folderWith } from "../helpers/folders.ts";
import { drawPlots } from "../helpers/machine.ts";

afterEach(() => vi.restoreAllMocks());

const CELL = { player: 15, dealer: 16 };
const SWEEP = { ...CELL, games: 200_000, seed: 1 };

/** Refuses renames to or from a file, as Windows does while a program has it open. */
function holdOpen(name, times = Number.POSITIVE_INFINITY) {
  const [{ rename }, { setTimeout: later }] = [fs.promises, globalThis];
  // The pauses between tries are cut short.
  vi.spyOn(globalThis, "setTimeout").mockImplementation((work, pause) => later(work, pause <= 800 ? 0 : pause));
  let refused = 0;
  vi.spyOn(fs.promises, "rename").mockImplementation(async (...files) => {
    if (!files.some((file) => path.basename(file) === name) || refused >= times) return rename(...files);
    refused++;
    throw Object.assign(new Error("operation not permitted"), { code: "EPERM" });
  });
  return () => refused;
}

test("a file that is held open for a moment is waited for", async () => {
  const refused = holdOpen("run.json", 3);
  expect((await sweep({ ...SWEEP, out: scratch() })).complete).toBe(true);
  expect(refused()).toBe(3);
});

test("a sweep plays on past a save that is refused", async () => {
  let [clock, refused] = [0, undefined];
  vi.spyOn(performance, "now").mockImplementation(() => clock);
  const onProgress = (played) => {
    if (played === 0 || refused) return;
    clock = 5000;
    refused = holdOpen("run.json", 8);
  };
  expect((await sweep({ ...SWEEP, out: scratch(), onProgress })).complete).toBe(true);
  expect(refused()).toBe(8);
});

test.each(["run.json", "report.html", "exact.csv", "dealer.sv.csv"])(
  "while %s is held open, the old run stays whole",
  async (name) => {
    const { folder: out } = await solve({ ...CELL, out: scratch(), locale: "sv" });
    const before = contentsOf(out);
    holdOpen(name);
    await expect(solve({ player: "14,17", dealer: 17, out, force: true })).rejects.toThrow(
      `${name}: operation not permitted. If another program has it open`,
    );
    expect(contentsOf(out)).toEqual(before);
  },
);

test("a run stays in its folder when the program moves to another directory", async () => {
  const [home, first, second] = [process.cwd(), scratch(), scratch()];
  try {
    process.chdir(first);
    const work = [sweep({ ...SWEEP, out: "run" }), advise({ out: "card", saveChart: "best.csv" })];
    process.chdir(second);
    expect((await Promise.all(work)).map(({ folder }) => folder)).toEqual(["run", "card"]);
  } finally {
    process.chdir(home);
  }
  expect(fs.readdirSync(second)).toEqual([]);
  expect(Object.keys(contentsOf(first))).toEqual(expect.arrayContaining(["run/sweep.csv", "best.csv"]));
});

test("a deleted folder comes back locked, unless another run has taken its place", async () => {
  const out = scratch();
  const folder = Folder.forNew("sweep", { out });
  await folder.whileLocked(async () => {
    fs.rmSync(out, { recursive: true });
    await folder.save({ "run.json": "ours" });
    expect(() => Folder.forNew("lab", { out })).toThrow("is in use");

    fs.rmSync(out, { recursive: true });
    folderWith({ "run.json": "theirs" }, out);
    await expect(folder.save({ "run.json": "ours" })).rejects.toThrow("has lost its lock");
  });
  expect(contentsOf(out)).toEqual({ "run.json": "theirs" });
});

test.each([
  ["locks it", (out) => lockFolder(out, "run")],
  ["writes a run there", (out) => void folderWith({ "run.json": "theirs" }, out)],
])("a solve holds no lock, and goes to a dated folder if another process %s", async (_, intrude) => {
  const [cwd, printed] = [scratch(), []];
  const out = path.join(cwd, "run");
  vi.spyOn(process, "cwd").mockReturnValue(cwd);
  let [lock, theirs] = [];
  const onAnswer = async () => {
    lock = intrude(out);
    theirs = contentsOf(out);
  };
  const { folder } = await withNotices(
    (text) => printed.push(text),
    () => solveCommand({ ...CELL, out: "run", force: true, onAnswer }),
  );
  expect(contentsOf(out)).toEqual(theirs);
  lock?.release();
  expect(folder).toMatch(/^reports.solve-\d{4}/);
  expect(printed).toEqual([`run was taken while this command worked, so the files go to ${folder} instead.`]);
  expect(readCsv(cwd, folder, "exact.csv")).toHaveLength(1);
});

const NO_SUCH_PROCESS = 2 ** 30;

test.each([
  ["a dead process here", { pid: NO_SUCH_PROCESS }, true],
  ["a process whose start time is not known, while it beats", { birth: "" }, false],
  ["a reused number, with no start time to tell by", { birth: "", silent: true }, true],
  ["a container with this host's name, while it beats", { pid: NO_SUCH_PROCESS, space: "another" }, false],
  ["a container that has fallen silent", { space: "another", silent: true }, true],
  ["a dead process that left it empty on a full disk", { pid: NO_SUCH_PROCESS, space: "" }, true],
  ["a process that left it empty, while it beats", { birth: "", space: "" }, false],
])("the lock of %s", (_, other, isFree) => {
  const folder = scratch();
  const own = lockFolder(folder, "run");
  const [[name, text]] = Object.entries(contentsOf(folder));
  own.release();
  const { pid = process.pid, birth = name.split("_")[2], space = text, silent } = other;
  const theirs = `.claim_${pid}_${birth}_abc_${encodeURIComponent(os.hostname())}`;
  folderWith({ [theirs]: space }, folder);
  if (silent) fs.utimesSync(path.join(folder, theirs), 0, 0);
  if (isFree) lockFolder(folder, "run").release();
  else expect(() => lockFolder(folder, "run")).toThrow(`delete ${path.join("run", theirs)}`);
  expect(fs.readdirSync(folder)).toEqual(isFree ? [] : [theirs]);
});

test("an extension marks the old files as partial before it plays", async () => {
  drawPlots();
  const { folder } = await sweep({ ...SWEEP, out: scratch(), locale: "sv" });
  const seen = [];
  await resume(folder, { games: 300_000, onProgress: () => seen.push(contentsOf(folder)) });
  for (const name of ["report.html", "PARTIAL.txt", "charts/endings.svg"]) expect(seen[0][name]).toMatch(/partial/i);
  expect(Object.keys(contentsOf(folder))).toContain("sweep.sv.csv");
  expect(Object.keys(contentsOf(folder))).not.toContain("PARTIAL.txt");
});

test.each([
  [undefined, 3 * 65_536],
  ["2/3", 2 * 65_536],
])("a total that was raised too far can be lowered to what is played (shard %s)", async (shard, least) => {
  const { folder } = await sweep({ ...SWEEP, shard, out: scratch() });
  await resume(folder, { games: "3G", signal: AbortSignal.abort() });
  await expect(resume(folder, { games: least - 1 })).rejects.toThrow(`at least ${least.toLocaleString("en")}`);
  for (const games of [least, SWEEP.games]) {
    await resume(folder, { games });
    const straight = await sweep({ ...SWEEP, games, shard, out: scratch() });
    expect(contentsOf(folder)).toEqual(contentsOf(straight.folder));
  }
});

test.each([
  ["0::/\n", { "cpu.max": "150000 100000\n" }, 1.5],
  ["0::/a/b\n", { "a/cpu.max": "200000 100000\n", "a/b/cpu.max": "max 100000\n" }, 2],
  [
    "3:cpuset:/x\n2:cpu,cpuacct:/docker/1\n",
    { "cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n" },
    0.5,
  ],
  ["1:cpu:/\n", { "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n" }, Number.POSITIVE_INFINITY],
  ["", {}, Number.POSITIVE_INFINITY],
])("the CPU quota under the groups %j", (groups, files, cores) => {
  const root = folderWith({ "proc/self/cgroup": groups });
  folderWith(files, path.join(root, "sys/fs/cgroup"));
  expect(cpuQuota(root)).toBe(cores);
});

test("no more workers are started than can run", () => {
  expect([undefined, 1, "64"].map(parseWorkers)).toEqual([1, 1, 1]);
});

test("a full disk leaves no lock behind, and is no fault of the input", () => {
  const [out, { writeFileSync }] = [scratch(), fs];
  vi.spyOn(fs, "writeFileSync").mockImplementation((file) => {
    writeFileSync(file, "");
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  });
  expect(() => Folder.forNew("lab", { out })).toThrow(
    expect.objectContaining({ name: "Error", message: expect.stringContaining("no space") }),
  );
  expect(fs.readdirSync(out)).toEqual([]);
});

test("a file that cannot be read is said to be held open, and not to be the user's", async () => {
  const { folder: out } = await solve({ ...CELL, out: scratch() });
  const { readFileSync } = fs;
  vi.spyOn(fs, "readFileSync").mockImplementation((file, ...rest) => {
    if (path.basename(file) !== "exact.csv") return readFileSync(file, ...rest);
    throw Object.assign(new Error("resource busy or locked"), { code: "EBUSY" });
  });
  await expect(solve({ ...CELL, out, force: true })).rejects.toThrow(
    /exact.csv: resource busy or locked. If another program/,
  );
});

test("every file is flushed to the disk before it gets its name", async () => {
  const [written, renamed] = [vi.spyOn(fs.promises, "writeFile"), vi.spyOn(fs.promises, "rename")];
  await solve({ ...CELL, out: scratch() });
  const flushed = written.mock.calls.filter(([, , options]) => options?.flush).map(([file]) => file);
  expect(flushed.length).toBeGreaterThan(3);
  expect(renamed.mock.calls.map(([from]) => from)).toEqual(flushed);
});

test.each([false, true])(
  "of two checks with one file to write, each writes only its own rows (force: %s)",
  async (force) => {
    const out = path.join(scratch(), "marks.csv");
    const names = ["sample-games.txt", "sample-round.txt"];
    const ends = await Promise.allSettled(names.map((name) => check(`test/reference/${name}`, { out, force })));
    const succeeded = names.filter((_, index) => ends[index].status === "fulfilled");
    expect(succeeded).toHaveLength(force ? 2 : 1);
    expect(succeeded).toContain(path.basename(readCsv(out)[0].file));
    expect(fs.readdirSync(path.dirname(out))).toEqual(["marks.csv"]);
  },
);
