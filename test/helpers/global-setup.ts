import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** The caller's variables that the tests keep: our own `SEED`, Vitest's, and what programs need in order to start. */
const KEPT =
  /^(SEED|NODE_ENV|VITEST.*|PATH|HOME|(DY)?LD_LIBRARY_PATH|SystemRoot|ComSpec|PATHEXT|USERPROFILE|(LOCAL)?APPDATA)$/i;

/** Replaces the caller's environment, with its colours, language, time zone, shell and npm settings, by a plain one. */
function resetEnvironment(folder) {
  for (const name of Object.keys(process.env)) if (!KEPT.test(name)) delete process.env[name];
  Object.assign(process.env, {
    PATH: [path.dirname(process.execPath), process.env.PATH].join(path.delimiter),
    LANG: "C.UTF-8",
    TZ: "UTC",
    TMPDIR: folder,
    TEMP: folder,
    npm_config_userconfig: path.join(folder, "npmrc"),
    npm_config_cache: path.join(folder, "npm-cache"),
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
  });
}

/** Builds, and gives the tests a plain environment and a temporary folder, which is removed when they end. */
export default function setUp() {
  execFileSync(process.execPath, ["scripts/build.js", "--trace"], { stdio: "inherit" });
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "tjugoett-")));
  resetEnvironment(folder);
  return () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
