import os from "node:os";
import { defineConfig } from "vitest/config";

const BROWSER_TESTS = "test/**/*.browser.test.ts";

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "node", include: ["test/**/*.test.ts"], exclude: [BROWSER_TESTS] } },
      { extends: true, test: { name: "browsers", include: [BROWSER_TESTS] } },
    ],
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // One more than the cores, since some tests only wait for a save or a browser.
    maxWorkers: os.availableParallelism() + 1,
    globalSetup: "test/helpers/build.ts",
    setupFiles: "test/helpers/setup.ts",
    // Generous, since no test measures time and a busy machine must not fail one.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
