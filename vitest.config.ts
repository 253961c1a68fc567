import os from "node:os";
import path from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // The tests name the source, and run what the build made of it. Node loads that once for each worker, where Vite
  // would load it for each file and put a getter before every imported function.
  resolve: { alias: [{ find: /^(?:\.\.\/)+src\/(.+)\.ts$/, replacement: `${path.resolve("dist/src")}/$1.js` }] },
  test: {
    include: ["test/**/*.test.ts"],
    server: { deps: { external: [/\/dist\/src\//] } },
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
