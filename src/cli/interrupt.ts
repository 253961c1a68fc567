import os from "node:os";
import vm from "node:vm";
import { releaseAllLocks } from "../node/lock.ts";
import { errorCode, pendingWrites } from "../node/write.ts";

/** Gives the exit code that shells report for a process that a signal has ended. */
export function signalExitCode(signal: "SIGINT" | "SIGTERM"): number {
  return 128 + os.constants.signals[signal];
}

const isInterruption = (error: unknown): boolean => errorCode(error) === "ERR_SCRIPT_EXECUTION_INTERRUPTED";

/** Calls a function that Ctrl-C can break off. No listener runs while a solve keeps the thread busy, but Node can end a script. */
function breakOnCtrlC<Result>(work: () => Result): Result {
  try {
    return vm.runInNewContext("work()", { work }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if (isInterruption(error)) releaseAllLocks();
    throw error;
  }
}

/**
 * Does work that has nothing to save, and on Ctrl-C ends the process at once with its folder unlocked. A long
 * computation must come before the work's first `await`: after that, Ctrl-C has to wait for the event loop.
 * @param onStop Tidies the terminal before the process ends.
 */
export async function exitOnCtrlC<Result>(work: () => Promise<Result>, onStop?: () => void): Promise<Result> {
  const stop = async (): Promise<never> => {
    onStop?.();
    await pendingWrites();
    releaseAllLocks();
    process.off("SIGINT", stop);
    // A shell ends its loop only if the signal itself ended the command. Windows cannot send it.
    if (process.platform !== "win32") process.kill(process.pid, "SIGINT");
    process.exit(signalExitCode("SIGINT"));
  };
  process.on("SIGINT", stop);
  try {
    // Under npm one Ctrl-C arrives twice. The outer call keeps the second from ending the process while it has a lock.
    return await breakOnCtrlC(() => breakOnCtrlC(work));
  } catch (error) {
    if (isInterruption(error)) await stop();
    throw error;
  } finally {
    process.off("SIGINT", stop);
  }
}
