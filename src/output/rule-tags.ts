import type { Rules } from "../game/rules.ts";
import { describeRules } from "../notation/house-rules.ts";
import { html, type Markup } from "./html.ts";

/** Makes a tag for each rule. Those that differ from the default stand out. */
export function ruleTags(rules: Rules, { changedOnly = false } = {}): Markup[] {
  return describeRules(rules)
    .filter(({ changed }) => changed || !changedOnly)
    .map(({ text, changed }) => html`<span${changed && html` class="changed"`}>${text}</span> `);
}
