import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sized } from "../../helpers/machine.ts";
import { accusationsIn, checked, played, printed, summaryOf } from "./checking.ts";
import { ODD_STYLES, PLAIN_STYLES, printIn } from "./programs.ts";

const word = fc.constantFrom("Otter", "Spieler", "", "Deck", "Hand", "Total", "Round 3", "x y z w", "玩家", "if");
const rewording = fc.oneof(
  word.map((to) => (line) => line.replace(/Player( #1)?|Dealer/, to)),
  fc.constant((line) => line.replace(/Player( #1)?/, "you").replace("Dealer", "The bank")),
  fc
    .constantFrom("", " ", " has ", " draws ", " ->", " left ", " bets ", ":\n", " = ", " plays ")
    .map((to) => (line) => line.replace(": ", to)),
  fc.constantFrom("?", "\ufffd", "*", " of Cups", "🂡", "undefined").map((to) => (line) => line.replace(/[♣♥♠♦]/g, to)),
  fc
    .constantFrom("gewinnt", "takes it", "is the winner", "wins 10", "wins: 1", "won", "triumphs")
    .map((to) => (line) => line.replace("wins", to)),
  fc.constantFrom("", "\n$1", "[$1]", "= $1", "($1 points)").map((to) => (line) => line.replace(/\((\d+)\)/, to)),
  fc.constantFrom("> ", "[12:00] ", "Game 4: ", "* ").map((start) => (line) => start + line),
  fc.constant((line) => line.toUpperCase()),
);

describe("a faulty game among right ones never passes", () => {
  const around = (lines) => `${printed({ games: 2 })}\n\n${lines.join("\n")}\n\n${printed({ games: 2, seed: 2 })}`;
  const FAULTY = [
    ["Player #1: 9♣ 10♥ (19)", "Dealer: 10♠ 8♦ (18)", "Dealer wins!"],
    ["Player #1: 9♣ 8♥ (17)", "Dealer: 10♠ 8♦ (18)", "Player wins!"],
    ["Player #1: K♠ Q♥ (25)", "Dealer: -", "Player wins!"],
    ["Player #1: 7♣ A♥ 9♦ (17)", "Dealer: 10♠ 8♦ (18)", "Dealer wins!"],
    ["Player #1: 9♣ 8♥ (17)", "Dealer: 9♣ 10♦ (19)", "Dealer wins!"],
  ];
  test("however its lines are reworded", async () => {
    const holds = async (game, changes) => {
      const lines = [...game];
      for (const [place, change] of changes) lines[place] = change(lines[place]);
      // A game of which no line shows a card or a winner is out of any reader's sight.
      fc.pre(/[♣♥♠♦]/.test(lines[0]) || /^(Player( #1)?|Dealer) wins!$/.test(lines[2]));
      // A game is right if its winner has been given the player's new name.
      const name = /otter|spieler|x y z w|玩家|round 3/i.exec(lines[2])?.[0].toLowerCase();
      fc.pre(!(game === FAULTY[0] && name && lines[0].toLowerCase().includes(name)));
      expect((await checked(around(lines))).verdict, lines.join("\n")).not.toBe("passed");
    };
    const changes = fc.array(fc.tuple(fc.nat(2), rewording), { maxLength: 5 });
    await fc.assert(fc.asyncProperty(fc.constantFrom(...FAULTY), changes, holds), { numRuns: sized(150, 3000) });
  });

  test.each([
    ["Player: K♠ Q♥ (25) BUSTED!\nDealer: -", "Dealer wins!", "Player takes the pot", 0],
    ["Player: 9♠ 8♥ (17)\nDealer: K♣ Q♦ (25) BUSTED!", "Player wins!", "Dealer triumphs", 1],
  ])("when the wrong winner follows a bust in unknown words: %j", async (hands, right, wrong, wins) => {
    const others = hands.replace("♥", "♣");
    const file = await checked(`${hands}\n${wrong}\n\n${others}\n${right}`);
    expect(file).toMatchObject({ verdict: "doubtful", games: 2, games_without_winner: 1, wins });
    expect(await checked(`${hands}\n---\n${others}\n${right}`)).toMatchObject({ verdict: "passed", wins: 2 * wins });
    expect((await checked(`${hands}\n${wrong}\n\n${others}\n${wrong}`)).verdict).toBe("doubtful");
    // In a program that never names one there, the bust tells who won.
    expect(await checked(`${hands}\n\n${others}`)).toMatchObject({ verdict: "passed", games: 2, wins: 2 * wins });
  });

  test.each(["-16", "16.5", "16,0"])("with the total %s", async (total) => {
    const { findings } = await checked(`Player: 9♣ 7♥ (${total})\nDealer: 10♠ 8♦ (18)\nDealer wins`);
    expect(findings).toMatchObject([{ kind: "total", message: `9♣ 7♥ is 16, not ${total}` }]);
  });
});

test("a printout that is mostly unreadable says so, shows the form, and has no win rate", async () => {
  const file = await checked(
    `${printed({ games: 1 })}\n${printed({ games: 20 }).replace(/[♣♥♠♦]/g, "?")}`.replace(/.* wins!/g, ""),
  );
  expect(file).toMatchObject({ verdict: "doubtful", mostly_unreadable: true, win_rate: null });
  expect(summaryOf(file)).toMatch(/^f: doubtful, and mostly unreadable .*Player #1: 6♣ 7♥ 2♣ \(15\)/);
});

test("a file with no game does not pass, and a picture is told so", async () => {
  expect((await checked("Hello")).verdict).toBe("doubtful");
  await expect(checked(fs.readFileSync("docs/lab.png"))).rejects.toThrow("is not a text file");
});

test("a damaged printout never crashes the check, and no control code is printed", async () => {
  const text = printed({ seats: 3, games: 2 });
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.nat(8),
    fc.oneof(fc.string({ unit: "binary-ascii" }), fc.constantFrom("\x9b", "♣", "\n", "Dealer: ", "9".repeat(30))),
  );
  const holds = async (changes, rewordings) => {
    const damaged = changes.reduce(
      (so, [place, length, put]) => so.slice(0, place) + put + so.slice(place + length),
      text,
    );
    // With these and a letter that was not decoded, the file would be refused as no text.
    const lines = [...damaged]
      .filter((sign) => sign > "\x02")
      .join("")
      .split("\n");
    for (const [place, change] of rewordings) lines[place % lines.length] = change(lines[place % lines.length]);
    expect(summaryOf(await checked(lines.join("\n")))).not.toMatch(/\p{Cc}/u);
  };
  await fc.assert(fc.asyncProperty(fc.array(damage), fc.array(fc.tuple(fc.nat(), rewording)), holds), {
    numRuns: sized(50, 1000),
  });
});

const roundsOf = (seats, count) => {
  const { games } = played({ seats, games: count });
  return Array.from({ length: count }, (_, round) => games.slice(round * seats, (round + 1) * seats));
};

describe("programs of many styles", () => {
  const rounds = roundsOf(3, 30);
  const changed = (change) => rounds.map((games) => games.map(change));
  const FAULTY = [
    changed((game) => (game.outcome === "dealer_higher" ? { ...game, winner: "player" } : game)),
    changed((game) => (game.outcome === "player_higher" ? { ...game, winner: "dealer" } : game)),
  ];

  test.each(Object.entries(PLAIN_STYLES))("%s: a sound one passes, and a faulty one has faults", async (_, style) => {
    expect(await checked(printIn(style, rounds))).toMatchObject({ findings: [], verdict: "passed", games: 90 });
    for (const faulty of FAULTY) expect((await checked(printIn(style, faulty))).verdict).toBe("faults");
  });

  test.each(Object.entries(ODD_STYLES))(
    "%s: a sound one has no faults, and a faulty one does not pass",
    async (_, style) => {
      expect(accusationsIn(printIn(style, rounds)), printIn(style, rounds)).toEqual([]);
      for (const faulty of FAULTY) expect((await checked(printIn(style, faulty))).verdict).not.toBe("passed");
    },
  );
});

test("a correct game never has faults, in any plain style, cut off, or with other talk between rounds", async () => {
  const TALK = [
    ...["", "-----", "Round 2", "Shuffling...", "undefined", "42", "true", "[ 10, 9 ]", "here", "Play again? (y/n)"],
    ...[
      "Player 2",
      "Dealer's turn",
      "Dealer draws a card",
      "Player 1 stands",
      "Player 1 has 100 kr",
      "Total: 52",
      "Score: 3",
    ],
    ...[
      "Player wins: 3",
      "Ties go to the dealer, who wins them",
      "Who will win?",
      "Highest hand wins",
      "Dealer: Good luck!",
      "Draw",
      "Bust at 22",
    ],
    ...[
      "Bottom card 3♠",
      "Trump: K♦",
      "Next card: 5♥",
      "Used: K♠ Q♦ 9♥ 9♣",
      "Deck:\n[ '2♣', '3♣' ]",
      "Deck: 2♣ 3♣ 4♣",
      "Deck:",
    ],
    ...[
      "Card { rank: 10, suit: '♥' }",
      "  isBust: false,",
      "  label: 'Dealer',",
      "  winner: null,",
      "    at async run (index 0)",
    ],
  ];
  const rounds = [...roundsOf(1, 60), ...roundsOf(3, 40)];
  const printout = fc.record({
    style: fc.constantFrom(...Object.keys(PLAIN_STYLES)),
    from: fc.nat(rounds.length - 3),
    talk: fc.array(fc.constantFrom(...TALK), { maxLength: 3 }),
    cuts: fc.tuple(fc.nat(40), fc.nat(60)),
  });
  const holds = async ({ style, from, talk, cuts: [start, end] }) => {
    const parts = rounds.slice(from, from + 3).map((round) => printIn(PLAIN_STYLES[style], [round]));
    const whole = parts.join(talk.map((line) => `${line}\n`).join(""));
    // The start is cut at a line's end, as a terminal's history is, and the end anywhere.
    const lines = whole.slice(0, whole.length - end).split("\n");
    // A game whose dealer's line is cut away is just what a faulty program prints.
    const text = lines.slice(start < 4 && style !== "the dealer first" ? start : 0).join("\n");
    expect(accusationsIn(text), text).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(printout, holds), { numRuns: sized(100, 5000) });
});

test.each([
  "Player: 5♥ 3♣ 10♦ (18)\nDealer: 2♥ 7♠ Q♣ (21) Busted:\nfalse\nDealer wins!",
  "Used: K♠ Q♦ 9♥ 9♣\nScore: 15\nDealer: 9♥ 4♥ 6♦ (19)",
  "Anna: A♦ 6♠\nScore: 3\nDealer: 3♦ 4♦ K♥ (20)\nDealer wins!",
  "Player: 4♥ K♥ (17)\nDealer: 8♠ 9♦ (17)\nDraw!\n[ '2♣', '3♣' ]\nDealer wins",
  "Player: 7♦ A♥\nDealer: -\nPlayer triumphs!\nDeck: 2♣ 3♣ 4♣\nTotal: 6♣ K♠\nDealer: 8♠ 10♦\nPlayer wins!",
  "Player #1: 7♦ 5♠ 9♥ (21)\nDealer vs Player #1: -\nPlayer #1 wins!",
  "Player #1: J♥ 10♣ A♠ (22) BUSTED!\nDealer: -\nDealer wins!",
  [3, 2, 1, 2].map((seat) => `Player #${seat}: 7♦ 5♠ 9♥ (21)\nPlayer #${seat} wins!`).join("\n"),
])("what may be a correct program's %j has no fault", (text) => {
  expect(accusationsIn(`${text}\n`)).toEqual([]);
});

test.each(["Dealer busted!\nPlayer wins!", "Dealer busted, player wins!", "BUSTED!\nPlayer wins!"])(
  "a bust that the cards do not show never passes: %j",
  async (end) => {
    const { verdict, findings } = await checked(`Player: 5♣ K♠ (18)\nDealer: J♣ 6♥ (17)\n${end}\n`);
    expect(verdict).toBe("doubtful");
    expect(findings).toMatchObject([
      { line: 3, message: expect.stringContaining("the dealer is not bust: 18 beats 17") },
    ]);
  },
);

describe("a doubtful verdict shows the first line that was not read, and the form to print", () => {
  const HANDS = "Player #1: 10♥ 7♦ (17)\nDealer: 10♣ 9♠ (19)\n";

  test.each([
    [`${HANDS}The dealer has more than you and wins`, '"The dealer has more than you and wins" has no known form'],
    [`${HANDS}Dealer triumphs\nBye`, 'line 3: "Dealer triumphs" ends a game in which no winner could be read'],
    [HANDS.replace("(17)", "stops at 15"), '"Player #1: 10♥ 7♦ stops at 15" has no known form'],
  ])("%j", async (text, line) => {
    const file = await checked(text);
    expect(file.verdict).toBe("doubtful");
    for (const summary of [summaryOf(file), summaryOf(file, file)]) {
      expect(summary).toContain("Player #1: 6♣ 7♥ 2♣ (15) Dealer: 9♥ J♠ (20) Dealer wins!");
    }
    expect(summaryOf(file)).toMatch(/^f: doubtful, /);
    expect(summaryOf(file)).toContain(line);
    expect(summaryOf(file, file)).toContain(line.slice(line.indexOf('"')));
  });
});

test("the games that can be read are judged, however many lines cannot", async () => {
  const file = await checked(`Player: 9♣ 7♥ (15)\n${"2♣ 3♣ and 4\n".repeat(3)}`);
  expect(file).toMatchObject({
    verdict: "faults",
    mostly_unreadable: true,
    finding_counts: { total: 1, unreadable: 3 },
  });
});

test("an earlier game's hands with no winner are another game, and a summary of a player's hand is none", async () => {
  const player = "Player 1: 10♥ 7♦ (17)\n";
  const hands = `${player}Dealer: 10♣ 9♠ (19)\n`;
  const after = (text) => checked(`${hands}Dealer wins\n\n${text}`);
  expect(await after(`${hands}Player triumphs\n`)).toMatchObject({ verdict: "doubtful", games: 2 });
  expect(await after(`${player}Dealer wins\n`)).toMatchObject({ verdict: "doubtful", games: 2 });
  expect(await after(player)).toMatchObject({ verdict: "passed", games: 1 });
});

test("nothing is missing from a game that has not ended", async () => {
  const marked = "Player 1: K♠ Q♥ (25) BUSTED!\n";
  for (const rest of ["Player 2: 9♣ 8♥ (17)\nDealer: 5♦ (5)\n", "Player 2: K♣ Q♦ (25)\n", "Player 2: 9♣ 8♥ (17)\n"]) {
    expect(await checked(marked + rest)).toMatchObject({ findings: [], games: 2, games_without_winner: 1 });
    expect((await checked(`${marked}${rest}Dealer wins\n`)).verdict).toBe("faults");
  }
});
