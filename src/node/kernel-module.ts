import fs from "node:fs";
import { createRequire } from "node:module";

let compiled: WebAssembly.Module | undefined;

/** The built kernel, compiled once. It can be sent to worker threads, which then share its machine code. */
export function compileKernel(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(fs.readFileSync(createRequire(import.meta.url).resolve("#kernel")));
  return compiled;
}
