import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { InputError, printable } from "../support/input-error.ts";
import { codeOf } from "./system-error.ts";

const CLAIM = /^\.claim_(?<pid>\d+)_(?<birth>\d*)_[\da-f-]+_(?<host>.*)$/;
const HEARTBEAT_MS = 2_000;
const SILENCE_MS = 30_000;

/** When a running process started, where the system tells. It sets a process apart from a later one with its number. */
function birthOf(pid: number): string {
  try {
    const fields = fs
      .readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return fields[0] === "Z" ? "dead" : (fields[19] ?? "");
  } catch {
    return "";
  }
}

function isRunning(pid: number, birth: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== "EPERM") return false;
  }
  return ["", birth].includes(birthOf(pid));
}

function isBeating(file: string): boolean {
  return Date.now() - (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < SILENCE_MS;
}

/**
 * Claims a folder for this process. Each claimant leaves its own file and only then looks for others, so two can never
 * both go on. A dead process's claim is cleared: at once on this machine, and after a silence if it came from another
 * machine of a cluster. (Lock-file libraries know only the silence, which would hold up a resume after a kill.)
 * @param folder A folder that exists.
 * @returns A function that gives up the claim.
 * @throws {InputError} If another process works there.
 */
export function claim(folder: string): () => void {
  const thisHost = encodeURIComponent(os.hostname());
  const name = `.claim_${process.pid}_${birthOf(process.pid)}_${randomUUID()}_${thisHost}`;
  const mine = path.join(folder, name);
  fs.writeFileSync(mine, "");
  for (const other of fs.readdirSync(folder)) {
    const { pid, birth = "", host } = CLAIM.exec(other)?.groups ?? {};
    if (other === name || pid === undefined) continue;
    const file = path.join(folder, other);
    if (host === thisHost ? isRunning(Number(pid), birth) : isBeating(file)) {
      fs.rmSync(mine);
      const elsewhere =
        host === thisHost ? "" : ` on ${host}. If it has died, its claim ends in ${SILENCE_MS / 1000} s`;
      throw new InputError(printable(`${folder} is in use by process ${pid}${elsewhere}.`));
    }
    fs.rmSync(file, { force: true });
  }
  const heartbeat = setInterval(() => fs.utimes(mine, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    fs.rmSync(mine, { force: true });
  };
}
