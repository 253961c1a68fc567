// Imitates the ways in which students' programs print a round. Each style is given the round's games, and gives lines.

const NAMES = ["Anna", "Åsa Berg", "Will", "Bot 4"];
const SUITS = {
  "♣": ["Clubs", "klöver"],
  "♦": ["Diamonds", "ruter"],
  "♥": ["Hearts", "hjärter"],
  "♠": ["Spades", "spader"],
};
const RANKS = { A: ["Ace", "ess", 1], J: ["Jack", "knekt", 11], Q: ["Queen", "dam", 12], K: ["King", "kung", 13] };

const rank = (card) => card.slice(0, -1);
const suit = (card) => card.at(-1);
const value = (card) => RANKS[rank(card)]?.[2] ?? Number(rank(card));
export const english = (card) => `${RANKS[rank(card)]?.[0] ?? rank(card)} of ${SUITS[suit(card)][0]}`;
export const swedish = (card) => `${SUITS[suit(card)][1]} ${RANKS[rank(card)]?.[1] ?? rank(card)}`;

export function totalOf(cards) {
  const low = cards.reduce((sum, card) => sum + value(card), 0);
  return cards.some((card) => rank(card) === "A") && low + 13 <= 21 ? low + 13 : low;
}

const ifBust = ({ total }, text) => (total > 21 ? text : "");
const hand = (held) => (held.cards.length ? `${held.cards.join(" ")} (${held.total})${ifBust(held, " BUSTED!")}` : "-");
const bare = (held) => `${held.cards.join(" ")} (${held.total})`;
const soFar = ({ cards }) =>
  cards.map((_, last) => cards.slice(0, last + 1)).map((cards) => ({ cards, total: totalOf(cards) }));

/** Makes a style from what it prints for one game. `P` is the player, `W` the winner and `L` the loser. */
const each = (print) => (games) =>
  games.flatMap((game) => {
    const { player: p, dealer: d, seat: n } = game;
    const won = game.winner === "player";
    const P = `Player #${n}`;
    const played = d.cards.length > 0;
    return print({ p, d, n, won, played, P, W: won ? P : "Dealer", L: won ? "Dealer" : P, name: NAMES[n - 1] });
  });

const hands = ({ P, p, d }) => [`${P}: ${hand(p)}`, `Dealer   : ${hand(d)}`];
const endingIn = (result) => each((game) => [...hands(game), result(game), ""]);
const plain = endingIn(({ W }) => `${W} wins!`);
const withHands = (show, none = "-") =>
  each(({ P, W, p, d, played }) => [`${P}: ${show(p)}`, `Dealer: ${played ? show(d) : none}`, `${W} wins!`, ""]);
const around = (before, after) => (games) => [...before(games), ...plain(games), ...after(games)];
const followedBy = (after) => around(() => [], after);
const winsOf = (games, side) => games.filter(({ winner }) => winner === side).length;
const inOrder = (arrange) => withHands((held) => hand({ ...held, cards: arrange(held.cards) }));
const DECK = Object.keys(SUITS).flatMap((sign) => "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((name) => name + sign));

/** Styles with plain hands and a plain winner. A sound program passes, and a faulty one is accused. */
export const PLAIN_STYLES = {
  "the assignment's": plain,
  emoji: endingIn(({ won }) => (won ? "Player wins! 🎉" : "Dealer wins! ☹️")),
  emoticons: endingIn(({ won }) => (won ? "PLAYER WIN :)" : "DEALER WIN :-(")),
  "the winner is": endingIn(({ W }) => `And the winner is... ${W}!`),
  "winner of the round": endingIn(({ W }) => `*** Winner of this round: ${W} ***`),
  "is the winner": endingIn(({ W }) => `${W} is the winner!`),
  result: endingIn(({ W }) => `Result: ${W} won the game.`),
  you: endingIn(({ won }) => (won ? "Congratulations, you won!" : "Sorry, you lose.")),
  "winner and loser": endingIn(({ W, L }) => `Winner: ${W}  Loser: ${L}`),
  beats: endingIn(({ W, L }) => `${W} beats ${L}`),
  "loses to": endingIn(({ W, L }) => `${L} lost to ${W}`),
  "the player's result": endingIn(({ P, won }) => `${P}: ${won ? "WIN" : "LOSE"}`),
  "a score": endingIn(({ W, p, d }) => `${W} wins ${p.total}-${d.total}`),
  "a reason after": endingIn(({ won, p, d }) =>
    won ? `Player wins with ${p.total} points!` : `Dealer wins on ${d.total} against the player's ${p.total}`,
  ),
  "a reason before": endingIn(({ W, P, p, d }) => {
    const tie = p.total === d.total ? "It's a tie, so " : "";
    return `${ifBust(p, `${P} is busted, `)}${ifBust(d, "Bank over 21 ")}${tie}${p.cards.length === 5 ? "5 cards! " : ""}${W} wins`;
  }),
  "and wins": endingIn(({ P, p, d, won }) => {
    if (p.total > 21) return `${P} busted and lost!`;
    return won ? `${P} got ${p.total} and wins!` : `Dealer has ${d.total} and wins the round`;
  }),
  "a tie first": endingIn(({ W, p, d }) => `${p.total === d.total ? "Draw!\n" : ""}${W} wins`),
  stakes: each((game) => [
    `${game.P} bets $10`,
    ...hands(game),
    `${game.P} ${game.won ? "wins" : "loses"} 10 coins`,
    `${game.P} has 90 coins left`,
  ]),
  commas: withHands((held) => `${held.cards.join(",")} (${held.total})`, " (0)"),
  "equals sign": withHands((held) => `${held.cards.join(" + ")} = ${held.total}${ifBust(held, " -> Bust")}`, ""),
  "a labelled total": withHands(
    (held) => `[${held.cards.join(", ")}] | Hand value: ${held.total}`,
    "[] | Hand value: 0",
  ),
  points: withHands((held) => `${held.cards.join(" ")} - ${held.total} points`, "did not play"),
  "a limit": withHands((held) => `${bare(held)} (stops at 15)`),
  "a count of cards": withHands((held) => `${held.cards.join(" ")} (${held.cards.length} cards, total ${held.total})`),
  "no totals": withHands((held) => held.cards.join(" ")),
  "English cards": withHands((held) => `${held.cards.map(english).join(", ")} (${held.total})`),
  "rank of sign": withHands(
    (held) => `${held.cards.map((card) => `${rank(card)} of ${suit(card)}`).join(", ")} (${held.total})`,
  ),
  "an array": withHands((held) => `[ '${held.cards.join("', '")}' ] ${held.total}`, "[] 0"),
  "a flag": withHands((held) => `${bare(held)} Busted: ${held.total > 21}`),
  Swedish: each(({ n, p, d, won, played }) => [
    `Spelare ${n}: ${p.cards.map(swedish).join(", ")} (${p.total})${ifBust(p, " TJOCK!")}`,
    `Given: ${played ? `${d.cards.map(swedish).join(", ")} (${d.total})` : "-"}`,
    `${ifBust(d, "Given blev tjock. ")}${won ? `Vinnaren är spelare ${n}` : "Därför vinner given"}`,
  ]),
  "Swedish sentences": each(({ n, p, d, won, played }) => [
    `Spelare nr ${n} har korten ${p.cards.join(" ")} med summan ${p.total}`,
    played ? `Dealern har korten ${d.cards.join(" ")} med summan ${d.total}` : "Dealern behöver inte spela",
    won ? `Grattis spelare ${n}, du vann!` : "Tyvärr, du förlorade.",
  ]),
  names: each(({ name, p, d, won }) => [`${name}: ${hand(p)}`, `Dealer: ${hand(d)}`, `${won ? name : "Dealer"} wins!`]),
  "names and numbers": each(({ name, P, p, d, won }) => [
    `${P} ${name}: ${hand(p)}`,
    `Dealer Otter: ${hand(d)}`,
    `${won ? `${P} ${name}` : "Otter"} wins!`,
  ]),
  "a dealer with a number": (games) => plain(games).map((line) => line.replace("Dealer   :", "Dealer #1:")),
  "the dealer's dash last": each(({ played, ...game }) => hands(game).toSpliced(played ? 2 : 1, 0, `${game.W} wins!`)),
  "no dealer's line": each(({ P, W, p, d, played }) => [
    `${P}: ${hand(p)}`,
    played && `Dealer: ${hand(d)}`,
    `${W} wins!`,
  ]),
  "double spacing": (games) => plain(games).map((line) => `${line}\n`),
  "busts on their own lines": each(({ P, W, p, d, played }) => [
    `${P}: ${bare(p)}`,
    ifBust(p, "BUSTED!"),
    played && `Dealer: ${bare(d)}`,
    ifBust(d, "Dealer is busted!"),
    `${W} wins!`,
  ]),
  "one line": each(({ P, W, p, d }) => [`${P}: ${hand(p)} vs Dealer: ${hand(d)} => ${W} wins`]),
  "the dealer first": each((game) => [...hands(game).reverse(), `${game.W} wins`, ""]),
  headings: each(({ P, W, p, d, played }) => [
    `===== ${P}'s turn =====`,
    `Cards: ${p.cards.join(" ")}`,
    `Score: ${p.total}`,
    ...(played ? ["===== Dealer's turn =====", `Cards: ${d.cards.join(" ")}`, `Score: ${d.total}`] : []),
    `${W} wins`,
  ]),
  "totals below the hands": withHands((held) => `${held.cards.join(" ")}\nTotal: ${held.total}`),
  "a heading for the game": each((game) => [`--- ${game.P} vs Dealer ---`, ...hands(game), `${game.W} wins`]),
  "the hand after each card": each(({ P, W, p, d }) => [
    ...soFar(p).map((held) => `${P}: ${hand(held)}`),
    ...soFar(d).map((held) => `Dealer: ${hand(held)}`),
    `${W} wins`,
  ]),
  "npm's lines, a banner and the deck": around(
    () => [
      "> twenty-one@1.0.0 start\n> node src/app.js 3",
      "♠♥ Welcome to Twenty-One! ♦♣\nTry to beat the dealer. Closest to 21 wins!\nNumber of players: 3",
      DECK.join(", "),
      "Shuffling...",
    ],
    () => ["Cards left in the draw pile: 31", "Thanks for playing!"],
  ),
  tallies: followedBy((games) => [
    `Player wins: ${winsOf(games, "player")}, Dealer wins: ${winsOf(games, "dealer")}`,
    `The dealer won ${winsOf(games, "dealer")} of 3 games`,
    ...games.map(({ seat, winner }) => `Player #${seat}: ${Number(winner === "player")} wins, 2 losses`),
  ]),
  "the hands again": followedBy((games) => [
    "Final hands",
    ...games.map(({ seat, player }) => `Player #${seat}: ${hand(player)}`),
  ]),
  "the winner's hand again": endingIn(({ W, won, p, d, played }) =>
    won || played ? `${W} wins with ${bare(won ? p : d)}` : "Dealer wins",
  ),
  "a stack trace": followedBy(() => [
    "TypeError: Cannot read properties of undefined (reading 'rank')",
    "    at Player.hit (file:///app/Player.js:21:14)",
    "    at Dealer.wins (/app/Dealer.js:5:9)",
  ]),
};

/** Styles that need not be understood. A sound program is never accused, and a faulty one never passes. */
export const ODD_STYLES = {
  "each draw, and then the hands": each((game) => [
    ...soFar(game.p).map(({ cards, total }) => `${game.P} draws ${cards.at(-1)} (total ${total})`),
    `${game.P} ${game.p.total > 21 ? "is bust" : "stands"}.`,
    ...game.d.cards.map((card) => `Dealer draws ${card}`),
    ...hands(game),
    `${game.W} wins`,
  ]),
  "an opening deal": around(
    (games) => games.map(({ seat, player }) => `Dealer deals ${player.cards[0]} to Player #${seat}`),
    () => [],
  ),
  "both sides in the sentence": endingIn(({ W, L }) => `${W} has more than ${L} and wins!`),
  passive: endingIn(({ W, L }) => `${L} was beaten by ${W}`),
  defeated: endingIn(({ W, L }) => `${W} defeated ${L}`),
  "unknown words": endingIn(({ W }) => `${W} takes the pot`),
  "no subject": endingIn(({ won }) => (won ? "WINNER!" : "LOSER!")),
  "a pairing": endingIn(({ P, won }) => `${P} vs Dealer: ${won ? "WIN" : "LOSS"}`),
  "a mark after both hands": each(({ P, p, d, won }) => [
    `${P}: ${hand(p)} | Dealer: ${hand(d)} | ${won ? "WIN" : "LOSE"}`,
  ]),
  "a tie in unknown words": endingIn(({ W, p, d }) => (p.total === d.total ? "Tie!\nThe house keeps it" : `${W} wins`)),
  "the winner before the hands": each((game) => [`${game.W} wins!`, ...hands(game)]),
  "the winner before the hands, at times": each((game) =>
    game.played
      ? [...hands(game), `${game.W} wins!`, ""]
      : [`${game.won ? "Player" : "Dealer"} wins!`, ...hands(game), ""],
  ),
  "the winner's hand first": each(({ W, L, won, p, d }) => [
    `Winner: ${W} : ${(won ? p : d).cards.join(", ")}`,
    `Loser: ${L} : ${(won ? d : p).cards.join(", ")}`,
  ]),
  "the winner's hand alone": each(({ W, won, p, d }) => [`${W} wins: ${hand(won ? p : d)}`]),
  "all players, then all dealers": (games) => [
    ...each(({ P, p }) => [`${P}: ${hand(p)}`])(games),
    ...each(({ W, d }) => [`Dealer: ${hand(d)}`, `${W} wins`])(games),
  ],
  "all results last": (games) => [...each(hands)(games), ...each(({ W }) => [`${W} wins`])(games)],
  "results listed again": followedBy(each(({ W }) => [`${W} won`])),
  "a summary with hands": followedBy(each(({ P, p, won }) => [`${P}: ${bare(p)} - ${won ? "won" : "lost"}`])),
  "the dealer's last hand again": followedBy((games) => [`Dealer: ${hand(games.at(-1).dealer)}`]),
  "a winner of the table": followedBy((games) => [
    winsOf(games, "dealer") > 1 ? "Dealer wins the table" : "Player 1 wins the table",
  ]),
  "a running score": endingIn(({ W }) => `${W} wins\nPlayer 3 wins, Dealer 2 wins`),
  "a dealer with a name": each(({ name, p, d, won, played }) => [
    `${name}: ${hand(p)}`,
    played && `Bertil: ${hand(d)}`,
    `${won ? name : "Bertil"} wins`,
  ]),
  "only the dealer's total": each(({ P, W, p, d, played }) => [
    `${P}: ${hand(p)}`,
    played && `The dealer reached ${d.total}`,
    `${W} wins`,
  ]),
  "the dealer's total in the result": each(({ P, W, p, d }) => [
    `${P}: ${hand(p)}`,
    `${W} wins, since the dealer has ${d.total}`,
  ]),
  "only the latest card": each(({ P, W, p, d }) => [
    ...soFar(p).map(({ cards, total }) => `${P}: ${cards.at(-1)} (${total})`),
    ...soFar(d).map(({ cards, total }) => `Dealer: ${cards.at(-1)} (${total})`),
    `${W} wins`,
  ]),
  "the first card apart": each(({ P, W, p, d }) => [
    `${P}: ${p.cards[0]}`,
    `${P}: ${p.cards.slice(1).join(" ")} (${p.total})`,
    `Dealer: ${hand(d)}`,
    `${W} wins`,
  ]),
  "two cards, and then draws": each(({ P, W, p, d }) => [
    `${P}: ${bare(soFar(p)[1])}`,
    ...p.cards.slice(2).map((card) => `${P} hits: ${card}`),
    `Dealer: ${hand(d)}`,
    `${W} wins`,
  ]),
  "draws that are not shown": each(({ P, W, p, d }) => [
    `${P}: ${bare(soFar(p)[1])}`,
    ...p.cards.slice(2).map(() => `${P} takes another card`),
    `Dealer: ${hand(d)}`,
    `${W} wins`,
  ]),
  "a card on each line": each(({ P, W, p, d, played }) => [
    ...[`${P}:`, ...p.cards, `Total: ${p.total}`],
    ...(played ? ["Dealer:", ...d.cards, `Total: ${d.total}`] : []),
    `${W} wins`,
  ]),
  "the owner last": each(({ P, W, p, d }) => [`${hand(p)} ${P}`, `${hand(d)} Dealer`, `${W} wins`]),
  columns: each(({ P, W, p, d }) => [`${P.padEnd(32)}Dealer`, hand(p).padEnd(32) + hand(d), `${W} wins`]),
  "each card's value": withHands(
    (held) => `${held.cards.map((card) => `${card}(${value(card)})`).join(" ")} = ${held.total}`,
  ),
  "each ace's value": withHands((held) => `${held.cards.join(" ").replace(/A./g, "$&(14)")} = ${held.total}`),
  "both totals": withHands((held) => `${held.cards.join(" ")} (${held.total - 13}/${held.total})`),
  "a threshold and no total": withHands((held) => `${held.cards.join(" ")} stops at 15`),
  "a threshold in the label": each(({ P, W, p, d }) => [
    `${P} (15): ${p.cards.join(" ")}`,
    `Dealer (15): ${d.cards.join(" ")}`,
    `${W} wins`,
  ]),
  "sorted hands": inOrder((cards) => cards.toSorted((a, b) => value(b) - value(a))),
  "aces last": inOrder((cards) => cards.toSorted((a, b) => (rank(a) === "A") - (rank(b) === "A"))),
  "the newest card first": inOrder((cards) => cards.toReversed()),
  "used cards": each((game) => [
    ...hands(game),
    `${game.W} wins`,
    `Thrown away: ${[...game.p.cards, ...game.d.cards].join(" ")}`,
  ]),
  "collected cards": each((game) => [
    ...hands(game),
    `${game.W} wins`,
    `Dealer collects ${[...game.p.cards, ...game.d.cards].join(" ")}`,
  ]),
  "dumped objects": each((game) => [
    `Player {\n  name: 'Dealer',\n  hand: [ '${game.d.cards.join("', '")}' ],\n  stop: 15,\n  won: false\n}`,
    `Player { name: '${game.P}', hand: [ '${game.p.cards.join("', '")}' ], stop: 15 }`,
    ...hands(game),
    `${game.W} wins`,
  ]),
};

/** Prints rounds of games in a style. */
export const printIn = (style, rounds) =>
  `${rounds.flatMap((games) => style(games).filter((line) => line !== false)).join("\n")}\n`;
