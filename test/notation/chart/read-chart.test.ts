import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { terminal } from "../../../src/cli/output.ts";
import { adviceSummary } from "../../../src/commands/advise/advice-summary.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";
import { advise } from "../../../src/index.ts";
import { USER_FILES } from "../../../src/node/local-files.ts";
import { MAX_CHART_BYTES, readChart } from "../../../src/notation/chart/read-chart.ts";
import { chartSheet } from "../../../src/notation/chart/write-chart.ts";
import { csvText } from "../../../src/notation/csv.ts";
import { makeRules } from "../../../src/notation/house-rules.ts";
import { buildChart, getChoices } from "../../../src/strategy/chart.ts";
import { stands } from "../../../src/strategy/strategy.ts";
import { InputError } from "../../../src/support/input-error.ts";
import { anyChart, anyRules } from "../../helpers/arbitraries.ts";
import { scratch } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";

const file = path.join(scratch(), "mine.csv");

function read(contents, rules = DEFAULT_RULES, side = "player", onNotice = undefined) {
  fs.writeFileSync(file, contents);
  return readChart(file, USER_FILES.read(file, MAX_CHART_BYTES), "mine", side, rules, onNotice);
}

function noticesOf(contents) {
  const notices = [];
  read(contents, DEFAULT_RULES, "player", (text) => notices.push(text.replace(file, "")));
  return notices;
}

const playOf = (chart, rules = DEFAULT_RULES) =>
  getChoices("player", rules).map((hand) => stands(chart, hand, "player", rules));
const playBy = (rule) => getChoices("player", DEFAULT_RULES).map(rule);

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
function transposed(text) {
  const rows = text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows[0].map((_, place) => rows.map((row) => row[place])).join("\n");
}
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
    [
      "with stay, stick and twist",
      SAMPLE.replaceAll("hit", "Twist").replace("stand", "stay").replaceAll("stand", "stick"),
    ],
    [
      "in Swedish, with bounds in words",
      "Summa;två kort;tre kort;fyra eller fler\nHårda händer (utan ess)\nunder 15;dra;dra;dra\n15;stanna;dra;dra\n" +
        "16;stå;stå;dra\növer 16;nöjd;nöjd;nöjd\nMjuka händer: ess är 14\n15 till 17;dra;dra;dra\n18;stopp;dra;dra\n" +
        "19 eller mer;stanna;stanna;ta kort\nTjock;förlust;förlust;förlust",
    ],
    ["with hard or soft last", eachLine((line) => line.replace(/^(hard|soft) (.*)/, "$2,$1"))],
    [
      "as Markdown, with emphasis",
      eachLine(
        (line, index) =>
          `|${line.replaceAll(",", " | ").replace("stand", "**stand**")}|${index ? "" : "\n|:--|:-:|--:|---|"}`,
      ),
    ],
    ["transposed, with a title and a note", `My chart\n${transposed(SAMPLE)}\nSource:,my notes`],
    ["transposed, under a line of hard and soft", transposed(`,${HEADER}${ROWS.replaceAll(" ", ",")}`)],
    ["with notes in words that could be actions", eachLine((line, index) => `${line},${index ? "stay" : "motto"}`)],
    ["with a note that could be a heading", `Soft hands (ace counts 14) come last\n${SAMPLE.replaceAll("hard ", "")}`],
    ["with a note in quotes that ends in a number", `${SAMPLE}"Safe, 15"`],
    ["with rows for a bust in other words", `${SAMPLE}over 21,lose,lose,lose\nBust,lose,lose,lose`],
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
    ["a number in its header", "vs 16,action\n4-14,hit\n15-20,stand\nSource:,my notes"],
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
      [SAMPLE.replace("hard 4,hit", "hard 4,double"), ', line 2: "double" is not an action.'],
      [
        `sep=,\n\n${SAMPLE.replace("hard 9,hit", "hard 9,hti")}`.replaceAll("\n", "\r\n"),
        ', line 9: "hti" is not an action.',
      ],
      ["4-14,træk\n15-20,stå", ', line 1: "træk" is not an action.'],
      ["hand,2,3,4\n4-14,1,1,1\n15-20,0,0,0", ', line 2: "1" is not an action.'],
      [",2,3,4\n4-14,1,1,1\n15-20,0,0,0", ', line 2: "1" is not an action.'],
      [`${SAMPLE}"A,2",h,h,h`, ', line 25: "A,2" is not a hand.'],
      [`${SAMPLE}blød 15-17,træk`, ', line 25: "blød 15-17" is not a hand.'],
      [`${SAMPLE}blød,træk,træk,træk`, ', line 25: "blød" is not a hand.'],
      [`${SAMPLE},træk,træk,træk`, ', line 25: the row names no hand, only "træk".'],
      ["blød 15-17,træk\n4-14,hit\n15-20,stand", ', line 1: "blød 15-17" is not a hand.'],
      ["hand,2,3\nlow,hit,hit\nhigh,stand,stand", ', line 2: "low" is not a hand.'],
      ["hand 2 3\n4-14 hit hit", ', line 1: "hand 2 3" was read as one cell.'],
      [transposed(SAMPLE.replace("hard 9,hit,hit", "hard 9,hit,hti")), ', line 3, column 7: "hti" is not an action.'],
      [SAMPLE.replace("hard 4", "hrad 4"), ', line 2: "hrad 4" is not a hand.'],
      [SAMPLE.replace("hard 5", ""), ", line 3: the row names no hand, only"],
      [`${SAMPLE}14,stand,hit,hit`, ", line 25: this row and line 12 disagree about hard 14."],
      [
        SAMPLE.replace(/(hard 9|soft 17).*\n/g, ""),
        ", lines 2 to 22: there is no row for hard 9, soft 17, which the player",
      ],
      [SAMPLE.replace("hard 12,hit,hit", "hard 12,hit,"), ", line 10: hard 12 has no action for 3 cards."],
      [ROWS, ", line 1: the header is missing."],
      [`hand,2,3,A\n${ROWS}`, ', line 1: "A" is not a number of cards.'],
      [`hand,2,3\n${ROWS}`, ", line 2: column 4 has an action, but no number of cards"],
      [`hand,2,3,3-4\n${ROWS}`, ', line 1: the columns "3" and "3-4" overlap.'],
      [
        "Hard,2,3,,Soft,2,3\n4-14,H,H,,15-17,H,H\n15-20,S,S,,18-20,S,H",
        ", line 2: there are two hands. Two tables, such as hard and soft hands, must go one under the other",
      ],
      ["hard 4-14,hit,soft 15-17,hit\nhard 15-20,stand,soft 18-20,stand", ", line 1: there are two hands. Two tables"],
      ["total,2,3,2,3\n4-14,h,h,h,h\n15-20,s,s,h,s", ', line 1: the column "2" comes twice. Two tables'],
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

const CASES = "test/fixtures/charts";
const casesIn = (folder) => fs.readdirSync(path.join(CASES, folder));
const caseOf = (...parts) => fs.readFileSync(path.join(CASES, ...parts));
const BLACKJACK = /blackjack dealer's face-up card, which this game does not have.*"2 cards"/;

describe("charts as people write them", () => {
  test.each(casesIn("read"))("%s is the best chart, and no line is skipped", async (name) => {
    const { chart } = await advise();
    expect(playOf(read(caseOf("read", name)))).toEqual(playOf({ kind: "chart", ...chart }));
    expect(noticesOf(caseOf("read", name))).toEqual([]);
  });

  const CAUSES = {
    "digits-no-header.csv": "line 1: the header is missing.",
    "unknown-row.csv": 'line 4: "A2-A4" is not a hand.',
    "unknown-words.csv": 'line 4: "Blød 12-17" is not a hand.',
  };
  test.each(casesIn("refuse"))("%s is refused", (name) => {
    expect(() => read(caseOf("refuse", name))).toThrow(CAUSES[name] ?? BLACKJACK);
  });
});

describe("columns up to 10", () => {
  const wide = (header, row) => `${header}\n4-14,h,h,h,h,h,h,h,h,h\n15-20,${row}`;
  const BARE = "hand,2,3,4,5,6,7,8,9,10";
  const TURNS_AT_7 = "s,s,s,s,s,h,h,h,h";

  test.each([
    ["no action changes from 6 up", wide(BARE, "s,s,s,s,h,h,h,h,h")],
    ["they say cards", wide(BARE.replace(/\d+/g, "$& cards"), TURNS_AT_7)],
    ["they are under Cards held", wide(BARE.replace("hand", "Cards held"), TURNS_AT_7)],
    ["they stop at 9", wide("hand,1,2,3,4,5,6,7,8,9+", "s,s,s,s,s,s,h,h,h")],
  ])("are cards held if %s", (_, contents) => expect(read(contents).columns).toHaveLength(9));

  test.each([
    ["upright", wide(BARE, TURNS_AT_7)],
    ["transposed", transposed(wide(BARE, TURNS_AT_7))],
    ["in other words", wide(BARE, TURNS_AT_7).replaceAll(",s", ",stanna").replaceAll(",h", ",dra")],
  ])("are otherwise a dealer's card: %s", (_, contents) => expect(() => read(contents)).toThrow(BLACKJACK));
});

describe("skipped lines", () => {
  test("are named, but headings and rows from 21 up are not", () => {
    expect(noticesOf(`My \x1b[31mchart\n${HEADER}Hard\n${ROWS}21,win\n${HEADER}Source:,my notes`)).toEqual([
      ', line 1: skipped "My \ufffd[31mchart", which is not a row of the chart.',
      ', line 29: skipped "Source:, my notes", which is not a row of the chart.',
    ]);
  });

  test("are counted after the first twenty", () => {
    const notices = noticesOf(SAMPLE + "note\n".repeat(100_000));
    expect(notices.slice(20)).toEqual([": skipped 99,980 more lines."]);
  });
});

describe("what advise prints is read back", () => {
  test.each([
    ["by default", []],
    ["with one column", ["--five-cards", "none", "--dealer", "21", "--decks", "8"]],
    ["under a fixed ace", ["--rules", "ochko"]],
    ["with payouts", ["--pays", "natural=2,tie=0", "--seen", "K K Q"]],
  ])("%s", async (_, flags) => {
    const { chart, rules } = JSON.parse((await inProcess(["advise", "--json", ...flags])).stdout);
    const { stdout } = await inProcess(["advise", ...flags]);
    const under = makeRules(rules);
    expect(playOf(read(stdout, under), under)).toEqual(playOf({ kind: "chart", ...chart }, under));
  });

  test("when it goes on in a second table", async () => {
    const rules = makeRules({ decks: 8, fiveCards: "none" });
    const byTurns = buildChart("mine", "player", rules, ({ total, cards }) => ((total + cards) % 2 ? "hit" : "stand"));
    const advice = { ...(await advise()), rules, chart: byTurns };
    const text = adviceSummary(advice, { ...terminal(), dealerArgument: "16" });
    expect(text.match(/Cards held/g).length).toBeGreaterThan(1);
    expect(playOf(read(text, rules), rules)).toEqual(playOf(byTurns, rules));
  });
});

test("a dealer's chart may have a column for one card, printed or saved", () => {
  const rules = makeRules({ dealerMinCards: 1 });
  const chart = read(
    "  Cards held  1      2+\n  2-12  hit    hit\n  13-15  STAND  hit\n  16-20  STAND  STAND",
    rules,
    "dealer",
  );
  expect([chart.columns, chart.rows["hard 13"]]).toEqual([
    [1, 2],
    ["stand", "hit"],
  ]);
  expect(read(csvText(chartSheet(chart, rules, "dealer")), rules, "dealer")).toEqual(chart);
});

test.each([
  ["carriage returns", "\r".repeat(999_000)],
  ["one-cell lines", "a\n".repeat(499_000)],
  ["combining marks", "\u0301\u0316".repeat(249_000)],
  ["a wide line over many short ones", `${",".repeat(400_000)}15,20\n${"2,h\n".repeat(140_000)}`],
])("a megabyte of %s is refused", (_, contents) => expect(() => read(contents)).toThrow(InputError));

describe("in any of the manual's encodings", () => {
  const chart = "Hand;Två kort;Tre eller fler\nHård 4–14;Dra;Dra\nhård 15 – 20;“Stå”;Nöjd\nmjuk 15–20;stå;stå\n";
  const inWindows = chart.replaceAll("–", "\x96").replace("“", "\x93").replace("”", "\x94");
  const readBytes = (bytes) => readChart("f.csv", bytes, "f", "player", DEFAULT_RULES);

  test.each([
    ["Windows-1252", Buffer.from(inWindows, "latin1")],
    ["UTF-16", Buffer.from(`\ufeff${chart}`, "utf16le")],
  ])("a Swedish chart reads the same in %s", (_, bytes) => {
    expect(readBytes(bytes)).toEqual(readBytes(Buffer.from(chart)));
    expect(readBytes(bytes).rows).toMatchObject({ "hard 14": ["hit", "hit"], "hard 15": ["stand", "stand"] });
  });

  test("a picture is told so", () => {
    expect(() => readBytes(fs.readFileSync("docs/lab.png"))).toThrow("f.csv is not a text file");
  });
});
