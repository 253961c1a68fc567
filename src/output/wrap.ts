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

/** The part of a label around the first character in which it differs from its closest namesake. */
function aroundDifference(label: string, others: readonly string[], most: number): string {
  const signs = [...label];
  const shared = (other: string): number => {
    const otherSigns = [...other];
    const index = signs.findIndex((sign, place) => sign !== otherSigns[place]);
    return index < 0 ? signs.length : index;
  };
  const from = Math.max(0, Math.max(...others.map(shared)) - Math.floor(most / 3));
  const rest = [...(from > 0 ? ["…"] : []), ...signs.slice(from)];
  return rest.length > most ? `${rest.slice(0, most - 1).join("")}…` : rest.join("");
}

/** Different labels, cut to at most so many characters and still all different. As a last resort they are numbered. */
export function shortLabels(labels: readonly string[], most: number): string[] {
  const cuts = labels.map((label) => truncate(label, most));
  const apart = labels.map((label, index) => {
    const namesakes = labels.filter((_, other) => other !== index && cuts[other] === cuts[index]);
    return namesakes.length > 0 ? aroundDifference(label, namesakes, most) : truncate(label, most);
  });
  if (new Set(apart).size === labels.length) return apart;
  return labels.map((label, index) => `${index + 1}: ${truncate(label, most - `${index + 1}: `.length)}`);
}
