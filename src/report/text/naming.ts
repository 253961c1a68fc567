import type { Named } from "../../analysis/analysis.ts";
import type { Side } from "../../game/rules.ts";

const MOST_LISTED = 6;

/**
 * @param strategy A strategy.
 * @returns It as advice, such as `stand on 15`.
 */
export function advice({ kind, label }: Named): string {
  return { threshold: `stand on ${label}`, chart: `follow ${label}`, chase: "chase", lineup: label }[kind];
}

/**
 * @param side A side.
 * @param strategy Its strategy.
 * @returns Such as `a dealer who stands on 16`.
 */
export function someone(side: Side, strategy: Named): string {
  if (strategy.kind === "lineup") return `the line-up ${strategy.label}`;
  return `a ${side} who ${advice(strategy).replace(/^\w+/, "$&s")}`;
}

/**
 * @param strategies Some strategies.
 * @param conjunction What comes before the last.
 * @returns Their labels, such as `14, 16 and mine`, with a long list cut short.
 */
export function listed(strategies: readonly Named[], conjunction: "and" | "or"): string {
  const labels = strategies.map(({ label }) => label);
  if (labels.length > MOST_LISTED) return `${labels.slice(0, MOST_LISTED - 2).join(", ")} … (${labels.length} in all)`;
  return labels.length > 1 ? `${labels.slice(0, -1).join(", ")} ${conjunction} ${labels.at(-1)}` : labels.join("");
}

/**
 * @param text A phrase that starts with a word of ours.
 * @returns It with a capital letter.
 */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
