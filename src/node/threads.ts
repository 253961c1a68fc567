import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import type { Piscina } from "piscina";
import { parseWholeNumber } from "../support/numbers.ts";

function readOrEmpty(...parts: string[]): string {
  try {
    return fs.readFileSync(path.join(...parts), "utf8");
  } catch {
    return "";
  }
}

/** Reads the cores' worth of time that one control group allows, in version 2's file or version 1's two. */
function readQuota(group: string): number {
  const text =
    readOrEmpty(group, "cpu.max") ||
    `${readOrEmpty(group, "cpu.cfs_quota_us")} ${readOrEmpty(group, "cpu.cfs_period_us")}`;
  const [quota = 0, period = 0] = text.trim().split(/\s+/).map(Number);
  return quota > 0 && period > 0 ? quota / period : Number.POSITIVE_INFINITY;
}

/**
 * Finds the tightest CPU quota on this process, in cores, as a Linux container sets it. Node 20 does not count it.
 * @param root Where /proc and /sys are.
 */
export function cpuQuota(root = "/"): number {
  const lines = readOrEmpty(root, "proc/self/cgroup").matchAll(/^\d+:((?:[^:\n]*,)?cpu(?:,[^:\n]*)?|):(.*)$/gm);
  const quotas = [...lines].flatMap(([, controllers, group = ""]) => {
    const mount = path.join(root, "sys/fs/cgroup", controllers ? "cpu" : "");
    // A container may see its own group as the root, and a group's parents limit it too.
    return group.split("/").map((_, depth, parts) => readQuota(path.join(mount, ...parts.slice(0, depth + 1))));
  });
  return Math.min(...quotas);
}

/** Counts how many threads can run at once. */
export function usableCores(): number {
  return Math.min(os.availableParallelism(), Math.ceil(cpuQuota()));
}

const MAX_WORKERS = 256;

/** Reads the number of workers to start: as many as were asked for, but no more than can run at once. */
export function parseWorkers(value: number | string | undefined): number {
  return Math.min(parseWholeNumber("workers", value ?? MAX_WORKERS, 1, MAX_WORKERS), usableCores());
}

/** Starts a pool of threads that run one of the files in `workers/`. */
export function startThreads(
  name: "sweep" | "solve",
  threads: number,
  options: ConstructorParameters<typeof Piscina>[0] = {},
): Piscina {
  const require = createRequire(import.meta.url);
  // Loaded only now, so that no other command waits for it.
  const piscina: typeof import("piscina") = require("piscina");
  return new piscina.Piscina({
    filename: require.resolve(`#workers/${name}`),
    minThreads: threads,
    maxThreads: threads,
    // The flags of a program that uses the library, such as --input-type, need not suit our workers.
    execArgv: [],
    recordTiming: false,
    ...options,
  });
}
