import os from "node:os";
import fc from "fast-check";
import { beforeEach, vi } from "vitest";

// Property tests draw the same cases on every run. SEED=n tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 21) });

// A thread takes longer to start than most tests' games, and the other cores are busy with other tests. So a sweep in
// this process gets one worker, unless its test says how many cores there are.
beforeEach(() => {
  vi.spyOn(os, "availableParallelism").mockReturnValue(1);
});
