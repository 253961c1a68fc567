import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Rank, SUITS } from "../../../game/card.ts";
import { getFacts } from "../../../game/facts.ts";
import { formatPercent } from "../../../output/figures.ts";
import { capitalise } from "../../../output/naming.ts";
import { betterAction } from "../../../solver/decision-problem.ts";
import type { HandAdvice } from "../../advise/advice-result.ts";
import { totalsName } from "../../advise/phrases.ts";
import { ask, useAnswer } from "../ask.ts";
import { FALLBACK } from "../my-chart.ts";
import type { Answer } from "../problem.ts";
import { change, state } from "../state.ts";
import { DealerPicker, Refusal, Working } from "./parts.tsx";

const PILES = { hand: "My cards", seen: "Seen" } as const;

type Pile = keyof typeof PILES;

/** Where the next card goes. */
const filling = signal<Pile>("hand");

function isLeft(rank: Rank): boolean {
  const { rules, hand, seen } = state.value;
  return [...hand, ...seen].filter((out) => out === rank).length < SUITS.length * rules.decks;
}

function add(rank: Rank): void {
  if (isLeft(rank)) change({ [filling.value]: [...state.value[filling.value], rank] });
}

function takeBack(pile: Pile, place = -1): void {
  change({ [pile]: state.value[pile].toSpliced(place, 1) });
}

function startAnew(): void {
  filling.value = "hand";
  change({ hand: [], seen: [] });
}

function onKey({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (ctrlKey || metaKey || altKey || (target instanceof Element && target.matches("select, [type=text]"))) return;
  const rank = getFacts(state.value.rules).ranks.find((name) => name.endsWith(key.toUpperCase()));
  if (rank) add(rank);
  if (key === "Backspace") takeBack(filling.value);
  if (key === "Escape") startAnew();
}

function Advice({ advice }: { advice: HandAdvice }): JSX.Element {
  const { stand, hit } = advice;
  const isEven = stand !== null && !betterAction({ stand, hit }, "player");
  const chance = (action: "hit" | "stand", rate: number | null): JSX.Element => (
    <div class={action === advice.advice || isEven ? "better" : undefined} style={{ "--share": rate ?? 0 }}>
      <dt>{capitalise(action)} wins</dt>
      <dd>{rate === null ? "not yet" : formatPercent(rate)}</dd>
    </div>
  );
  return (
    <>
      <p>
        <span class="answer player">{isEven ? "Either" : capitalise(advice.advice)}</span>
        <small>on {totalsName(advice.soft, advice.total, advice.rules)}</small>
      </p>
      <dl>
        {chance("hit", hit)}
        {chance("stand", stand)}
      </dl>
    </>
  );
}

function CardRow({ pile }: { pile: Pile }): JSX.Element {
  const choose = (): void => {
    filling.value = pile;
  };
  return (
    <div class="card-row" id={pile}>
      <label class="pile">
        <input type="radio" name="filling" checked={filling.value === pile} onChange={choose} />
        {PILES[pile]}
      </label>
      <div class="cards">
        {state.value[pile].map((rank, place) => (
          <button type="button" key={place} aria-label={`Take back ${rank}`} onClick={() => takeBack(pile, place)}>
            {rank}
          </button>
        ))}
      </div>
    </div>
  );
}

function Deal(): JSX.Element {
  const { rules, against, chart } = state.value;
  const terms = JSON.stringify([rules, against]);
  const [dealt, setDealt] = useState<Answer<string> & { terms: string }>();
  const deal = async (): Promise<void> => setDealt({ ...(await ask("deal", rules, against, chart)), terms });
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => void (dealt && place.current?.scrollIntoView({ block: "nearest" })), [dealt]);
  const shown = dealt?.terms === terms ? dealt : undefined;
  return (
    <div class="deal" ref={place}>
      <div class="row">
        <button type="button" onClick={deal}>
          Deal a game
        </button>
        <small>The player {chart ? "follows your chart" : `stands on ${FALLBACK}`}.</small>
      </div>
      <div aria-live="polite">{shown?.value && <pre id="printout">{shown.value}</pre>}</div>
      <Refusal problem={shown?.problem} />
    </div>
  );
}

/** Hit or stand? On a phone the keys lie under the thumb, with the answer just above them. */
export function HandView(): JSX.Element {
  const { rules, against, hand, seen } = state.value;
  const { value, problem } = useAnswer("handOdds", hand.length > 0 ? [rules, against, hand, seen] : undefined);
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <div class="view hand-view">
      <div class="aside">
        <DealerPicker />
        <p class="advice">
          The chances are exact. After a hit they count on your playing perfectly. Cards that you have seen are out of
          the pile.
          <span class="keys"> Or type the cards: 0 is the 10, Backspace takes one back, and Escape starts anew.</span>
        </p>
        <Deal />
      </div>
      <div class="panel dock">
        <div id="advice" aria-live="polite">
          {hand.length === 0 && <p class="prompt">Tap the cards that you hold.</p>}
          {value && <Advice advice={value} />}
          <Refusal problem={problem} />
          {hand.length > 0 && !value && !problem && <Working />}
        </div>
        <CardRow pile="hand" />
        <CardRow pile="seen" />
        <div class="keypad">
          {getFacts(rules).ranks.map((rank) => (
            <button type="button" key={rank} aria-disabled={!isLeft(rank)} onClick={() => add(rank)}>
              {rank}
            </button>
          ))}
          <button type="button" class="word" onClick={() => takeBack(filling.value)}>
            Undo
          </button>
          <button type="button" class="word primary" onClick={startAnew}>
            New hand
          </button>
        </div>
      </div>
    </div>
  );
}
