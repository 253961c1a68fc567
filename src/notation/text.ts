/** A million bytes. */
export const MEGABYTE = 1_000_000;

/**
 * Decodes text as editors and spreadsheets save it.
 * @param bytes UTF-8, UTF-16 in either byte order, or Windows-1252, with or without a byte-order mark.
 * @returns The text, without the mark.
 */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 decodes this as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
