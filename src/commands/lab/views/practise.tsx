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
import { partAddress } from "../address.ts";
import { ask } from "../ask.ts";
import { DOUBLE_TAP } from "../double-tap.ts";
import type { PracticeGame } from "../jobs/hand.ts";
import type { Answer } from "../problem.ts";
import { state } from "../state.ts";
import { countChoice, practiceCount, resetCount } from "../storage/practice.ts";
import { DealerPicker, KeepsRoom, Refusal } from "./parts.tsx";

/** A choice that the reader made, and what it cost against the best. */
interface Review {
  readonly action: Action;
  /** The cards that it was made on, such as `7 8`. */
  readonly cards: string;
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
const isBusy = signal(false);

const currentTerms = (): string => partAddress({ rules: state.value.rules, against: state.value.against });

function review(action: Action, advice: HandAdvice): Review {
  const odds = { stand: advice.stand ?? 0, hit: advice.hit };
  const best = betterAction(odds, "player");
  const gap = formatGap(Math.abs(odds.stand - odds.hit), 1);
  const choice = `${capitalise(action)} on ${totalsName(advice.soft, advice.total, advice.rules)}`;
  const made = { action, cards: advice.hand.join(" ") };
  if (!best) return { ...made, isBest: true, text: `${choice} was right: it made no difference.` };
  if (best === action) return { ...made, isBest: true, text: `${choice} was best, by ${gap}.` };
  return { ...made, isBest: false, text: `${choice} cost ${gap}: it was better to ${best}.` };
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
  const latest = action && answer.value?.advice && review(action, answer.value.advice);
  practice.value = { ...answer, terms, seed, reviews: latest ? [...reviews, latest] : reviews };
  if (latest) countChoice(terms, latest.isBest ? undefined : `With ${latest.cards}: ${latest.text}`);
  // A choice counts only if the reader has had time to see the new card.
  await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP));
  isBusy.value = false;
}

function ReviewLine({ isBest, text }: Review): JSX.Element {
  return <p class={isBest ? "player" : "dealer"}>{text}</p>;
}

function TallyLine(): JSX.Element | null {
  const terms = currentTerms();
  const { right, wrong } = practiceCount(terms);
  const all = right + wrong.length;
  if (all === 0) return null;
  return (
    <p id="tally">
      Right with these rules and this dealer: {right} of {pluralise(all, "choice")}.{" "}
      <button type="button" class="link" onClick={() => resetCount(terms)}>
        Reset the count
      </button>
    </p>
  );
}

/** Lists the wrong choices behind the count, the latest first. */
function WrongChoices(): JSX.Element | null {
  const { wrong } = practiceCount(currentTerms());
  if (wrong.length === 0) return null;
  return (
    <details id="wrong-choices" open>
      <summary>{pluralise(wrong.length, "wrong choice")}</summary>
      <ul>
        {wrong.toReversed().map((text, place) => (
          <li key={place}>{text}</li>
        ))}
      </ul>
    </details>
  );
}

/** Deals a game for the reader to play, and judges each choice. */
export function PractiseView(): JSX.Element {
  const shown = practice.value?.terms === currentTerms() ? practice.value : undefined;
  const isChoosing = shown?.value?.isOver === false;
  const [newest, ...earlier] = shown?.reviews.toReversed() ?? [];
  const choice = (action: Action): JSX.Element => (
    <button type="button" aria-disabled={!isChoosing || isBusy.value} onClick={() => isChoosing && play(shown, action)}>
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
        <KeepsRoom>
          <div id="review" aria-live="polite">
            {newest && <ReviewLine {...newest} />}
            <Refusal problem={shown?.problem} />
          </div>
        </KeepsRoom>
        <div class="choices" data-repeats>
          {choice("hit")}
          {choice("stand")}
          <button
            type="button"
            class="primary"
            aria-disabled={isChoosing || isBusy.value}
            onClick={() => isChoosing || play()}
          >
            Deal a game
          </button>
        </div>
      </div>
      <TallyLine />
      <div id="reviews">
        {earlier.map((made, place) => (
          <ReviewLine key={place} {...made} />
        ))}
      </div>
      <WrongChoices />
      <p class="advice">
        Each game has a fresh pile. A choice is judged by its exact chance to win with the very cards that you hold, and
        not by how the game ends. One percentage point is one game in a hundred.
      </p>
    </div>
  );
}
