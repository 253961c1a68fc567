/** Whose quoting a command is written for. A file may be read on any machine, so its commands are for `any`. */
export type Shell = "posix" | "cmd" | "powershell" | "any";

const PLAIN = /^[\w@%+,./:-]+$/;

/** cmd.exe expands %NAME%, and PowerShell makes a list of a word with commas and splits `-a.b`. */
const PLAIN_ON_WINDOWS = /^(?!-.*[.:])[\w+./:\\-]+$/;

function posixWord(word: string): string {
  return PLAIN.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * Quotes a word for cmd.exe, which expands % even inside quotes. A Windows program reads backslashes as escapes only
 * before a quote.
 */
function cmdWord(word: string): string {
  if (PLAIN_ON_WINDOWS.test(word)) return word;
  const quoted = (part: string): string => `"${part.replace(/(\\+)(?="|$)/g, "$1$1").replaceAll('"', '""')}"`;
  return word.split("%").map(quoted).join("^%");
}

/** Quotes a word in the way that most shells share. A word that double quotes would not protect gets POSIX quotes. */
function portableWord(word: string): string {
  if (PLAIN.test(word) && !word.includes(",")) return word;
  return /["$`\\!%]/.test(word) ? posixWord(word) : `"${word}"`;
}

const QUOTING: Record<Shell, (word: string) => string> = {
  posix: posixWord,
  cmd: cmdWord,
  powershell: (word) => (PLAIN_ON_WINDOWS.test(word) ? word : `"${word.replace(/[`$"“”„]/g, "`$&")}"`),
  any: portableWord,
};

/** Builds a line to paste into a shell, where each word stays one word and nothing in it is expanded. */
export function shellLine(words: readonly string[], shell: Shell = "any", quotesDashes = shell !== "posix"): string {
  // PowerShell drops a bare `--` on its way to npm. In quotes it gets through any shell.
  return words.map((word) => (word === "--" && quotesDashes ? '"--"' : QUOTING[shell](word))).join(" ");
}

/** Writes a path so that no command takes it for a flag. */
export function pathArgument(path: string): string {
  return path.startsWith("-") ? `./${path}` : path;
}

/** Stands in a file's commands for the folder that the file lies in. A file cannot know that, since it may be moved. */
export const THIS_FOLDER = "DIR";

/** Where the stand-in can start a path: in a word of its own, or in a line-up such as `15,2xDIR/mine.csv`. */
const STAND_IN = new RegExp(`(?<=^|,|\\dx)${THIS_FOLDER}(?=/|$)`, "g");

/** Puts a path in the place of {@link THIS_FOLDER}, in one word of a command. */
export function withFolder(word: string, folder: string): string {
  return word.replace(STAND_IN, () => folder);
}
