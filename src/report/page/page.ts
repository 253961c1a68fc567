import type { Markup } from "./html.ts";

/** What a page is made of. */
export interface Page {
  readonly title: string;
  readonly body: Markup;
  /** The names of its style sheets, which follow `base.css`. */
  readonly styles: readonly string[];
  /** Its script, if it has one. */
  readonly script?: {
    /** `NAME` for `NAME.page.ts`. */
    readonly name: string;
    /** What the script finds as JSON in the element `#data`. */
    readonly data: unknown;
    /** Whether it needs the globals `vega`, `vegaLite` and `vegaEmbed`. */
    readonly vega: boolean;
  };
}
