import { houseRule, RULE_NAMES, type Rules } from "../../../game/rules.ts";
import { isChanged, makeRules, RULE_SETS } from "../../../notation/house-rules.ts";
import { flagName } from "../../../support/input-error.ts";
import { memoizeWeakly } from "../../../support/memoize.ts";

/** Rules that a program may have been written for. */
export interface OtherRules {
  /** What to add to the command to get them. */
  readonly flags: string;
  readonly rules: Rules;
  /** Whether a game that is right under the rules in force, taken alone, is right under these too. */
  readonly allowsMore: boolean;
}

function flagsFor(name: keyof Rules, value: unknown): string {
  if (typeof value !== "boolean") return `${flagName(name)} ${value}`;
  return value ? flagName(name) : flagName(name).replace("--", "--no-");
}

const rank = (name: keyof Rules): number => houseRule(name).rank ?? Number.MAX_SAFE_INTEGER;

function listOtherRules(inForce: Rules): OtherRules[] {
  const changed = RULE_NAMES.toSorted((a, b) => rank(a) - rank(b)).flatMap((name) =>
    (houseRule(name).tries ?? houseRule(name).choices ?? []).map((value) => ({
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

/** Lists the rules in force with one house rule changed, and then the named rule sets. All the files of a check share them. */
export const otherRules: (inForce: Rules) => readonly OtherRules[] = memoizeWeakly(listOtherRules);
