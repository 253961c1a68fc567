/** A million bytes. */
export const MEGABYTE = 1_000_000;

/** The byte order of UTF-16, from its mark or from a first sign that is ASCII. `undefined` for other text. */
export function utf16Of([first, second]: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : undefined;
}

/**
 * Decodes text as editors and spreadsheets save it.
 * @param bytes UTF-8, UTF-16 in either byte order, or Windows-1252, with or without a byte-order mark.
 * @returns The text, without the mark.
 */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 decodes this as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
