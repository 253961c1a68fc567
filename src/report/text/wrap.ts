/**
 * @param text Words with single spaces between them.
 * @param columns The longest line allowed. A longer word is cut.
 * @returns The lines.
 */
export function wrap(text: string, columns: number): string[] {
  return text.match(new RegExp(`\\S.{0,${columns - 1}}(?= |$)|\\S{${columns}}`, "gu")) ?? [];
}

/**
 * @param label A strategy's label.
 * @param most The most characters to show.
 * @returns It with the middle left out if need be, since files tend to differ at the ends of their paths.
 */
export function truncate(label: string, most: number): string {
  const signs = [...label];
  if (signs.length <= most) return label;
  const head = Math.floor((most - 1) / 2);
  return `${signs.slice(0, head).join("")}…${signs.slice(head + 1 - most).join("")}`;
}
