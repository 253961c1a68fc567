import fs from "node:fs";
import { expect, test } from "vitest";
import { tjugoett } from "../helpers/cli.ts";
import { inProcess } from "../helpers/in-process.ts";

test("prints the chart that the manual shows, within 80 columns, and writes nothing", async () => {
  const { code, stdout, stderr, cwd } = await tjugoett(["advise"]);
  expect([code, stderr, fs.readdirSync(cwd)]).toEqual([0, "", []]);
  expect(stdout).toMatch(/stand on 15 +42\.9806%\n.*43\.6218%/);
  expect(fs.readFileSync("docs/strategies.md", "utf8")).toContain(stdout.slice(0, stdout.indexOf("\n\nRules")));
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
  const args = ["advise", "--hand", "7 8", "--seen", "K K Q J 10"];
  expect((await inProcess(args)).stdout).toMatch(/^Hit: .* 7\.0382 .*Stand +25\.8587%.*Hit.* 32\.8968%/s);
  expect(JSON.parse((await inProcess([...args, "--json"])).stdout)).toMatchObject({
    stand: expect.closeTo(0.258586738245, 11),
    hit: expect.closeTo(0.328968286495, 11),
    advice: "hit",
  });
});

test("explains a hand that is over", async () => {
  expect(await inProcess(["advise", "--hand", "K Q"])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: "error: The hand K Q is already over: 25 is bust.\n",
  });
});
