import fs from "node:fs";
import path from "node:path";
import { FOLDER_OPTIONS, Folder, type FolderOptions } from "../../node/folder.ts";
import { hasBrokenName, USER_FILES, withNoticeOption } from "../../node/local-files.ts";
import { prepareFile } from "../../node/named-file.ts";
import { errorCause, errorCode } from "../../node/write.ts";
import { csvFiles, csvText, parseLocale } from "../../notation/csv.ts";
import { readRules } from "../../options/read-rules.ts";
import { InputError, printable } from "../../support/input-error.ts";
import { CHECK_OPTIONS, checkPrintouts, type CheckOptions as RuleOptions, readForms } from "./check.ts";
import { checkSheet } from "./check-csv.ts";
import type { CheckResult } from "./check-result.ts";
import { NO_PRINTOUT } from "./check-text.ts";
import { listPrintouts } from "./list-printouts.node.ts";

/** The options of `check`. `out` is the folder for `check.csv`, or a file's own name if it ends in `.csv`. */
export interface CheckOptions extends RuleOptions, FolderOptions {}

/** What `check` returns in Node. */
export interface CheckedFiles extends CheckResult {
  /** The CSV file that was written, if any. */
  readonly csv_file: string | null;
}

/** Reads every chunk into the same buffer. A stream makes one for each, and tens of megabytes wait to be collected. */
async function* readFileChunks(location: string): AsyncGenerator<Uint8Array> {
  const file = await fs.promises.open(location);
  const buffer = new Uint8Array(65_536);
  try {
    for (let read = await file.read(buffer); read.bytesRead > 0; read = await file.read(buffer))
      yield buffer.subarray(0, read.bytesRead);
  } finally {
    await file.close();
  }
}

async function* readChunks(location: string): AsyncGenerator<Uint8Array> {
  if (hasBrokenName(location)) throw new InputError("cannot be read: its name is not UTF-8. Rename it.");
  try {
    yield* location === "-" ? process.stdin : readFileChunks(location);
  } catch (error) {
    if (errorCode(error) === "EISDIR") throw new InputError(`${NO_PRINTOUT} in this folder.`);
    const missing = errorCode(error) === "ENOENT" ? `, so ${NO_PRINTOUT}` : "";
    throw new InputError(`cannot be read: ${errorCause(error)}${missing}.`);
  }
}

/**
 * Checks some printouts, and writes the CSV file if one is asked for.
 * @throws {InputError} For an option that is not allowed or a file in the way, before any work, or if every file is
 * refused.
 */
export async function checkCommand(given: string | readonly string[], options: CheckOptions): Promise<CheckedFiles> {
  const { out, force } = options;
  const rules = readRules(options.rules, USER_FILES);
  const forms = readForms(options.forms);
  const locale = parseLocale(options.locale);
  const inputs = listPrintouts(given);
  const printouts = inputs.map((file) => ({ file, text: readChunks(file === "-" ? file : path.resolve(file)) }));
  if (out !== undefined && /\.csv$/i.test(out)) {
    const real = USER_FILES.realPath(out);
    if (real !== undefined && inputs.some((input) => USER_FILES.realPath(input) === real)) {
      throw new InputError(`Cannot write ${printable(out)}: it is one of the printouts.`);
    }
    const save = prepareFile(out, force);
    const result = await checkPrintouts(printouts, rules, forms);
    await save(csvText(checkSheet(result), locale));
    return { ...result, csv_file: out };
  }
  const folder = Folder.forNew("check", { out, force, locale, inputs });
  const result = await checkPrintouts(printouts, rules, forms);
  await folder?.replace(csvFiles(checkSheet(result), locale));
  return { ...result, csv_file: folder ? path.join(folder.path, "check.csv") : null };
}

/**
 * Checks the games that programs printed against the rules.
 * @param files The printouts' paths, or `"-"` for standard input.
 * @param options The rules to check by. A file is written only if `out` is given.
 * @returns The findings in each, and how its program plays.
 * @throws {InputError} For an option that is not allowed, or if no file can be read.
 */
export async function check(files: string | readonly string[], options: CheckOptions = {}): Promise<CheckedFiles> {
  return withNoticeOption(options, { ...CHECK_OPTIONS, ...FOLDER_OPTIONS }, (valid) => checkCommand(files, valid));
}
