// The commonest chart on the web is for blackjack. Read as one of ours, it would give an exact answer to no question.

import { TWENTY_ONE } from "../../game/rules.ts";
import { cellAt, errorAt, type SheetLine } from "./lines.ts";
import type { SheetCell } from "./vocabulary.ts";

const CAUSE =
  "the columns look like a blackjack dealer's face-up card, which this game does not have. " +
  'Columns for the number of cards that you hold are written "2 cards", "3 cards" and so on.';

const ACE = /^(a|ace|e|ess|(a|1) ?[/(] ?11\)?|11 ?[/(] ?(a|1)\)?)$/;
const FACE_UP_CARD = /^((dealer( s)? ?)?(up|face.up)[ -]?card|dealer(( s)? ?(card|shows|showing))?)$/;
const SAYS_CARDS_HELD = /^(cards held|number of cards|antal kort)$/;

const isBare = (cell: SheetCell): boolean => !/card|kort|kaart/.test(cell.text);
const reachesTen = ({ cards }: SheetCell): boolean =>
  cards !== undefined && (Number.isFinite(cards.to) ? cards.to : cards.from) >= 10;

/** A chart for the dealer's card has a column for each rank, and at most a few beside. */
const MAX_COLUMNS = 40;

/**
 * Refuses a header of bare numbers that reaches 10 or names an ace, if a row's action changes between its columns from
 * 6 up. Hands of so many cards are rare, while blackjack's advice turns between a dealer's 6 and 7.
 * @param hands The place of the hands among a line's cells.
 */
export function refuseDealerColumns(file: string, header: SheetLine, rows: readonly SheetLine[], hands: number): void {
  if (SAYS_CARDS_HELD.test(cellAt(header, hands).text)) return;
  const names = header.cells.filter((cell, place) => place !== hands && (cell.cards || ACE.test(cell.text)));
  if (!names.every(isBare) || !names.some((cell) => reachesTen(cell) || ACE.test(cell.text))) return;
  const isHigh = (cell: SheetCell): boolean => (cell.cards?.to ?? 0) >= 6 || ACE.test(cell.text);
  const places = [...header.cells.keys()]
    .filter((place) => place !== hands && isHigh(cellAt(header, place)))
    .slice(0, MAX_COLUMNS);
  const changes = (row: SheetLine): boolean => {
    const cells = places.map((place) => cellAt(row, place)).filter((cell) => !cell.blank);
    return new Set(cells.map((cell) => cell.action ?? cell.text)).size > 1;
  };
  const hasChoice = (row: SheetLine): boolean => (cellAt(row, hands).hands?.from ?? TWENTY_ONE) < TWENTY_ONE;
  if (rows.some((row) => hasChoice(row) && changes(row))) throw errorAt(file, header, CAUSE);
}

/** Refuses the long form, in which one column gives the dealer's card for each row. */
export function refuseDealerCardList(file: string, lines: readonly SheetLine[]): void {
  const isDealerCard = (cell: SheetCell): boolean => FACE_UP_CARD.test(cell.text);
  const header = lines.find(
    ({ cells }) => cells.length > 2 && cells.some(isDealerCard) && !cells.some((cell) => cell.cards),
  );
  if (!header) return;
  const place = header.cells.findIndex(isDealerCard);
  const below = lines.slice(lines.indexOf(header) + 1).map((line) => cellAt(line, place));
  const ranks = below.filter(({ text }) => /^(\d|1[01]|a)$/.test(text));
  const isList = ranks.length * 2 > below.length && new Set(ranks.map((cell) => cell.text)).size > 1;
  if (isList) throw errorAt(file, header, CAUSE);
}
