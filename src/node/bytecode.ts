// Compiling its code is a fifth of a short command's time. So the build runs a few commands and keeps their bytecode.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { Script } from "node:vm";

const require = createRequire(import.meta.url);

/** A file under `dist/`. */
export const builtFile = (name: string): string => path.join(require.resolve("#kernel"), "../..", name);

/**
 * Runs a CommonJS bundle, from its bytecode if there is any. V8 passes over bytecode from another version of itself.
 * @param name What its bytecode is kept under. It must change with any text that the build does not make.
 * @param load Stands for `require`.
 */
export function runBundle<Exports>(name: string, source: string, load: (id: string) => unknown = require): Exports {
  const kept = builtFile(`bytecode/${name}`);
  const script = new Script(`(function (exports, module, require, __filename) {${source}\n})`, {
    filename: name,
    cachedData: fs.existsSync(kept) ? fs.readFileSync(kept) : undefined,
  });
  if (process.env.TJUGOETT_KEEP_BYTECODE) process.on("exit", () => fs.writeFileSync(kept, script.createCachedData()));
  const exports = {};
  script.runInThisContext()(exports, { exports }, load, builtFile(name));
  return exports as Exports;
}
