// Preloaded into a process, which is then killed as it is about to rename a file to a name for the n-th time.
const fs = require("node:fs/promises");
const path = require("node:path");

const [name, time] = process.env.KILL_AT.split(" ");
const { rename } = fs;
let seen = 0;
fs.rename = (from, to) => {
  if (path.basename(to) === name && ++seen === Number(time)) process.kill(process.pid, "SIGKILL");
  return rename(from, to);
};
