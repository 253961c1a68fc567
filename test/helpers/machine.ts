// What a test may change about the machine of test-machine.cjs. A change lasts to the end of the test, and holds in the
// processes that the test starts.
import path from "node:path";
import { vi } from "vitest";

/** Gives the machine so many cores, and real worker threads. Without it, this thread does the workers' jobs. */
export const withCores = (cores) => vi.stubEnv("TEST_CORES", `${cores}`);

/** The variable that makes a second pass at each reading of the clock, so that saves and progress lines come at once. */
export const RACING_CLOCK = { TEST_TICK_MS: "1000" };

/** Makes the clock race in this process too, as if the machine were very slow. */
export const raceClock = () => vi.stubEnv("TEST_TICK_MS", RACING_CLOCK.TEST_TICK_MS);

/** Draws plots with Vega, and puts Vega in the pages, for a test that looks at either. Otherwise plots are blank. */
export const drawPlots = () => vi.stubEnv("TEST_PLOTS", "drawn");

/** The flags for `NODE_OPTIONS` that load some files of this folder before a program starts. */
export const preload = (...names) =>
  names.map((name) => `--require ${JSON.stringify(path.join(import.meta.dirname, name))}`).join(" ");

/** Whether this is `npm run test:thorough`. */
export const IS_THOROUGH = process.env.TEST_THOROUGH !== undefined;

/** Picks the size of a long test: a small one for `npm test`, and the full one for `npm run test:thorough`. */
export const sized = (quick, thorough) => (IS_THOROUGH ? thorough : quick);
