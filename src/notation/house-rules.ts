import { DEFAULT_RULES, type Rules } from "../game/rules.ts";
import { flagOf, InputError, quote } from "../support/input-error.ts";
import { counted, wholeNumber } from "../support/numbers.ts";

/** How one rule is asked for and how it is told. */
interface HouseRule<Value> {
  /** What follows the flag in the help. A switch has nothing. */
  readonly argument?: string;
  /** Its line in the help. */
  readonly help: string;
  /** Checks a value, given as text or as JSON, and throws an {@link InputError} that names the rule if it is wrong. */
  read(value: unknown, name: string): Value;
  /** Says in a few words what the value means. */
  describe(value: Value): string;
}

function oneOf<const Choice>(...choices: Choice[]): (value: unknown, name: string) => Choice {
  return (value, name) => {
    const text = typeof value === "object" ? undefined : String(value).trim().toLowerCase();
    const choice = choices.find((candidate) => String(candidate) === text);
    if (choice !== undefined) return choice;
    throw new InputError(
      (named) => `${named(name)} must be ${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}, not ${quote(value)}.`,
    );
  };
}

function readCourts(value: unknown, name: string): Rules["courts"] {
  const values: unknown[] = Array.isArray(value) ? value : String(value).split(",");
  if (values.length !== 3) {
    throw new InputError(
      (named) => `${named(name)} takes three values, for jack, queen and king, such as 10,10,10, not ${quote(value)}.`,
    );
  }
  const court = (index: number): number => wholeNumber(name, values[index], 1, 13);
  return Object.freeze([court(0), court(1), court(2)] as const);
}

/** Every house rule, defined once for the flags, the rules file, the summaries and the reports. */
export const HOUSE_RULES: { readonly [Name in keyof Rules]: HouseRule<Rules[Name]> } = {
  decks: {
    argument: "<n>",
    help: "decks in the pack, 1 to 8",
    read: (value, name) => wholeNumber(name, value, 1, 8),
    describe: (decks) => counted(decks, "deck"),
  },
  ace: {
    argument: "<value>",
    help: "an ace's high value, 14 or 11",
    read: oneOf(14, 11),
    describe: (high) => `ace 1 or ${high}`,
  },
  courts: {
    argument: "<j,q,k>",
    help: "the values of jack, queen and king, each 1 to 13",
    read: readCourts,
    describe: ([jack, queen, king]) => `J ${jack}, Q ${queen}, K ${king}`,
  },
  ties: {
    argument: "<who>",
    help: "who wins a tie: dealer or player",
    read: oneOf("dealer", "player"),
    describe: (side) => `ties go to the ${side}`,
  },
  fiveCards: {
    argument: "<who>",
    help: "who wins with five cards under 21: player, dealer, both or none",
    read: oneOf("player", "dealer", "both", "none"),
    describe: (who) =>
      who === "none" ? "no five-card win" : `five cards win for ${who === "both" ? "both sides" : `the ${who}`}`,
  },
  dealerMinCards: {
    argument: "<n>",
    help: "the fewest cards that the dealer takes, 2 or 1",
    read: oneOf(2, 1),
    describe: (cards) => `the dealer takes at least ${counted(cards, "card")}`,
  },
  carryPile: {
    help: "carry pile and discards over from round to round",
    read: oneOf(true, false),
    describe: (carried) => (carried ? "the pile carries over between rounds" : "a fresh pile each round"),
  },
};

/** The names of the house rules, in the order in which they are told. */
export const RULE_NAMES = Object.keys(HOUSE_RULES) as readonly (keyof Rules)[];

const ruleNamed = (name: keyof Rules): HouseRule<unknown> => HOUSE_RULES[name];

/**
 * Checks house rules and fills in the rest.
 * @param given Values by rule. A rule may be spelt `fiveCards`, `five-cards` or `five_cards`.
 * @param base The rules that hold where nothing is given.
 * @returns The rules, frozen.
 * @throws {InputError} For an unknown rule, a rule given twice or a value that is not allowed.
 */
export function makeRules(given: object = {}, base: Rules = DEFAULT_RULES): Rules {
  const changes: Partial<Record<keyof Rules, unknown>> = {};
  for (const [key, value] of Object.entries(given)) {
    const name = RULE_NAMES.find((rule) => rule.toLowerCase() === key.replace(/[-_ ]/g, "").toLowerCase());
    if (!name) throw new InputError(`${quote(key)} is no house rule. The rules are ${RULE_NAMES.join(", ")}.`);
    if (name in changes) throw new InputError(`The rule ${name} is given twice.`);
    if (value !== undefined) changes[name] = ruleNamed(name).read(value, name);
  }
  return Object.freeze({ ...base, ...changes }) as Rules;
}

/**
 * @param rules A set of rules.
 * @returns A phrase for each rule, such as `ties go to the dealer`, and whether it differs from the default.
 */
export function describeRules(rules: Rules): { readonly text: string; readonly changed: boolean }[] {
  return RULE_NAMES.map((name) => ({ text: ruleNamed(name).describe(rules[name]), changed: isChanged(name, rules) }));
}

/**
 * @param rules A set of rules.
 * @returns The command-line words that ask for them. The default rules need none.
 */
export function ruleFlags(rules: Rules): string[] {
  return RULE_NAMES.filter((name) => isChanged(name, rules)).flatMap((name) => {
    return ruleNamed(name).argument ? [flagOf(name), String(rules[name])] : [flagOf(name)];
  });
}

function isChanged(name: keyof Rules, rules: Rules): boolean {
  return String(rules[name]) !== String(DEFAULT_RULES[name]);
}
