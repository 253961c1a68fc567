// Each command that we suggest is pasted into a shell, and must answer the question that was asked.

import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { commandLine } from "../../src/cli/output.ts";
import { advise } from "../../src/index.ts";
import { readCsv, scratch, testWithSh, tjugoett } from "../helpers/cli.ts";
import { contentsOf, folderWith } from "../helpers/folders.ts";
import { inProcess } from "../helpers/in-process.ts";
import { IS_THOROUGH } from "../helpers/machine.ts";
import { chartText } from "../helpers/runs.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

const sh = (line, options) => tjugoett([line], { command: ["sh", "-c"], ...options });

/** Lets a shell split a line into its words, and runs the command with them. */
async function paste(line, { cwd }) {
  const { stdout } = await sh(`tjugoett() { printf '%s\\0' "$@"; }; ${line}`, { cwd });
  return inProcess(stdout.split("\0").slice(0, -1), { cwd });
}

const suggested = (text, command) => new RegExp(`tjugoett ${command} [^<\\n]*`).exec(text)[0];
const CHARTS = { "mine/house.csv": chartText(17, 18), "house.csv": chartText(10, 12) };

testWithSh("advise is pointed to the run's own dealer, even when the chart has gone", async () => {
  const cwd = folderWith(CHARTS);
  const expected = await advise({ dealer: path.join(cwd, "mine/house.csv") });
  const out = "-Åsa's run, $1";
  const solved = await inProcess(["solve", "--player", "15", "--dealer", "mine/house.csv", `--out=${out}`], { cwd });
  fs.rmSync(path.join(cwd, "mine"), { recursive: true });
  const reported = await inProcess(["report", `./${out}/run.json`], { cwd });
  expect(suggested(reported.stdout, "advise")).toBe(suggested(solved.stdout, "advise"));
  const page = contentsOf(cwd)[`${out}/report.html`].replace(/<\/?span[^>]*>/g, "");
  for (const [text, place] of [
    [solved.stdout, cwd],
    [page.replaceAll("DIR", "."), path.join(cwd, out)],
  ]) {
    const { stdout } = await paste(`${suggested(text, "advise")} --json`, { cwd: place });
    expect(JSON.parse(stdout)).toEqual(expected);
  }
});

testWithSh("a small table's solve is for the same charts, which may have one name", async () => {
  const cwd = folderWith(CHARTS);
  const grid = ["--player", "14-15,house.csv", "--dealer", "mine/house.csv"];
  const { stdout } = await inProcess(["sweep", ...grid, "--seats", "2", "--games", "100", "--out", "a,b"], { cwd });
  expect((await paste(`${suggested(stdout, "solve")} --out pasted`, { cwd })).code).toBe(0);
  await inProcess(["solve", ...grid, "--out", "typed"], { cwd });
  expect(readCsv(cwd, "pasted/exact.csv")).toEqual(readCsv(cwd, "typed/exact.csv"));
});

test("a chart's copy can be played from, goes with its run, and is kept once edited", async () => {
  const cwd = folderWith(CHARTS);
  const copy = "d/strategies-used/house.csv";
  const solve = async (dealer) =>
    (await inProcess(["solve", "--player", "15", "--dealer", dealer, "--out", "d", "--force"], { cwd })).code;
  expect([await solve("house.csv"), await solve(copy), await solve("16")]).toEqual([0, 0, 0]);
  expect(fs.existsSync(path.join(cwd, "d/strategies-used"))).toBe(false);
  await solve("house.csv");
  folderWith({ [copy]: CHARTS["mine/house.csv"] }, cwd);
  expect([await solve("house.csv"), await solve("16")]).toEqual([0, 0]);
  expect(contentsOf(cwd)["d/kept/strategies-used/house.csv"]).toBe(CHARTS["mine/house.csv"]);
});

// This starts npm twice. The tests below show the same without it.
test.runIf(IS_THOROUGH && process.platform !== "win32")(
  "the line that npm's user is given plays what was asked for",
  async () => {
    const cwd = scratch();
    const typed = `npm --prefix '${process.cwd()}' start --seed 7 --no-carry-pile -- --games 2 --json`;
    const { code, stderr } = await sh(typed, { cwd });
    expect(code).toBe(2);
    const pasted = await sh(/before the flags: (.*)/.exec(stderr)[1], { cwd, env: { npm_config_loglevel: "silent" } });
    expect(pasted.stdout).toBe((await inProcess("play --seed 7 --games 2 --json".split(" "))).stdout);
  },
);

/** Runs the command line as a package manager's script does. */
function asScript(agent, settings, line, platform = "linux") {
  const cwd = fs.realpathSync(folderWith({ "run/notes.txt": "" }));
  vi.spyOn(process, "argv", "get").mockReturnValue(["node", path.join(cwd, "scripts/start.js")]);
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  vi.stubEnv("npm_package_name", "tjugoett");
  vi.stubEnv("npm_config_user_agent", `${agent}/11`);
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(`npm_config_${name}`, value);
  return inProcess(line.split(" "), { cwd });
}

test.each([
  [{ seed: "7" }, "sweep", "npm run sweep -- --seed 7"],
  [{ carry_pile: "" }, "sweep", "npm run sweep -- --no-carry-pile"],
  [{ carry_pile: "true" }, "sweep", "npm run sweep -- --carry-pile"],
  [{ seed: "true" }, "sweep 7 --games 100", "npm run sweep -- --seed 7 --games 100"],
  [{ player: "true" }, "solve 14 15", "npm run solve -- --player 14 15"],
  [{ player: "14\n\n15" }, "solve", "npm run solve -- --player 14 --player 15"],
  [{ games: "true" }, "resume 5M run", "npm run resume -- run --games 5M"],
  [{ games: "true", seed: "true" }, "sweep 7 100", 'one -- before the first flag, which in PowerShell is "--".'],
  [
    {},
    "advise natural=2",
    '"natural=2". Type the command again with one -- before the first flag, which in PowerShell is "--".',
  ],
  [{}, "check run skip=Round", 'one -- before the first flag, which in PowerShell is "--".'],
])("npm kept %j of %s", async (settings, line, remedy) => {
  const { code, stderr } = await asScript("npm", settings, line);
  expect([code, stderr.slice(-remedy.length - 1)]).toEqual([2, `${remedy}\n`]);
});

test.each(["solve -- --player 15 --dealer 16", "solve --player 15 --dealer 16"])("pnpm run %s", async (line) => {
  expect((await asScript("pnpm", {}, line)).stdout).toContain("  pnpm run advise --dealer 16\n");
});

test("commands are quoted for the shell that is in use", () => {
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  vi.stubEnv("PROMPT", "$P$G");
  expect(commandLine("resume", ["my $run"])).toBe('tjugoett resume "my $run"');
  vi.stubEnv("PROMPT", "");
  expect(commandLine("resume", ["my $run"])).toBe('tjugoett resume "my `$run"');
  vi.stubEnv("MSYSTEM", "MINGW64");
  expect(commandLine("resume", ["my $run"])).toBe("tjugoett resume 'my $run'");
});

test.runIf(process.platform === "linux").each([
  ["true", /^Opening .*report\.html\n$/],
  ["false", /^No browser could be started .*report\.html yourself\.\n$/],
])("--open with the browser `%s`", async (browser, message) => {
  const env = { BROWSER: browser, DISPLAY: "", WAYLAND_DISPLAY: "", XDG_CURRENT_DESKTOP: "X-Generic" };
  expect(await tjugoett(["advise", "--rules", "ochko", "--open"], { env })).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(message),
  });
});

test("too many workers earn a notice", async () => {
  const { stdout, stderr } = await inProcess("sweep --player 15 --dealer 16 --games 1M --workers 64".split(" "));
  expect(stderr).toBe("Using 1 worker, not 64: no more can run at once here.\n");
  expect(stdout).toContain("(1 worker,");
});

test("under npm on Windows, the remedy suits both cmd.exe and PowerShell", async () => {
  vi.stubEnv("PROMPT", "$P$G");
  const { stderr } = await asScript("npm", { player: "8,15" }, "sweep", "win32");
  expect(stderr).toContain('npm run sweep "--" --player "8,15"\n');
});

test("a folder that looks like a flag is suggested as a path", async () => {
  const { stdout } = await inProcess(
    "sweep --player 15 --dealer 16 --games 100 --seed 1 --shard 1/2 --out=-a".split(" "),
  );
  expect(stdout).toContain("tjugoett merge ./-a ");
});
