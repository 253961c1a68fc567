import { opposite, type Rules, type Side } from "../game/rules.ts";
import { CHASE, stands, threshold } from "../strategy/strategy.ts";
import { sum } from "../support/numbers.ts";
import { dealerProblems } from "./dealer-problem.ts";
import { Dealers } from "./dealers.ts";
import { type DecisionProblem, playOut } from "./decision-problem.ts";
import { allHands } from "./hand-graph.ts";
import type { Pile } from "./pile.ts";
import { playerProblem } from "./player-problem.ts";
import { listedPolicy, type Policy, type Sight, scorePolicy, strategyPolicy } from "./policy.ts";
import type { OnProgress } from "./progress.ts";

/** The game that one player and one dealer play. */
export interface Terms {
  readonly rules: Rules;
  /** The pile before the player's first card. It must hold enough cards for any game. */
  readonly pile: Pile;
  readonly dealerSees: Sight;
}

/** The best that a side can do against one opponent. */
export interface Reply {
  /** How the side plays, which is never by chance. */
  readonly policy: Policy;
  /** The player's win rate. No policy of the replying side does better for that side. */
  readonly winRate: number;
}

function sightFor(side: Side, { dealerSees }: Terms): Sight {
  return side === "dealer" ? dealerSees : "nothing";
}

/** Gives sensible play, to start a search from and for choices that make no difference. */
export function usualPolicy(side: Side, terms: Terms): Policy {
  if (sightFor(side, terms) === "total") return strategyPolicy(CHASE);
  const onHard = threshold(16);
  // A soft hand cannot go bust, so it draws further.
  const onSoft = threshold(18);
  return scorePolicy("nothing", (score, graph) => stands(score.soft ? onSoft : onHard, score, side, graph.rules));
}

/** Builds a side's problems against the other side's policy: one for each thing that it may see of the other's hand. */
export function buildProblems(side: Side, opponent: Policy, terms: Terms, onProgress?: OnProgress): DecisionProblem[] {
  return side === "player"
    ? [playerProblem(new Dealers([opponent], allHands("dealer", terms.rules)), terms.pile, onProgress)]
    : dealerProblems(opponent, terms.dealerSees, terms.rules, terms.pile, onProgress);
}

/** Finds a side's best play in its problems, as {@link buildProblems} gives them. */
export function bestReply(side: Side, problems: readonly DecisionProblem[], terms: Terms): Reply {
  const playouts = problems.map((problem, seen) => {
    const usual = usualPolicy(side, terms).standChances(problem.graph, seen);
    if (problem.share === 0) return { worth: problem.worthBefore, standChances: usual };
    return playOut(problem, undefined, usual);
  });
  return {
    policy: listedPolicy(
      sightFor(side, terms),
      playouts.map(({ standChances }) => standChances),
    ),
    winRate: sum(playouts.map(({ worth }) => worth)),
  };
}

/** Finds the other side's best reply to a side's policy. The reply's win rate is that policy's guarantee. */
export function replyTo(side: Side, policy: Policy, terms: Terms, onProgress?: OnProgress): Reply {
  return bestReply(opposite(side), buildProblems(opposite(side), policy, terms, onProgress), terms);
}
