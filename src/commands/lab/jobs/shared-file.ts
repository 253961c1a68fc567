import { InputError } from "../../../support/input-error.ts";

/** Gives the bytes of a file of the reader's, from one place up to another. */
export type SharedFile = (from: number, to: number) => Promise<ArrayBuffer>;

const CHUNK_BYTES = 2 ** 20;

/** Reads part of a file. Throws an `InputError` if the browser refuses, as it does once the file has changed. */
export async function readBytes(file: SharedFile, from: number, count: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file(from, from + count));
  } catch (cause) {
    throw new InputError("The file cannot be read, and may have changed on disk. Open it again.", { cause });
  }
}

export async function* readChunks(file: SharedFile): AsyncGenerator<Uint8Array> {
  for (let from = 0; ; from += CHUNK_BYTES) {
    const chunk = await readBytes(file, from, CHUNK_BYTES);
    yield chunk;
    if (chunk.length < CHUNK_BYTES) return;
  }
}
