import type { Side } from "../game/rules.ts";
import type { StrategyName } from "../strategy/line-up.ts";

const MAX_LISTED = 6;

/** Words a strategy as advice, such as `stand on 15`. */
export function describeStrategy({ kind, label }: StrategyName): string {
  return {
    threshold: `stand on ${label}`,
    chart: `follow ${label}`,
    counter: `play ${label}`,
    chase: "chase",
    lineup: label,
  }[kind];
}

/** Describes a side by its strategy, such as `a dealer who stands on 16`. */
export function describeSide(side: Side, strategy: StrategyName): string {
  if (strategy.kind === "lineup") return `the line-up ${strategy.label}`;
  return `a ${side} who ${describeStrategy(strategy).replace(/^\w+/, "$&s")}`;
}

/** Lists strategies by their labels, such as `14, 16 and mine`. A long list is cut short. */
export function formatList(strategies: readonly Pick<StrategyName, "label">[], conjunction: "and" | "or"): string {
  const labels = strategies.map(({ label }) => label);
  if (labels.length > MAX_LISTED) return `${labels.slice(0, MAX_LISTED - 2).join(", ")} … (${labels.length} in all)`;
  return joinPhrases(labels, conjunction);
}

/** Joins phrases as in `a, b and c`. `Intl.ListFormat` would first load its locale data, which slows a short command. */
export function joinPhrases(phrases: readonly string[], conjunction: "and" | "or"): string {
  return phrases.length > 1 ? `${phrases.slice(0, -1).join(", ")} ${conjunction} ${phrases.at(-1)}` : phrases.join("");
}

/** Gives a phrase a capital letter. The phrase must start with a word of ours, since a user's label keeps its case. */
export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
