// Makes whole hands of statements. A hand's owner and its total may stand on lines of their own.

import type { Side } from "../../../game/rules.ts";
import type { NamedCard } from "../../../notation/cards.ts";
import type { PrintedGame, PrintedHand, PrintedLine } from "./printed-game.ts";
import type { HandStatement, Total, TotalStatement, Who } from "./statement.ts";

/** So many cards with no total and no side are a list of the pile. */
const FEWEST_IN_PILE = 13;

export class HandReader {
  dealerName: string | undefined;
  /** The last hand, and the last line that was about it. */
  last: { readonly hand: PrintedHand; line: number } | undefined;
  /** A line that says whose cards come next, and a total that has come since. */
  heading: { readonly who: Who | "pile"; readonly line: number; readonly total?: Total } | undefined;

  /** Gives the owner that the heading names for a line. A mere name must stand right above it. */
  #ownerAt(line: number): Who | undefined {
    const { heading } = this;
    return heading && heading.who !== "pile" && (heading.who.side || line <= heading.line + 1)
      ? heading.who
      : undefined;
  }

  addHeading(who: Who | "pile", line: number): void {
    // Under a side's heading, a name is that side's, or a remark.
    if (who === "pile" || who.side || !this.#ownerAt(line)?.side) this.heading = { who, line };
  }

  /** Gives a total to the hand above it, or keeps it for the cards below. */
  addTotal({ who, total, mark }: TotalStatement, line: number, game: PrintedGame | undefined): void {
    const { last, heading } = this;
    const isBelowLast = last && !heading && line <= last.line + 2 && (!who || who.name === last.hand.who.name);
    const hand = who?.side ? game?.[who.side] : isBelowLast && last.hand;
    if (!hand && heading && this.#ownerAt(line)) this.heading = { who: heading.who, line, total };
    if (hand && hand.totalPlace === "apart" && hand.total !== total) hand.doubt ??= `line ${line} has another total`;
    if (!hand || hand.total !== undefined) return;
    Object.assign(hand, { total, totalPlace: "apart", mark: hand.mark === "none" ? mark : hand.mark });
    if (last?.hand === hand) last.line = line;
  }

  /** Makes a hand, unless the cards are the pile's or nothing says whose they are. */
  read(
    said: HandStatement,
    cards: readonly NamedCard[],
    { line, text }: PrintedLine,
  ): PrintedHand | "pile" | undefined {
    const { heading } = this;
    const isPile = cards.length >= FEWEST_IN_PILE ? !said.who?.side : !said.who && heading?.who === "pile";
    if (isPile && said.total === undefined) return "pile";
    const owner = this.#ownerAt(line);
    // `Player:` under `Player 2` has that seat.
    const who =
      owner?.side && owner.side === said.who?.side && said.who.seat === undefined ? owner : (said.who ?? owner);
    // With one card and no total, a name may be a thing's, as in `Trump: 3♠`.
    if (!who || (!who.side && cards.length === 1 && said.total === undefined)) return undefined;
    const side: Side = who.side ?? (who.name === this.dealerName ? "dealer" : "player");
    if (side === "dealer") this.dealerName = who.name ?? this.dealerName;
    const total = said.total ?? (said.who ? undefined : heading?.total);
    const totalPlace = total === said.total ? said.totalPlace : "apart";
    this.heading = undefined;
    return { line, text, side, who, cards, total, mark: said.mark, totalPlace, doubt: undefined };
  }
}
