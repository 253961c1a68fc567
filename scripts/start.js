// What the npm scripts run: the build if it is stale, then the command, in one process so that signals reach it.
import "./build.js";

// npm moves to the package's folder, but the paths that people type start from where they stand.
process.chdir(process.env.INIT_CWD ?? ".");

// A `kill` of npm ends only the shell that stands between npm and this process, so that is taken as a `kill` of this one.
const shell = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === shell || !process.env.npm_lifecycle_event) return;
  clearInterval(watch);
  process.kill(process.pid, "SIGTERM");
}, 250).unref();

await import(new URL("../dist/app.js", import.meta.url).href);
