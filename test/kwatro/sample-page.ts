import fs from "node:fs";
import path from "node:path";
import { lines } from "../../src/kwatro/index.ts";
import { estimateOdds } from "../../src/kwatro/odds.ts";
import { kwatroPage } from "../../src/kwatro/report/kwatro-page.ts";
import { kindsPlot, oddsPlot } from "../../src/kwatro/report/plots.ts";
import { countLines } from "../../src/kwatro/survey.ts";
import { offlinePage } from "../../src/node/offline-page.ts";
import { drawPlot } from "../../src/node/vega.ts";
import { Random } from "../../src/support/random.ts";
import { scratch } from "../helpers/cli.ts";

const odds = estimateOdds(10_000, Random.fromSeed(7));
const survey = { seed: 7, shuffles: 10_000, kwatros: [...lines()], counts: [countLines(3)], odds };
export const specs = { kinds: kindsPlot(survey.kwatros), odds: oddsPlot(odds) };

/** Writes the page of a small survey, and gives its path. */
export async function writeSamplePage() {
  const file = path.join(scratch(), "report.html");
  const plots = { kinds: await drawPlot("kinds", specs.kinds), odds: await drawPlot("odds", specs.odds) };
  fs.writeFileSync(file, offlinePage(kwatroPage(survey, plots, { "lines.csv": "card1\r\nCG1\r\n" })));
  return file;
}
