// Stands in for a worker of a sweep. It sleeps for as long as the kernel would play, and sends a result of the real size.

const { workerData } = require("node:worker_threads");

const { perBlock, perCell, stages, width, rounds } = workerData;
const OUTCOMES = 9;
const clock = new Int32Array(new SharedArrayBuffer(4));

/** The block with which each stage of a race starts. That block is given all of the stage's wins. */
const firstBlocks = stages.map(
  (_, stage) => (stages[stage - 1]?.groupRounds ?? []).reduce((a, b) => a + b, 0) / rounds,
);
const winsAt = (stage, cell) => stages[stage]?.groupWins[stages[stage].cells.indexOf(cell)] ?? [];

exports.play = ({ first, blocks, cells }) => {
  const counts = new Float64Array(cells.length * width);
  const stage = firstBlocks.indexOf(first);
  for (const [row, cell] of stage < 0 ? [] : cells.entries()) {
    const before = winsAt(stage - 1, cell);
    counts.set(
      winsAt(stage, cell).map((wins, group) => wins - (before[group] ?? 0)),
      row * width + OUTCOMES,
    );
  }
  const milliseconds = blocks * (perBlock + cells.length * perCell);
  Atomics.wait(clock, 0, 0, milliseconds);
  return { counts, milliseconds };
};
