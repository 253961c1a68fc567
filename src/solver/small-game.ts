// To weigh a new dealer against every hand of the player's is slow. Once that is done, two things cost next to nothing:
// the player's best reply to any mix of known dealers, and a dealer who copies one known dealer on seeing two cards,
// another on seeing three, and so on. The small game makes the most of both before another dealer is weighed.

import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import { bestReply, type Terms } from "./best-reply.ts";
import { type DecisionProblem, reachChances } from "./decision-problem.ts";
import { addScaled, dot } from "./lanes.ts";
import { safestMix } from "./matrix-game.ts";
import { listObservations, type Mix, observe, type Policy } from "./policy.ts";

interface KnownDealer {
  readonly policy: Policy;
  /** By the player's hand, the chance to win by standing on it against this dealer. */
  readonly standing: Float64Array;
}

interface KnownPlayer {
  readonly policy: Policy;
  /** By hand, the share of games in which this player stands on it. */
  readonly stands: Float64Array;
  /** The share of games that it wins with no dealer. */
  readonly outright: number;
  /** The player's win rate against each dealer in the game. */
  winRates: number[];
}

/** Each side's best mix. */
export interface Solution {
  readonly player: Mix;
  readonly dealer: Mix;
  /** What the player's best reply to the dealer's mix wins. */
  readonly upper: number;
}

const MAX_STEPS = 200;

function blend(vectors: readonly Float64Array[], chances: readonly number[]): Float64Array {
  const blended = new Float64Array(at(vectors, 0).length);
  vectors.forEach((vector, index) => {
    if (at(chances, index) > 0) addScaled(blended, vector, at(chances, index));
  });
  return blended;
}

const winRateAgainst = (player: Omit<KnownPlayer, "winRates">, dealer: KnownDealer): number =>
  player.outright + dot(player.stands, dealer.standing);

/** The game in which the player may do anything, and the dealer only what some known dealers do. */
export class SmallGame {
  readonly #terms: Terms;
  readonly #known: KnownDealer[] = [];
  #dealers: KnownDealer[] = [];
  #players: KnownPlayer[] = [];

  constructor(terms: Terms) {
    this.#terms = terms;
  }

  /**
   * Adds a dealer, and solves the game to within a tolerance.
   * @param problem The player's problem against that dealer.
   * @returns The solution, or `undefined` if a linear program failed.
   */
  solveWith(policy: Policy, problem: DecisionProblem, tolerance: number): Solution | undefined {
    const newcomer = { policy, standing: problem.standing };
    this.#known.push(newcomer);
    this.#addDealer(newcomer);
    for (let step = 1; ; step++) {
      const dealerMix =
        this.#players.length === 0
          ? [1]
          : safestMix(this.#dealers.map((_, dealer) => this.#players.map(({ winRates }) => at(winRates, dealer))));
      if (!dealerMix) return undefined;
      const upper = this.#addReplyTo({
        ...problem,
        standing: blend(
          this.#dealers.map(({ standing }) => standing),
          dealerMix,
        ),
      });
      const playerMix = safestMix(this.#players.map(({ winRates }) => winRates.map((winRate) => -winRate)));
      if (!playerMix) return undefined;
      const stands = blend(
        this.#players.map((player) => player.stands),
        playerMix,
      );
      const outright = sum(this.#players.map((player, place) => player.outright * at(playerMix, place)));
      const copier = this.#bestCopier(stands, problem);
      if (upper - (outright + dot(stands, copier.standing)) < tolerance || step === MAX_STEPS) {
        return { upper, ...this.#keepOnly(playerMix, dealerMix) };
      }
      if (!this.#dealers.some(({ standing }) => standing.every((worth, hand) => worth === copier.standing[hand])))
        this.#addDealer(copier);
    }
  }

  #addDealer(dealer: KnownDealer): void {
    this.#dealers.push(dealer);
    for (const player of this.#players) player.winRates.push(winRateAgainst(player, dealer));
  }

  /** Adds the player's best reply, and gives its win rate. */
  #addReplyTo(problem: DecisionProblem): number {
    const { policy, winRate } = bestReply("player", [problem], this.#terms);
    const standChances = policy.standChances(problem.graph, 0);
    const stands = reachChances(problem, standChances).map((share, hand) => share * (standChances[hand] ?? 0));
    const player = { policy, stands, outright: winRate - dot(stands, problem.standing) };
    this.#players.push({ ...player, winRates: this.#dealers.map((dealer) => winRateAgainst(player, dealer)) });
    return winRate;
  }

  /** Makes the dealer who, for each thing seen, copies the known dealer who does best there against these stands. */
  #bestCopier(stands: Float64Array, { graph }: DecisionProblem): KnownDealer {
    const sight = this.#terms.dealerSees;
    const views = new Int32Array(graph.hands.map((hand) => observe(hand, sight)));
    const lost = this.#known.map(({ standing }) => {
      const byView = new Float64Array(listObservations(sight).length);
      for (let hand = 0; hand < views.length; hand++) {
        const seen = views[hand] ?? 0;
        byView[seen] = (byView[seen] ?? 0) + (stands[hand] ?? 0) * (standing[hand] ?? 0);
      }
      return byView;
    });
    const models = listObservations(sight).map((seen) => {
      const losses = lost.map((byView) => at(byView, seen));
      return at(this.#known, losses.lastIndexOf(Math.min(...losses)));
    });
    return {
      policy: { sight, standChances: (hands, seen) => at(models, seen).policy.standChances(hands, seen) },
      standing: stands.map((_, hand) => models[views[hand] ?? 0]?.standing[hand] ?? 0),
    };
  }

  /** Drops what the mixes do not use, which keeps the linear programs small. It is quickly found again if need be. */
  #keepOnly(playerMix: readonly number[], dealerMix: readonly number[]): Record<"player" | "dealer", Mix> {
    const used = <Item>(items: readonly Item[], mix: readonly number[]): Item[] =>
      items.filter((_, index) => mix[index]);
    const toMix = (kept: readonly (KnownPlayer | KnownDealer)[], mix: readonly number[]): Mix => ({
      policies: kept.map(({ policy }) => policy),
      chances: used(mix, mix),
    });
    this.#dealers = used(this.#dealers, dealerMix);
    this.#players = used(this.#players, playerMix).map((player) => ({
      ...player,
      winRates: used(player.winRates, dealerMix),
    }));
    return { player: toMix(this.#players, playerMix), dealer: toMix(this.#dealers, dealerMix) };
  }
}
