import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { InputError, printable } from "../support/input-error.ts";
import { folderError, makeFolder } from "./make-folder.ts";
import { errorCode } from "./write.ts";

const LOCK_NAME = /^\.claim_(?<pid>\d+)_(?<start>\d*)_[\da-f-]+_(?<host>.*)$/;
const HEARTBEAT_MS = 2_000;
const STALE_MS = 30_000;

function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}

/** Gives the time when a running process started, where the system tells. That sets a process apart from a later one with its number. */
function processStartTime(pid: number): string {
  const stat = orEmpty(() => fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
  // After the name in brackets come the state, which is Z once it has died, and 19 fields later the start.
  const fields = stat.replace(/^.*\) /s, "").split(" ");
  return fields[0] === "Z" ? "dead" : (fields[19] ?? "");
}

/** Names the place where this process's number means this process. A container may share the host's name, but has numbers of its own. */
function processSpace(): string {
  const boot = orEmpty(() => fs.readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim());
  return [os.hostname(), process.platform, boot, orEmpty(() => fs.readlinkSync("/proc/self/ns/pid"))].join(" ");
}

/** Tells whether the process that left a lock still runs, or `undefined` if that cannot be seen from here. */
function isRunning(file: string, pid: number, start: string, isThisHost: boolean): boolean | undefined {
  const startHere = processStartTime(pid);
  const space = orEmpty(() => fs.readFileSync(file, "utf8"));
  // An empty lock, as a full disk may leave it, has only the host's name to go by.
  const canBeSeen = space === "" ? isThisHost : space === processSpace();
  if (!canBeSeen) return undefined;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== "EPERM") return false;
  }
  return start === "" || startHere === "" ? undefined : start === startHere;
}

function hasRecentHeartbeat(file: string): boolean {
  return Date.now() - (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < STALE_MS;
}

/** The right to work in a folder. */
export interface Lock {
  /** Tells whether the lock is still ours. A lock is lost if the folder is deleted, or if this process falls silent and another takes over. */
  isHeld(): boolean;
  release(): void;
}

/**
 * Locks a folder for this process. Each process leaves its own file and only then looks for others, so two can never
 * both go on. A dead process's lock is cleared at once where the system can tell that it is dead, and otherwise when
 * its heartbeat has been silent. (Lock-file libraries know only the silence, which would hold up a resume after a kill.)
 * @param folder The absolute path of a folder, which is made if it is missing.
 * @param shownAs What a message is to call it.
 * @throws {InputError} If it cannot be written, or another process works there.
 */
export function lockFolder(folder: string, shownAs: string): Lock {
  const thisHost = encodeURIComponent(os.hostname());
  const name = `.claim_${process.pid}_${processStartTime(process.pid)}_${crypto.randomUUID()}_${thisHost}`;
  const mine = path.join(folder, name);
  const heartbeat = setInterval(() => fs.utimes(mine, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  const lock: Lock = {
    isHeld: () => fs.existsSync(mine),
    release() {
      clearInterval(heartbeat);
      try {
        fs.rmSync(mine, { force: true });
      } catch {
        // A lock that cannot be removed ends with this process, and is no reason to fail a finished run.
      }
    },
  };
  try {
    makeFolder(folder);
    fs.writeFileSync(mine, processSpace());
  } catch (error) {
    lock.release();
    throw folderError(shownAs, error);
  }
  for (const other of fs.readdirSync(folder)) {
    const { pid, start = "", host } = LOCK_NAME.exec(other)?.groups ?? {};
    if (other === name || pid === undefined) continue;
    const file = path.join(folder, other);
    const running = isRunning(file, Number(pid), start, host === thisHost);
    if (running ?? hasRecentHeartbeat(file)) {
      lock.release();
      const remedy = running
        ? "To free the folder, stop that process or wait for it to end."
        : `If it has died, the folder is free within ${STALE_MS / 1000} s, or at once if you delete ${path.join(shownAs, other)}`;
      const where = host === thisHost ? "" : ` on ${host}`;
      throw new InputError(printable(`${shownAs} is in use by process ${pid}${where}. ${remedy}`));
    }
    fs.rmSync(file, { force: true });
  }
  return lock;
}

/** Throws as {@link lockFolder} does, so that a folder that will not do is refused before any work. */
export function checkUsable(folder: string): void {
  lockFolder(path.resolve(folder), folder).release();
}
