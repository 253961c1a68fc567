import fs from "node:fs";
import { getFacts } from "../../src/game/facts.ts";
import { Kernel } from "../../src/simulation/kernel.ts";

import { playTask } from "./plans.ts";

const module = new WebAssembly.Module(fs.readFileSync("dist/trace/trace.wasm"));

/** The trace build's own exports, with no plan. */
export const bareKernel = () => new WebAssembly.Instance(module, { trace: { onCards() {}, onEnds() {} } }).exports;

/** Starts a kernel of a class on the trace build. It records, in order, every vector of cards and of ends. */
export function tracedKernel(KernelClass, plan) {
  const events = [];
  const { ranks } = getFacts(plan.rules);
  const lanes = (address) => {
    // A plain loop, since spreading a typed array is several times slower, and this runs for every card.
    const bytes = new Uint8Array(kernel.memory, address, 16);
    const copy = [];
    for (let lane = 0; lane < 16; lane++) copy.push(bytes[lane]);
    return copy;
  };
  const kernel = new KernelClass(module, plan, {
    trace: {
      onCards: (vector, side, at) => events.push({ vector, side, ranks: lanes(at).map((rank) => ranks[rank]) }),
      onEnds: (slot, at) => events.push({ slot, player: lanes(at), dealer: lanes(at + 16) }),
    },
  });
  return { kernel, events };
}

/** Plays one block on the trace build. Returns its tally and its events. */
export function traceBlock(plan, rounds, block = 0) {
  const { kernel, events } = tracedKernel(Kernel, plan);
  return { tally: playTask(kernel, plan, { first: block, stride: 1, blocks: 1, rounds }), events };
}

/** Orders a pile with these ranks on top. It throws if the pile does not hold them, as when a card is dealt twice. */
export function withOnTop(cards, ranks) {
  const rest = [...cards];
  const top = ranks.map((rank) => {
    const index = rest.findIndex((card) => card.rank === rank);
    if (index < 0) throw new Error(`the kernel dealt a ${rank} that the pile did not hold`);
    return rest.splice(index, 1)[0];
  });
  return [...top, ...rest];
}

/** Makes the piles that deal one table's traced cards. Each card that comes after a reshuffle is added to a set. */
export function tracedPiles(events, number, rules, afterReshuffle = new Set()) {
  const draws = events.filter((event) => event.vector === Math.floor(number / 16));
  const ranks = draws.map((event) => event.ranks[number % 16]).filter(Boolean);
  let dealt = 0;
  // A pile's cards are known only as they are drawn: each must be in the pile, which is refilled at its bottom card.
  const newPile = () => {
    const [pile, discards] = [getFacts(rules).pack.slice(), []];
    const draw = () => {
      const isReshuffled = pile.length === 1;
      if (isReshuffled) pile.push(...discards.splice(0));
      const index = pile.findIndex((card) => card.rank === ranks[dealt]);
      if (index < 0) throw new Error(`the kernel dealt a ${ranks[dealt]} that the pile did not hold`);
      dealt++;
      // A copy, by which the game that gets this card is found again.
      const card = Object.create(pile[index]);
      if (isReshuffled) afterReshuffle.add(card);
      pile.splice(index, 1);
      return card;
    };
    return {
      draw,
      discard: (cards) => discards.push(...cards.map(Object.getPrototypeOf)),
      get isAboutToShuffle() {
        return pile.length === 1;
      },
    };
  };
  return { newPile, isUsedUp: () => dealt === ranks.length };
}
