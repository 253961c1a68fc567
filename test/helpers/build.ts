import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** Builds, and gives the tests a temporary folder that goes when they end, with whatever their browsers leave there. */
export default function build() {
  execFileSync(process.execPath, ["scripts/build.js", "--trace"], { stdio: "inherit" });
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tjugoett-"));
  process.env.TMPDIR = folder;
  // No test uses the network, and Node would read these certificates at the start of every process.
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
