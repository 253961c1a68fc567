// Mends or refuses the command lines in which a flag would be lost without a word.

import fs from "node:fs";
import type { Command, Option } from "commander";
import { InputError, printable, quote } from "../support/input-error.ts";
import { commandLine, printNotice, scriptRunner } from "./output.ts";

/** npm has these too, and they may stand in someone's own settings, so they earn a notice and no refusal. */
const NPM_FLAGS = ["--force", "--json"];

/** A command line, split where the names of the command and its subcommands end. */
interface CommandLine {
  readonly command: Command;
  readonly names: readonly string[];
  readonly rest: readonly string[];
}

function splitCommandLine(command: Command, words: readonly string[], names: readonly string[] = []): CommandLine {
  const next = command.commands.find((candidate) => candidate.name() === words[0]);
  return next ? splitCommandLine(next, words.slice(1), [...names, next.name()]) : { command, names, rest: words };
}

/** Gives the words before any `--`. Those after it are never flags. */
function beforeDivider(words: readonly string[]): readonly string[] {
  return words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
}

function beforeFlags(words: readonly string[]): readonly string[] {
  const end = words.findIndex((word) => word.startsWith("-"));
  return end < 0 ? words : words.slice(0, end);
}

/** Reads the variable in which npm passes a flag on: `true` if the flag had no `=value`, and empty for `--no-`. */
function npmSetting(option: Option): string | undefined {
  const setting = process.env[`npm_config_${option.name().replace(/^no-/, "").replaceAll("-", "_")}`];
  return (setting === "") === option.negate ? setting : undefined;
}

/** Gives the words after the command as they should have been typed, unless it is lost which value was whose. */
function correctedWords({ command, rest }: CommandLine, kept: readonly Option[]): string[] | undefined {
  // `--seed 7` reaches us as a setting that is "true" and a stray 7, ahead of the words that followed `--`.
  const leading = beforeFlags(rest);
  const isOwnArgument = (word: string): boolean => command.registeredArguments.length > 0 && fs.existsSync(word);
  const bare = kept.filter((option) => (option.required || option.optional) && npmSetting(option) === "true");
  const strays = bare.length > 0 ? leading.filter((word) => !isOwnArgument(word)) : [];
  const [taker, ...others] = bare;
  const fits = strays.length === 1 || (strays.length === 0 ? taker?.optional : taker?.variadic);
  if (taker && (others.length > 0 || !fits)) return undefined;
  const flags = kept.flatMap((option) => {
    const flag = option.long ?? "";
    if (option === taker) return [flag, ...strays];
    const takesValue = option.required || option.optional;
    return takesValue ? (npmSetting(option) ?? "").split("\n\n").flatMap((value) => [flag, value]) : [flag];
  });
  return [...leading.filter((word) => !strays.includes(word)), ...flags, ...rest.slice(leading.length)];
}

const RETYPE = 'Type the command again with one -- before the first flag, which in PowerShell is "--".';

/**
 * Refuses a value whose flag has vanished. npm leaves no trace of a flag that it reads as some of its own: `--pays` is
 * `-p -a -y -s` to it. Such a value is a word that the command has no use for, or a `name=value` where a file should be.
 */
function checkStrayValues({ command, rest }: CommandLine): void {
  const takesWords = command.registeredArguments.length > 0 || command.commands.length > 0;
  const stray = beforeFlags(rest).find((word) => !takesWords || (word.includes("=") && !fs.existsSync(word)));
  if (stray !== undefined)
    throw new InputError(`npm may have kept the flag that came before ${quote(stray)}. ${RETYPE}`);
}

/** Refuses to run if npm kept flags that were typed before `--`. Running without them would answer another question. */
function checkKeptByNpm(typed: CommandLine): void {
  const [script = "", ...subcommands] = typed.names;
  const arrived = (flag: string): boolean => typed.rest.some((word) => word.split("=")[0] === flag);
  const kept = typed.command.options.filter(
    (option) => npmSetting(option) !== undefined && option.long && !arrived(option.long),
  );
  if (kept.length === 0) return;
  const flags = kept.map((option) => option.long ?? "");
  const words = correctedWords(typed, kept);
  const remedy = words ? `Put -- before the flags: ${commandLine(script, [...subcommands, ...words])}` : RETYPE;
  const message = printable(`npm kept ${flags.join(" and ")} for itself. ${remedy}`);
  if (flags.every((flag) => NPM_FLAGS.includes(flag))) printNotice(message);
  else throw new InputError(message);
}

/**
 * Refuses a flag whose value is missing. Commander would take the next flag for it, and `--out --json` would make a
 * folder of that name.
 */
function checkValues({ command, rest }: CommandLine): void {
  beforeDivider(rest).forEach((flag, index) => {
    const next = rest[index + 1] ?? "";
    if (command.options.some((option) => option.long === flag && option.required) && /^(--|-h$)/.test(next)) {
      throw new InputError(
        printable(`${flag} needs a value, but ${next} comes next. If that is the value, write ${flag}=${next}.`),
      );
    }
  });
}

/** Refuses a flag that belongs to one or two other commands, and names them. */
function checkOwner(program: Command, { command, rest }: CommandLine): void {
  for (const word of beforeDivider(rest)) {
    const [flag] = word.split("=");
    const takes = ({ options }: Command): boolean => options.some(({ long }) => long === flag);
    const owners = program.commands.filter(takes);
    if (owners.length === 0 || owners.length > 2 || takes(command) || owners.some((owner) => owner === command.parent))
      continue;
    const names = owners.map((owner) => owner.name()).join(" and ");
    throw new InputError(
      `${command.name()} does not take ${flag}. Only ${names} ${owners.length > 1 ? "do" : "does"}.`,
    );
  }
}

/**
 * Checks that no flag of a command line is lost, or given to the wrong command.
 * @param args The words that reached the program.
 * @returns The words to parse.
 * @throws {InputError} If npm kept one of the command's flags, or one flag would be read as another's value.
 */
export function checkSwallowedFlags(program: Command, args: readonly string[]): readonly string[] {
  const runner = scriptRunner();
  // pnpm passes on the `--` that npm needs.
  const words = runner === "pnpm" && args.includes("--") ? args.toSpliced(args.indexOf("--"), 1) : args;
  const typed = splitCommandLine(program, words);
  if (runner === "npm") {
    checkKeptByNpm(typed);
    checkStrayValues(typed);
  }
  checkValues(typed);
  if (typed.command !== program) checkOwner(program, typed);
  return words;
}
