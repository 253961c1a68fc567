import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { compare, report, resume, solve, sweep } from "../../../src/index.ts";
import { readCsv, scratch } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";

const CELL = { player: 15, dealer: 16 };
const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");
const OLD = (name) => path.resolve("test/fixtures/format-1", name);

test("every combination is a run in its own folder, just as the plain command writes it", async () => {
  const [out, plain] = [scratch(), scratch()];
  const options = { ...CELL, games: 2000, seed: 5, locale: "sv" };
  const study = await sweep({ ...options, vary: ["courts=11/12/13,10/10/10", "seats=9-10"], out });
  expect(study.verdicts.map(({ run, courts, seats, seed }) => [run, courts, seats, seed])).toEqual([
    ["courts-11-12-13_seats-9", "11,12,13", 9, 5],
    ["courts-11-12-13_seats-10", "11,12,13", 10, 5],
    ["courts-10-10-10_seats-9", "10,10,10", 9, 5],
    ["courts-10-10-10_seats-10", "10,10,10", 10, 5],
  ]);
  await sweep({ ...options, seats: 9, rules: { courts: [10, 10, 10] }, out: plain });
  const files = fs.readdirSync(plain).filter((name) => name !== "charts");
  expect(files.map((name) => read(out, "courts-10-10-10_seats-9", name))).toEqual(
    files.map((name) => read(plain, name)),
  );
  expect(read(out, "compare.csv").split("\r\n")[0]).toBe(
    "run,decks,ace,courts,ties,five_cards,dealer_min_cards,carry_pile,two_aces,fixed_ace,pack,seats,seed,player,dealer,games,win_rate,std_error,ci_low,ci_high,exact_win_rate",
  );
  const [{ games, win_rate, ci_low }] = readCsv(plain, "sweep.csv");
  expect(readCsv(out, "compare.csv")[2]).toMatchObject({ decks: "1", carry_pile: "false", games, win_rate, ci_low });
  expect(read(out, "verdicts.sv.csv").split("\r\n")).toHaveLength(6);
  expect(read(out, "verdicts.sv.csv")).toMatch(/;15;0,4\d{11};/);
});

test("flags hold under each rule set, and the parts share a seed that is drawn", async () => {
  const args =
    "sweep --player 15 --dealer 16 --games 100 --vary rules=tjugoett,ochko --vary carry-pile=off --decks 2 --json";
  const { verdicts } = JSON.parse((await inProcess(args.split(" "))).stdout);
  expect(verdicts.map(({ decks, pack, seed }) => [decks, pack, seed])).toEqual([
    [2, 52, verdicts[0].seed],
    [2, 36, verdicts[0].seed],
  ]);
});

test("a study that is stopped loses nothing, and resume and report end on the same bytes", async () => {
  const [out, whole] = [scratch(), scratch()];
  const options = {
    lineup: "8,7x15",
    dealer: 16,
    settle: "0.1%",
    seed: 1,
    vary: { decks: [1, 2], ties: "dealer,player" },
  };
  const stopper = new AbortController();
  const stopped = await sweep({
    ...options,
    out,
    signal: stopper.signal,
    onProgress: (done, _, racing) => done === 1 && racing && stopper.abort(),
  });
  expect([stopped.complete, stopped.verdicts.map(({ partial }) => partial)]).toEqual([false, [false, true]]);
  const warning = /<p class="warning">.*/.exec(read(out, "report.html"))[0].replace(/<.*?>/g, "");
  expect(warning).toContain(
    "1 run, marked *, is unfinished. 2 runs have not started: decks-2_ties-dealer and decks-2_ties-player.",
  );
  // The two runs so far have one deck, which is no rule of the whole study.
  expect(read(out, "report.html")).toContain("In every run that has started:");
  expect(warning).toMatch(/To finish the work:npx --no-install tjugoett resume DIRType this page's commands/);
  const elsewhere = await inProcess(["compare", out, "--out", "both"]);
  expect(elsewhere.stdout).toMatch(/^Finish .* resume /m);
  expect(read(elsewhere.cwd, "both", "report.html").replace(/<.*?>/g, "")).toMatch(
    new RegExp(`resume \\S*${path.basename(out)}`),
  );
  await expect(resume(out, { games: 5 })).rejects.toThrow(/not a study/);
  expect((await inProcess(["resume", "./"], { cwd: out })).stdout).toMatch(/^With 8\/7x15 against 16/);
  await sweep({ ...options, out: whole });
  fs.rmSync(path.join(out, "compare.csv"));
  await report(out);
  for (const file of ["study.json", "compare.csv", "report.html", "decks-2_ties-player/run.json"])
    expect(read(out, file)).toBe(read(whole, file));
});

test("a study is replaced only by force, which leaves no old run behind and spares the user's files", async () => {
  const out = scratch();
  await solve({ ...CELL, vary: "decks=1,2,3", out });
  fs.writeFileSync(path.join(out, "decks-3", "notes.txt"), "mine");
  await expect(solve({ ...CELL, vary: "decks=1", out })).rejects.toThrow(/already holds/);
  const { verdicts } = await solve({ ...CELL, vary: "decks=1", rules: { ties: "player" }, out, force: true });
  expect(verdicts).toMatchObject([{ ties: "player", seed: null, player_ci_low: null }]);
  expect([fs.existsSync(path.join(out, "decks-2")), fs.readdirSync(path.join(out, "decks-3"))]).toEqual([
    false,
    ["notes.txt"],
  ]);
  await expect(compare([out], { out, force: true })).rejects.toThrow(/is being compared/);

  await expect(compare([path.join(out, "decks-1")], { out, force: true })).rejects.toThrow(/is being compared/);
  await resume(out, { locale: "nl" });
  expect(fs.readdirSync(path.join(out, "decks-1"))).toContain("exact.nl.csv");
  await solve({ ...CELL, rules: { decks: 7 }, out: path.join(out, "decks-1"), force: true });
  for (const open of [resume, report])
    await expect(open(out)).rejects.toThrow(/decks-1 holds another run than the study lists: they differ in rules/);

  const list = JSON.parse(read(out, "study.json"));
  list.parts[0].name = "../elsewhere";
  fs.writeFileSync(path.join(out, "study.json"), JSON.stringify(list));
  await expect(resume(out)).rejects.toThrow(/is not a valid study: parts.0.name/);
});

test.each([
  [{ vary: ["pack=52,32", "seats=1,37"] }, /With pack=32 seats=37: `seats` must be 1 to 23/],
  [{ vary: "decks=1,9" }, /With decks=9: `decks` must be/],
  [{ vary: ["seats=1-30", "decks=1-8"] }, /makes 240 combinations, and the limit is 200/],
  [{ vary: "seats=1-99999999999" }, /over 200 combinations/],
  [{ vary: "workers=1,2" }, /cannot vary "workers". The names are decks, .*, games, seed/],
  [{ vary: "games=10,100", games: 5 }, /`games` is both given and varied/],
  [{ vary: "games=10,100", settle: true }, /With games=10: .*`settle`/],
  [{ vary: "games=10,abc" }, /"abc"/],
  [{ vary: "seed=1-201" }, /200/],
  [{ vary: "courts=11,12,13" }, /with slashes, as in courts=11\/12\/13/],
  [{ vary: "two-aces=on" }, /not "on"/],
  [{ vary: { rules: [{ decks: 2 }] } }, /takes numbers, names and paths for rules/],
  [{ vary: "seats=2,3", lineup: "8,15" }, /`lineup` sets the number of seats/],
  [{ vary: "decks" }, /takes NAME=VALUES/],
  [{ vary: "decks=" }, /needs values for decks/],
  [{ vary: ["decks=1", "decks=2"] }, /names decks twice/],
  [{ vary: "decks=1,2", rules: { decks: 4 } }, /`decks` is both given and varied/],
  [{ vary: "decks=1,2", shard: "1/2", seed: 1 }, /does not go with `shard`/],
])("%j is refused before any work", async (options, message) => {
  const out = path.join(scratch(), "study");
  await expect(sweep({ ...CELL, ...options, out })).rejects.toThrow(message);
  expect(fs.existsSync(out)).toBe(false);
});

test("compare takes sweeps and solves of 0.1.0, with grids that do not match", async () => {
  const { code, stdout, cwd } = await inProcess([
    "compare",
    OLD("solved"),
    OLD("table"),
    OLD("carried-shard"),
    "--out",
    "both",
  ]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^PARTIAL RESULTS. 1 run, marked \*, is only part of a sweep/);
  expect(stdout).toContain("The runs tried different strategies");
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect(readCsv(cwd, "both", "compare.csv").map((row) => row.win_rate)).toEqual([
    ...readCsv(OLD("solved"), "exact.csv").map((row) => row.win_rate),
    ...["table", "carried-shard"].flatMap((name) => readCsv(OLD(name), "sweep.csv").map((row) => row.win_rate)),
  ]);
});

test.each([
  [[OLD("lone"), "docs"], /docs holds no run/],
  [[OLD("lone"), `${OLD("lone")}/run.json`], /A run is given twice: .*lone and .*lone/],
  [Array(201).fill(OLD("lone")), /up to 200 runs, not 201/],
  [[], /needs an array of the folders/],
])("comparison %# is refused by name", async (folders, message) => {
  await expect(compare(folders)).rejects.toThrow(message);
});

test("a study with no run begun names no files, and cannot be compared", async () => {
  const { folder } = await sweep({ ...CELL, vary: "seats=1,2", signal: AbortSignal.abort(), out: scratch() });
  expect((await inProcess(["report", folder])).stdout).toMatch(
    /^PARTIAL RESULTS. 2 runs have not started: seats-1 and seats-2.\nFinish .* resume .*\n\nNo games have been played yet.\n$/,
  );
  await expect(compare([folder])).rejects.toThrow(/No run of .* has started/);
});

const OMITTED = "source also has a face-up card and one dealer's hand for the table, which we leave out.";

test("solve says what we leave out of a rule set", async () => {
  const { stdout } = await inProcess("solve --player 15 --dealer 16 --rules ochko".split(" "));
  expect(stdout.replace(/\s+/g, " ")).toContain(OMITTED);
});

test("a study of two settings is grouped by the first, names each rate's dealer, and says what we leave out", async () => {
  const command = "solve --player 15,16 --dealer 16,17 --vary rules=tjugoett,ochko --vary decks=1,2 --out study";
  const { stdout, cwd } = await inProcess(command.split(" "));
  expect(stdout).toContain(`
         Player's  Toughest  Player          Dealer's
  Decks    safest    dealer    wins  Change    safest
tjugoett:
  1            15        16  42.98%                16
  2            15        16  42.91%   −0.07        16
ochko:
  1            16        17  43.11%                16
  2            16        17  43.12%   +0.01        17
`);
  for (const text of [stdout, read(cwd, "study", "report.html").replaceAll("&#39;", "'")])
    expect(text.replace(/\s+/g, " ")).toContain(OMITTED);

  fs.renameSync(path.join(cwd, "study", "rules-tjugoett_decks-1"), path.join(cwd, "home"));
  fs.renameSync(path.join(cwd, "study", "rules-tjugoett_decks-2"), path.join(cwd, "club"));
  const named = (await inProcess(["compare", "home", "club/", "--out", "both"], { cwd })).stdout;
  expect(named).toMatch(/^ {2}home +1 +15 +16 +42.98% +16\n {2}club +2 /m);
  expect(read(cwd, "both", "charts", "compare.vl.json")).toContain("club, decks 2");
});
