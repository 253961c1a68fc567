import fs from "node:fs";
import { getFacts } from "../../src/game/facts.ts";
import { Kernel } from "../../src/simulation/kernel.ts";

import { playTask } from "./plans.ts";

const module = new WebAssembly.Module(fs.readFileSync("dist/trace/trace.wasm"));

/** The trace build's own exports, with no plan. */
export const bareKernel = () => new WebAssembly.Instance(module, { trace: { onCards() {}, onEnds() {} } }).exports;

/** Plays one block on the trace build. Returns its tally and, in order, every vector of cards and of ends. */
export function traceBlock(plan, rounds, block = 0) {
  const events = [];
  const { ranks } = getFacts(plan.rules);
  const lanes = (address) => {
    // A plain loop, since spreading a typed array is several times slower, and this runs for every card.
    const bytes = new Uint8Array(kernel.memory, address, 16);
    const copy = [];
    for (let lane = 0; lane < 16; lane++) copy.push(bytes[lane]);
    return copy;
  };
  const kernel = new Kernel(module, plan, {
    trace: {
      onCards: (vector, side, at) => events.push({ vector, side, ranks: lanes(at).map((rank) => ranks[rank]) }),
      onEnds: (slot, at) => events.push({ slot, player: lanes(at), dealer: lanes(at + 16) }),
    },
  });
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
