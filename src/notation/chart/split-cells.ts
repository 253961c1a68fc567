/**
 * Splits CSV into rows of any lengths. It follows csv-parse with `relax_quotes`, which itself takes 40 microseconds for
 * each row that is not as long as the first.
 * @param text With `\n` for its line ends.
 * @param delimiter One character.
 * @param quotes Whether quotes around a cell keep it whole.
 * @param onRow Is given each row that is not empty, and the number of the line on which it ends.
 * @returns Whether every quote was closed.
 */
export function splitCells(
  text: string,
  delimiter: string,
  quotes: boolean,
  onRow: (cells: string[], line: number) => void,
): boolean {
  let cells: string[] = [];
  let line = 1;
  for (let from = 0; from <= text.length; ) {
    const close = quotes && text[from] === '"' ? closingQuote(text, from) : undefined;
    if (close === -1) return false;
    let end = close === undefined ? from : close + 1;
    while (end < text.length && text[end] !== delimiter && text[end] !== "\n") end++;
    if (close === undefined) cells.push(text.slice(from, end));
    else {
      const inside = text.slice(from + 1, close).replaceAll('""', '"');
      cells.push(end === close + 1 ? inside : `"${inside}${text.slice(close, end)}`);
      line += inside.split("\n").length - 1;
    }
    if (text[end] !== delimiter) {
      if (cells.length > 1 || end > from) onRow(cells, line);
      cells = [];
      line++;
    }
    from = end + 1;
  }
  return true;
}

function closingQuote(text: string, opening: number): number {
  let place = text.indexOf('"', opening + 1);
  while (place !== -1 && text[place + 1] === '"') place = text.indexOf('"', place + 2);
  return place;
}
