import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";
import { USER_FILES } from "../../../src/node/user-files.ts";
import { MOST_CHART_BYTES, readChart } from "../../../src/notation/chart/read-chart.ts";
import { chartSheet } from "../../../src/notation/chart/write-chart.ts";
import { csvText } from "../../../src/notation/csv.ts";
import { makeRules } from "../../../src/notation/house-rules.ts";
import { choicesOf } from "../../../src/strategy/chart.ts";
import { stands } from "../../../src/strategy/strategy.ts";
import { InputError } from "../../../src/support/input-error.ts";
import { anyChart, anyRules } from "../../helpers/arbitraries.ts";
import { scratch } from "../../helpers/cli.ts";

const file = path.join(scratch(), "mine.csv");

function read(contents, rules = DEFAULT_RULES, side = "player") {
  fs.writeFileSync(file, contents);
  return readChart(file, USER_FILES.read(file, MOST_CHART_BYTES), "mine", side, rules);
}

const playOf = (chart, rules = DEFAULT_RULES) =>
  choicesOf("player", rules).map((hand) => stands(chart, hand, "player", rules));
const playBy = (rule) => choicesOf("player", DEFAULT_RULES).map(rule);

/** The sample stands from these totals, with 2, 3 and 4 cards. */
const LEAST = { hard: [15, 16, 17], soft: [18, 19, 21] };
const SAMPLE_PLAY = playBy(({ total, soft, cards }) => total >= LEAST[soft ? "soft" : "hard"][cards - 2]);

const rowsOf = (kind, from) =>
  Array.from({ length: 21 - from }, (_, step) => {
    const actions = LEAST[kind].map((least) => (from + step < least ? "hit" : "stand"));
    return `${kind} ${from + step},${actions}\n`;
  }).join("");
const HEADER = "hand,2 cards,3 cards,4 cards\n";
const ROWS = rowsOf("hard", 4) + rowsOf("soft", 15);
const SAMPLE = HEADER + ROWS;

const eachLine = (change) => SAMPLE.trim().split("\n").map(change).join("\n");
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("a chart is read the same", () => {
  test.each([
    ["as it is", SAMPLE],
    ["with semicolons", SAMPLE.replaceAll(",", ";")],
    ["with tabs", SAMPLE.replaceAll(",", "\t")],
    ["with a sep= line", `sep=|\r\n${SAMPLE.replaceAll(",", "|")}`],
    ["with a quoted sep= line", `"sep=;"\n${SAMPLE.replaceAll(",", ";")}`],
    ["in UTF-8 with a byte-order mark", `\ufeff${SAMPLE}`],
    ["in UTF-16", utf16(`\ufeff${SAMPLE.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`)],
    ["in big-endian UTF-16", utf16(`\ufeff${SAMPLE}`).swap16()],
    ["in UTF-16 with no mark", utf16(SAMPLE)],
    ["in Windows-1252", Buffer.from(`Så spelar jag \x96 år 2\n${SAMPLE.replaceAll(" ", "\xa0")}`, "latin1")],
    ["with old Mac line ends", SAMPLE.replaceAll("\n", "\r")],
    ["with mixed line ends", eachLine((line, index) => (index % 2 ? `${line}\r` : line))],
    ["in capitals, with spaces", SAMPLE.toUpperCase().replaceAll(",", " ,  ").replaceAll("D 1", "D  1")],
    ["with every cell in quotes", SAMPLE.replace(/[^,\n]+/g, ' "$&"')],
    ["with each row saved as one cell", eachLine((line) => `"${line}"`)],
    ["with empty rows and columns", `\n,,,\n${eachLine((line) => `,${line.replace(",", ",,")},,\n,,`)}`],
    ["under a title full of commas", `Safe, sound, mine, 2, 3\n\n${SAMPLE.replaceAll(",", ";")}`],
    ["under a title that starts with a total", `21,my way\nDealer,16\n${SAMPLE}`],
    ["under a title with a stray quote", `"My chart\n${SAMPLE}`],
    ["with h, s and draw", SAMPLE.replaceAll("stand", "S").replaceAll("hit,", "h,").replaceAll("hit", "Draw")],
    ["with short column names", `,2,3,4+\n${ROWS}`],
    ["with long column names", `Total,two cards,3-card,4 or more cards\n${ROWS}`],
    ["with short hands", SAMPLE.replaceAll("hard ", "H").replace(/soft (\d+)/g, "$1 (soft)")],
    ["with bare totals for hard hands", SAMPLE.replaceAll("hard ", "")],
    ["with totals shown as decimals", SAMPLE.replaceAll(",", ";").replace(/hard (\d+)/g, "$1,00")],
    ["with columns in another order", eachLine((line) => line.split(",").reverse().join())],
    ["with row numbers", eachLine((line, index) => `${index || ""},${line}`)],
    ["with a column of notes", eachLine((line, index) => `${line},${index ? '"safe, mostly\nso far"' : "why"}`)],
    ["in sections, with a note below", `${HEADER}Hard\n${rowsOf("hard", 4)}Soft\n${HEADER}${rowsOf("soft", 15)}By Åsa`],
    [
      "with bare totals under headings",
      SAMPLE.replace("hand", "Hard")
        .replace("soft", "Soft hands:\nsoft")
        .replace(/(hard|soft) /g, ""),
    ],
    ["with a column for hard or soft", `type,${HEADER}${ROWS.replaceAll(" ", ",")}`],
    ["with a legend", `h,hit\n${SAMPLE}\nS,stand`],
    ["with a row given twice", `${SAMPLE}hard 20,s,s,s`],
    ["with hands that cannot occur", `${SAMPLE}hard 2,h,h,h\nsoft 13,s,s,s\n21,win\n22+,bust`],
    [
      "with blanks where no hand exists",
      SAMPLE.replace("hard 4,hit,hit,hit", "hard 4,hit,–").replace("soft 15,hit,hit,hit", "soft 15,hit"),
    ],
    [
      "with ranges",
      `${HEADER}≤14,h,h,h\n15,s,h,h\n16,s,s,h\n17+,s,s,s\nsoft 15–17,h,h,h\nsoft 18,s,h,h\nsoft 19-20,s,s,h`,
    ],
  ])("%s", (_, contents) => expect(playOf(read(contents))).toEqual(SAMPLE_PLAY));

  test("after it has been saved", () => {
    const holds = (chart, rules, locale) => {
      const saved = csvText(chartSheet(chart, rules), locale);
      expect(playOf(read(saved, rules), rules)).toEqual(playOf(chart, rules));
    };
    fc.assert(fc.property(anyChart, anyRules(), fc.constantFrom(undefined, "sv"), holds), { numRuns: 10 });
  });
});

describe("a short chart", () => {
  test.each([
    ["one column", "hand,2 cards\n4-14,hit\n15-20,stand"],
    ["a column of any name", "Dealer,,16\ntotal,what to do\n4-14,hit\n15-20,stand"],
    ["no header", "4-14,hit\n15-20,stand"],
  ])("with %s covers soft and longer hands", (_, contents) => {
    expect(playOf(read(contents))).toEqual(playBy(({ total }) => total >= 15));
  });

  test("lets a soft hand's own row overrule a bare total", () => {
    const play = playBy(({ total, soft }) => total >= 15 && !(soft && total === 16));
    expect(playOf(read("soft 16,hit\n4-14,hit\n15-20,stand"))).toEqual(play);
  });

  test("may give one column to several numbers of cards", () => {
    const play = playBy(({ total, cards }) => total >= 15 && cards < 4);
    expect(playOf(read("hand,2-3,4\n4-14,h,h\n15-20,s,h"))).toEqual(play);
  });
});

describe("a faulty chart gets its file, line and cause", () => {
  test.each(
    [
      [SAMPLE.replace("hard 4,hit", "hard 4,double"), ', line 2: "double" is no action.'],
      [
        `sep=,\n\n${SAMPLE.replace("hard 9,hit", "hard 9,hti")}`.replaceAll("\n", "\r\n"),
        ', line 9: "hti" is no action.',
      ],
      ["4-14,dra\n15-20,stanna", ', line 1: "dra" is no action.'],
      [SAMPLE.replace("hard 4", "hrad 4"), ', line 2: "hrad 4" is no hand.'],
      [SAMPLE.replace("hard 5", ""), ", line 3: the row names no hand."],
      [`${SAMPLE}14,stand,hit,hit`, ", line 25: this row and line 12 disagree about hard 14."],
      [
        SAMPLE.replace(/(hard 9|soft 17).*\n/g, ""),
        ", lines 2 to 22: there is no row for hard 9, soft 17, which the player",
      ],
      [SAMPLE.replace("hard 12,hit,hit", "hard 12,hit,"), ", line 10: hard 12 has no action for 3 cards."],
      [ROWS, ", line 1: a header must come first"],
      [`hand,2,3,A\n${ROWS}`, ', line 1: "A" is no number of cards.'],
      [`hand,2,3\n${ROWS}`, ", line 2: column 4 has an action, but no number of cards"],
      [`hand,2,3,3 cards\n${ROWS}`, ', line 1: the columns "3" and "3 cards" overlap.'],
      [`hand,2,4,5\n${ROWS}`, ", line 1: there is no column for 3 cards"],
      [
        `${HEADER}${rowsOf("hard", 4)}hand,4,3,2\n${rowsOf("soft", 15)}`,
        ", line 19: this header differs from the first.",
      ],
      [HEADER, " names no hands."],
      ["", " is empty."],
      ["PK\x03\x04xl/workbook.xml", " is a workbook. Save its sheet as CSV"],
      [Buffer.from("d0cf11e0a1b11ae1", "hex"), " is a workbook."],
      [SAMPLE.padEnd(1_000_001), " is over the limit of 1 MB."],
    ].map(([contents, message]) => ({ contents, message })),
  )("$message", ({ contents, message }) => {
    expect(() => read(contents)).toThrow(InputError);
    expect(() => read(contents)).toThrow(file + message);
  });

  test("with the rows that the house rules add", () => {
    expect(() => read(SAMPLE, makeRules({ dealerMinCards: 1 }), "dealer")).toThrow(
      "no row for hard 2, hard 3, soft 14,",
    );
  });
});
