import { getFacts } from "../game/facts.ts";
import { FIVE_CARDS, type Rules } from "../game/rules.ts";
import { evenMoney, type Pays } from "../solver/payouts.ts";
import { InputError, quote } from "../support/input-error.ts";
import { readFields } from "../support/validate-options.ts";

/** What a stake of 1 wins: a list such as `"natural=2,tie=0"`, or an object with the same names. */
export type PaysOption = string | Partial<Pays>;

const NAMES: readonly (keyof Pays)[] = ["21", "natural", "five-cards", "tie", "bank-natural"];

const HIGHEST_PAYOUT = 10;

/** Makes an error whose message starts with the option's name. */
const refusal = (rest: string): InputError => new InputError((named) => `${named("pays")} ${rest}`);

/** Splits a list into names and amounts. Spaces may stand for commas, since PowerShell turns one into the other. */
function splitList(list: string): [name: string, amount: string][] {
  const items = list.replace(/\s*=\s*/g, "=").match(/[^\s,]+/g) ?? [""];
  return items.map((item) => {
    const [, name, amount] = /^([^=]+)=(.*)$/.exec(item) ?? [];
    if (name !== undefined && amount !== undefined) return [name.toLowerCase(), amount];
    const hint = /=\d+,\d+(?![\d=])/.test(list) ? " Write decimals with a point, as in 1.5." : "";
    throw refusal(`takes names with amounts, such as natural=2,tie=0, not ${quote(list)}.${hint}`);
  });
}

function readAmount(name: keyof Pays, given: unknown): number {
  // The manual and the summaries print a true minus sign, which people copy.
  const text = typeof given === "string" ? given.trim().replace("−", "-") : "";
  const amount = /^[+-]?\d*\.?\d+$/.test(text) ? Number(text) : given;
  if (name === "tie") {
    const tie = [-1, 0, 1].find((allowed) => allowed === amount);
    if (tie !== undefined) return tie;
    throw refusal(`takes -1 (the stake is lost), 0 (it is returned) or 1 (it wins) for tie, not ${quote(given)}.`);
  }
  if (typeof amount === "number" && amount >= 1 && amount <= HIGHEST_PAYOUT) return amount;
  throw refusal(`takes a number from 1 to ${HIGHEST_PAYOUT} for ${name}, not ${quote(given)}.`);
}

/**
 * Reads `--pays`, and fills in what it leaves out.
 * @throws {InputError} For an unknown or repeated name, an amount out of range, or a payout for a win that the rules lack.
 */
export function readPays(option: PaysOption, rules: Rules): Pays {
  const given: Partial<Record<keyof Pays, number>> = {};
  for (const [word, amount] of typeof option === "string" ? splitList(option) : readFields(option, NAMES)) {
    const name = NAMES.find((known) => known === word);
    if (!name)
      throw refusal(
        `has no payout called ${quote(word)}. The names are 21, natural, five-cards, tie and bank-natural.`,
      );
    if (name in given) throw refusal(`names ${name} twice. Give each payout once.`);
    if (amount !== undefined) given[name] = readAmount(name, amount);
  }
  const pays = { ...evenMoney(rules), natural: given[21] ?? 1, ...given };
  if (pays["five-cards"] > 1 && getFacts(rules).player.winningCards !== FIVE_CARDS) {
    throw new InputError(
      (named) =>
        `${named("pays")} has five-cards=${pays["five-cards"]}, but under these rules the player does not win with five cards. ` +
        `Leave it out, or set ${named("fiveCards")} to player or both.`,
    );
  }
  return pays;
}
