// Writes the kernel's random bits to standard output without end, for a battery of tests such as dieharder's.
// Sixty-four neighbouring blocks take turns, a vector each, so that a likeness between their streams would show.
import fs from "node:fs";
import { streamKey } from "../../dist/src/support/random.js";

const SEED = Number(process.argv[2] ?? 1);
const BLOCKS = 64;
/** About as many vectors as a block of lone deals uses. */
const VECTORS = 2 ** 15;

const module = new WebAssembly.Module(fs.readFileSync("dist/trace/trace.wasm"));
const kernel = new WebAssembly.Instance(module, { trace: { onCards() {}, onEnds() {} } }).exports;
const key = kernel.prepare(1, 16, 0);
const address = kernel.memory.grow((16 * VECTORS) / 65536) * 65536;
const bits = new Uint32Array(kernel.memory.buffer, address, 4 * VECTORS);
const woven = new Uint32Array(BLOCKS * bits.length);

process.stdout.on("error", () => process.exit());
for (let block = 0; ; block++) {
  new Uint8Array(kernel.memory.buffer, key).set(streamKey(SEED, block));
  kernel.restart();
  kernel.fillRandom(address, bits.byteLength);
  const turn = block % BLOCKS;
  for (let word = 0; word < bits.length; word++) woven[4 * (BLOCKS * (word >> 2) + turn) + (word & 3)] = bits[word];
  if (turn === BLOCKS - 1) await new Promise((written) => process.stdout.write(new Uint8Array(woven.buffer), written));
}
