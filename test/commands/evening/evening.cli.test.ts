import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { evening as eveningInBrowser } from "../../../src/browser.ts";
import { evening } from "../../../src/index.ts";
import { readCsv, scratch, tjugoett } from "../../helpers/cli.ts";
import { contentsOf, folderWith } from "../../helpers/folders.ts";
import { inProcess } from "../../helpers/in-process.ts";
import { chartText } from "../../helpers/runs.ts";

const run = (line, options) => inProcess(line.split(" "), options);

test("the default evening answers first, in a dozen lines or so, and leaves its files in a dated folder", async () => {
  const { code, stdout, stderr, cwd } = await tjugoett(["evening", "--seed", "1"]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(
    /^Over 30 rounds a player loses 4\.2\d on average, and should bring 14\.\nOver 30 rounds the bank wins 21\.\d\d on average, and should bring 10\.\n/,
  );
  expect(stdout).toContain("self-check passed");
  const lines = stdout.trimEnd().split("\n");
  expect([lines.length <= 14, lines.filter((line) => line.length > 80)]).toEqual([true, []]);
  const [folder] = fs.readdirSync(path.join(cwd, "reports"));
  expect(Object.keys(contentsOf(path.join(cwd, "reports", folder))).sort()).toEqual([
    ".tjugoett.json",
    ...["evenings", "gains"].flatMap((name) => [`charts/${name}.svg`, `charts/${name}.vl.json`]),
    "evening.csv",
    "report.html",
  ]);
});

test("the sheet, the document and both libraries agree, and a locale's copy has its decimal sign", async () => {
  const { stdout, cwd } = await run(
    "evening --seats 2 --pays 21=1.25 --stakes 3 --evenings 3k --seed 2 --json --locale sv --out e",
  );
  const { folder, ...document } = JSON.parse(stdout);
  const options = { seats: 2, pays: { 21: 1.25 }, stakes: 3, evenings: "3k", seed: 2 };
  expect([await evening(options), await eveningInBrowser(options)]).toEqual([{ ...document, folder: null }, document]);
  const rows = readCsv(cwd, folder, "evening.csv");
  expect(Object.keys(rows[0]).join()).toBe("who,strategy,mean,std_error,sd,ahead,behind,low,median,high,bring");
  const asNumbers = ({ who, strategy, ...figures }) => ({
    ...{ who, strategy },
    ...Object.fromEntries(Object.entries(figures).map(([name, text]) => [name, expect.closeTo(Number(text), 11)])),
  });
  expect(document.results).toEqual(rows.map(asNumbers));
  expect(rows.map(({ who }) => who)).toEqual(["1", "2", "bank"]);
  expect(Object.values(rows[0]).slice(-4).join()).toMatch(/\d\.\d/);
  expect(contentsOf(cwd)["e/evening.sv.csv"]).not.toContain(".");
});

test.each([
  [2, {}, { A: 2, K: 2 }],
  [" 2 , e = 10 kn=3,", {}, { A: 10, J: 3, K: 2 }],
  ["A=4", {}, { A: 4, 7: 1 }],
  ["1-5", { player: 18 }, { A: 5, 7: 1, 8: 1 }],
  ["1–5,8=2", { pays: "natural=2,five-cards=2", rules: "tjugoett-home" }, { A: 5, 6: 1, 7: 5, 8: 2, 9: 1 }],
  ["1-5", { player: "18+count", rules: { carryPile: true } }, { A: 5, 7: 1 }],
])("the stakes %j, with %j", async (stakes, options, expected) => {
  expect((await evening({ stakes, ...options, evenings: 1, rounds: 1 })).stakes[0]).toMatchObject(expected);
});

test("in a line-up each seat stakes by its own strategy", async () => {
  const { stakes } = await evening({ lineup: "18,15", stakes: "1-5", evenings: 1 });
  expect(stakes.map(({ A }) => A)).toEqual([5, 1]);
  // Standing on soft 15 throws the ace's advantage away.
  expect((await run("evening --stakes 1-5 --evenings 1")).stdout).toContain(
    "1 on any first card, since none gains with 15",
  );
});

test.each([
  ["--stakes 0", /from 1 to 1000, not "0"\. Write 2 for a flat stake/],
  ["--stakes 1001", /not "1001"/],
  ["--stakes 2,A=1,000", /a thousand as 1000/],
  ["--stakes 1.5", /not "1.5"/],
  ["--stakes=-1", /not "-1"/],
  ["--stakes 1-", /not "1-"/],
  ["--stakes 5-1", /lower stake first/],
  ["--stakes 1,5", /only one stake with no rank.* 1-5/],
  ["--stakes 2,X=3", /names "X", but the pack's ranks are A 2 3/],
  ["--stakes 2,2=3 --rules ochko", /names "2", but the pack's ranks are A 6 7/],
  ["--stakes A=2,E=3", /names A twice/],
  ["--stakes A=", /not ""/],
  ["--rounds 1001", /from 1 to 1,000, such as 30/],
  ["--evenings 101M", /--evenings must be .* 100M, such as/],
  ["--seats 50", /--seats must be 1 to/],
  ["--player 14-16", /one strategy in --player, such as 15/],
  ["--player 14 --player 15", /one strategy in --player/],
  ["--dealer 16,chase", /one strategy in --dealer, such as 16/],
  ["--lineup 14,15 --lineup 15,16", /one line-up in --lineup/],
  ["--lineup 14,15 --player 15", /not both/],
  ["--pays 21=1.125", /at most two decimals, as in 21=1.25/],
  ["--seats 1 --player 15+count", /no earlier cards to count/],
])("evening %s is refused at once", async (flags, message) => {
  const { code, stderr, cwd } = await run(`evening ${flags}`);
  expect([code, stderr, fs.readdirSync(cwd)]).toEqual([2, expect.stringMatching(message), []]);
});

test("a mean that may be chance is not called a win or a loss", async () => {
  const { stdout } = await run("evening --evenings 5 --seed 1");
  expect(stdout.replace(/\s+/g, " ")).toMatch(
    /a player ends on \S+ on average, which may be chance.* With only 5 evenings/,
  );
});

test.each([
  ["--lineup 15,16 --evenings 3", /a spread that may be chance/],
  ["--lineup 15,21 --evenings 3k", /by strategy/],
  ["--lineup 15,17,15,17,15,17,15,17,15,17,15,17 --evenings 100", /Seats 1, 3, 5, 7, 9, 11 /],
  ["--seats 1 --rounds 1 --stakes 1,A=100 --evenings 1k", /too little to put up your highest stake/],
  ["--pays 21=3,bank-natural=1.01 --stakes 1000 --rounds 1000 --evenings 300", /the bank loses [\d,]+,000 on average/],
])("the summary of evening %s fits 80 columns, and claims no more than it knows", async (flags, claim) => {
  const { stdout } = await run(`evening ${flags} --seed 1 --out e`);
  expect(stdout.replace(/\s+/g, " ")).toMatch(claim);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("a chart's label stays text, and the page's command plays its copy", async () => {
  const cwd = folderWith({ "=1+1.csv": chartText(14, 18) });
  await run("evening --player ./=1+1.csv --stakes 1-3,K=2 --pays tie=0 --evenings 100 --seed 1 --out a", { cwd });
  const files = contentsOf(cwd);
  expect(files["a/evening.csv"]).toContain("\n1,'=1+1,");
  const words = [.../<pre id="repeat">.*/.exec(files["a/report.html"])[0].matchAll(/<span[^>]*>([^<]*)/g)];
  const args = words.slice(2).map(([, word]) => word.replaceAll("&#34;", "").replace("DIR", "a"));
  await inProcess([...args, "--out", "b"], { cwd });
  expect(contentsOf(cwd)["b/evening.csv"]).toBe(files["a/evening.csv"]);
});

test("an evening replaces another result only by force, and one that is stopped writes nothing", async () => {
  const out = scratch();
  await evening({ evenings: 10, out });
  const before = contentsOf(out);
  await expect(evening({ evenings: 10, out })).rejects.toThrow(/force/);
  const stopper = new AbortController();
  const stopped = evening({
    out,
    force: true,
    signal: stopper.signal,
    onProgress: (played) => played > 0 && stopper.abort(),
  });
  await expect(stopped).rejects.toMatchObject({ name: "AbortError" });
  expect(contentsOf(out)).toEqual(before);
});
