// Puts this process, and all that it starts, on the tests' machine. It is imported, so it runs once in each process.
import { createRequire } from "node:module";
import { Kernel } from "../../src/simulation/kernel.ts";
import { IS_THOROUGH, preload } from "./machine.ts";

const require = createRequire(import.meta.url);
const { TASK_MS } = require("./test-machine.cjs");
require("./blank-plots.cjs");
process.env.NODE_OPTIONS = preload("test-machine.cjs", "blank-plots.cjs");
if (!IS_THOROUGH) await import("./shortcuts.ts");

// A task that is played on this thread seems to take as long as one on a worker thread.
const { play } = Kernel.prototype;
Kernel.prototype.play = function (task) {
  return { ...play.call(this, task), milliseconds: TASK_MS };
};
