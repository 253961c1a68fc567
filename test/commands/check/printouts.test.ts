import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findCards } from "../../../src/commands/check/printouts/find-cards.ts";
import { GameReader } from "../../../src/commands/check/printouts/read-games.ts";
import { readLine } from "../../../src/commands/check/printouts/read-line.ts";
import { cardName } from "../../../src/notation/cards.ts";
import { sized } from "../../helpers/machine.ts";

function gamesIn(...chunks) {
  const games = [];
  const reader = new GameReader({
    onGame: (game) => games.push(game),
    onUnreadable: () => games.push({ stray: true, results: [] }),
    onCrash: () => {},
  });
  for (const chunk of chunks) reader.add(chunk);
  reader.end();
  return games;
}

const handText = (hand) =>
  [...(hand?.cards ?? []).map(cardName), hand?.total, hand?.mark === "bust" ? "bust" : undefined]
    .filter(Boolean)
    .join(" ");
const read = (...chunks) =>
  gamesIn(...chunks).map((game) =>
    game.stray
      ? "reported"
      : [handText(game.player), handText(game.dealer), [...new Set(game.results.map(({ winner }) => winner))]].join(
          " / ",
        ),
  );

const PLAIN = "Player #1: 10♣ 7♥ (17)\nDealer   : J♠ Q♦ (23) BUSTED!\nPlayer wins!\n";
const GAME = "10♣ 7♥ 17 / J♠ Q♦ 23 bust / player";

describe("a game is read the same", () => {
  test.each([
    ["as play prints it", PLAIN],
    ["with colours inside a card", PLAIN.replace(/[♣♥♠♦]/g, "\x1b[1;31m$&\x1b[0m")],
    ["with emoji", PLAIN.replace(/[♣♥♠♦]/g, "$&\ufe0f").replace("Player wins!", "🎉 PLAYER WINS 🎉")],
    ["in a box", PLAIN.replace(/.+/g, "║ $& ║\n╟────╢")],
    ["between bars", PLAIN.replace(/.+/g, "| $& |\n+----+")],
    ["with tabs and old Mac line ends", PLAIN.replaceAll(" ", "\t").replaceAll("\n", "\r")],
    [
      "as PowerShell garbles it",
      PLAIN.replace("♣", "ΓÖú").replace("♥", "ÔÖÑ").replace("♠", "â™\u00a0").replace("♦", "ΓÖª"),
    ],
    ["with nothing between", "Player1:10♣7♥(17)\nDealer:Kn♠D♦(23)BUSTED\nPlayer1 win"],
    ["with spaces inside cards", "Player 1: 10 ♣, 7 ♥ (17)\nDealer: J ♠, Q ♦ (23) Bust\nPlayer 1 won"],
    ["with the suit first", "Spelare 2: ♣ 10 ♥ 7 = 17\nGivaren: ♠Kn♦D = 23 tjock\nSpelare 2 vann"],
    ["with no colons", "Player #2 ♣10 ♥7 (17)\nDealer J♠ Q♦ (23) BUSTED\nWinner: Player #2"],
    [
      "as lists",
      "Player's hand: [ '10♣', '7♥' ] Total: 17\nDealer's hand: [J♠] [Q♦] 23 points, busted\nThe winner is the player",
    ],
    ["with letters for suits", "Player: 10C 7H (17)\nDealer: Js, Qd (23) BUSTED\nDealer loses"],
    ["in words", "Player: 10 of Clubs, 7 of Hearts (17)\nDealer: spader knekt, ruter dam (23) tjock\nYou win!"],
    ["with the total first", "Player: (17) 10♣ 7♥\nDealer: [23] J♠ Q♦ BUSTED\nDealer busts, player wins"],
    [
      "with a setting in the label",
      "Player #1 (stops at 15): 10♣ 7♥ (17)\nDealer (16): J♠ Q♦ (23) BUSTED\nPlayer wins with 17",
    ],
    ["with a name", "Åsa: 10♣ 7♥ (17)\nBank: J♠ Q♦ (23) BUSTED\nÅsa wins!"],
    ["with a title", "Mr. Pink: 10♣ 7♥ (17)\nBank: J♠ Q♦ (23) BUSTED\nMr. Pink wins!"],
    ["with a Swedish genitive", "Lisas kort: 10♣ 7♥ (17)\nBankens kort: J♠ Q♦ (23) tjock\nLisa vann."],
    ["on one line", "Game 7: Player: 10♣ 7♥ (17) | Dealer: J♠ Q♦ (23) BUSTED! | Player wins!"],
    ["with cards under the labels", "Player #1:\n  10♣ 7♥ (17)\nDealer:\n  J♠ Q♦ (23) BUSTED!\nPlayer wins!"],
    ["under headings", "Player #1\nHand: 10♣ 7♥ (17)\nDealer\nHand: J♠ Q♦ (23) BUSTED!\nPlayer wins!"],
    ["with the winner marked", "Player (draws to 15): 10♣ 7♥ (17) WINNER!\nDealer: J♠ Q♦ (23) BUSTED!"],
    ["with the dealer first", "Dealer: J♠ Q♦ (23) BUSTED!\nPlayer: 10♣ 7♥ (17)\nPlayer wins!"],
    ["with T, numbers and a heavy heart", "Player: T♣ 7❤ (17)\nDealer: 11♠ 12♦ (23) bust\nPlayer wins"],
    [
      "with totals on their own lines",
      "Player 1\nCards: 10♣ 7♥\nTotal: 17\nDealer\nCards: J♠ Q♦\nSum: 23 BUST\nPlayer 1 wins",
    ],
    ["with totals first", "Player 1\nScore: 17\nHand: 10♣ 7♥\nDealer\nScore: 23\nHand: J♠ Q♦ BUST\nPlayer 1 wins"],
    [
      "with totals by name",
      "Player cards: 10♣ 7♥\nPlayer total: 17\nDealer cards: J♠ Q♦ busted\nDealer total: 23\nYou won",
    ],
    ["under a name", "--- Anna Berg ---\n10♣ 7♥ (17)\nDealer Otter: J♠ Q♦ (23) bust\nWinner: Anna Berg"],
    ["with a dealer's name in the result", "Bot 3: 10♣ 7♥ (17)\nOtter (dealer): J♠ Q♦ (23) bust\nOtter loses"],
    [
      "in sentences",
      "Player 1 stands with 10♣ and 7♥, for a total of 17.\nThe dealer has J♠ Q♦ (23), and is bust.\nPlayer 1 wins with 10♣ 7♥",
    ],
    [
      "with money between",
      "Player 1 bets 10 kr\nPlayer 1: 10♣ 7♥ (17)\nBalance: 90\nDealer: J♠ Q♦ (23) bust\nPlayer 1 wins 20 kr\nPlayer 1: 110 kr\nTotal: 110",
    ],
    ["with a result said twice", `${PLAIN}Dealer loses.\nCongratulations, you won!`],
    ["with the win going to someone", PLAIN.replace("Player wins!", "Dealer busts, so the win goes to the player")],
    [
      "under a banner and the rules",
      `♠ ♥ TJUGOETT 21 ♦ ♣\nThe dealer wins ties. You lose if you bust.\nDealer: Good luck!\nDeck:\n2♣ 3♣\n4♣ 5♣\n${PLAIN}Play again?\nPlayer won 1 of 1`,
    ],
    ["with the hand so far", `Deck (52): 10♣ 7♥ J♠\nPlayer #1: 10♣ (10)\nPlayer #1 takes a card\n${PLAIN}`],
    [
      "among settings and statistics",
      `> node app.js 3\nPlayers: 3\nDealer stops at: 16\nDealer: stands on 16\n${PLAIN}Dealer wins: 0\nPlayer: 100%\nDealer: 0\nPlayer #1: 1 win\nPlayer:\nDealer:`,
    ],
  ])("%s", (_, text) => expect(read(text, "\n", text)).toEqual([GAME, GAME]));

  test.each([
    ["UTF-8", Buffer.from(`\ufeff${PLAIN}`)],
    ["UTF-16", Buffer.from(`\ufeff${PLAIN.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${PLAIN}`, "utf16le").swap16()],
  ])("in %s, a byte at a time", (_, bytes) => {
    expect(gamesIn(...Array.from(bytes, (byte) => Uint8Array.of(byte)))).toEqual(gamesIn(PLAIN));
  });
});

test.each(["Dealer: -", "Dealer: (0)", "Dealer: ---", "Dealer:", "Dealer: - (0)", "Dealer: no cards", "Dealer -", ""])(
  "%j is no hand",
  (line) => {
    expect(read(`Player: 7♣ A♥ (21)\n${line}\nPlayer wins`)).toEqual(["7♣ A♥ 21 /  / player"]);
  },
);

test("suits and totals may be left out", () => {
  expect(read("Player: 10 7 (17)\nDealer: K♠ 4♦\nTie!")).toEqual(["10 7 17 / K♠ 4♦ / nobody"]);
});

test.each([
  "J♠ undefined (NaN)",
  "undefined J♠ (11)",
  "J♠ Q♦ (NaN)",
  "J♠ 15♦ (26)",
  "0♦ J♠ (11)",
  "J♠ X Q♦ (23)",
  "J♠ Q (23)",
  "J♠ 9 (20)",
  "J♠ ♦ (23)",
  "J? Q? (23)",
  "J♠ 9? (20)",
  "J♠ ?? (20)",
  "[object Object],[object Object]",
  "(20)",
  "♠",
])("a hand of %s is unreadable, and not dropped", (hand) => {
  expect(read(`Player: 10♣ 7♥ (17)\nDealer: ${hand}\nDealer wins`)).toEqual(["reported", "10♣ 7♥ 17 /  / dealer"]);
});

test("a line of hundreds of words is reported if it shows cards, and else passed over", () => {
  const words = "x 1 : ".repeat(1500);
  expect([read(`Player: ${words} 5♣ 6♣`), read(`Player: ${words}`)]).toEqual([["reported"], []]);
});

test("a line is refused as soon as it is too long", () => {
  const reader = new GameReader({});
  reader.add(`${"x".repeat(10_000)}\n${"x".repeat(10_000)}`);
  expect(() => reader.add("x")).toThrow("line 2 is over 10,000 characters long");
});

test("any text is read, and in the same way wherever it is cut", () => {
  const unit = fc.constantFrom(
    ...PLAIN.split(/\b/),
    ..."♣♡(:)#-\r\n\x1b[\x7f ",
    "Dealer",
    "Winner",
    "Kn",
    "of",
    "hearts",
  );
  const holds = (text, cut) => {
    expect(gamesIn(text.slice(0, cut), text.slice(cut))).toEqual(gamesIn(text));
  };
  fc.assert(fc.property(fc.string({ unit, maxLength: 60, size: "max" }), fc.nat(100), holds), {
    numRuns: sized(400, 2000),
  });
});

test("a fan of cards is read in every spelling, with the suits first or last", () => {
  const SPELLINGS = {
    A: "A a E 1 14",
    2: "2",
    4: "4",
    9: "9",
    10: "10 T t",
    J: "J Kn kn KN 11",
    Q: "Q D d 12",
    K: "K k 13",
  };
  const ranks = Object.entries(SPELLINGS).flatMap(([rank, names]) => names.split(" ").map((name) => ({ rank, name })));
  const suits = [..."♠♡♢♣♤♥♦♧"].map((sign, place) => ({ sign, suit: "♠♥♦♣"[place % 4] }));
  const cards = fc.array(fc.tuple(fc.constantFrom(...ranks), fc.constantFrom(...suits)), {
    minLength: 1,
    maxLength: 5,
  });
  const between = fc.constantFrom(" ", ", ", " and ", " AND ", " och ", " + ", "', '");
  const holds = (hand, gap, isSuitFirst, space) => {
    const run = hand.map(([{ name }, { sign }]) => (isSuitFirst ? sign + space + name : name + space + sign)).join(gap);
    const runs = [hand.map(([{ rank }, { suit }]) => ({ rank, suit }))];
    for (const read of [findCards, (line) => readLine(line, [])])
      expect(read(`Player: ${run} (20)`).fans).toEqual(runs);
  };
  fc.assert(fc.property(cards, between, fc.boolean(), fc.constantFrom("", " "), holds), { numRuns: sized(400, 2000) });
});
