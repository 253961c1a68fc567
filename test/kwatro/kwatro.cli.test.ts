import fs from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readCsv, scratch, tjugoett } from "../helpers/cli.ts";
import { inProcess } from "../helpers/in-process.ts";

const kwatro = (words) => inProcess(["kwatro", ...(Array.isArray(words) ? words : words.split(" "))]);

describe("kwatro lines", () => {
  test("prints the 912 kwatros and nothing else", async () => {
    const { code, stdout, stderr } = await kwatro("lines");
    const printed = stdout.split("\n");
    expect([code, stderr, printed.length]).toEqual([0, "", 913]);
    expect([printed[0], ...printed.slice(-2)]).toEqual(["CG1 - CG2 - CG3 - CG4", "KR1 - KR2 - KR3 - KR4", ""]);
  });

  test.each([
    ["--containing dg2 - dg3", "DG1 - DG2 - DG3 - DG4\n", ""],
    ["--from VO3,DG2 --length 2 --ordered", "DG2 - VO3\nVO3 - DG2\n", ""],
    ["--containing DG2 VO3 CG1", "", "two groen, one oranje"],
    ["--from DG2 VO3 CG1 KR4", "", "These cards hold no line of 4 cards."],
    ["--containing DG2 --from VO3 CB1 KR4", "", "--from does not have DG2"],
  ])("%s", async (flags, stdout, notice) => {
    expect(await kwatro(`lines ${flags}`)).toMatchObject({ code: 0, stdout, stderr: expect.stringContaining(notice) });
  });

  test("--json uses the names of lines.csv, also from before the subcommand", async () => {
    expect(JSON.parse((await kwatro("--json lines --containing DG2 VG3 CG1")).stdout)).toEqual([
      { card1: "CG1", card2: "DG2", card3: "VG3", card4: "KG4", vorm: "different", kleur: "same", getal: "different" },
    ]);
  });
});

describe("kwatro check", () => {
  test.each([
    [["DG2", "VO3", "CG1"], 1, "The colour (kleur) breaks the rule: two groen, one oranje.\n"],
    [["dg2 - vo3,", "Cb1"], 0, "KR4 (kruis, rood, 4) completes it.\n"],
  ])("%j exits with %i", async (codes, code, sentence) => {
    const stdout = expect.stringContaining(sentence);
    expect(await tjugoett(["kwatro", "check", ...codes])).toMatchObject({ code, stdout, stderr: "" });
  });

  test.each([
    ["CB1", 0, { valid: true, kleur: "different", faults: [], completion: "KR4" }],
    ["CG1", 1, { valid: false, kleur: "mixed", faults: [expect.stringContaining("two groen")], completion: null }],
  ])("--json for DG2 VO3 %s", async (third, exit, fields) => {
    const { code, stdout } = await kwatro(`check DG2 VO3 ${third} --json`);
    expect(code).toBe(exit);
    expect(JSON.parse(stdout)).toEqual({
      cards: ["DG2", "VO3", third],
      vorm: "different",
      getal: "different",
      ...fields,
    });
  });
});

test.each([
  ["check DG2 XG2", /"XG2" is not a card.*C cirkel.*G groen/s],
  ["lines --length 5", /from 2 to 4, not "5"/],
  ["line", /lines and check, not "line"/],
  ["--out here lines", /--out is a flag of kwatro itself/],
  ["--seed 1.5", /--seed must be a whole number/],
  ["--locale nowhere!", /--locale must be a language code/],
])("kwatro %s is refused, and leaves nothing", async (words, message) => {
  const { code, stdout, stderr, cwd } = await kwatro(words);
  expect([code, stdout, fs.readdirSync(cwd)]).toEqual([2, "", []]);
  expect(stderr).toMatch(message);
});

describe("kwatro alone", () => {
  const out = scratch();
  let summary = null;
  beforeAll(async () => {
    summary = await inProcess(["kwatro", "--seed", "1", "--locale", "nl", "--out", "."], { cwd: out });
  });

  test("prints the counts, the odds, the seed and the page, in 80 columns", () => {
    expect([summary.code, summary.stderr]).toEqual([0, ""]);
    expect(summary.stdout).toMatch(
      /3 +3,648 +21,888 +192 +1,152 +2,304 +171\n.*hand of 12 cards or more.*Seed +1 .*report\.html/s,
    );
    expect(summary.stdout).not.toMatch(/.{81}/);
  });

  test("writes its files", () => {
    expect(fs.readdirSync(out, { recursive: true }).sort().join(" ")).toBe(
      ".tjugoett.json charts charts/kinds.svg charts/kinds.vl.json charts/odds.svg charts/odds.vl.json " +
        "lines.csv lines.nl.csv odds.csv odds.nl.csv report.html",
    );
    const text = (name) => fs.readFileSync(path.join(out, name), "utf8");
    expect(text("lines.csv")).toMatch(
      /^card1,card2,card3,card4,vorm,kleur,getal\r\nCG1,CG2,CG3,CG4,same,same,different\r/,
    );
    expect(readCsv(out, "lines.csv")).toHaveLength(912);
    expect(text("odds.nl.csv")).toMatch(/^\ufeffcards;chance;ci_low;ci_high\r\n4;0,001\d+;/);
  });

  // Of the 635,376 fours, 912 are kwatros. Five cards hold at most one, so there are 912 × 60 of 7,624,512.
  const exact = [
    { cards: 4, chance: 912 / 635_376, trials: Number.POSITIVE_INFINITY, rounding: 0 },
    { cards: 5, chance: (912 * 60) / 7_624_512, trials: Number.POSITIVE_INFINITY, rounding: 0 },
  ];
  const simulated = readCsv("test/reference/kwatro-odds.csv").map((row) => ({
    cards: Number(row.cards),
    chance: Number(row.chance),
    trials: 20e6,
    rounding: 0.00005,
  }));

  // Four standard errors: one seed in 1,600 would fail one of the ten by chance.
  test.each([...exact, ...simulated])("$cards cards hold a kwatro with chance $chance", (known) => {
    const row = readCsv(out, "odds.csv").find(({ cards }) => Number(cards) === known.cards);
    const variance = known.chance * (1 - known.chance);
    const tolerance = 4 * Math.sqrt(variance / 1e6 + variance / known.trials) + known.rounding;
    expect(Math.abs(row.chance - known.chance)).toBeLessThan(tolerance);
    expect((row.ci_high - row.ci_low) / (2 * 1.96 * Math.sqrt(variance / 1e6))).toBeCloseTo(1, 1);
  });

  test("does not overwrite a report unasked", async () => {
    expect(await kwatro(["--out", out])).toMatchObject({ code: 2, stderr: expect.stringContaining("--force") });
  });

  test("--json gives the same odds for the same seed, and a dated folder", async () => {
    const { stdout, cwd } = await inProcess(["kwatro", "--seed", "1", "--json"]);
    const { seed, shuffles, counts, odds, folder } = JSON.parse(stdout);
    expect([seed, shuffles]).toEqual([1, 1e6]);
    expect(counts[2]).toEqual({
      cards: 4,
      lines: 912,
      ordered: 21_888,
      differing: [48, 288, 576],
      through_one_card: 57,
    });
    expect(odds.map(({ cards }) => cards)).toEqual(Array.from({ length: 21 }, (_, index) => index + 4));
    expect(folder).toMatch(/^reports.kwatro-\d{4}-/);
    expect(readCsv(cwd, folder, "odds.csv")).toEqual(readCsv(out, "odds.csv"));
  });
});
