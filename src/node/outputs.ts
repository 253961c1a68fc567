// The files that each command writes in a folder, with the signature by which each is recognised. A file that is not
// listed here is taken for the user's. A signature must go on fitting what earlier versions wrote.

import { OUTCOMES } from "../game/outcome.ts";
import { RUN_FILE } from "../record/run-json.ts";
import { STUDY_FILE } from "../record/study.ts";

export const PAGE_FILE = "report.html";
export const PARTIAL_FILE = "PARTIAL.txt";
export const LAB_FILE = "lab.html";

/** Files by their paths in the folder, each with a pattern that the start of its text fits. */
export type Signatures = Readonly<Record<string, RegExp>>;

/** Makes a CSV file's signature: its whole header, in any locale, and with any quotes that a spreadsheet has added. */
const csvSignature = (columns: string): RegExp =>
  new RegExp(`^\ufeff?"?${columns.replaceAll(",", '"?[,;]"?')}"?(\r?\n|$)`);

/** The signature of a page. Release 0.1.0 named no generator, but its pages all have this icon and title. */
const PAGE_SIGNATURE =
  /<meta name="generator" content="tjugoett\b|<link rel="icon" href="data:,">\n<title>(Partial: )?(Tjugoett|Kwatro)\b/;

const SVG_MARK = /^<svg data-generator="tjugoett"/;
const SPEC_MARK = /"usermeta":\s*\{\s*"generator":\s*"tjugoett"/;

/** Releases up to 0.2.0 did not sign their plots. Those are known by Vega's opening, our font and the colour of our ink. */
const OLD_SVG = /^<svg [^>]* class="marks"(?=.*"system-ui, ).*"#1d2126"/s;
const OLD_SPEC = /^\{"\$schema":"https:\/\/vega\.github\.io\/(?=.*"system-ui, ).*"#1d2126"/s;

/** The plots that releases up to 0.2.0 wrote. Any other is ours only with our mark. */
const ONCE_UNSIGNED = [
  "heatmap",
  "column",
  "row",
  "contenders",
  "accuracy",
  "seats",
  "dealer",
  "compare",
  "kinds",
  "odds",
];

function plotSignatures(...plots: string[]): Signatures {
  const signatures: Record<string, RegExp> = {};
  for (const plot of plots) {
    const signature = (mark: RegExp, old: RegExp): RegExp =>
      ONCE_UNSIGNED.includes(plot) ? new RegExp(`${mark.source}|${old.source}`, "s") : mark;
    signatures[`charts/${plot}.svg`] = signature(SVG_MARK, OLD_SVG);
    signatures[`charts/${plot}.vl.json`] = signature(SPEC_MARK, OLD_SPEC);
  }
  return signatures;
}

/** Tells whether a path in a folder is that of a plot. */
export const isPlotFile = (name: string): boolean => name.startsWith("charts/");

const CHART_SIGNATURE = csvSignature("hand(,\\d+(-\\d+|\\+)? cards)+");

const RATE_COLUMNS = "games,wins,win_rate,std_error,ci_low,ci_high";

/** The columns that describe a compared run. A later house rule may add one. */
const SETTING_COLUMNS = "run,decks,ace,courts(,\\w+)+,seats,seed";

/** The files of one command. */
export interface Output {
  readonly signatures: Signatures;
  /** Charts that people edit and play by. One stays in a folder until another takes its place. */
  readonly editable?: readonly string[];
  /** A file without which the editable charts are not ours, since a user might well choose their names. */
  readonly chartsOnlyBeside?: string;
}

/** Every command's files. */
export const OUTPUTS = {
  // A run also has copies of its charts, whose names come from the run.
  run: {
    signatures: {
      [RUN_FILE]: /^\{\s*"format":\s*\d+,\s*"(command|version)":/,
      [PAGE_FILE]: PAGE_SIGNATURE,
      [PARTIAL_FILE]: /^The results in this folder \(DIR\) are partial\./,
      "sweep.csv": csvSignature(`player,dealer,${RATE_COLUMNS},exact_win_rate,${OUTCOMES}`),
      "contenders.csv": csvSignature("player,dealer,best,gap,std_error,ci_low,ci_high"),
      "seats.csv": csvSignature(`player,dealer,seat,${RATE_COLUMNS}(,strategy)?`),
      "exact.csv": csvSignature(`player,dealer,win_rate,${OUTCOMES}`),
      "dealer.csv": csvSignature("dealer,ends_on,probability"),
      ...plotSignatures("heatmap", "column", "row", "losses", "endings", "contenders", "accuracy", "seats", "dealer"),
    },
  },
  study: {
    // A study shares the name of its page with a run, so that no folder comes to hold both.
    signatures: { [STUDY_FILE]: /^\{"format":\d+,"command":"(sweep|solve)","version":/, [PAGE_FILE]: PAGE_SIGNATURE },
  },
  compare: {
    signatures: {
      [PAGE_FILE]: PAGE_SIGNATURE,
      "compare.csv": csvSignature(
        `${SETTING_COLUMNS},player,dealer,games,win_rate,std_error,ci_low,ci_high,exact_win_rate`,
      ),
      "verdicts.csv": csvSignature(`${SETTING_COLUMNS},player,player_win_rate(,\\w+)+`),
      ...plotSignatures("compare"),
    },
  },
  advise: {
    signatures: { [PAGE_FILE]: PAGE_SIGNATURE, "best-chart.csv": CHART_SIGNATURE },
    editable: ["best-chart.csv"],
  },
  equilibrium: {
    signatures: {
      [PAGE_FILE]: PAGE_SIGNATURE,
      "player-chart.csv": CHART_SIGNATURE,
      "dealer-chart.csv": CHART_SIGNATURE,
      "equilibrium.csv": csvSignature("side,sees,hand,total,soft,cards,stand_chance"),
    },
    editable: ["player-chart.csv", "dealer-chart.csv"],
    chartsOnlyBeside: "equilibrium.csv",
  },
  check: {
    signatures: {
      "check.csv": csvSignature(
        "file,games,findings,total,overdrawn,underdrawn,winner,repeated_card,unreadable,explained_by,player,dealer,win_rate,exact_win_rate,shuffle,remark(,\\w+)*",
      ),
    },
  },
  lab: { signatures: { [LAB_FILE]: PAGE_SIGNATURE } },
  kwatro: {
    signatures: {
      [PAGE_FILE]: PAGE_SIGNATURE,
      "lines.csv": csvSignature("card1,card2,card3,card4,vorm,kleur,getal"),
      "odds.csv": csvSignature("cards,chance,ci_low,ci_high"),
      ...plotSignatures("kinds", "odds"),
    },
  },
} satisfies Record<string, Output>;

export const ALL_OUTPUTS: readonly Output[] = Object.values(OUTPUTS);

/** The locales to add copies of the CSV files for. */
export type Locales = readonly (string | undefined)[];

/** Adds the names of each locale's copies of the CSV files, such as `sweep.sv.csv`. */
export function withLocaleCopies(names: readonly string[], locales: Locales): string[] {
  const sheets = names.filter((name) => name.endsWith(".csv"));
  return [
    ...names,
    ...locales.flatMap((locale) => (locale ? sheets.map((name) => name.replace(/csv$/, `${locale}.csv`)) : [])),
  ];
}

/** Lists the paths of all of a command's files. */
export function fileNames({ signatures }: Output, ...locales: Locales): string[] {
  return withLocaleCopies(Object.keys(signatures), locales);
}
