import type { Command, Option } from "commander";
import { InputError, printable } from "../support/input-error.ts";
import { commandLine, notice, underNpm } from "./output.ts";

/** npm has these too, and they may stand in someone's own settings, so they earn a notice and no refusal. */
const NPM_FLAGS = ["--force", "--json"];

const settingOf = (option: Option): string | undefined =>
  process.env[`npm_config_${option.name().replaceAll("-", "_")}`];

/** Follows the leading words down to the command that they name. */
function commandNamed(command: Command, words: string[]): Command {
  const next = command.commands.find((candidate) => candidate.name() === words[0]);
  if (!next) return command;
  words.shift();
  return commandNamed(next, words);
}

/**
 * npm keeps the flags that are typed before `--`, and passes them on only as `npm_config_*` variables. Running without
 * them would answer another question than the one that was asked.
 * @param program The program.
 * @param args The words that reached it.
 * @throws {InputError} If npm kept one of the command's flags. The message shows the right form.
 */
export function checkSwallowedFlags(program: Command, args: readonly string[]): void {
  if (!underNpm()) return;
  const rest = [...args];
  const { options } = commandNamed(program, rest);
  const [script = "", ...subcommands] = args.slice(0, args.length - rest.length);
  const arrived = (flag: string): boolean => args.some((arg) => arg.split("=")[0] === flag);
  const kept = options.filter((option) => settingOf(option) && option.long && !arrived(option.long));
  if (kept.length === 0) return;
  const flags = kept.map((option) => option.long ?? "");
  // `--seed 7` reaches us as a setting that is "true" and a stray 7. With several, which is whose is lost.
  const strays = kept.filter((option) => option.required && settingOf(option) === "true");
  const loose = strays.length > 0 ? rest.splice(-strays.length) : [];
  const words = kept.flatMap((option) => {
    if (!option.required) return [option.long ?? ""];
    const stray = strays.length === 1 ? loose[0] : undefined;
    return [option.long ?? "", strays.includes(option) ? (stray ?? "VALUE") : (settingOf(option) ?? "")];
  });
  const right = commandLine(script, [...subcommands, ...rest, ...words]);
  const message = printable(`npm kept ${flags.join(" and ")} for itself. Put -- before the flags: ${right}`);
  if (flags.every((flag) => NPM_FLAGS.includes(flag))) notice(message);
  else throw new InputError(message);
}
