import { shellLine } from "../support/shell.ts";

/** Text that is already markup, and so is put into a page as it is. */
export class Markup {
  readonly text: string;

  /** @param text Markup that we made. Never a user's text. */
  constructor(text: string) {
    this.text = text;
  }
}

/** What may go into a template. `false`, `null` and `undefined` leave nothing. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.reduce((text: string, part) => text + render(part), "");
  if (content === false || content === null || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A template tag that escapes whatever is put into it, so that a label stays text. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.reduce((text, part, index) => text + part + render(contents[index]), ""));
}

/** What a page is made of. */
export interface Page {
  readonly title: string;
  readonly body: Markup;
  /** The names of its style sheets, which follow `base.css`. */
  readonly styles: readonly string[];
  /** Its script, if it has one. */
  readonly script?: {
    /** `NAME` for `NAME.script.ts`. */
    readonly name: string;
    /** What the script finds as JSON in the element `#data`. */
    readonly data: unknown;
    /** Whether it needs the globals `vega`, `vegaLite` and `vegaEmbed`. */
    readonly vega: boolean;
  };
}

/**
 * A page cannot know where its reader has the tool. `npx` finds it in a checkout, in a project and installed globally,
 * and `--no-install` keeps it from fetching another package of that name.
 */
export function renderCommand(name: string, args: readonly string[]): Markup {
  return html`<code>${shellLine(["npx", "--no-install", "tjugoett", name, ...args])}</code>`;
}
