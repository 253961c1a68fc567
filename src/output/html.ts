import { shellLine, THIS_FOLDER } from "../support/shell.ts";

/** Text that is already markup, and so is put into a page as it is. */
export class Markup {
  readonly text: string;

  /** Wraps markup that we made. Never pass a user's text. */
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

/** Fills a template and escapes whatever is put into it, so that a label stays text. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.reduce((text, part, index) => text + part + render(contents[index]), ""));
}

/** What a page is made of. */
export interface Page {
  readonly title: string;
  readonly body: Markup;
  /** The names of its style sheets, which follow `base.css`. */
  readonly styles: readonly string[];
  /** The page's script, if it has one. */
  readonly script?: {
    /** The `NAME` in `NAME.script.ts`. */
    readonly name: string;
    /** What the script finds as JSON in the element `#data`. */
    readonly data: unknown;
    /** Whether the script needs the globals `vega`, `vegaLite` and `vegaEmbed`. */
    readonly vega: boolean;
  };
}

/** Where a page's commands work. */
export const IN_CHECKOUT = "in your checkout of Tjugoett, or in a project that has its package installed";

/** Says so for commands that name the page's folder. A script that knows the folder fills it in: see browser/commands.ts. */
export const WHERE_TO_TYPE = html`Type this page's commands ${IN_CHECKOUT}.<span class="this-folder"> ${THIS_FOLDER} stands for the folder of this page.</span>`;

/**
 * Shows a command to copy, with each word marked so that no line ends inside a flag. `npx` finds the tool in a checkout, in
 * a project and installed globally, and `--no-install` keeps it from fetching another package of that name.
 */
export function renderCommand(name: string, args: readonly string[]): Markup {
  const words = ["--no-install", "tjugoett", name, ...args].map(
    (word) =>
      html` <span class="word"${word.includes(THIS_FOLDER) && html` data-word="${word}"`}>${shellLine([word])}</span>`,
  );
  return html`<code>npx${words}</code>`;
}
