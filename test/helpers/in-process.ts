import path from "node:path";
import { vi } from "vitest";
import { main } from "../../src/main.ts";
import { scratch } from "./cli.ts";

/**
 * Runs the command line in this process, which spares the start of a new one, and gives what `tjugoett` gives. It takes
 * over the process's folder, streams and exit code, so only one may run at a time.
 */
export async function inProcess(args, { cwd = scratch() } = {}) {
  const printed = { stdout: "", stderr: "" };
  const spies = ["stdout", "stderr"].flatMap((stream) => [
    vi.spyOn(process[stream], "on").mockReturnThis(),
    vi.spyOn(process[stream], "write").mockImplementation((text) => {
      printed[stream] += text;
      return true;
    }),
  ]);
  const home = process.cwd();
  process.chdir(cwd);
  try {
    const code = await main(args);
    return { code, cwd, ...printed };
  } finally {
    process.chdir(home);
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

/** Runs a command, and gives the path of the page that it writes. */
export async function writePage(command) {
  const { cwd, code, stderr } = await inProcess([...command.split(" "), "--out", "run"]);
  if (code !== 0) throw new Error(stderr);
  return path.join(cwd, "run", "report.html");
}
