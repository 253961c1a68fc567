// Users' programs and bookmarks rely on the names that the manual shows. A document may gain fields. A name goes only
// with an upgrade step in CHANGELOG.md.
import { expect, test } from "vitest";
import { readAddress } from "../../src/commands/lab/address.ts";
import { folderWith } from "../helpers/folders.ts";
import { inProcess } from "../helpers/in-process.ts";

const CELL = "--player 15 --dealer 16";
const RATE = "games,wins,win_rate,std_error,ci_low,ci_high";
const inEach = (list, names) => names.split(",").map((name) => `${list}.${name}`);

test.each([
  [
    `sweep ${CELL} --games 1k`,
    ["complete", "folder", "self_check.passed", "verdict.player.strategy", "verdict.player.win_rate"],
    inEach("cells.0", `player,dealer,${RATE},exact_win_rate,player_21,tie`),
    inEach("contenders.0", "player,dealer,best,gap,std_error,ci_low,ci_high"),
  ],
  [
    "sweep --player 15,15+count --dealer 16 --seats 2 --games 1k",
    ["counting_gains.0.gain"],
    inEach("by_seat.0", `player,dealer,seat,${RATE}`),
  ],
  [
    `solve ${CELL}`,
    ["rules.pack", "rules.decks", "verdict.player.strategy", "cells.0.win_rate"],
    inEach("dealer_endings.0", "dealer,ends_on,probability"),
  ],
  [
    `solve ${CELL} --vary decks=1,2`,
    inEach("cells.0", "run,decks,seats,seed,player,dealer,games,win_rate,std_error,ci_low,ci_high,exact_win_rate"),
    inEach("verdicts.0", "run,player,player_win_rate,player_ci_low,dealer,dealer_ci_high,too_close_to_call,partial"),
  ],
  ["advise", ["pays", "chart", "threshold", "perfect_win_rate", "gains"]],
  ["advise --hand 7 8", ["advice", "stand", "hit"]],
  ["equilibrium --rules ochko", ["lower", "upper", "value", "proven", "by_dealer_sees.total.proven"]],
  ["play --seed 1", ["games.0.outcome"]],
  ["check games.txt", ["rules", "csv_file", "files.0.findings", "files.0.verdict"]],
  ["kwatro check DG2 VO3 CB1", ["cards", "valid", "faults", "completion", "vorm", "kleur", "getal"]],
])("%s --json has its documented fields", async (line, ...fields) => {
  const cwd = folderWith({ "games.txt": "Player #1: 6♣ 7♥ 2♣ (15)\nDealer   : 9♥ J♠ (20)\nDealer wins!\n" });
  const document = JSON.parse((await inProcess([...line.split(" "), "--json"], { cwd })).stdout);
  for (const field of fields.flat()) expect(document).toHaveProperty(field);
});

// run-page.browser.test.ts opens `report.html#player=17&dealer=16`.
test.each([
  ...["odds", "hand", "practise", "strategy", "check"].map((view) => [`view=${view}`, { view }]),
  ["rules=ochko&decks=2&fixed-ace=false", { rules: { pack: 36, decks: 2, fixedAce: false } }],
  ["player=17&dealer=16", { player: "17", dealer: "16" }],
  ["against=chase", { against: "chase" }],
  ["dealing=15", { dealing: "15" }],
  ["hand=7.8&seen=K.10", { hand: ["7", "8"], seen: ["K", "10"] }],
  [
    "chart=h15ssh.s18shh_2.3.4_",
    {
      chart: {
        columns: [2, 3, 4],
        rows: { "hard 15": ["stand", "stand", "hit"], "soft 18": ["stand", "hit", "hit"] },
      },
    },
  ],
])("the lab opens at #%s", (address, state) => {
  expect(readAddress(`#${address}`)).toMatchObject({ state, faults: [] });
});
