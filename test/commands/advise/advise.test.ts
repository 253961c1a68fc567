import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { winsAmong } from "../../../src/game/outcome.ts";
import { advise } from "../../../src/index.ts";
import { solveGrid } from "../../../src/solver/solve.ts";
import { InputError } from "../../../src/support/input-error.ts";
import { scratch } from "../../helpers/cli.ts";
import { readStrategy } from "../../helpers/options.ts";

describe("each house rule changes the advice", () => {
  const usual = {};
  const figures = async (rules, dealer) => {
    const [chart, hand] = [await advise({ rules, dealer }), await advise({ rules, dealer, hand: "2 3" })];
    return [chart.chart_win_rate, chart.perfect_win_rate, hand.hit];
  };

  test.each([
    [{ decks: 2 }, 12],
    [{ ace: 11 }, 12],
    [{ courts: [10, 10, 10] }, 12],
    [{ ties: "player" }, 12],
    [{ fiveCards: "both" }, 16],
    [{ fiveCards: "dealer" }, 12],
    [{ fiveCards: "none" }, 12],
    [{ dealerMinCards: 1 }, 12],
  ])("%j", async (rules, dealer) => {
    usual[dealer] ??= await figures({}, dealer);
    for (const [index, figure] of (await figures(rules, dealer)).entries()) {
      expect(Math.abs(figure - usual[dealer][index])).toBeGreaterThan(1e-6);
    }
  });
});

describe("a saved chart", () => {
  test.each([
    [16, {}, undefined],
    ["chase", { fiveCards: "none", ties: "player" }, "sv"],
  ])("against %s solves to the very win rate that was advised", async (dealer, given, locale) => {
    const saveChart = path.join(scratch(), "best.csv");
    const { rules, chart_win_rate } = await advise({ dealer, rules: given, saveChart, locale });
    const [players, dealers] = [[readStrategy(saveChart, "player", rules)], [readStrategy(dealer, "dealer", rules)]];
    expect(winsAmong(solveGrid({ rules, players, dealers }).outcomes[0], rules)).toBe(chart_win_rate);
  });

  test("replaces a file only when forced", async () => {
    const saveChart = path.join(scratch(), "best.csv");
    fs.writeFileSync(saveChart, "mine");
    await expect(advise({ saveChart })).rejects.toThrow("already exists");
    expect(fs.readFileSync(saveChart, "utf8")).toBe("mine");
    await advise({ saveChart, force: true });
    expect(fs.readFileSync(saveChart, "utf8")).toMatch(/^hand,2 cards,3 cards,4 cards\r\nhard 4,hit,hit,hit\r\n/);
  });

  test("may go in the new folder of the pocket card, which is then replaced only when forced", async () => {
    const out = path.join(scratch(), "card");
    await advise({ out, saveChart: path.join(out, "mine.csv"), locale: "nl" });
    expect(fs.readdirSync(out).sort()).toEqual([
      ".tjugoett.json",
      "best-chart.csv",
      "best-chart.nl.csv",
      "mine.csv",
      "report.html",
    ]);
    await expect(advise({ out })).rejects.toThrow("`force`");
    await advise({ out, force: true });
    expect(fs.readdirSync(out).sort()).toEqual([".tjugoett.json", "best-chart.csv", "mine.csv", "report.html"]);
  });
});

test("the pocket card holds its CSV files, so that it can be mailed alone", async () => {
  const out = scratch();
  await advise({ rules: "ochko", out, locale: "sv" });
  const read = (file) => fs.readFileSync(path.join(out, file), "utf8");
  const links = [...read("report.html").matchAll(/<a download="(.*?)" href="data:text\/csv;base64,(.*?)">/g)];
  expect(links.map(([, file, data]) => [file, Buffer.from(data, "base64").toString()])).toEqual(
    ["best-chart.csv", "best-chart.sv.csv"].map((file) => [file, read(file)]),
  );
});

test.each([
  [{ rules: { carryPile: true } }, "`carryPile` has no exact solution"],
  [{ dealer: "15-17" }, "`dealer` takes one strategy"],
  [{ seen: "K", player: 15 }, "`seen` needs a hand"],
  [{ seen: "K K K K Q Q Q Q J J J J 10 10 10 10 9 9 9 9 8 8 8 8 7 7 7 7 6 6 6 6 5 5 5 5" }, "few"],
  [{ hand: "7 8" }, "`hand` writes no files"],
  [{ locale: "klingon!" }, "`locale`"],
  [{ saveChart: "" }, "`saveChart` needs the name of a file"],
  [{ saveChart: "test", force: true }, "it is a folder"],
  [{ saveChart: "absent/best.csv" }, "its folder is not there"],
])("%j is refused before anything is written", async (options, message) => {
  const parent = scratch();
  const error = await advise({ ...options, out: path.join(parent, "card") }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
  expect(fs.readdirSync(parent)).toEqual([]);
});
