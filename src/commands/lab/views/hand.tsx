import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import * as z from "zod/mini";
import { RANKS, type Rank, SUITS } from "../../../game/card.ts";
import { getFacts } from "../../../game/facts.ts";
import { totalsName } from "../../../output/chart-table.ts";
import { decimalsToTell, formatPercent } from "../../../output/figures.ts";
import { capitalise } from "../../../output/naming.ts";
import { betterAction } from "../../../solver/decision-problem.ts";
import type { HandAdvice } from "../../advise/advice-result.ts";
import { ownFigure } from "../../advise/own-figures.ts";
import { DEFAULT_THRESHOLD } from "../../play/play.ts";
import { type State, THRESHOLDS } from "../address.ts";
import { useAnswer } from "../ask.ts";
import { FIELDS } from "../problem.ts";
import { canUndo, change, edit, state, undo } from "../state.ts";
import { tabSignal } from "../storage/web-storage.ts";
import { DealerPicker, Refusal, Working } from "./parts.tsx";

type Cards = Pick<State, "hand" | "seen">;

/** What the next tap on a seen rank does, or the next rank that is typed. It lasts for one card. */
const prefix = signal<"see" | "unsee" | undefined>(undefined);

const count = (cards: readonly Rank[], rank: Rank): number => cards.filter((card) => card === rank).length;

function isLeft(rank: Rank): boolean {
  const { rules, hand, seen } = state.value;
  return getFacts(rules).ranks.includes(rank) && count([...hand, ...seen], rank) < SUITS.length * rules.decks;
}

function setCards(next: Partial<Cards>): void {
  prefix.value = undefined;
  edit("cards", next);
}

function undoCards(): void {
  prefix.value = undefined;
  undo("cards");
}

function add(pile: keyof Cards, rank: Rank): void {
  setCards(isLeft(rank) ? { [pile]: [...state.value[pile], rank] } : {});
}

function tapSeen(rank: Rank): void {
  const { seen } = state.value;
  if (prefix.value !== "unsee") add("seen", rank);
  else setCards({ seen: seen.filter((_, place) => place !== seen.lastIndexOf(rank)) });
}

const nextHand = (): void => setCards({ hand: [], seen: [...state.value.seen, ...state.value.hand] });

/** Returns every card to the pile, the hand's too, so that a later Next hand has nothing to count as seen. */
const reshuffled = (): void => setCards({ hand: [], seen: [] });

function togglePrefix(next: "see" | "unsee"): void {
  prefix.value = prefix.value === next ? undefined : next;
}

const KEYS: Readonly<Record<string, () => void>> = {
  S: () => togglePrefix("see"),
  N: nextHand,
  R: reshuffled,
  BACKSPACE: undoCards,
  ESCAPE: () => setCards({ hand: [] }),
};

function onKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || (target instanceof Element && target.matches("[type=text]"))) return;
  if (target instanceof HTMLSelectElement) {
    // A list keeps the focus after a choice, and would jump to an option that starts with the typed letter.
    if (/^\S$/.test(key)) event.preventDefault();
    if (key === "Escape") return;
  }
  const rank = RANKS.find((name) => name.endsWith(key.toUpperCase()));
  if (!rank) KEYS[key.toUpperCase()]?.();
  else if (prefix.value) tapSeen(rank);
  else add("hand", rank);
}

function Advice({ advice }: { advice: HandAdvice }): JSX.Element {
  const { stand, hit, bust, side } = advice;
  const isEven = stand !== null && !betterAction({ stand, hit }, side);
  const own = (rate: number): number => ownFigure(rate, side, "wins");
  const decimals = decimalsToTell([hit, stand ?? hit].map(own), 1);
  const chance = (action: "hit" | "stand", rate: number | null): JSX.Element => (
    <div class={action === advice.advice || isEven ? "better" : undefined} style={{ "--share": rate ?? 0 }}>
      <dt>{rate === null ? "Too early to stand" : `${capitalise(action)} wins`}</dt>
      <dd>{rate !== null && formatPercent(rate, decimals)}</dd>
    </div>
  );
  return (
    <>
      <p>
        <span class="answer player">{isEven ? "Either" : capitalise(advice.advice)}</span>
        <small>on {totalsName(advice.soft, advice.total, advice.rules)}</small>
      </p>
      <dl>
        {chance("hit", own(hit))}
        {chance("stand", stand === null ? null : own(stand))}
        <div style={{ "--share": bust }}>
          <dt>Next card busts</dt>
          <dd>{formatPercent(bust, decimalsToTell([bust], 1))}</dd>
        </div>
      </dl>
    </>
  );
}

/**
 * Shows the seen cards by rank. They have keys of their own, so that no tap can land in the wrong place. Every rank has
 * one, since a card that was seen under other rules may be missing from this pack.
 */
function SeenCards(): JSX.Element {
  const { seen } = state.value;
  return (
    <fieldset id="seen" class={prefix.value && "armed"}>
      <legend>
        {FIELDS.seen}: {seen.length}
        <small> Tap a rank to {prefix.value === "unsee" ? "take one back" : "add one"}</small>
      </legend>
      <div class="pad" data-repeats>
        {RANKS.map((rank) => (
          <button
            type="button"
            key={rank}
            aria-disabled={!isLeft(rank) && !seen.includes(rank)}
            aria-label={`${rank}, seen ${count(seen, rank)}`}
            onClick={() => tapSeen(rank)}
          >
            {rank}
            {seen.includes(rank) && <b>{count(seen, rank)}</b>}
          </button>
        ))}
        <button
          type="button"
          aria-label="Take back a seen card"
          aria-pressed={prefix.value === "unsee"}
          onClick={() => togglePrefix("unsee")}
        >
          −
        </button>
      </div>
    </fieldset>
  );
}

function MyCards(): JSX.Element {
  const { rules, hand } = state.value;
  return (
    <fieldset id="hand" aria-label={FIELDS.hand}>
      <div class="cards">
        {FIELDS.hand}
        {hand.map((rank, place) => (
          <button
            type="button"
            key={place}
            aria-label={`Take back ${rank}`}
            onClick={() => setCards({ hand: hand.toSpliced(place, 1) })}
          >
            {rank}
          </button>
        ))}
      </div>
      <div class="pad keypad" data-repeats>
        {getFacts(rules).ranks.map((rank) => (
          <button type="button" key={rank} aria-disabled={!isLeft(rank)} onClick={() => add("hand", rank)}>
            {rank}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** The total that the player stood on when the reader last dealt. */
const lastDealing = tabSignal("dealing", z.enum(THRESHOLDS), String(DEFAULT_THRESHOLD));

/** Lets the reader choose the opponent, who is a player if the reader deals. */
function OpponentPicker(): JSX.Element {
  const { dealing } = state.value;
  const setDealing = ({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }): void => {
    if (dealing) lastDealing.value = dealing;
    change({ dealing: value || undefined });
  };
  return (
    <div class="row">
      <select name="side" aria-label="My side" onChange={setDealing} value={dealing ?? ""}>
        <option value="">I play</option>
        <option value={dealing ?? lastDealing.value}>I deal</option>
      </select>
      {dealing ? (
        <label class="inline">
          {FIELDS.player}
          <select name="dealing" value={dealing} onChange={setDealing}>
            {THRESHOLDS.map((label) => (
              <option key={label} value={label}>
                stands on {label}
              </option>
            ))}
          </select>
        </label>
      ) : (
        <DealerPicker />
      )}
    </div>
  );
}

/** Says whether to hit or stand. On a phone the keys lie under the thumb, with the answer just above them. */
export function HandView(): JSX.Element {
  const { rules, against, dealing, hand, seen } = state.value;
  const opponent = dealing ? { player: dealing } : { dealer: against };
  const { value, problem } = useAnswer("handOdds", hand.length > 0 ? [rules, opponent, hand, seen] : undefined);
  // A plain effect would wait for the first paint, and lose the keys that are typed before it.
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <div class="view hand-view">
      <div class="aside">
        <OpponentPicker />
        <SeenCards />
      </div>
      <div class="panel dock">
        <div id="advice" aria-live="polite">
          {hand.length === 0 && <p class="prompt">Tap the cards that you hold, below.</p>}
          {value && <Advice advice={value} />}
          <Refusal problem={problem} />
          {hand.length > 0 && !value && !problem && <Working />}
        </div>
        <MyCards />
        <div class="choices">
          <button type="button" data-repeats aria-disabled={!canUndo("cards")} onClick={undoCards}>
            Undo
          </button>
          <button type="button" onClick={reshuffled}>
            Reshuffled
          </button>
          <button type="button" class="primary" onClick={nextHand}>
            Next hand
          </button>
        </div>
      </div>
      <p class="advice">
        The chances are exact. The chance for Hit assumes that you play perfectly afterwards. Seen cards have left the
        pile, and are in neither hand. Next hand adds your cards to them. Reshuffled returns all cards to the pile,
        yours too.
        <span class="keys">
          {" "}
          You can also type the cards: 0 is the 10, and S before a card marks it as seen. N is Next hand, R is
          Reshuffled, Backspace is Undo, and Escape clears your hand.
        </span>
      </p>
    </div>
  );
}
