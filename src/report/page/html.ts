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
  if (Array.isArray(content)) return content.map(render).join("");
  if (content === false || content === null || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A template tag that escapes whatever is put into it, so that a label stays text. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(contents[index])).join(""));
}
