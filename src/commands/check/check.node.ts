import fs from "node:fs";
import path from "node:path";
import { FOLDER_OPTIONS, type FolderOptions, inNewFolder } from "../../node/folder.ts";
import { USER_FILES } from "../../node/local-files.ts";
import { csvSignature, declareOutput, fileNames } from "../../node/outputs.ts";
import { errorCause, writeFiles } from "../../node/write.ts";
import { csvFiles, csvText, parseLocale } from "../../notation/csv.ts";
import { readRules } from "../../options/read-rules.ts";
import { InputError, printable, quote } from "../../support/input-error.ts";
import { validateOptions } from "../../support/validate-options.ts";
import { CHECK_OPTIONS, checkPrintouts, type CheckOptions as RuleOptions } from "./check.ts";
import { checkSheet } from "./check-csv.ts";
import type { CheckResult } from "./check-result.ts";

const OUTPUT = declareOutput({
  signatures: {
    "check.csv": csvSignature(
      "file,games,findings,total,overdrawn,underdrawn,winner,repeated_card,unreadable,explained_by,player,dealer,win_rate,exact_win_rate,shuffle,remark",
    ),
  },
});

/** The options of `check`. `out` is the folder for `check.csv`, or a file's own name if it ends in `.csv`. */
export interface CheckOptions extends RuleOptions, FolderOptions {}

/** What `check` returns in Node. */
export interface CheckedFiles extends CheckResult {
  /** The CSV file that was written, if any. */
  readonly csv_file: string | null;
}

async function* readChunks(location: string): AsyncGenerator<Uint8Array> {
  try {
    yield* location === "-" ? process.stdin : fs.createReadStream(location);
  } catch (error) {
    throw new InputError(`cannot be read: ${errorCause(error)}.`);
  }
}

/** The shells of Windows leave `*.txt` to the program. */
function expanded(file: string): string[] {
  const [folder, name] = [path.dirname(file), path.basename(file)];
  if (!name.includes("*") || fs.existsSync(file) || !fs.existsSync(folder) || USER_FILES.isFile(folder)) return [file];
  const pattern = new RegExp(`^${name.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*")}$`, "i");
  const matches = fs.readdirSync(folder).filter((other) => pattern.test(other));
  return matches.length > 0 ? matches.sort().map((other) => path.join(folder, other)) : [file];
}

function filesNamed(given: string | readonly string[]): string[] {
  const files: readonly unknown[] = Array.isArray(given) ? given : [given];
  const named = files.flatMap((file) => {
    if (typeof file === "string") return expanded(file);
    throw new InputError(`A printout is named by its file's path, not by ${quote(file)}.`);
  });
  return [...new Set(named)];
}

function checkRoomForSheet(file: string, force: boolean | undefined, inputs: readonly string[]): void {
  const real = USER_FILES.realPath(file);
  const refusal = (cause: string): InputError => new InputError(`Cannot write ${printable(file)}: ${cause}.`);
  if (!fs.existsSync(path.dirname(file))) throw refusal("its folder is not there");
  if (real === undefined) return;
  if (inputs.some((input) => USER_FILES.realPath(input) === real)) throw refusal("it is one of the printouts");
  if (force) return;
  throw new InputError(
    (named) => `${printable(file)} already exists. Choose another name, or add ${named("force")} to replace it.`,
  );
}

/** @throws {InputError} For an option that is not allowed or a file in the way, before any work, or if every file is refused. */
export async function checkCommand(given: string | readonly string[], options: CheckOptions): Promise<CheckedFiles> {
  const { out, force } = options;
  const rules = readRules(options.rules, USER_FILES);
  const locale = parseLocale(options.locale);
  const inputs = filesNamed(given);
  const printouts = inputs.map((file) => ({ file, text: readChunks(file === "-" ? file : path.resolve(file)) }));
  if (out !== undefined && /\.csv$/i.test(out)) {
    checkRoomForSheet(out, force, inputs);
    const folder = path.resolve(path.dirname(out));
    const result = await checkPrintouts(printouts, rules);
    await writeFiles(folder, { [path.basename(out)]: csvText(checkSheet(result), locale) });
    return { ...result, csv_file: out };
  }
  return inNewFolder({ out, force, inputs }, async (folder) => {
    folder?.checkRoomFor(fileNames(OUTPUT, locale));
    const result = await checkPrintouts(printouts, rules);
    await folder?.replace(csvFiles(checkSheet(result), locale));
    return { ...result, csv_file: folder ? path.join(folder.path, "check.csv") : null };
  });
}

/**
 * Checks the games that programs printed against the rules.
 * @param files The printouts' paths, or `"-"` for standard input.
 * @param options The rules to check by. A file is written only if `out` is given.
 * @returns The findings in each, and how its program plays.
 * @throws {InputError} For an option that is not allowed, or if no file can be read.
 */
export async function check(files: string | readonly string[], options: CheckOptions = {}): Promise<CheckedFiles> {
  return checkCommand(files, validateOptions(options, { ...CHECK_OPTIONS, ...FOLDER_OPTIONS }));
}
