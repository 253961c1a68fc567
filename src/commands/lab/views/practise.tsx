import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Action } from "../../../game/game.ts";
import { totalsName } from "../../../output/chart-table.ts";
import { capitalise } from "../../../output/naming.ts";
import { betterAction } from "../../../solver/decision-problem.ts";
import { pluralise } from "../../../support/numbers.ts";
import { parseSeed } from "../../../support/random.ts";
import type { HandAdvice } from "../../advise/advice-result.ts";
import { formatGap } from "../../advise/phrases.ts";
import { ask } from "../ask.ts";
import type { PracticeGame } from "../jobs/hand.ts";
import type { Answer } from "../problem.ts";
import { state } from "../state.ts";
import { DealerPicker, Refusal, Working } from "./parts.tsx";

/** A choice that the reader made, and what it cost against the best. */
interface Review {
  readonly action: Action;
  readonly isBest: boolean;
  readonly text: string;
}

/** The game in hand, under the rules and the dealer that it was dealt for. */
interface Practice extends Answer<PracticeGame> {
  readonly terms: string;
  readonly seed: number;
  readonly reviews: readonly Review[];
}

const practice = signal<Practice | undefined>(undefined);
const tally = signal({ right: 0, all: 0 });
const isBusy = signal(false);

const currentTerms = (): string => JSON.stringify([state.value.rules, state.value.against]);

function review(action: Action, advice: HandAdvice): Review {
  const odds = { stand: advice.stand ?? 0, hit: advice.hit };
  const [best, gap] = [betterAction(odds, "player"), formatGap(Math.abs(odds.stand - odds.hit), 1)];
  const choice = `${capitalise(action)} on ${totalsName(advice.soft, advice.total, advice.rules)}`;
  if (!best) return { action, isBest: true, text: `${choice} was right: it made no difference.` };
  if (best === action) return { action, isBest: true, text: `${choice} was best, by ${gap}.` };
  return { action, isBest: false, text: `${choice} cost ${gap}: it was better to ${best}.` };
}

/** Plays on from a game with the reader's choice, or deals a new one. */
async function play(from?: Practice, action?: Action): Promise<void> {
  if (isBusy.value) return;
  const { rules, against } = state.value;
  const { terms, seed, reviews } = from ?? { terms: currentTerms(), seed: parseSeed(undefined), reviews: [] };
  isBusy.value = true;
  const answer = await ask("practise", rules, against, seed, [
    ...reviews.map((made) => made.action),
    ...(action ? [action] : []),
  ]);
  isBusy.value = false;
  const latest = action && answer.value?.advice && review(action, answer.value.advice);
  practice.value = { ...answer, terms, seed, reviews: latest ? [...reviews, latest] : reviews };
  if (latest) tally.value = { right: tally.value.right + Number(latest.isBest), all: tally.value.all + 1 };
}

/** A game that the reader plays, with a word on each choice. */
export function PractiseView(): JSX.Element {
  const shown = practice.value?.terms === currentTerms() ? practice.value : undefined;
  const isChoosing = shown?.value?.isOver === false;
  const { right, all } = tally.value;
  const choice = (action: Action): JSX.Element => (
    <button type="button" aria-disabled={!isChoosing} onClick={() => isChoosing && play(shown, action)}>
      {capitalise(action)}
    </button>
  );
  return (
    <div class="view practise-view">
      <DealerPicker />
      <div class="panel">
        <pre id="printout" aria-live="polite">
          {shown?.value?.printout ?? "Deal, and then hit or stand."}
        </pre>
        <div class="choices">
          {choice("hit")}
          {choice("stand")}
          <button type="button" class="primary" aria-disabled={isChoosing} onClick={() => isChoosing || play()}>
            Deal a game
          </button>
        </div>
        <Refusal problem={shown?.problem} />
        <ol id="reviews" aria-live="polite">
          {shown?.reviews.map(({ isBest, text }, place) => (
            <li key={place} class={isBest ? "player" : "dealer"}>
              {text}
            </li>
          ))}
        </ol>
        {isBusy.value && <Working />}
      </div>
      <p id="tally">{all > 0 && `You have made ${right} of ${pluralise(all, "choice")} right.`}</p>
      <p class="advice">
        Each game has a fresh pile. A choice is judged by its exact chance to win with the very cards that you hold, and
        not by how the game ends.
      </p>
    </div>
  );
}
