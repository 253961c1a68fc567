/**
 * @param words A command and its arguments.
 * @returns A line to paste into a POSIX shell, where each word stays one word and nothing in it is expanded.
 */
export function shellLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+,./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/**
 * @param path A path.
 * @returns The same path, written so that no command takes it for a flag.
 */
export function pathArgument(path: string): string {
  return path.startsWith("-") ? `./${path}` : path;
}
