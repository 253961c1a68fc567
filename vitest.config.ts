import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    maxWorkers: "100%",
    globalSetup: "test/helpers/build.ts",
    setupFiles: "test/helpers/seed.ts",
    // Generous, since no test measures time and a busy machine must not fail one.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
