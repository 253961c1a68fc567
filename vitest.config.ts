import os from "node:os";
import { defineConfig } from "vitest/config";
import { quickImports } from "./test/helpers/quick-imports.ts";

const BROWSER_TESTS = "test/**/*.browser.test.ts";
const NODE_TESTS = { include: ["test/**/*.test.ts"], exclude: [BROWSER_TESTS] };
const THOROUGH = { name: "thorough", ...NODE_TESTS, env: { TEST_PLOTS: "drawn", TEST_THOROUGH: "yes" } };

/** Only a test that hangs should reach this. No test measures time, and a slow machine must not fail one. */
const PATIENCE_MS = 600_000;

const V8_FLAGS = [
  // A heap that starts large is collected far less often.
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
  "--initial-old-space-size=400",
  // Most code runs too briefly to repay much optimising, and V8's own threads would take cores from the other workers.
  "--max-inlined-bytecode-size-cumulative=200",
  "--single-threaded",
];

export default defineConfig({
  plugins: [quickImports],
  test: {
    projects: [
      { extends: true, test: { name: "node", ...NODE_TESTS } },
      // Only on request, or a plain `vitest run FILE` would run the file twice.
      ...(process.argv.includes("thorough") ? [{ extends: true, test: THOROUGH }] : []),
      { extends: true, test: { name: "browsers", include: [BROWSER_TESTS], env: { TEST_PLOTS: "drawn" } } },
    ],
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // Each worker must load and warm up the source for itself, so more than a few would cost more than they save.
    maxWorkers: Math.min(os.availableParallelism(), 4),
    execArgv: V8_FLAGS,
    globalSetup: "test/helpers/global-setup.ts",
    setupFiles: "test/helpers/setup.ts",
    testTimeout: PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
    teardownTimeout: PATIENCE_MS / 5,
    expect: { poll: { timeout: PATIENCE_MS / 5, interval: 10 } },
  },
});
