import fs from "node:fs";
import { expect, test } from "vitest";
import { scratch, tjugoett } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";

test("prints the chart that the manual shows, within 80 columns, and writes nothing", async () => {
  const { code, stdout, stderr, cwd } = await tjugoett(["advise", "--quiet"]);
  expect([code, stderr, fs.readdirSync(cwd)]).toEqual([0, "", []]);
  expect(stdout).toMatch(/stand on 15 +42\.98%\n.*43\.62%/);
  expect(fs.readFileSync("docs/strategies.md", "utf8")).toContain(stdout.slice(0, stdout.indexOf("\n\nFor a pocket")));
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("takes the house rules, and prints one JSON document", async () => {
  const { stdout, cwd } = await inProcess(
    "advise --dealer chase --ties player --save-chart best.csv --json".split(" "),
  );
  const advice = JSON.parse(stdout);
  expect(advice).toMatchObject({ dealer: "chase", rules: { ties: "player" }, chart_file: "best.csv", folder: null });
  expect(advice.threshold_win_rate).toBeLessThan(advice.chart_win_rate);
  expect(advice.chart_win_rate).toBeLessThan(advice.perfect_win_rate);
  expect(fs.readdirSync(cwd)).toEqual(["best.csv"]);
});

test("advises on a hand (hand-odds.csv)", async () => {
  const args = ["advise", "--hand", "7", "8", "--seen", "K K Q J 10"];
  const { stdout } = await inProcess(args);
  expect(stdout).toMatch(/^Hit: .* 7\.0 .*Stand +25\.9%.*Hit.* 32\.9%.*busts 46\.7%/s);
  expect(stdout.trimEnd().split("\n").length).toBeLessThanOrEqual(6);
  expect(JSON.parse((await inProcess([...args, "--json"])).stdout)).toMatchObject({
    stand: expect.closeTo(0.258586738245, 11),
    hit: expect.closeTo(0.328968286495, 11),
    advice: "hit",
  });
});

test("gives the chart for the pile that is left (seen-cards.csv)", async () => {
  const advice = JSON.parse((await inProcess(["advise", "--seen", "K K Q J 10", "--json"])).stdout);
  expect(advice).toMatchObject({ seen: ["K", "K", "Q", "J", "10"], perfect_win_rate: expect.closeTo(0.4548691695, 9) });
});

test("explains a hand that is over", async () => {
  expect(await inProcess(["advise", "--hand", "K Q"])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: "error: The hand K Q is already over: 25 is bust.\n",
  });
});

test("says what its chart is sure of against any dealer", async () => {
  expect((await inProcess(["advise"])).stdout).toContain("This chart wins at least 43.38% against any dealer who sees");
});

test("speaks of no soft hands where an ace has one value", async () => {
  const cwd = scratch();
  fs.writeFileSync(`${cwd}/mine.csv`, "hand,2+\n4-15,h\n16+,s");
  for (const more of ["--out a", "--dealer mine.csv --out b", "--hand A,7"]) {
    const { code, stdout } = await inProcess(`advise --rules ochko ${more}`.split(" "), { cwd });
    expect([code, stdout.match(/soft|hard/i)]).toEqual([0, null]);
  }
  for (const out of ["a", "b"]) {
    expect(fs.readFileSync(`${cwd}/${out}/report.html`, "utf8").split("<body>")[1]).not.toMatch(/soft|hard/i);
  }
});

test("explains a hand that makes 21 on the way in any order", async () => {
  expect(await inProcess(["advise", "--two-aces", "player", "--hand", "A A 7"])).toMatchObject({
    code: 2,
    stderr:
      "error: No game comes to the hand A A 7: in whatever order its cards are dealt, it makes 21 before the last one.\n",
  });
});
