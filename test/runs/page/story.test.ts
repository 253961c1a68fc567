// The page's story: the answer, why, how to do better, and what counting gains. Each sentence is held to the run's figures.
import { describe, expect, test } from "vitest";
import { advise } from "../../../src/browser.ts";
import { OUTCOMES } from "../../../src/game/outcome.ts";
import { analyseRun } from "../../../src/runs/analysis/analysis.ts";
import { chartQuestion, findBestChart } from "../../../src/runs/best-chart.ts";
import { doBetterSection } from "../../../src/runs/page/do-better.ts";
import { LIVE_PARTS } from "../../../src/runs/page/plot-sections.ts";
import { renderVerdict } from "../../../src/runs/page/verdict-cards.ts";
import { describeGains } from "../../../src/runs/text/counting.ts";
import { describeGame } from "../../../src/runs/text/game.ts";
import { verdictCell } from "../../../src/runs/text/verdict.ts";
import { fromTo } from "../../../src/support/numbers.ts";
import { madeUpRun, solveRun } from "../../helpers/runs.ts";
import { SHAPES } from "../../helpers/shapes.ts";
import { expectShows, figure, forEveryCell, pageOf, RUNS, rateOf, textOf } from "./random-runs.ts";

const ANALYSES = RUNS.map(analyseRun);
const bestOf = (run) => findBestChart(chartQuestion(run));
const bustShare = ({ chances, counts, games }) =>
  chances?.[OUTCOMES.indexOf("player_bust")] ?? counts[OUTCOMES.indexOf("player_bust")] / games;

describe("the default grid's page", () => {
  const run = SHAPES["the default grid"]();
  const page = pageOf(run, bestOf(run)).text;
  const text = textOf(pageOf(run, bestOf(run)));

  test("tells its story in order", () => {
    const parts = [
      "Stand on 15",
      "the bank wins 14 of every 100 staked",
      "an ace counts 1 or 14, and jack, queen and king count 11, 12 and 13",
      "Why 15?",
      "none of the dealers tried holds 15 under 42.98%",
      "holds 14 to 42.80%, one on 17 holds 16 to 42.24% and one on 18 holds 17 to 40.96%",
      "going from 15 to 16 makes little difference: it busts 6.4 more games in 100, and saves about as many",
      "14 to 17 all come within 0.2 games in 100",
      "Do better",
      "you win 43.60% of games against a dealer who stands on 16, by the exact odds. That is 6.2 more games in 1,000 than standing on 15",
      "Every pair of strategies",
      "What the simulation found",
      "How sure is this?",
      "Self-check passed",
      "How this was made",
      "The data",
    ];
    expect(parts.filter((part) => text.includes(part)).sort((a, b) => text.indexOf(a) - text.indexOf(b))).toEqual(
      parts,
    );
  });

  test("gives its rate once before the first picture", () => {
    expect(page.slice(0, page.indexOf("<figure")).match(/42\.98\d*/g)).toEqual(["42.98"]);
  });

  test("folds its statistics away, unless the self-check failed", () => {
    expect(page).toContain('<details class="sure">');
    const wrong = { ...run, exact: { ...run.exact, outcomes: run.exact.outcomes.toReversed() } };
    expect(pageOf(wrong).text).toContain('<details class="sure" open>');
  });
});

test("under ochko the page says why the best reply to the verdict's dealer is not the safest", () => {
  const run = solveRun({ rules: "ochko", player: "14-17", dealer: "15-18" });
  const text = textOf(pageOf(run, bestOf(run)));
  expect(text).toMatch(/and 16 is the safest\..*Against this one dealer, 15 wins more than 16\./);
  expect(text).toContain(
    "6.9 more games in 1,000 than standing on 16, and 0.1 more games in 1,000 than standing on 15",
  );
});

test("a best reply that is not the verdict's strategy is said to win more only where it is shown to", () => {
  forEveryCell(({ analysis, figures, column, said }) => {
    const safest = analysis.verdict.player;
    const blind = analysis.dealers.filter(({ kind }) => kind !== "chase");
    if (analysis.players.filter(({ kind }) => kind === "threshold").length < 3 || blind.length < 2) return false;
    const reply = analysis.playerReplies[figures.dealer];
    const differs =
      blind.includes(analysis.dealers[figures.dealer]) && ![reply.strategy, ...reply.equal].includes(safest.strategy);
    expect(said("trade-off").includes("Against this one dealer")).toBe(differs);
    if (!said("trade-off").includes("wins more than")) return false;
    const own = column[safest.strategy];
    expect(analysis.exact ? column[reply.strategy].exact - own.exact : own.gap.low).toBeGreaterThan(0);
    return true;
  });
});

test("the game is told by the run's rules", () => {
  for (const { rules } of RUNS) {
    const [cards, player, dealer] = describeGame(rules);
    const holdsFor = (who, side) => who === side || who === "both";
    expect(cards.includes("1 or 14")).toBe(!rules.fixedAce);
    for (const [side, sentence] of Object.entries({ player, dealer })) {
      expect(sentence.includes("five cards")).toBe(holdsFor(rules.fiveCards, side));
      expect(sentence.includes("Two aces")).toBe(holdsFor(rules.twoAces, side));
    }
    expect(dealer.includes("at least as high")).toBe(rules.ties === "dealer");
  }
});

test("the money goes to the side that is ahead, and to neither where that may be chance", () => {
  const said = ANALYSES.map((analysis) => {
    const { exact, estimate } = analysis.cells[verdictCell(analysis)];
    const rates = exact === null ? [estimate.low, estimate.high] : [exact];
    const text = textOf(renderVerdict(analysis));
    const [, winner, least, most = least] = text.match(/the (bank|player) wins (\d+)(?: to (\d+))? of every 100/) ?? [];
    if (text.includes("cannot tell whether the bank")) expect(exact).toBe(null);
    else if (!winner) for (const rate of rates) expect(Math.abs(200 * rate - 100)).toBeLessThan(1);
    for (const rate of winner ? rates : []) {
      const gain = (winner === "player" ? 1 : -1) * (200 * rate - 100);
      expect([gain > 0, gain >= least - 0.5, gain <= Number(most) + 0.5]).toEqual([true, true, true]);
    }
    return winner;
  });
  expect(new Set(said)).toEqual(new Set(["bank", "player", undefined]));
});

test("a step between thresholds costs and saves what the cells say, and beyond chance", () => {
  forEveryCell(({ analysis, column, said }) => {
    if (analysis.players.filter(({ kind }) => kind === "threshold").length < 3) return false;
    const [, from, to, busts, saved] =
      said("trade-off").match(/from (\d+) to (\d+) busts (?:about )?(\S+) more .* saves (?:about )?(\S+) from/) ?? [];
    if (!from) return false;
    const [lower, higher] = [from, to].map((label) =>
      column.find(({ player }) => analysis.players[player].label === label),
    );
    const moreBusts = bustShare(higher) - bustShare(lower);
    const fewerToDealer = rateOf(higher) - rateOf(lower) + moreBusts;
    expectShows(busts, moreBusts);
    expectShows(saved, fewerToDealer);
    expect(said("trade-off").includes("about")).toBe(!analysis.exact);
    const chance = analysis.exact ? 0 : 2 * Math.sqrt(Math.min(moreBusts, fewerToDealer) / lower.rounds);
    expect(Math.min(moreBusts, fewerToDealer)).toBeGreaterThan(chance);
    return true;
  });
});

test("thresholds that are called close to the best reply are that close, intervals and all", () => {
  forEveryCell(({ analysis, column, said }) => {
    if (analysis.players.filter(({ kind }) => kind === "threshold").length < 3) return false;
    const [, names, bound] =
      said("trade-off").match(/The thresholds ([\d, andto]+) (?:all|both) come within (\S+) games/) ?? [];
    if (!names) return false;
    const best = Math.max(...column.map(rateOf));
    const listed = names.match(/\d+/g).map(Number);
    for (const label of (names.includes("to") ? fromTo(...listed) : listed).map(String)) {
      const cell = column.find(({ player }) => analysis.players[player].label === label);
      expect(100 * (analysis.exact ? best - cell.exact : cell.gap.high)).toBeLessThanOrEqual(Number(bound) + 1e-9);
    }
    return true;
  });
});

test("the bars of the losses add up to the games that are not won", () => {
  forEveryCell(({ analysis, column, spec }) => {
    const thresholds = column.filter(({ player }) => analysis.players[player].kind === "threshold");
    if (thresholds.length < 3) return false;
    const { values } = spec("losses").data;
    expect(values).toHaveLength(thresholds.length);
    for (const row of values) {
      const cell = thresholds.find(({ player }) => analysis.players[player].label === String(row.player));
      expect(row.lost_by_bust).toBe(bustShare(cell));
      expect(row.lost_by_bust + row.lost_to_dealer).toBeCloseTo(1 - rateOf(cell), 12);
    }
    return true;
  });
});

test("the safest strategy's worst case is set beside lower ones, and only where the run has decided", () => {
  const told = ANALYSES.filter((analysis) => {
    const text = LIVE_PARTS.safest(analysis);
    if (!text) return false;
    const { cells, players, dealers, verdict } = analysis;
    const rowOf = (label) =>
      cells.filter((cell) => players[cell.player].label === label && dealers[cell.dealer].kind !== "chase");
    const [, own, rank, rate, rivals] = text.match(
      /and (\S+) is (the safest|among the safest)\..* under (\S+)%\. But (.*)\.$/,
    );
    expect(text).toContain(analysis.exact ? "By the exact odds" : "In the simulation");
    const { strategy, tooClose, equal, asGood } = verdict.player;
    expect([own, tooClose, rank === "the safest"]).toEqual([
      players[strategy].label,
      [],
      equal.length + asGood.length === 0,
    ]);
    expect(text.includes("other than chase")).toBe(dealers.some(({ kind }) => kind === "chase"));
    expectShows(rate, rateOf(cells[verdict.player.cell]));
    for (const [, label, held] of rivals.matchAll(/holds (\S+) to (\S+)%/g)) {
      expect(figure(held)).toBeLessThanOrEqual(figure(rate));
      if (!analysis.tolerance) expectShows(held, Math.min(...rowOf(label).map(rateOf)));
    }
    const others = players.filter((_, index) => ![strategy, ...equal].includes(index));
    const nextSafest = Math.max(...others.map(({ label }) => Math.min(...rowOf(label).map(rateOf))));
    if (analysis.exact) expectShows(rivals.match(/(\S+)%/)[1], nextSafest);
    return true;
  });
  expect(told.length).toBeGreaterThan(5);
});

test("a reply that is not plainly the verdict's strategy says how the two go together", () => {
  forEveryCell(({ analysis, figures, said }) => {
    const [, label] = said("reply").match(/The safest is still (\S+),/) ?? [];
    const { player: safest } = analysis.verdict;
    const reply = analysis.playerReplies[figures.dealer];
    const hasSafest =
      safest?.tooClose.length === 0 && analysis.dealers.filter(({ kind }) => kind !== "chase").length > 1;
    if (hasSafest && reply.tooClose.length > 0) expect(label).toBeDefined();
    if (label) expect([hasSafest, label]).toEqual([true, analysis.players[safest.strategy].label]);
    return label;
  });
});

describe("the best chart", () => {
  test.each([
    [{ player: "14-16", dealer: "15-17" }, 16],
    [{ player: 15, dealer: "chase", rules: "ochko" }, "chase"],
  ])("of %o is the one that advise gives", async (options, dealer) => {
    const { chart, winRate } = bestOf(solveRun(options));
    const advice = await advise({ dealer, rules: options.rules });
    expect(chart.rows).toEqual(advice.chart.rows);
    // The two are summed in different orders.
    expect(winRate).toBeCloseTo(advice.chart_win_rate, 12);
  });

  test("is left out for a carried pile, before any game, and under rules that are slow to solve", () => {
    expect(chartQuestion(SHAPES["rates of 0 and 1"]())).toBe(null);
    expect(chartQuestion(SHAPES["no games"]())).toBe(null);
    const slow = madeUpRun({ player: 15, dealer: 16, rules: { courts: [1, 1, 1], fiveCards: "none" } }, [10], [[5]]);
    expect(bestOf(slow)).toBe(null);
  });

  test("is called better only where the exact odds show it, and a lone player's at a table", () => {
    const headings = RUNS.map((run) => {
      const analysis = analyseRun(run);
      const best = bestOf(run);
      const text = textOf(doBetterSection(analysis, best));
      const { dealer, exact } = analysis.cells[verdictCell(analysis)];
      expectShows(text.match(/([\d.]+)% of games/)[1], best.winRate);
      expect(text.includes("alone at the table")).toBe(analysis.seats > 1);
      expect(text.startsWith("Do better")).toBe(
        analysis.seats === 1 && exact !== null && best.winRate >= exact + 0.00005,
      );
      const [, more] = text.match(/That is ([\d.]+) more games in 1,000/) ?? [];
      if (more) expectShows(more, 10 * (best.winRate - exact));
      const [, other] = text.match(/, and ([\d.]+) more games/) ?? [];
      if (other) expectShows(other, 10 * (best.winRate - analysis.cells[analysis.playerReplies[dealer].cell].exact));
      return text.slice(0, 6);
    });
    expect(new Set(headings)).toEqual(new Set(["Do bet", "A lone", "The be"]));
  });
});

test("a counter's gain is in games per thousand, and is said to be chance where its interval spans 0", () => {
  forEveryCell(({ analysis, figures, column }) => {
    const { gains = [] } = describeGains(analysis, analysis.cells.indexOf(figures)) ?? {};
    const counters = column.filter(({ counting }) => counting);
    expect(gains).toHaveLength(counters.length);
    for (const [index, { sentence, bySeat }] of gains.entries()) {
      const { counting, seats, rounds } = counters[index];
      expectShows(sentence.split(": ")[1].split(" ")[0], 10 * counting.gain.value);
      expect(sentence.includes("may be chance")).toBe(
        rounds < 30 || (counting.gain.low <= 0 && counting.gain.high >= 0),
      );
      expect(bySeat.map(([seat]) => seat)).toEqual(["1", "2", "3", "4"]);
      for (const [seat, [, text]] of bySeat.entries()) {
        const gain = (seats[seat].wins - analysis.cells[counting.base].seats[seat].wins) / rounds;
        expectShows(text.replace("?", ""), 10 * gain);
        if (!text.endsWith("?")) expect(Math.abs(gain)).toBeGreaterThan(1 / Math.sqrt(rounds));
      }
    }
    return gains.length > 0;
  });
});

test("no card of a verdict is empty, and a settled page says so outside the fold", () => {
  for (const run of RUNS) {
    const page = pageOf(run).text;
    const cards = renderVerdict(analyseRun(run)).text.split("<article").slice(1);
    expect(cards.length).toBeGreaterThan(0);
    for (const card of cards) expect(card.match(/<p[ >]/g).length).toBeGreaterThan(1);
    if (run.tolerance) expect(page.slice(0, page.indexOf("<details"))).toMatch(/settled/i);
  }
});
