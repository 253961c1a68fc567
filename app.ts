#!/usr/bin/env node
import module from "node:module";

// Node keeps compiled code between runs from version 22.8, and checks it against its own version and the source.
if ("enableCompileCache" in module && typeof module.enableCompileCache === "function") module.enableCompileCache();

// Required only now, so that the cache covers it.
const { main }: typeof import("./src/main.ts") = module.createRequire(import.meta.url)("./cli/main.cjs");

process.exitCode = await main(process.argv.slice(2));
