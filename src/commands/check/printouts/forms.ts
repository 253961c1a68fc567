// The table of the forms that a line can have. A form is a regular expression in the meanings of outline.ts.
//
// A line is read from its start by the first form that fits. What is left of it is read in the same way, so that a
// winner may follow a hand. A form that starts with ^ fits only a line's start.

import type { Side } from "../../../game/rules.ts";
import { outlineOf, outlinePattern, type Word } from "./outline.ts";
import type { HandStatement, Mark, Statement, Total, Who, WinnerStatement } from "./statement.ts";

/** The words that a form's named groups have matched. */
type Parts = Readonly<Record<string, readonly Word[] | undefined>>;

export interface Form {
  readonly pattern: RegExp;
  /** The name of each of the pattern's groups. */
  readonly groups: readonly string[];
  /** `fan` is the place of its cards among the line's fans. */
  read(parts: Parts, fan: number): Statement[];
}

function readWho(words: readonly Word[] | undefined): Who | undefined {
  if (!words) return undefined;
  const side = words.find(({ meaning }) => meaning === "player" || meaning === "dealer")?.meaning as Side | undefined;
  const seat = words.find(({ meaning }) => meaning === "zero" || meaning === "figure");
  const names = words.filter(({ meaning }) => meaning === "name").map(({ text }) => text);
  return { side, seat: seat && Number(seat.text), name: names.join(" ") || undefined };
}

const readTotal = ([word]: readonly Word[] = []): Total =>
  word && /^\d+$/.test(word.text) ? Number(word.text) : word?.text;

const BUST_MARK = outlinePattern(
  "^ ([mark small number total hand] | name colon)* bust (?! [colon question] (?! yes | [side]))",
);
const NO_MARK = outlinePattern("^ [mark small number total hand brace]* ($ | [side outcome versus])");

/** Reads the words after a hand's cards. */
export function readMark(words: readonly Word[] = []): Mark {
  if (BUST_MARK.test(outlineOf(words))) return "bust";
  return NO_MARK.test(outlineOf(words)) ? "none" : "other words";
}

const hand = ({ who, cards, total, before, apart, after }: Parts, fan: number): HandStatement => ({
  kind: "hand",
  who: readWho(who),
  fan: cards && fan,
  total: cards && readTotal(total),
  mark: cards ? readMark(after) : "none",
  totalPlace: (apart && "apart") ?? (before && "before") ?? "after",
});

const winner = ({ who, verb, denial, general }: Parts): WinnerStatement => ({
  kind: "winner",
  who: readWho(who) ?? "nobody",
  wins: !denial && !verb?.[0]?.meaning.startsWith("lose"),
  mayBeGeneral: general !== undefined,
});

const handAndWinner = (parts: Parts, fan: number): Statement[] =>
  parts.verb && parts.who ? [hand(parts, fan), winner(parts)] : [hand(parts, fan)];

const heading = ({ who }: Parts): Statement => ({ kind: "heading", who: readWho(who) ?? "pile" });
const total = ({ who, total, after }: Parts): Statement => ({
  kind: "total",
  who: readWho(who),
  total: readTotal(total),
  mark: readMark(after),
});
const bust = ({ who }: Parts): Statement => ({ kind: "bust", who: readWho(who) });
const nothing = (): Statement[] => [];

// Who: `Player #3`, `(Dealer) Heron`, `Heron (dealer)`, `Anna Berg`, `Person 2`. A number after a player is the seat's.
const SEAT = "([number] | (?! [number]))";
const SIDE = `the? (player ${SEAT} | dealer)`;
const NAME = `name{1,3} ${SEAT}`;
const WHO = `(?<who> ${SIDE} (close? ${NAME} | open ${NAME} close)? | ${NAME} (open ${SIDE} close)?)`;
/** What may come first, such as `Game 7:`. Unknown words do so only before a side, or they would be a name. */
const LEAD = "([mark small number round result]*? | [^side cards outcome draws pile]* (?= [side]))";
const OWNER = `(${LEAD} ${WHO} own? | ^)`;

// A hand: `(stops at 15) has the cards:`, `9♣ 8♥`, `, for a total of`, `17`.
const SETTING = "(open [^close cards]* close | [number]) (?= colon)";
const LABEL = `(${SETTING})? [mark small hand stands bust]*`;
const CARDS = "brace? (?<cards> cards) (?= (?<after> .*)) brace?";
const JOIN = "[mark small hand total]*";
/** A number is no total in `A♣(14) = 19`, in `17/4`, or in a line that is cut off at `(1`. */
const ANOTHER_NUMBER = "(close [colon open] | [open slash comma dash colon]*) [number] (?! hand)";
const NEVER_CLOSED = "(?<= open [^close]*) [^close side open]* ([side open] | $)";
const TOTAL = `(?<total> [number]) (?! [hand money general] | close? [broken question] | ${ANOTHER_NUMBER} | ${NEVER_CLOSED})`;
const TOTAL_AFTER = `[mark small hand total bust]* ([number] hand ${JOIN} | (?<apart> [name result]) colon open?)? ${TOTAL} total?`;
const TOTAL_BEFORE = `${JOIN} (?<total> [number]) ((?<apart> close? colon) | (?<! [^total colon] . (?= hand))) ${JOIN}`;
const NO_TOTAL = "(?= [mark is and bust stands]* ($ | [side outcome versus] | name+ [outcome]))";
/** `Dealer: 0 wins` may be a tally, so a win after no cards is `general`. */
const NO_CARDS = `(${JOIN} (dash | zero | open close) | colon is? [not none]) [mark small hand total zero]*
  (?! [mark total]* [figure cards broken question] | [money general]) bust? (?<general>)`;
/** `WINS!` after a line's first hand is that hand's own. After a second hand, it may be meant for the player. */
const OWN_WIN = `((?<! [side cards] .* [side] .*) ([mark is and the bust]* | [^side cards outcome not]* [stop comma dash close bust])
  (?<verb> [wins winner loses loser]) (?= [mark]* ($ | [side] [^outcome]* [cards colon])))?`;

// A sentence. Its subject is never the one in `more than the dealer`.
const SUBJECT = `[^cards outcome]*? (?<! [versus to of not beats] the? | [side name] (?= name)) ${WHO}`;
const VERB = `[is filler]* (?<denial> not)? the? (?<verb> [wins winner loses loser] | (?<! is) beats)
  (?! colon? [not none] | (?<= wins) the? [side] [mark]* $) (?= (?<general> [^stop]* [tie ties money slash])?)`;
const SCORE = "[number] [dash colon slash to versus beats] [^number]{0,3} [number]";
const COUNT = `(money? zero | (?! ${SCORE}) figure (?= [mark of side] | $))`;
const EARLIER = "([^cards outcome]* stop)?";
const START = `${EARLIER} [^stop cards outcome]*`;
const END = "[^stop cards]* (stop | $)";

const TABLE: readonly (readonly [string, (parts: Parts, fan: number) => Statement | Statement[]])[] = [
  // Winner: Player 1: 9♣ 8♥
  [
    `^ [mark small name]* (?<verb> [winner loser]) [is colon]+ ${WHO} colon (${CARDS} (${TOTAL_AFTER})?)? [mark bust]* $`,
    handAndWinner,
  ],
  // Player #1: 9♣ 8♥ (17)
  [`${OWNER} ${LABEL} ${CARDS} ${TOTAL_AFTER} ${OWN_WIN}`, handAndWinner],
  // Player #1: (17) 9♣ 8♥
  [`${OWNER} (?<before> ${TOTAL_BEFORE}) ${CARDS} (?! [mark]* [number broken] (?! hand)) ${OWN_WIN}`, handAndWinner],
  // Anna has 9♣ and 8♥
  [`${OWNER} ${LABEL} (?<! name) ${CARDS} ${NO_TOTAL} ${OWN_WIN}`, handAndWinner],
  // --- Dealer's turn ---
  [
    `^ ([mark] | (?! .* dealer .* dash)) [mark small own round number]*? ${WHO} own? [small hand round]* [mark]* $`,
    heading,
  ],
  // Player: Anna
  [`^ (?<who> player ${SEAT} colon name{1,3}) $`, heading],
  // Dealer: - (0)
  [
    `${LEAD} (?= the? dealer | ${NAME} open the? dealer) ${WHO} own? (${SETTING})? ${NO_CARDS} ${OWN_WIN}`,
    handAndWinner,
  ],
  // Total: 17
  [
    `${OWNER} stands? ${JOIN} (?<= [total is stands] ${JOIN} | ^ open? | (?= . total)) (?<total> [number]) (?<after> [mark small total bust]*) $`,
    total,
  ],
  // It's a tie!
  [`^ [mark small own result]* (tie [mark small tie]* | [none not] is? [wins winner] [mark]*) $`, winner],

  // Rules: If you bust, you lose. You lose if you bust. Who will win? Closest to 21 wins!
  [`${START} ((?<! [outcome] [^stop]*) general | to (?= [outcome])) (?= [^stop cards]* [outcome]) ${END}`, nothing],
  [`${START} [outcome] ([^mark cards]* general | [^stop cards]* question) ${END}`, nothing],
  [`${EARLIER} [^stop cards outcome side]* best [^stop cards side]* (stop | $)`, nothing],
  // Tallies: Dealer won 3 of 5. Wins for the dealer: 3. Wins: Player 3, Dealer 2. Player 1: 2 wins.
  [
    `${START} [wins winner loses loser] (([to of] ${SIDE} | [small name]*) colon (money | [side] (?= . comma? [side]))?)? ${COUNT} ${END}`,
    nothing,
  ],
  [`${EARLIER} [^stop open cards]* (?<! [player name round]) [number] wins ${END}`, nothing],

  // Dealer is bust.
  [
    `${LEAD} ${WHO} [small]* bust (?= [comma stop dash close] (?! [mark]* [outcome]) | $) | ^ [mark small]* bust [mark]* $`,
    bust,
  ],
  // The winner is the dealer.
  [
    `[^cards outcome not]* (?<verb> [winner loser] (?<! [side name] is the? .)) [small round number]* [is colon] [colon dash]*
      (?<who> ${SIDE} | ${NAME}) (?! [is draws]? bust)`,
    winner,
  ],
  // Result: Dealer
  [`^ [mark]* result colon ${WHO} [mark]* $`, winner],
  // Spelaren vinner inte.
  [`${SUBJECT} (?<verb> wins) (?<denial> not) [mark]* $`, winner],
  // Dealer wins. Dealer's 19 beats the player's 17. Player 1 (19) does not win.
  [
    `${SUBJECT} (own? hand | own? [number] (?= beats))? (open [^side cards outcome close]* close)? [colon dash]* ${VERB}`,
    winner,
  ],
  // Won by the dealer. Därför vinner given.
  [
    `([^side cards outcome not]* | [^cards outcome not]* [mark filler the]) (?<verb> [wins winner]) filler? [to of colon dash]? ${WHO} [mark]* $`,
    winner,
  ],
  // Player has 21 and wins, where the sentence names nobody else.
  [
    `([mark small number round result]*? | [^cards outcome]* stop) ${WHO} [^side cards outcome not]* and ${VERB}`,
    winner,
  ],
  // Reasons: 19 beats 17. With 9♣ 8♥, after a winner.
  [`[^cards outcome]* (?<! player) [number] [beats wins] | (?<= [outcome]) [mark small hand round]* cards`, nothing],

  // Cards left in the deck:
  [`^ (?! .* cards .* [number]) [^cards outcome]* pile [^outcome]* $`, heading],
];

/** A line that starts like a hand, but whose cards cannot be seen: `Dealer: J? Q? (23)`, or `Dealer: (20)`. */
export const BROKEN_HAND = outlinePattern(`^ ${LEAD} ${WHO} own? [hand small]* colon
  (.* (broken | [number] question | question open) | (?<= [side] .*) [^stands money]* open figure close)`);

const NAMED_GROUP = /\(\?<(\w+)>/g;

// The names are kept beside the pattern: asking for the places of named groups leaves long-lived garbage at each match.
export const FORMS: readonly Form[] = TABLE.map(([meanings, read]) => ({
  pattern: outlinePattern(meanings.replace(/\((?!\?)/g, "(?:").replace(NAMED_GROUP, "("), "dy"),
  groups: Array.from(meanings.matchAll(NAMED_GROUP), ([, name]) => name as string),
  read: (parts, fan) => [read(parts, fan)].flat(),
}));
