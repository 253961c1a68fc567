import fs from "node:fs";
import { createRequire } from "node:module";

/** @returns The built kernel, compiled. It can be sent to worker threads, which then share its machine code. */
export function compileKernel(): WebAssembly.Module {
  return new WebAssembly.Module(fs.readFileSync(createRequire(import.meta.url).resolve("#kernel")));
}
