/**
 * @param words A command and its arguments.
 * @returns A line to paste into a POSIX shell, where each word stays one word and nothing in it is expanded.
 */
export function shellLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+,./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
