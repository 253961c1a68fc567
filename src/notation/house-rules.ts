import { getFacts } from "../game/facts.ts";
import { DEFAULT_RULES, type Rules, type Side } from "../game/rules.ts";
import { flagName, InputError, quote, toText } from "../support/input-error.ts";
import { parseWholeNumber, pluralise } from "../support/numbers.ts";
import { readFields } from "../support/validate-options.ts";

/** How one rule is asked for and how it is told. */
interface HouseRule<Value> {
  /** What follows the flag in the help. A switch has nothing. */
  readonly argument?: string;
  /** Its line in the help. */
  readonly help: string;
  /** Every value that it may have, if they are few enough to list. */
  readonly choices?: readonly Value[];
  /** Checks a value, given as text or as JSON, and throws an {@link InputError} that names the rule if it is wrong. */
  read(value: unknown, name: string): Value;
  /** Says in a few words what the value means, unless that goes without saying. */
  describe(value: Value, rules: Rules): string | undefined;
}

function oneOf<const Choice>(...choices: Choice[]): Pick<HouseRule<Choice>, "choices" | "read"> {
  const read = (value: unknown, name: string): Choice => {
    const text = typeof value === "object" ? undefined : String(value).trim().toLowerCase();
    const choice = choices.find((candidate) => String(candidate) === text);
    if (choice !== undefined) return choice;
    throw new InputError(
      (named) => `${named(name)} must be ${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}, not ${quote(value)}.`,
    );
  };
  return { choices, read };
}

function readCourts(value: unknown, name: string): Rules["courts"] {
  const values: unknown[] = Array.isArray(value) ? value : toText(value).split(",");
  if (values.length !== 3) {
    throw new InputError(
      (named) => `${named(name)} takes three values, for jack, queen and king, such as 10,10,10, not ${quote(value)}.`,
    );
  }
  const court = (index: number): number => parseWholeNumber(name, values[index], 1, 13);
  return Object.freeze([court(0), court(1), court(2)] as const);
}

const sideNamed = (who: Side | "both"): string => (who === "both" ? "both sides" : `the ${who}`);

/** Every house rule, defined once for the flags, the rules file, the summaries and the reports. */
export const HOUSE_RULES: { readonly [Name in keyof Rules]-?: HouseRule<Required<Rules>[Name]> } = {
  decks: {
    argument: "<n>",
    help: "decks in the pack, 1 to 8",
    choices: [1, 2, 3, 4, 5, 6, 7, 8],
    read: (value, name) => parseWholeNumber(name, value, 1, 8),
    describe: (decks) => pluralise(decks, "deck"),
  },
  ace: {
    argument: "<value>",
    help: "an ace's high value, 14 or 11",
    ...oneOf(14, 11),
    describe: (high, { fixedAce }) => `ace ${fixedAce ? "" : "1 or "}${high}`,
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
    ...oneOf("dealer", "player"),
    describe: (side) => `ties go to the ${side}`,
  },
  fiveCards: {
    argument: "<who>",
    help: "who wins with five cards under 21: player, dealer, both or none",
    ...oneOf("player", "dealer", "both", "none"),
    describe: (who) => (who === "none" ? "no five-card win" : `five cards win for ${sideNamed(who)}`),
  },
  dealerMinCards: {
    argument: "<n>",
    help: "the fewest cards that the dealer takes, 2 or 1",
    ...oneOf(2, 1),
    describe: (cards) => `the dealer takes at least ${pluralise(cards, "card")}`,
  },
  carryPile: {
    help: "carry pile and discards over from round to round",
    ...oneOf(true, false),
    describe: (carried) => (carried ? "the pile carries over between rounds" : "a fresh pile each round"),
  },
  twoAces: {
    argument: "<who>",
    help: "for whom two aces are 21: none, player, dealer or both",
    ...oneOf("none", "player", "dealer", "both"),
    describe: (who) => (who === "none" ? undefined : `two aces are 21 for ${sideNamed(who)}`),
  },
  fixedAce: {
    help: "an ace always counts high, so no hand is soft",
    ...oneOf(true, false),
    describe: (fixed) => (fixed ? "no ace counts 1" : undefined),
  },
  pack: {
    argument: "<cards>",
    help: "the cards in a deck: 52, 36 (no 2 to 5) or 32 (no 2 to 6)",
    ...oneOf(52, 36, 32),
    describe: (cards, rules) =>
      cards === 52 ? undefined : `${cards} cards a deck, from ${getFacts(rules).ranks[1]} up`,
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
  for (const [key, value] of readFields(given, RULE_NAMES)) {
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
  return RULE_NAMES.flatMap((name) => {
    const text = ruleNamed(name).describe(rules[name], rules);
    return text === undefined ? [] : { text, changed: isChanged(name, rules) };
  });
}

/**
 * @param rules A set of rules.
 * @returns The command-line words that ask for them. The default rules need none.
 */
export function ruleFlags(rules: Rules): string[] {
  return RULE_NAMES.filter((name) => isChanged(name, rules)).flatMap((name) => {
    return ruleNamed(name).argument ? [flagName(name), String(rules[name])] : [flagName(name)];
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
