// A signal ends the process at once, as Node does by itself, except while files are being written.

import os from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";

/** Ctrl-C, `kill`, and a terminal that is closed. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Ends the process as a signal would have, had nobody listened. A shell ends its loop only if the signal itself ended the
 * command. Windows cannot send one, and gets the exit code that shells report for it.
 */
export function endBySignal(signal: NodeJS.Signals): never {
  process.removeAllListeners(signal);
  if (process.platform !== "win32") process.kill(process.pid, signal);
  process.exit(128 + os.constants.signals[signal]);
}

let writesUnderWay = 0;
let postponed: NodeJS.Signals | undefined;

function postpone(signal: NodeJS.Signals): void {
  // A program that listens for the signal decides for itself when to end.
  if (process.listenerCount(signal) === 1) postponed = signal;
}

/** Does some brief work that a signal must wait for, so that it leaves no lock and no folder half changed. */
export async function uninterrupted<Result>(work: () => Promise<Result>): Promise<Result> {
  if (writesUnderWay++ === 0) for (const signal of STOP_SIGNALS) process.prependListener(signal, postpone);
  try {
    return await work();
  } finally {
    // A signal that has just arrived is heard only in the next turn of the event loop.
    await nextTurn();
    if (--writesUnderWay === 0) {
      for (const signal of STOP_SIGNALS) process.off(signal, postpone);
      if (postponed) endBySignal(postponed);
    }
  }
}
