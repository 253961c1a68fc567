import type { Files } from "../../notation/csv.ts";
import { type DrawnPlot, downloads, plotFigure } from "../../output/downloads.ts";
import { html, type Markup, type Page, renderCommand, WHERE_TO_TYPE } from "../../output/html.ts";
import { capitalise } from "../../output/naming.ts";
import { describePays } from "../../output/pays.ts";
import { ruleTags } from "../../output/rule-tags.ts";
import { evenMoney } from "../../solver/payouts.ts";
import { at } from "../../support/at.ts";
import { pluralise } from "../../support/numbers.ts";
import { VERSION } from "../../support/version.ts";
import type { EveningData } from "./evening-plots.ts";
import type { EveningResult } from "./evening-result.ts";
import {
  BRING_MEANS,
  describeAnswers,
  describeLength,
  describeMean,
  describeStakes,
  FAILED_CHECK,
  firstDecimal,
  formatCoins,
  formatShare,
  formatSize,
  listCaveats,
  listParties,
  meanDecimals,
  nameRow,
} from "./evening-text.ts";
import { TAIL_PERCENT } from "./pictures.ts";

/** Says how the evenings go for one seat or for the bank. The page's script does so again after a pick. */
export function describeRow(result: EveningResult, row: number): string {
  const own = at(result.results, row);
  return `${nameRow(own)} ${describeMean(own, result)}, and should bring ${formatSize(own.bring)}. At least nine evenings in ten end on ${formatCoins(own.low)} to ${formatCoins(own.high)}.`;
}

function answerCards(result: EveningResult): Markup[] {
  const parties = listParties(result);
  return describeAnswers(result).map((answer, side) => {
    const own = side === 0 ? parties.slice(0, -1) : parties.slice(-1);
    const { ahead, low, high } = at(own, 0);
    const details =
      own.length > 1
        ? "Each seat's own figures are below."
        : `${formatShare(ahead, result.evenings)} of the evenings end ahead, and at least nine in ten on ${formatCoins(low)} to ${formatCoins(high)}.`;
    return html`<article class="finding ${side === 0 ? "player" : "dealer"}"><h2>${answer.subject}</h2>
<p class="answer">Bring ${answer.bring}</p>
<p>${answer.subject} <strong>${answer.result}</strong>.</p>
<p class="details">${details}</p></article>`;
  });
}

function resultTable({ results, evenings, exact_means: exact }: EveningResult): Markup {
  const rows = results.map((row, index) => ({
    Bring: formatSize(row.bring),
    Average: formatCoins(row.mean, meanDecimals(row)),
    "Its error": row.std_error ? formatSize(row.std_error, firstDecimal(row.std_error) + 1) : "–",
    ...(exact && { "Exact average": formatCoins(at(exact, index), 4) }),
    Ahead: formatShare(row.ahead, evenings),
    Behind: formatShare(row.behind, evenings),
    "Bad evening": formatCoins(row.low),
    Median: formatCoins(row.median),
    "Good evening": formatCoins(row.high),
  }));
  const renderRow = (row: (typeof rows)[number], index: number): Markup =>
    html`<tr><th scope="row">${nameRow(at(results, index))}</th><td class="label">${at(results, index).strategy}</td>${Object.values(row).map((field) => html`<td>${field}</td>`)}</tr>\n`;
  return html`<div class="scroll" tabindex="0" role="region" aria-label="Every seat"><table class="data">
<caption>The figures are simulated${exact && ", but for the exact average"}. One evening in twenty is as bad as the bad one or worse, and at most one in twenty is better than the good one.</caption>
<thead><tr><th scope="col">Who</th><th scope="col" class="label">Plays</th>${Object.keys(at(rows, 0)).map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows.map(renderRow)}</tbody></table></div>`;
}

const inLines = (texts: readonly string[]): Markup[] => texts.map((text) => html`<div>${text}.</div>`);

const CAPTIONS: Readonly<Record<string, string>> = {
  evenings: "A single evening can dip well below where it ends.",
  gains: `Up to ${TAIL_PERCENT}% of the evenings lie beyond each end.`,
};

/** What was made for an evening's folder, and goes into its page too. */
interface PageParts {
  readonly plots: readonly DrawnPlot[];
  readonly sheets: Files;
  readonly strategies: Files;
  /** The arguments with which the command gives the same figures again. */
  readonly repeat: readonly string[];
}

/** Makes an evening's `report.html`. */
export function eveningPage(data: EveningData, { plots, sheets, strategies, repeat }: PageParts): Page {
  const { result } = data;
  const { self_check: check, results } = result;
  const [players] = describeAnswers(result);
  const pays = describePays(result);
  const isTieSet = result.pays.tie !== evenMoney(result.rules).tie;
  const houseRules = ruleTags(result.rules, { changedOnly: true });
  const plays = listParties(result).map(
    ({ name, strategy }) => `${name}: ${/^\d+$/.test(strategy) ? "stand on " : ""}${strategy}`,
  );
  const body = html`<main>
<header>
${check?.passed === false && html`<p class="warning">${FAILED_CHECK}</p>`}
<h1>An evening of Tjugoett</h1>
<p class="lead">The cost of ${pluralise(result.rounds, "round")} of Swedish twenty-one at a table of ${pluralise(result.seats, "player")}, in coins, by simulation.</p>
</header>
<div class="verdict">${answerCards(result)}</div>
<p class="advice">${BRING_MEANS} ${listCaveats(result).join(" ")}</p>
<dl class="terms-of-play">
<dt>Stakes</dt><dd>${inLines(describeStakes(result))}</dd>
<dt>Payouts</dt><dd>${pays ? `${capitalise(pays)}. Any other win pays 1 for a stake of 1.${isTieSet ? " A tie is paid so, whoever wins it by the rules." : ""}` : "Even money: a win pays 1 for a stake of 1."}</dd>
<dt>Strategies</dt><dd>${inLines(plays)}</dd>
</dl>
${houseRules.length > 0 && html`<p class="rules">House rules ${houseRules}</p>`}
<section class="plots"><h2>How an evening goes</h2>
<div class="cell"><div class="pickers"><label>Who <select id="pick-who" autocomplete="off" disabled>${results.map((row) => html`<option value="${row.who}">${nameRow(row)}</option>`)}</select></label></div>
<p id="odds" aria-live="polite">${describeRow(result, 0)}</p></div>
<div class="pairs">${plots.map((plot) => plotFigure(plot.name, CAPTIONS[plot.name], plot))}</div>
</section>
<section><h2>Every seat</h2>
${resultTable(result)}
${downloads(sheets, strategies)}</section>
<section class="method"><h2>How this was made</h2>
<p>The simulation played ${describeLength(result)}. Each starts with a newly shuffled pile. One dealer keeps the bank, and nobody leaves the table.${check?.passed && " Self-check passed: every average lies as near to the exact one as chance explains."}</p>
<p class="rules">Rules ${ruleTags(result.rules)}</p>
<p>${WHERE_TO_TYPE} This one gives the same figures again:</p>
<pre id="repeat">${renderCommand("evening", repeat)}</pre>
</section>
<footer>Tjugoett ${VERSION}, seed ${result.seed}</footer>
</main>`;
  return {
    title: `Tjugoett: bring ${players.bring} for an evening of ${pluralise(result.rounds, "round")}`,
    body,
    styles: ["report", "run", "run-plots", "evening"],
    script: { name: "evening", data, vega: true },
  };
}
