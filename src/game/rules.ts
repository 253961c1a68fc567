import { InputError, quote, toText } from "../support/input-error.ts";
import { parseWholeNumber, pluralise } from "../support/numbers.ts";

/** The total that wins at once, and that no hand may pass. */
export const TWENTY_ONE = 21;

/** The number of cards that wins under 21, for a side that has the five-card win. */
export const FIVE_CARDS = 5;

/** One of the two parties to a game. */
export type Side = "player" | "dealer";

export function opposite(side: Side): Side {
  return side === "player" ? "dealer" : "player";
}

/** All that is known of one rule. */
interface HouseRule<Value> {
  /** The default value. Stored runs spell every rule out, but a rules file leaves out those that have their defaults. */
  readonly default: Value;
  /** What follows the flag in the help. A switch has nothing. */
  readonly argument?: string;
  /** What the help and the lab call the rule. */
  readonly label: string;
  /** The values that the rule may have, in words. A switch has none. */
  readonly allowed?: string;
  /** Every value that the rule may have, if they are few enough to list. */
  readonly choices?: readonly Value[];
  /** The values that `check` tries, the likelier first, if not the choices in their order. */
  readonly tries?: readonly Value[];
  /** The order in which `check` prefers rules that explain a printout, lowest first. A rule with no rank comes last. */
  readonly rank?: number;
  /** Parses a value, given as text or as JSON, and throws an {@link InputError} that names the rule if it is wrong. */
  read(value: unknown, name: string): Value;
  /** Says in a few words what the value means, unless that goes without saying. */
  describe(value: Value, rules: Readonly<Record<string, unknown>>): string | undefined;
}

/** Gives an entry of the table the type of its values. */
const rule = <Value>(entry: HouseRule<Value>): HouseRule<Value> => entry;

/** Builds the parts of a rule that has a few values, of which the first is the default. */
function oneOf<const Value>(first: Value, ...others: Value[]): Pick<HouseRule<Value>, "default" | "choices" | "read"> {
  const choices = [first, ...others];
  const read = (value: unknown, name: string): Value => {
    const text = typeof value === "object" ? undefined : String(value).trim().toLowerCase();
    const choice = choices.find((candidate) => String(candidate) === text);
    if (choice !== undefined) return choice;
    throw new InputError(
      (named) => `${named(name)} must be ${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}, not ${quote(value)}.`,
    );
  };
  return { default: first, choices, read };
}

type Who = Side | "both" | "none";

type Courts = readonly [number, number, number];

function readCourts(value: unknown, name: string): Courts {
  const values: unknown[] = Array.isArray(value) ? value : toText(value).split(/[,/]/);
  if (values.length !== 3) {
    throw new InputError(
      (named) => `${named(name)} takes three values, for jack, queen and king, such as 10,10,10, not ${quote(value)}.`,
    );
  }
  const court = (index: number): number => parseWholeNumber(name, values[index], 1, 13);
  return Object.freeze([court(0), court(1), court(2)] as const);
}

const sideNamed = (who: Side | "both"): string => (who === "both" ? "both sides" : `the ${who}`);

/**
 * Every house rule. The type `Rules`, the defaults, the flags, rules files, `--vary`, the lab's form, the reports' phrases,
 * a comparison's columns and what `check` tries all follow from this table.
 */
export const HOUSE_RULES = {
  /** How many decks make the pack, 1 to 8. */
  decks: rule<number>({
    default: 1,
    argument: "<n>",
    label: "decks in the pack",
    allowed: "1 to 8",
    choices: [1, 2, 3, 4, 5, 6, 7, 8],
    rank: 10,
    read: (value, name) => parseWholeNumber(name, value, 1, 8),
    describe: (decks) => pluralise(decks, "deck"),
  }),
  /** What an ace is worth when it counts high. */
  ace: rule({
    ...oneOf(14, 11),
    argument: "<value>",
    label: "an ace's high value",
    allowed: "14 or 11",
    rank: 4,
    describe: (high, { fixedAce }) => `ace ${fixedAce ? "" : "1 or "}${high}`,
  }),
  /** What jack, queen and king are worth, each 1 to 13. */
  courts: rule<Courts>({
    default: Object.freeze([11, 12, 13] as const),
    argument: "<j,q,k>",
    label: "the values of jack, queen and king",
    allowed: "each 1 to 13",
    tries: [
      [11, 12, 13],
      [10, 10, 10],
      [2, 3, 4],
      [1, 2, 3],
      [1, 1, 1],
    ],
    rank: 5,
    read: readCourts,
    describe: ([jack, queen, king]) => `J ${jack}, Q ${queen}, K ${king}`,
  }),
  /** Who wins on equal totals. */
  ties: rule({
    ...oneOf("dealer", "player"),
    argument: "<who>",
    label: "who wins a tie",
    allowed: "dealer or player",
    rank: 2,
    describe: (side) => `ties go to the ${side}`,
  }),
  /** Who wins with five cards under 21. */
  fiveCards: rule<Who>({
    ...oneOf("player", "dealer", "both", "none"),
    argument: "<who>",
    label: "who wins with five cards under 21",
    allowed: "player, dealer, both or none",
    tries: ["both", "player", "none", "dealer"],
    rank: 1,
    describe: (who) => (who === "none" ? "no five-card win" : `five cards win for ${sideNamed(who)}`),
  }),
  /** How many cards the dealer must take before standing. */
  dealerMinCards: rule({
    ...oneOf(2, 1),
    argument: "<n>",
    label: "the fewest cards that the dealer takes",
    allowed: "2 or 1",
    rank: 3,
    describe: (cards) => `the dealer takes at least ${pluralise(cards, "card")}`,
  }),
  /** Whether pile and discards carry over from round to round. */
  carryPile: rule({
    ...oneOf(false, true),
    label: "keep the pile and the discards for the next round",
    tries: [true],
    rank: 9,
    describe: (carried) => (carried ? "the pile carries over between rounds" : "a fresh pile each round"),
  }),
  /** For whom two aces and nothing else are 21. */
  twoAces: rule<Who>({
    ...oneOf("none", "player", "dealer", "both"),
    argument: "<who>",
    label: "who makes 21 with two aces",
    allowed: "none, player, dealer or both",
    tries: ["none", "both", "player", "dealer"],
    rank: 6,
    describe: (who) => (who === "none" ? undefined : `two aces are 21 for ${sideNamed(who)}`),
  }),
  /** Whether an ace always counts high. */
  fixedAce: rule({
    ...oneOf(false, true),
    label: "an ace always has its high value, and never counts 1",
    rank: 7,
    describe: (fixed) => (fixed ? "an ace never counts 1" : undefined),
  }),
  /** The cards in a deck: 36 has no 2 to 5, and 32 no 2 to 6. */
  pack: rule({
    ...oneOf(52, 36, 32),
    argument: "<cards>",
    label: "the cards in a deck",
    allowed: "52, 36 (no 2 to 5) or 32 (no 2 to 6)",
    rank: 8,
    describe: (cards) =>
      ({ 52: undefined, 36: "36 cards in a deck, from 6 up", 32: "32 cards in a deck, from 7 up" })[cards],
  }),
};

type Values = { readonly [Name in keyof typeof HOUSE_RULES]: (typeof HOUSE_RULES)[Name]["default"] };

/** Programs have written out whole `Rules` with just these, so every later rule is optional. */
type FirstRule = "decks" | "ace" | "courts" | "ties" | "fiveCards" | "dealerMinCards" | "carryPile";

/** A set of house rules. One that is left out has its default, and a result always gives them all. */
export interface Rules extends Pick<Values, FirstRule>, Partial<Omit<Values, FirstRule>> {}

/** The names of the house rules, in the order in which they are listed. */
export const RULE_NAMES = Object.keys(HOUSE_RULES) as readonly (keyof Rules)[];

/** Looks up a rule's entry, for code that treats all rules alike. */
export const houseRule = (name: keyof Rules): HouseRule<unknown> => HOUSE_RULES[name];

/** The rules that hold unless a house rule says otherwise. */
export const DEFAULT_RULES = Object.freeze(
  Object.fromEntries(RULE_NAMES.map((name) => [name, HOUSE_RULES[name].default])),
) as Required<Rules>;
