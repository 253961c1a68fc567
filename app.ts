#!/usr/bin/env node
import fs from "node:fs";
import { builtFile, runBundle } from "./src/node/bytecode.ts";

const { main } = runBundle<typeof import("./src/cli/main.ts")>(
  "main.cjs",
  fs.readFileSync(builtFile("main.cjs"), "utf8"),
);

process.exitCode = await main(process.argv.slice(2));
