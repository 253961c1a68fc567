import { DEFAULT_RULES, houseRule, RULE_NAMES, type Rules } from "../game/rules.ts";
import { flagName, InputError, quote } from "../support/input-error.ts";
import { readFields } from "../support/validate-options.ts";

/** Finds the house rule of a name, which may be spelt `fiveCards`, `five-cards` or `five_cards`. */
export function ruleNamed(key: string): keyof Rules | undefined {
  return RULE_NAMES.find((rule) => rule.toLowerCase() === key.replace(/[-_ ]/g, "").toLowerCase());
}

/**
 * Checks the house rules that are given, takes the rest from `base`, and freezes them.
 * @throws {InputError} For an unknown rule, a rule given twice or a value that is not allowed.
 */
export function makeRules(given: object = {}, base: Rules = DEFAULT_RULES): Rules {
  const changes: Partial<Record<keyof Rules, unknown>> = {};
  for (const [key, value] of readFields(given, RULE_NAMES)) {
    const name = ruleNamed(key);
    if (!name) throw new InputError(`${quote(key)} is not a house rule. The rules are ${RULE_NAMES.join(", ")}.`);
    if (name in changes) throw new InputError(`The rule ${name} is given twice.`);
    if (value !== undefined) changes[name] = houseRule(name).read(value, name);
  }
  return Object.freeze({ ...base, ...changes }) as Rules;
}

/**
 * Gives a phrase for each rule, such as `ties go to the dealer`, and says whether the rule differs from the default.
 */
export function describeRules(rules: Rules): { readonly text: string; readonly changed: boolean }[] {
  return RULE_NAMES.flatMap((name) => {
    const text = houseRule(name).describe(rules[name], { ...rules });
    return text === undefined ? [] : { text, changed: isChanged(name, rules) };
  });
}

/** Gives a rule's label with the values that it may have, such as `who wins a tie: dealer or player`. */
export function ruleHelp(name: keyof Rules): string {
  const { label, allowed } = houseRule(name);
  return allowed ? `${label}: ${allowed}` : label;
}

/** Gives the command-line words that ask for some rules. The default rules need none. */
export function ruleFlags(rules: Rules): string[] {
  return RULE_NAMES.filter((name) => isChanged(name, rules)).flatMap((name) => {
    return houseRule(name).argument ? [flagName(name), String(rules[name])] : [flagName(name)];
  });
}

/** Tells whether a rule differs from the default, or from its value in other rules. */
export function isChanged(name: keyof Rules, rules: Rules, from: Rules = DEFAULT_RULES): boolean {
  return JSON.stringify(rules[name]) !== JSON.stringify(from[name]);
}

const SKAT = { pack: 32, ace: 11, courts: [2, 3, 4], twoAces: "both", fiveCards: "none" };

/** Common ways to play, by name. docs/rules.md has the source of each. */
export const RULE_SETS: ReadonlyMap<string, Rules> = new Map([
  ["tjugoett", DEFAULT_RULES],
  ["tjugoett-home", makeRules({ twoAces: "both" })],
  ["siebzehn-und-vier", makeRules({ ...SKAT, fixedAce: true })],
  ["ochko", makeRules({ ...SKAT, fixedAce: true, pack: 36 })],
  ["eenentwintigen", makeRules({ ...SKAT, courts: [1, 2, 3] })],
]);

/** Finds the name of the rule set that equals some rules, apart from the rules that are `ignored`. */
export function findRuleSet(rules: Rules, ignored: readonly (keyof Rules)[] = []): string | undefined {
  return [...RULE_SETS].find(([, set]) =>
    RULE_NAMES.every((name) => ignored.includes(name) || !isChanged(name, rules, set)),
  )?.[0];
}

/** Joins the phrases of the rules that differ from the default into one text. */
export function describeChanges(rules: Rules): string {
  return describeRules(rules)
    .flatMap(({ text, changed }) => (changed ? text : []))
    .join("; ");
}

/** Names rules by their rule set, or else by what is changed. */
export const nameRules = (rules: Rules): string => findRuleSet(rules) ?? describeChanges(rules);

/** What a rule set's source has and we do not. */
const OMISSIONS: Readonly<Record<string, string>> = { ochko: "a face-up card and one dealer's hand for the table" };

/** Says what we leave out of a rule set, if anything, as in `source also has a face-up card, which we leave out.` */
export function describeOmissions(ruleSet: string | undefined): string | undefined {
  const omitted = OMISSIONS[ruleSet ?? ""];
  return omitted && `source also has ${omitted}, which we leave out.`;
}
