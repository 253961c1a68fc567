// What the npm scripts run: the build if it is stale, then the command, in one process so that signals reach it.
import "./build.js";

// npm moves to the package's folder, but the paths that people type start from where they stand.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/app.js", import.meta.url).href);
