import { type Command, Option } from "commander";
import { DEFAULT_RULES, HOUSE_RULES, RULE_NAMES, type Rules } from "../game/rules.ts";
import { USER_FILES } from "../node/local-files.ts";
import { makeRules, RULE_SETS, ruleHelp } from "../notation/house-rules.ts";
import { readRules } from "../options/read-rules.ts";
import { flagName } from "../support/input-error.ts";

/** The house rules as they are typed. */
export type RuleFlags = { readonly [Name in keyof Rules]?: string | boolean } & { readonly rules?: string };

/** Adds a flag for each house rule, and `--rules`. */
export function addRuleFlags(command: Command): Command {
  const add = (flags: string, help: string): Command =>
    command.addOption(new Option(flags, help).helpGroup("House rules:"));
  for (const name of RULE_NAMES) {
    const { argument } = HOUSE_RULES[name];
    const help = ruleHelp(name);
    const flag = flagName(name);
    if (argument) add(`${flag} ${argument}`, `${help} (default: ${DEFAULT_RULES[name]})`);
    else
      add(flag, help).addOption(
        new Option(flag.replace("--", "--no-"), `turn ${flag} off (the default)`).helpGroup("House rules:"),
      );
  }
  return add(
    "--rules <name|file>",
    `a rule set (${[...RULE_SETS.keys()].join(", ")}), a JSON file with rules, or a run.json; the flags above change single rules in it`,
  );
}

/** Reads the rules in force. Throws an `InputError` for a file or a value that is not allowed. */
export function readRuleFlags(flags: RuleFlags): Rules {
  return makeRules(pickRuleFlags(flags), readRules(flags.rules, USER_FILES));
}

/** Picks out the house rules' own flags, without `--rules`. */
export function pickRuleFlags(flags: RuleFlags): object {
  return Object.fromEntries(RULE_NAMES.map((name) => [name, flags[name]]));
}

/** Makes the flag `--lineup`. Each time that it is given makes one line-up. */
export function lineUpFlag(more = ""): Option {
  return new Option(
    "--lineup <list>",
    `instead of --player: a strategy for each seat in turn, as in 8,15,mine.csv; 19x21,15 is 19 seats on 21 and one on 15${more}`,
  ).argParser((lineUp, earlier: string[][] = []) => [...earlier, [lineUp]]);
}

/** Lets a flag's list go on each time that the flag is given. */
export const joinLists = (list: string, earlier?: string): string =>
  earlier === undefined ? list : `${earlier},${list}`;

export function paysFlag(purpose: string): Option {
  return new Option(
    "--pays <list>",
    `${purpose}, such as natural=2,tie=0. 21, natural (21 with two cards) and five-cards pay 1 to 10; ` +
      "tie pays -1, 0 or 1; bank-natural (the dealer's 21 with two cards) costs 1 to 10",
  ).argParser(joinLists);
}
