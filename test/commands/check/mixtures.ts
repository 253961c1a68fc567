// Every mixture of the forms that the table must read, and the faults to plant in them.

import fc from "fast-check";
import { english, swedish, totalOf } from "./programs.ts";

const WORDS = {
  en: { player: "Player", dealer: "Dealer", wins: "wins", bust: "BUSTED!", result: "Result", score: "Score" },
  sv: { player: "Spelare", dealer: "Given", wins: "vinner", bust: "Tjock!", result: "Resultat", score: "Poäng" },
};
const NAMES = ["Sigrid", "Åsa Berg", "Will"];
const suitFirst = (card) => card.at(-1) + card.slice(0, -1);
const swedishRank = (card) => card.replace("A", "E").replace("J", "Kn").replace("Q", "D");
const lettered = (card) => card.slice(0, -1) + "cdhs"["♣♦♥♠".indexOf(card.at(-1))];

const PARTS = {
  language: { English: WORDS.en, Swedish: WORDS.sv },
  who: {
    Player: ({ player }) => player,
    "Player #3": ({ player }, seat) => `${player} #${seat}`,
    Player3: ({ player }, seat) => `${player}${seat}`,
    "player 0": ({ player }, seat) => `${player.toLowerCase()} ${seat - 1}`,
    name: (_, seat) => NAMES[seat - 1],
  },
  colon: { colon: ": ", spaced: "   : ", none: " " },
  box: {
    none: (lines) => lines,
    lines: (lines) => ["┌────────┐", ...lines.map((line) => `│ ${line.padEnd(50)} │`), "└────────┘"],
    bars: (lines) => ["+--------+", ...lines.map((line) => `| ${line} |`), "+--------+"],
    stars: (lines) => ["**********", ...lines.map((line) => `* ${line} *`), "**********"],
  },
  card: {
    plain: (card) => card,
    "heavy heart": (card) => card.replace("♥", "❤\ufe0f"),
    "suit first": suitFirst,
    Swedish: (card) => suitFirst(swedishRank(card)),
    words: english,
    "Swedish words": swedish,
    letters: lettered,
  },
  list: {
    spaces: (cards) => cards.join(" "),
    commas: (cards) => cards.join(", "),
    "last comma": (cards) => `${cards.join(", ")},`,
    brackets: (cards) => `[${cards.join(", ")}]`,
    "round brackets": (cards) => `(${cards.join(" ")})`,
    "each in brackets": (cards) => `[${cards.join("] [")}]`,
  },
  total: {
    "(17)": (cards, total) => `${cards} (${total})`,
    "Score: 17": (cards, total, { score }) => `${cards} ${score}: ${total}`,
    "(sum: 17)": (cards, total) => `${cards} (sum: ${total})`,
    "sum: (17)": (cards, total) => `${cards} sum: (${total})`,
    "(17) first": (cards, total) => `(${total}) ${cards}`,
    "Score: 17 first": (cards, total, { score }) => `${score}: ${total} ${cards}`,
  },
  noDealer: Object.fromEntries(
    ["-", "---", "(0)", "- (0)", "0", "Score: 0", "- BUSTED!", "no line"].map((text) => [text, text]),
  ),
  bust: { marked: ({ bust }) => ` ${bust}`, unmarked: () => "", "unknown words": () => " Oh dear, too much!" },
  place: Object.fromEntries(["below", "above", "winner's line", "dealer's line"].map((place) => [place, place])),
  sentence: {
    plain: (who, { wins }) => `${who} ${wins}!`,
    "no stop": (who, { wins }) => `${who} ${wins}`,
    result: (who, { wins, result }) => `${result}: ${who} ${wins}`,
    "reason before": (who, { wins }) => `Better cards, ${who} ${wins}!`,
    "reason after": (who, { wins }) => `${who} ${wins} (a better hand)`,
  },
  between: {
    nothing: () => [],
    "an empty line": () => [""],
    dashes: () => ["-".repeat(20)],
    "a number": (game) => ["", `--- Round ${game} ---`],
    settings: () => ["", "Players: 3", "Dealer stops at: 16", ""],
    tallies: (game) => [`Player wins: ${game}`, "Dealer wins: 2", "Player 1: 2 wins, 0 losses"],
    "the pile": (game) => [`Cards left in the deck: ${game}`],
    "a stack trace": () => ["Error: the pile is empty", "    at Deck.draw (file:///app/Deck.js:21:14)"],
  },
};

/** A style, as the name of a form for each part. */
export const anyStyle = fc.record(
  Object.fromEntries(Object.entries(PARTS).map(([part, forms]) => [part, fc.constantFrom(...Object.keys(forms))])),
);

function printGame(style, game) {
  const form = (part) => PARTS[part][style[part]];
  const words = form("language");
  const names = { player: form("who")(words, game.seat), dealer: words.dealer };
  const line = (side) => {
    const { cards, total, isBust = total > 21 } = game[side];
    const hand =
      form("total")(form("list")(cards.map(form("card"))), total, words) + (isBust ? form("bust")(words) : "");
    return names[side] + form("colon") + (cards.length > 0 ? hand : form("noDealer"));
  };
  const hands = { player: line("player"), dealer: line("dealer") };
  const sentence = form("sentence")(names[game.winner], words);
  const { place } = style;
  if (place === "winner's line") hands[game.winner] += ` ${words.wins.toUpperCase()}!`;
  if (place === "dealer's line") hands.dealer += ` ${sentence}`;
  if (hands.dealer.endsWith("no line")) hands.dealer = undefined;
  const lines = [
    place === "above" && sentence,
    hands.player,
    hands.dealer?.replace("no line", "-"),
    place === "below" && sentence,
  ];
  return form("box")(lines.filter(Boolean));
}

export const printMixture = (style, games) =>
  `${games.flatMap((game, index) => [...printGame(style, game), ...PARTS.between[style.between](index)]).join("\n")}\n`;

const withCards = (game, side, cards) => ({ ...game, [side]: { cards, total: totalOf(cards) } });
const withHand = (game, side, change) => ({ ...game, [side]: { ...game[side], ...change } });
const stood = ({ dealer }) => dealer.cards.length > 0;
/** One card with a letter for its suit may be a word, such as `As`. */
const showsOneCard = (style) => style.card !== "letters";
const rank = (card) => card.slice(0, -1);

/** Gives the dealer, in place of a card of the same rank, a card that another hand holds. */
function shareCard(game, { cards: others }) {
  const shared = others.find((other) => game.dealer.cards.some((card) => rank(card) === rank(other)));
  const place = game.dealer.cards.findIndex((card) => shared && rank(card) === rank(shared));
  return shared && withCards(game, "dealer", game.dealer.cards.with(place, shared));
}

/**
 * Each fault's kind, and how to plant it in a game, if that game and style can have it. `spare` are high cards that the
 * round has not used, and `before` is the game of the seat before.
 */
export const FAULTS = {
  "a wrong total": [
    "total",
    (game) => withHand(game, "player", { total: game.player.total + 1, isBust: game.player.total > 21 }),
  ],
  "a dealer's wrong total": [
    "total",
    (game) => stood(game) && withHand(game, "dealer", { total: game.dealer.total - 1 }),
  ],
  "a false bust": [
    "total",
    (game, { style }) => style.bust === "marked" && stood(game) && withHand(game, "player", { isBust: true }),
  ],
  "cards after a bust": [
    "overdrawn",
    (game, { spare }) =>
      game.player.total > 21 && withCards(game, "player", [...game.player.cards, ...spare.slice(0, 2)]),
  ],
  "a dealer after 21": [
    "overdrawn",
    (game, { spare }) => game.player.total === 21 && withCards(game, "dealer", spare.slice(0, 2)),
  ],
  "no dealer": ["underdrawn", (game) => stood(game) && withCards(game, "dealer", [])],
  "a dealer's one card": [
    "underdrawn",
    (game, { style }) => showsOneCard(style) && stood(game) && withCards(game, "dealer", game.dealer.cards.slice(0, 1)),
  ],
  "a player's one card": [
    "underdrawn",
    (game, { style }) => showsOneCard(style) && stood(game) && withCards(game, "player", game.player.cards.slice(0, 1)),
  ],
  "the other winner": ["winner", (game) => ({ ...game, winner: game.winner === "player" ? "dealer" : "player" })],
  "the player's card again": ["repeated_card", (game) => shareCard(game, game.player)],
  "another seat's card": [
    "repeated_card",
    (game, { style, before }) => /\d/.test(style.who) && game.seat > 1 && shareCard(game, before.player),
  ],
};
