import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/game/rules.ts";
import { labelCharts } from "../../src/node/local-files.ts";
import { InputError } from "../../src/support/input-error.ts";
import { scratch } from "../helpers/cli.ts";
import { readStrategies, readStrategy } from "../helpers/options.ts";

const labelsOf = (list) => readStrategies(list, "dealer", DEFAULT_RULES).map((strategy) => strategy.label);

function chartFile(name) {
  const file = path.join(scratch(), name);
  fs.writeFileSync(file, "hand,action\n4-14,hit\n15-20,stand\n");
  return file;
}

describe("a list of strategies", () => {
  test.each([
    ["8,12-14,chase", ["8", "12", "13", "14", "chase"]],
    [" 21 , 1 ,CHASE,", ["21", "1", "chase"]],
    ["12 – 13,07", ["12", "13", "7"]],
    ["15,14-16,chase,chase", ["15", "14", "16", "chase"]],
    [15, ["15"]],
    [
      [15, "8,9", "17-17"],
      ["15", "8", "9", "17"],
    ],
  ])("%j", (list, labels) => expect(labelsOf(list)).toEqual(labels));

  test.each([
    ...["22", "0", "1.5", "abc", "-3", "12-22", "12-", 1.5, Number.NaN, null].map((value) => [
      value,
      `\`player\` takes a threshold from 1 to 21, a range such as 12-18, or the file of a strategy chart, not "${value}".`,
    ]),
    ["18-12", 'A range in `player` must go from low to high: write 12-18, not "18-12".'],
    ["", "but none was given"],
    [[], "but none was given"],
    ["chase", "Only the dealer can chase"],
    ["15,absent.csv", "`player` names the strategy chart absent.csv, but there is no such file."],
  ])("refuses %j", (list, message) => {
    const read = () => readStrategies(list, "player", DEFAULT_RULES);
    expect(read).toThrow(InputError);
    expect(read).toThrow(message);
  });

  test("mixes charts with thresholds, and keeps a file once however it is named", () => {
    const file = chartFile("mine.csv");
    expect(labelsOf(`8,${file},9,${path.dirname(file)}/./mine.csv`)).toEqual(["8", "mine", "9"]);
  });

  test("does not split the name of a file at its comma", () => {
    expect(labelsOf([chartFile("bold, then safe.csv"), 8])).toEqual(["bold, then safe", "8"]);
  });

  test("holds frozen values", () => {
    const [chart, ...others] = readStrategies([chartFile("mine.csv"), 8, "chase"], "dealer", DEFAULT_RULES);
    expect([chart, chart.columns, chart.rows, chart.rows["hard 9"], ...others].every(Object.isFrozen)).toBe(true);
  });

  test("is refused where one strategy is wanted", () => {
    expect(readStrategy("15", "player", DEFAULT_RULES).threshold).toBe(15);
    expect(() => readStrategy("15-16", "player", DEFAULT_RULES)).toThrow(
      '`player` takes one strategy here, not "15-16"',
    );
  });
});

test.each([
  ["plain names", ["charts/mine.csv", "=1+1.csv", "<b>.csv"], ["mine", "=1+1", "<b>"]],
  ["one name in two folders", ["x/a/mine.csv", "x/b/mine.csv"], ["a/mine", "b/mine"]],
  ["one name here and below", ["mine.csv", "old/mine.csv"], ["./mine", "old/mine"]],
  ["one path inside another", ["a/mine.csv", "b/a/mine.csv"], ["a/mine.csv", "b/a/mine"]],
  ["two extensions", ["mine.csv", "mine.txt"], ["mine.csv", "mine.txt"]],
  [
    "the names of other strategies",
    ["15.csv", "12-18.csv", "Chase.csv", "./16"],
    ["15.csv", "12-18.csv", "Chase.csv", "./16"],
  ],
  ["control characters", ["a\n.csv", "a\r.csv"], ["./a\ufffd.csv", "./a\ufffd.csv (2)"]],
])("labels charts with %s", (_, files, labels) => expect(labelCharts(files)).toEqual(labels));
