import { DEFAULT_RULES, type Rules } from "../../../game/rules.ts";
import { isChanged, makeRules, RULE_NAMES, RULE_SETS } from "../../../notation/house-rules.ts";
import { flagName } from "../../../support/input-error.ts";

/** Rules that a program may have been written for. */
export interface OtherRules {
  /** What to add to the command to get them. */
  readonly flags: string;
  readonly rules: Rules;
  /** Whether a game that is right under the rules in force, taken alone, is right under these too. */
  readonly allowsMore: boolean;
}

/** Of several that explain a printout the first is named, so the likelier come first. */
const VALUES: { readonly [Name in keyof Rules]-?: readonly Required<Rules>[Name][] } = {
  fiveCards: ["both", "player", "none", "dealer"],
  ties: ["dealer", "player"],
  dealerMinCards: [2, 1],
  ace: [14, 11],
  courts: [DEFAULT_RULES.courts, [10, 10, 10], [2, 3, 4], [1, 2, 3], [1, 1, 1]],
  twoAces: ["none", "both", "player", "dealer"],
  fixedAce: [false, true],
  pack: [52, 36, 32],
  carryPile: [true],
  decks: [1, 2, 3, 4, 5, 6, 7, 8],
};

function flagsFor(name: keyof Rules, value: unknown): string {
  if (typeof value !== "boolean") return `${flagName(name)} ${value}`;
  return value ? flagName(name) : flagName(name).replace("--", "--no-");
}

function listOtherRules(inForce: Rules): OtherRules[] {
  const changed = (Object.keys(VALUES) as (keyof Rules)[]).flatMap((name) =>
    VALUES[name].map((value) => ({
      flags: flagsFor(name, value),
      rules: makeRules({ [name]: value }, inForce),
      allowsMore:
        name === "decks" ||
        name === "carryPile" ||
        (name === "dealerMinCards" && value === 1) ||
        (name === "pack" && value === 52),
    })),
  );
  const named = [...RULE_SETS].map(([name, rules]) => ({ flags: `--rules ${name}`, rules, allowsMore: false }));
  const changes = ({ rules }: OtherRules): number =>
    RULE_NAMES.filter((name) => isChanged(name, rules, inForce)).length;
  return [...changed.filter((other) => changes(other) === 1), ...named.filter((other) => changes(other) > 1)];
}

const known = new WeakMap<Rules, readonly OtherRules[]>();

/** The rules in force with one house rule changed, and then the named rule sets. All the files of a check share them. */
export function otherRules(inForce: Rules): readonly OtherRules[] {
  const others = known.get(inForce) ?? listOtherRules(inForce);
  known.set(inForce, others);
  return others;
}
