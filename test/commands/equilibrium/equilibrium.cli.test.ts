import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import * as browser from "../../../src/browser.ts";
import { advise, equilibrium, sweep } from "../../../src/index.ts";
import { replyTo } from "../../../src/solver/best-reply.ts";
import { allHands } from "../../../src/solver/hand-graph.ts";
import { countByKind, freshPile } from "../../../src/solver/pile.ts";
import { listedPolicy, listObservations } from "../../../src/solver/policy.ts";
import { readCsv, scratch } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";

describe("equilibrium", () => {
  test("prints the figures that the manual gives, and writes charts that the kernel plays as the solver says", async () => {
    const { code, stdout, cwd } = await inProcess(["equilibrium", "--out", "game"]);
    expect(code).toBe(0);
    const figures = stdout.match(/\d+\.\d{2}%/g);
    expect(figures).toEqual(expect.arrayContaining(["43.43%", "43.38%", "43.37%", "39.63%"]));
    // The dealer's guarantee is the value again, rounded up.
    for (const figure of figures.filter((one) => one !== "43.44%"))
      expect(fs.readFileSync("docs/strategies.md", "utf8")).toContain(figure);
    expect(stdout).toMatch(
      /hard 16-20 +STAND\n +soft 15-17 +hit\n +soft 18-20 +STAND\n.*It is as safe as best\s+play/s,
    );
    const [player, dealer] = ["player", "dealer"].map((side) => path.join(cwd, "game", `${side}-chart.csv`));
    const [cell] = (await sweep({ player, dealer, games: "40M", seed: 1, workers: 1 })).cells;
    // The dealer's chart is the best reply to the player's.
    expect(cell.exact_win_rate).toBeCloseTo(0.4338245498, 10);
    expect(Math.abs(cell.win_rate - cell.exact_win_rate)).toBeLessThan(4 * cell.std_error);
  });

  test("writes strategies that prove the bounds, and replaces its own files only when forced", async () => {
    const out = scratch();
    const options = { rules: "ochko", dealerSees: "count" };
    const result = await equilibrium({ ...options, out, locale: "sv" });
    const { rules } = result;
    const rows = readCsv(path.join(out, "equilibrium.csv"));
    const guaranteeOf = (side, sight) => {
      const { hands } = allHands(side, rules);
      const places = new Map(hands.map((hand) => [hand.held.join(), hand.index]));
      const chances = listObservations(sight).map(() => new Float64Array(hands.length));
      for (const row of rows.filter((other) => other.side === side)) {
        chances[Number(row.sees)][places.get(countByKind(row.hand.split(" "), rules).join())] = row.stand_chance;
      }
      return replyTo(side, listedPolicy(sight, chances), { rules, pile: freshPile(rules), dealerSees: "count" })
        .winRate;
    };
    expect(guaranteeOf("player", "nothing")).toBeCloseTo(result.lower, 11);
    expect(guaranteeOf("dealer", "count")).toBeCloseTo(result.upper, 11);
    expect(await browser.equilibrium(options)).toEqual({ ...result, folder: null });
    await expect(equilibrium({ ...options, out })).rejects.toThrow("`force`");
    await equilibrium({ rules: "ochko", out, force: true });
    expect(fs.readdirSync(out).sort()).toEqual([
      ".tjugoett.json",
      "dealer-chart.csv",
      "equilibrium.csv",
      "player-chart.csv",
      "report.html",
    ]);
  });
});

describe("advise --player", () => {
  test("has the fields of the player's advice, and saves a chart that --dealer reads", async () => {
    const flags = ["--dealer-min-cards", "1", "--json"];
    const { stdout, cwd } = await inProcess([
      "advise",
      "--player",
      "12",
      "--save-chart",
      "d.csv",
      "--out",
      "card",
      ...flags,
    ]);
    const advice = JSON.parse(stdout);
    expect(Object.keys(advice)).toEqual(Object.keys(await advise()).filter((key) => key !== "by_first_card"));
    expect(advice).toMatchObject({ side: "dealer", player: "12", chart: { columns: expect.arrayContaining([1]) } });
    const solved = await inProcess(["solve", "--player", "12", "--dealer", "d.csv", ...flags], { cwd });
    expect(JSON.parse(solved.stdout).cells[0].win_rate).toBe(advice.chart_win_rate);
    expect(fs.readFileSync(path.join(cwd, "card/report.html"), "utf8")).toMatch(
      /as dealer.*a player who stands on 12/s,
    );
  });

  test("advises on a dealer's hand", async () => {
    const { stdout } = await inProcess(["advise", "--player", "15", "--hand", "K 7"]);
    expect(stdout).toMatch(/^Stand: .*against a player who stands on 15:\n +Stand +100\.0%/s);
    expect(await advise({ player: 15, hand: "2 2 2 2 3" })).toMatchObject({
      stand: expect.closeTo(1, 12),
      advice: "hit",
    });
  });
});

test.each([
  ["equilibrium --carry-pile", "--carry-pile has no exact solution"],
  ["equilibrium --dealer-sees cards", '--dealer-sees must be nothing, count or total, not "cards"'],
  ["advise --player 15 --dealer 16", "--player does not go with --dealer"],
  ["advise --player 21", "the dealer never plays"],
  ["advise --player chase", "chase"],
  ["advise --player 15 --five-cards dealer --hand 2,2,2,2,3", "five cards under 21 win"],
])("%s is refused before anything is written", async (line, message) => {
  const { code, stderr, cwd } = await inProcess(line.split(" "));
  expect([code, fs.readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain(message);
});
