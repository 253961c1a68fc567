// Whose file is it? A file is ours if its folder's manifest lists it with the bytes that it has now.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { errorCode, fileError } from "./write.ts";

export const MANIFEST_FILE = ".tjugoett.json";

/** The SHA-256 of each file that we wrote, by its path in the folder. The paths are only looked up, and never followed. */
export type Manifest = ReadonlyMap<string, unknown>;

export const sha256 = (contents: string | Uint8Array): string => createHash("sha256").update(contents).digest("hex");

/** Every file of ours was once a single text, and Node has no longer ones. */
const MOST_BYTES = 2 ** 30;

/** Reads a file that could be ours. A link, a folder or a missing file cannot. */
export function readOrdinaryFile(file: string): Buffer | undefined {
  try {
    const found = fs.lstatSync(file);
    return found.isFile() && found.size < MOST_BYTES ? fs.readFileSync(file) : undefined;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw fileError("read", file, error);
  }
}

/** Reads a folder's manifest. One that is missing or damaged lists nothing, so all the files count as the user's. */
export function readManifest(folder: string): Manifest {
  const text = readOrdinaryFile(path.join(folder, MANIFEST_FILE))?.toString() ?? "";
  try {
    return new Map(Object.entries(JSON.parse(text).files));
  } catch {
    return new Map();
  }
}

export function manifestText(manifest: Manifest): string {
  const files = [...manifest.keys()].sort().map((name) => [name, manifest.get(name)]);
  return `${JSON.stringify({ files: Object.fromEntries(files) }, null, 1)}\n`;
}

/** Tells whether a folder has a file with this SHA-256. */
export function hasDigest(folder: string, name: string, digest: unknown): boolean {
  const contents = digest === undefined ? undefined : readOrdinaryFile(path.join(folder, name));
  return contents !== undefined && sha256(contents) === digest;
}
