// Writes the kernel's random bits to standard output without end, for a battery of tests such as dieharder's. Neighbours
// are woven together, so that a likeness between them would show:
//
//   blocks   the streams of 64 neighbouring blocks, a vector each in turn, as lone deals use them
//   tables   one table's 16 bits at each address, card by card and game by game, and then the next table's
//   places   all 512 tables' bits at one address, and then at the next
import fs from "node:fs";
import { streamKey } from "../../dist/src/support/random.js";

const [weave = "blocks", seed = "1"] = process.argv.slice(2);

const module = new WebAssembly.Module(fs.readFileSync("dist/trace/trace.wasm"));
const kernel = new WebAssembly.Instance(module, { trace: { onCards() {}, onEnds() {} } }).exports;
const key = kernel.prepare(1, 16, 0);

/** About as many vectors as a block of lone deals uses. */
const VECTORS = 2 ** 15;
const spare = kernel.memory.grow((16 * VECTORS) / 65536) * 65536;

let block = 0;
const nextBlock = () => new Uint8Array(kernel.memory.buffer, key).set(streamKey(Number(seed), block++));

function blocks() {
  const bits = new Uint32Array(kernel.memory.buffer, spare, 4 * VECTORS);
  const woven = new Uint32Array(64 * bits.length);
  for (let turn = 0; turn < 64; turn++) {
    nextBlock();
    kernel.restart();
    kernel.fillRandom(spare, bits.byteLength);
    for (let word = 0; word < bits.length; word++) woven[4 * (64 * (word >> 2) + turn) + (word & 3)] = bits[word];
  }
  return woven;
}

const TABLES = 512;

/** The first five cards of both hands in 32 games, which is about what a block of tables draws. */
const PLACES = Array.from({ length: 320 }, (_, draw) =>
  kernel.placeOf(Math.floor(draw / 10), Math.floor(draw / 5) % 2, 1 + (draw % 5)),
);

function addressed(byTable) {
  const woven = new Uint16Array(TABLES * PLACES.length);
  nextBlock();
  kernel.chooseKeys(TABLES / 16, false);
  for (const [draw, place] of PLACES.entries()) {
    const bits = new Uint16Array(kernel.memory.buffer, kernel.sampleBits(place, TABLES / 16), TABLES);
    if (byTable) for (let table = 0; table < TABLES; table++) woven[table * PLACES.length + draw] = bits[table];
    else woven.set(bits, draw * TABLES);
  }
  return woven;
}

const next = { blocks, tables: () => addressed(true), places: () => addressed(false) }[weave];
process.stdout.on("error", () => process.exit());
for (;;) await new Promise((written) => process.stdout.write(new Uint8Array(next().buffer), written));
