import { at } from "../support/at.ts";
import { getFacts } from "./facts.ts";
import { type Rules, type Side, TWENTY_ONE } from "./rules.ts";
import { computeScore, type Finish, getFinish, type Holding, NO_CARDS, type Score, withCard } from "./score.ts";

/** What one more card makes of a holding. Thousands of hands have only a few hundred holdings between them. */
interface NextCards {
  /** For each kind of card, how that card finishes the hand, if it does. */
  readonly finishes: readonly (Finish | undefined)[];
  /** The kinds of card that do not finish the hand. */
  readonly openKinds: readonly number[];
}

/** A set of cards that a side can hold without having finished. */
export interface OpenHand extends Score, Holding, NextCards {
  /** The hand's place in the list. */
  readonly index: number;
  /** How many cards the hand holds of each of the pack's kinds. */
  readonly held: readonly number[];
  /** The sum of the cards' {@link cardCodes}, which no other open hand has. */
  readonly code: number;
}

/** Gives each kind of card a digit's place value, with room in the digit for as many as an open hand can hold. */
export function cardCodes(rules: Rules): number[] {
  let place = 1;
  return getFacts(rules).kinds.map(({ value }) => {
    const own = place;
    place *= Math.floor((TWENTY_ONE - 1) / value) + 1;
    return own;
  });
}

function computeNextCards(holding: Holding, side: Side, rules: Rules): NextCards {
  const { kinds } = getFacts(rules);
  const finishes = Array<Finish | undefined>(kinds.length).fill("bust");
  const openKinds: number[] = [];
  for (let index = 0; index < kinds.length; index++) {
    const kind = at(kinds, index);
    const finish = getFinish(computeScore(withCard(holding, kind), side, rules), side, rules);
    // After the aces the kinds rise in value, so the rest bust it too.
    if (finish === "bust" && !kind.ace) break;
    finishes[index] = finish;
    if (!finish) openKinds.push(index);
  }
  return { finishes, openKinds };
}

/**
 * Lists the hands that a side can hold with its turn still going: each set of cards once, the shortest first, starting
 * with the empty hand.
 * @param draws Whether the side draws to a hand. Unless told otherwise it always does.
 */
export function openHands(side: Side, rules: Rules, draws: (score: Score) => boolean = () => true): OpenHand[] {
  const { kinds } = getFacts(rules);
  const codes = cardCodes(rules);
  const known = new Map<number, NextCards & Omit<Score, "cards"> & { readonly drawn: boolean }>();
  const found = [{ holding: NO_CARDS, held: kinds.map(() => 0), code: 0 }];
  const foundCodes = new Set<number>();
  const hands: OpenHand[] = [];
  for (let index = 0; index < found.length; index++) {
    const { holding, held, code } = at(found, index);
    const { low, aces, cards } = holding;
    const key = (cards * TWENTY_ONE + low) * TWENTY_ONE + aces;
    const alike = known.get(key);
    const { total, soft } = alike ?? computeScore(holding, side, rules);
    const { finishes, openKinds } = alike ?? computeNextCards(holding, side, rules);
    const hand = { low, aces, cards, total, soft, finishes, openKinds, index, held, code };
    hands.push(hand);
    const drawn = alike?.drawn ?? draws(hand);
    if (!alike) known.set(key, { total, soft, finishes, openKinds, drawn });
    if (!drawn) continue;
    for (let place = 0; place < openKinds.length; place++) {
      const kind = openKinds[place] ?? 0;
      const longer = code + (codes[kind] ?? 0);
      if (foundCodes.has(longer)) continue;
      const card = at(kinds, kind);
      const count = held[kind] ?? 0;
      if (count === card.count) continue;
      foundCodes.add(longer);
      found.push({ holding: withCard(holding, card), held: held.with(kind, count + 1), code: longer });
    }
  }
  return hands;
}
