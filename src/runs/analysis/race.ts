// Racing, for the problem of Garivier, Kaufmann and Koolen, "Maximin Action Identification" (2016). docs/method.md has
// the argument. A race is worked out from the stored stages alone, so it comes out the same however the sweep was run.

import type { Side } from "../../game/rules.ts";
import type { Seating } from "../../simulation/plan.ts";
import type { Stage } from "../../simulation/stages.ts";
import { firstAlikeCells } from "../../strategy/plays-alike.ts";
import { seesPlayer } from "../../strategy/strategy.ts";
import { at } from "../../support/at.ts";
import { askAllQuestions, type Choice, cellIndex, maxBy, type Question, type QuestionSet } from "./question.ts";
import { StageEstimates } from "./stage-estimates.ts";

/** The strategies and the cells that can still change the answer to one question. */
class Race {
  readonly #side: Side;
  readonly #dealers: number;
  /** The candidates that play like each one that stands for them, itself first. */
  readonly #alike = new Map<number, number[]>();
  /** For each candidate that is left, the cells that may be its worst case, each with its opponent. */
  readonly #left = new Map<number, Map<number, number>>();
  #leader: number;
  #settled = false;

  /** Starts with every candidate. `firstAlike` gives, for each cell, the first cell whose games are played alike. */
  constructor({ side, candidates, opponents }: Question, dealers: number, firstAlike: readonly number[]) {
    this.#side = side;
    this.#dealers = dealers;
    this.#leader = at(candidates, 0);
    const byPlay = new Map<string, number[]>();
    for (const candidate of candidates) {
      const cells = opponents.map((opponent) => cellIndex(side, candidate, opponent, dealers));
      const plays = cells.map((cell) => at(firstAlike, cell));
      const alike = byPlay.get(plays.join()) ?? [];
      byPlay.set(plays.join(), alike);
      if (alike.push(candidate) > 1) continue;
      this.#alike.set(candidate, alike);
      const distinct = [...new Set(plays)].map((play) => plays.indexOf(play));
      this.#left.set(candidate, new Map(distinct.map((place) => [at(cells, place), at(opponents, place)])));
    }
  }

  /** The cells that need more games. */
  get cells(): number[] {
    return this.#settled ? [] : [...this.#left.keys()].flatMap((candidate) => this.#cellsOf(candidate));
  }

  /**
   * Drops what is surely worse, and settles the race if no rival can be better by more than the tolerance. A race that
   * is settled keeps its leader, but still drops the rivals that games played for other races show to be worse.
   * With `needsRate`, the leader's worst case must be known to within the tolerance too.
   */
  judge(look: StageEstimates, tolerance: number, needsRate: boolean): void {
    const inPlay = [...this.#left.keys()].filter((candidate) =>
      this.#cellsOf(candidate).every((cell) => look.has(cell)),
    );
    if (this.#settled ? !inPlay.includes(this.#leader) : inPlay.length < this.#left.size) return;
    const worth = (cell: number): number => this.#sign * look.rate(cell);
    const sureLead = (cell: number, other: number): number => worth(cell) - worth(other) - look.margin(cell, other);
    const worstOf = (candidate: number): number => maxBy(this.#cellsOf(candidate), (cell) => -worth(cell));
    for (const candidate of inPlay) {
      const worst = worstOf(candidate);
      for (const cell of this.#cellsOf(candidate)) {
        if (cell !== worst && sureLead(cell, worst) > 0) this.#left.get(candidate)?.delete(cell);
      }
    }
    if (!this.#settled) this.#leader = maxBy(inPlay, (candidate) => worth(worstOf(candidate)));
    const own = this.#cellsOf(this.#leader);
    let isKnown = !needsRate || own.every((cell) => look.margin(cell) <= tolerance);
    for (const rival of inPlay.filter((candidate) => candidate !== this.#leader)) {
      const worst = worstOf(rival);
      const lead = Math.min(...own.map((cell) => sureLead(cell, worst)));
      if (lead > 0) this.#left.delete(rival);
      if (lead < -tolerance) isKnown = false;
    }
    this.#settled ||= isKnown;
  }

  /** Gives the answer so far. `rates` has each cell's win rate over all its games. */
  choice(rates: readonly number[]): Choice {
    const side = this.#side;
    const strategy = this.#leader;
    const worth = (cell: number): number => this.#sign * at(rates, cell);
    const worstOf = (candidate: number): number => maxBy(this.#cellsOf(candidate), (cell) => -worth(cell));
    const against = this.#left.get(strategy)?.get(worstOf(strategy)) ?? 0;
    const rivals = [...this.#left.keys()]
      .filter((rival) => rival !== strategy)
      .sort((a, b) => worth(worstOf(b)) - worth(worstOf(a)))
      .flatMap((rival) => this.#alike.get(rival) ?? []);
    return {
      side,
      strategy,
      against,
      cell: cellIndex(side, strategy, against, this.#dealers),
      equal: this.#alike.get(strategy)?.slice(1) ?? [],
      tooClose: this.#settled ? [] : rivals,
      asGood: this.#settled ? rivals : [],
      gamesToDecide: null,
    };
  }

  get #sign(): number {
    return this.#side === "player" ? 1 : -1;
  }

  #cellsOf(candidate: number): number[] {
    return [...(this.#left.get(candidate)?.keys() ?? [])];
  }
}

/** Where a sweep that settles stands, after the stages that it has been shown. */
export class Standings {
  readonly #table: Seating;
  readonly #tolerance: number;
  readonly #firstAlike: readonly number[];
  readonly #races: QuestionSet<Race>;
  readonly #stages: Stage[] = [];

  constructor(table: Seating, tolerance: number, stages: readonly Stage[]) {
    this.#table = table;
    this.#tolerance = tolerance;
    this.#firstAlike = firstAlikeCells(table);
    this.#races = askAllQuestions(table, (question) => new Race(question, table.dealers.length, this.#firstAlike));
    for (const stage of stages) this.add(stage);
  }

  add(stage: Stage): void {
    this.#stages.push(stage);
    const look = new StageEstimates(this.#table, [...this.#stages]);
    const { player, dealer, playerReplies, dealerReplies } = this.#races;
    for (const race of [player, dealer]) race?.judge(look, this.#tolerance, true);
    for (const [index, race] of playerReplies.entries()) {
      race.judge(look, this.#tolerance, seesPlayer(at(this.#table.dealers, index)));
    }
    for (const race of dealerReplies) race.judge(look, this.#tolerance, false);
  }

  /** The cells still in the race, in rising order. The dealer's replies are judged on the way, but keep no cell in it. */
  get cells(): number[] {
    if (this.#stages.length === 0) return [...this.#firstAlike.keys()];
    const { player, dealer, playerReplies } = this.#races;
    return [...new Set([player, dealer, ...playerReplies].flatMap((race) => race?.cells ?? []))].sort((a, b) => a - b);
  }

  /** Gives every answer so far. `rates` has each cell's win rate over all its games. */
  choices(rates: readonly number[]): QuestionSet<Choice> {
    const { player, dealer, playerReplies, dealerReplies } = this.#races;
    return {
      player: player?.choice(rates) ?? null,
      dealer: dealer?.choice(rates) ?? null,
      playerReplies: playerReplies.map((race) => race.choice(rates)),
      dealerReplies: dealerReplies.map((race) => race.choice(rates)),
    };
  }
}
