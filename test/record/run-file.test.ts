import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { InputError, report, resume, solve, sweep } from "../../src/index.ts";
import { scratch } from "../helpers/cli.ts";

let good = "";

beforeAll(async () => {
  const { folder } = await sweep({ player: "15,16", dealer: "16,chase", games: 70_000, seed: 1, out: scratch() });
  good = fs.readFileSync(path.join(folder, "run.json"), "utf8");
});

const edited = (edit) => () => {
  const run = JSON.parse(good);
  edit(run);
  return JSON.stringify(run);
};
const set = (fields) => edited((run) => Object.assign(run, fields));

test.each([
  ["cut short", () => good.slice(0, good.length / 2), /cut short/],
  ["empty", () => "", /cut short/],
  ["another program's", () => '{"name": "x"}', /format must be 1/],
  ["from a newer format", set({ format: 5, version: "9.0.0" }), /format 5, from a newer tjugoett \("9.0.0"\)/],
  ["with a later rule", set({ rules: { jokers: 2 } }), /json uses the house rule "jokers".*upgrade/],
  ["without a seed", set({ seed: undefined }), /seed: /],
  ["without a rule", edited((run) => Reflect.deleteProperty(run.rules, "ace")), /rules.ace: /],
  ["with nine decks", edited((run) => Object.assign(run.rules, { decks: 9 })), /1 to 8/],
  ["with too many seats", set({ seats: 38 }), /1 to 37/],
  ["with more games than were played", set({ games: 80_000 }), /do not fit its games/],
  ["with a moved cursor", set({ blocks: 0 }), /do not fit its games/],
  ["with games missing", set({ shortBlock: null }), /marked complete, but games are missing/],
  ["with a changed count", edited((run) => run.tally.outcomes[1][0]++), /counts of cell 2 do not add up/],
  ["with a negative count", edited((run) => run.tally.seatWins[0].fill(-1)), /tally.seatWins.0.0: /],
  ["with a strategy less", edited((run) => run.players.pop()), /do not fit the grid/],
  ["with a mislabelled threshold", edited((run) => run.players[0].threshold--), /"15" plays as 14/],
  ["with changed odds", edited((run) => run.exact.outcomes[0].fill(0.5)), /do not add up to 1/],
])("a run.json %s is refused and left untouched", async (_, text, message) => {
  const folder = scratch();
  fs.writeFileSync(path.join(folder, "run.json"), text());
  for (const open of [resume, report]) {
    const error = await open(folder).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  }
  expect(fs.readdirSync(folder)).toEqual(["run.json"]);
  expect(fs.readFileSync(path.join(folder, "run.json"), "utf8")).toBe(text());
});

test("an oversized run.json is refused", async () => {
  const file = path.join(scratch(), "run.json");
  fs.writeFileSync(file, good);
  fs.truncateSync(file, 5e9);
  await expect(report(file)).rejects.toThrow("over the limit of 100 MB");
});

test("report makes a solution's files again, byte for byte, and resume declines it", async () => {
  const { folder } = await solve({ player: "14-16", dealer: "16,chase", out: scratch() });
  const copy = scratch();
  fs.copyFileSync(path.join(folder, "run.json"), path.join(copy, "run.json"));
  await report(copy);
  expect(fs.readdirSync(copy, { recursive: true })).toEqual(fs.readdirSync(folder, { recursive: true }));
  for (const name of ["exact.csv", "dealer.csv", "report.html"]) {
    expect(fs.readFileSync(path.join(copy, name), "utf8")).toBe(fs.readFileSync(path.join(folder, name), "utf8"));
  }
  await expect(resume(copy)).rejects.toThrow("no games to resume");
});
