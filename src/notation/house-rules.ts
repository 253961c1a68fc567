import { DEFAULT_RULES, houseRule, RULE_NAMES, type Rules } from "../game/rules.ts";
import { flagName, InputError, quote } from "../support/input-error.ts";
import { readFields } from "../support/validate-options.ts";

/**
 * Checks house rules and fills in the rest.
 * @param given Values by rule. A rule may be spelt `fiveCards`, `five-cards` or `five_cards`.
 * @param base The rules that hold where nothing is given.
 * @returns The rules, frozen.
 * @throws {InputError} For an unknown rule, a rule given twice or a value that is not allowed.
 */
export function makeRules(given: object = {}, base: Rules = DEFAULT_RULES): Rules {
  const changes: Partial<Record<keyof Rules, unknown>> = {};
  for (const [key, value] of readFields(given, RULE_NAMES)) {
    const name = RULE_NAMES.find((rule) => rule.toLowerCase() === key.replace(/[-_ ]/g, "").toLowerCase());
    if (!name) throw new InputError(`${quote(key)} is no house rule. The rules are ${RULE_NAMES.join(", ")}.`);
    if (name in changes) throw new InputError(`The rule ${name} is given twice.`);
    if (value !== undefined) changes[name] = houseRule(name).read(value, name);
  }
  return Object.freeze({ ...base, ...changes }) as Rules;
}

/**
 * @param rules A set of rules.
 * @returns A phrase for each rule, such as `ties go to the dealer`, and whether it differs from the default.
 */
export function describeRules(rules: Rules): { readonly text: string; readonly changed: boolean }[] {
  return RULE_NAMES.flatMap((name) => {
    const text = houseRule(name).describe(rules[name], { ...rules });
    return text === undefined ? [] : { text, changed: isChanged(name, rules) };
  });
}

/**
 * @param rules A set of rules.
 * @returns The command-line words that ask for them. The default rules need none.
 */
export function ruleFlags(rules: Rules): string[] {
  return RULE_NAMES.filter((name) => isChanged(name, rules)).flatMap((name) => {
    return houseRule(name).argument ? [flagName(name), String(rules[name])] : [flagName(name)];
  });
}

/** Whether a rule differs from the default, or from that of other rules. */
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

/** The rule set that some rules are, if they are one, apart from the rules that are `ignored`. */
export function findRuleSet(rules: Rules, ignored: readonly (keyof Rules)[] = []): string | undefined {
  return [...RULE_SETS].find(([, set]) =>
    RULE_NAMES.every((name) => ignored.includes(name) || !isChanged(name, rules, set)),
  )?.[0];
}

/** The phrases of the rules that differ from the default, as one text. */
export function describeChanges(rules: Rules): string {
  return describeRules(rules)
    .flatMap(({ text, changed }) => (changed ? text : []))
    .join("; ");
}

/** A rule set's name, or else what is changed. */
export const nameRules = (rules: Rules): string => findRuleSet(rules) ?? describeChanges(rules);

/** What a rule set's source has and we do not. */
const OMISSIONS: Readonly<Record<string, string>> = { ochko: "a face-up card and one dealer's hand for the table" };

/** Such as `source also has a face-up card, which we leave out.`, for a rule set of which that is so. */
export function describeOmissions(ruleSet: string | undefined): string | undefined {
  const omitted = OMISSIONS[ruleSet ?? ""];
  return omitted && `source also has ${omitted}, which we leave out.`;
}
