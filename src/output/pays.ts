import type { Rules } from "../game/rules.ts";
import { evenMoney, type Pays } from "../solver/payouts.ts";

/** Lists the payouts that are not even money, such as `21 pays 2, a tie pays 0`. The text is empty if all are. */
export function describePays({ pays, rules }: { readonly pays: Pays; readonly rules: Rules }): string {
  const phrases = [
    pays[21] !== 1 && `21 pays ${pays[21]}`,
    pays.natural !== pays[21] && `two-card 21 pays ${pays.natural}`,
    pays["five-cards"] !== 1 && `five cards pay ${pays["five-cards"]}`,
    pays.tie !== evenMoney(rules).tie && (pays.tie < 0 ? "a tie costs 1" : `a tie pays ${pays.tie}`),
    pays["bank-natural"] !== 1 && `the bank's two-card 21 costs ${pays["bank-natural"]}`,
  ];
  return phrases.filter(Boolean).join(", ");
}

/** Gives the flag that asks for some payouts, or nothing for even money. */
export function paysArguments({ pays, rules }: { readonly pays: Pays; readonly rules: Rules }): string[] {
  const unless = { ...evenMoney(rules), natural: pays[21] };
  const changed = Object.entries(pays).filter(([name, amount]) => unless[name as keyof Pays] !== amount);
  return changed.length > 0 ? ["--pays", changed.map(([name, amount]) => `${name}=${amount}`).join(",")] : [];
}
