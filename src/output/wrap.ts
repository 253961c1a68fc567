/** Breaks text, whose words have single spaces between them, into lines. A word that is longer than a line is cut. */
export function wrap(text: string, columns: number): string[] {
  return text.match(new RegExp(`\\S.{0,${columns - 1}}(?= |$)|\\S{${columns}}`, "gu")) ?? [];
}

/** Shortens a label to `most` characters. The middle is left out, since paths tend to differ at their ends. */
export function truncate(label: string, most: number): string {
  const characters = [...label];
  if (characters.length <= most) return label;
  const head = Math.floor((most - 1) / 2);
  return `${characters.slice(0, head).join("")}…${characters.slice(head + 1 - most).join("")}`;
}

/** Cuts out the part of a label around the first character in which it differs from the most similar of the others. */
function aroundDifference(label: string, others: readonly string[], most: number): string {
  const characters = [...label];
  const shared = (other: string): number => {
    const otherCharacters = [...other];
    const index = characters.findIndex((character, place) => character !== otherCharacters[place]);
    return index < 0 ? characters.length : index;
  };
  const from = Math.max(0, Math.max(...others.map(shared)) - Math.floor(most / 3));
  const rest = [...(from > 0 ? ["…"] : []), ...characters.slice(from)];
  return rest.length > most ? `${rest.slice(0, most - 1).join("")}…` : rest.join("");
}

/** Shortens different labels to `most` characters and keeps them different. As a last resort they are numbered. */
export function shortLabels(labels: readonly string[], most: number): string[] {
  const cuts = labels.map((label) => truncate(label, most));
  const apart = labels.map((label, index) => {
    const lookalikes = labels.filter((_, other) => other !== index && cuts[other] === cuts[index]);
    return lookalikes.length > 0 ? aroundDifference(label, lookalikes, most) : truncate(label, most);
  });
  if (new Set(apart).size === labels.length) return apart;
  return labels.map((label, index) => `${index + 1}: ${truncate(label, most - `${index + 1}: `.length)}`);
}
