// Every game that a tiny pile can give, card by card, with none of the solver's code. It is slow and plain on purpose.
import { getFacts } from "../../src/game/facts.ts";
import { playerWins, showdown } from "../../src/game/outcome.ts";
import { computeScore, getFinish, NO_CARDS, withCard } from "../../src/game/score.ts";

/**
 * Lists the games. Each has its chance if both sides choose as it needs, its outcome, and each side's
 * choices in it: what the side had seen, its cards by kind, and whether it stood.
 */
export function everyGame({ rules, pile, dealerSees }) {
  const facts = getFacts(rules);
  const games = [];
  const ending = (outcome) => ({ outcome, won: playerWins(outcome, rules) });
  const turn = (side, holding, held, left, game) => {
    const score = computeScore(holding, side, rules);
    const finish = getFinish(score, side, rules);
    if (finish) return games.push({ ...game, ...ending(`${side}_${finish}`) });
    const mayStand = score.cards >= facts[side].fewestCards;
    const seen = side === "player" ? 0 : { nothing: 0, count: game.stood.cards, total: game.stood.total }[dealerSees];
    const choosing = (stands) => ({ ...game, [side]: [...game[side], { seen, held: held.join(), stands }] });
    if (mayStand && side === "player") turn("dealer", NO_CARDS, none, left, { ...choosing(true), stood: score });
    if (mayStand && side === "dealer") {
      games.push({ ...choosing(true), ...ending(showdown(game.stood.total, score.total)) });
    }
    const size = left.reduce((a, b) => a + b);
    if (size === 0) throw new Error("the pile ran out");
    for (const [kind, count] of left.entries()) {
      if (count === 0) continue;
      const next = { ...(mayStand ? choosing(false) : game), chance: (game.chance * count) / size };
      turn(
        side,
        withCard(holding, facts.kinds[kind]),
        held.with(kind, held[kind] + 1),
        left.with(kind, count - 1),
        next,
      );
    }
  };
  const none = pile.map(() => 0);
  turn("player", NO_CARDS, none, pile, { chance: 1, player: [], dealer: [] });
  return games;
}

/**
 * The player's win rate for every pure strategy of one side.
 * @param standChance The other side's, for one of its choices.
 */
export function everyWinRate(games, side, standChance) {
  const nameOf = ({ seen, held }) => `${seen}:${held}`;
  const names = [...new Set(games.flatMap((game) => game[side].map(nameOf)))];
  const bits = (choices) => choices.reduce((all, choice) => all | (1 << names.indexOf(nameOf(choice))), 0);
  const wins = games
    .filter(({ won }) => won)
    .map((game) => ({
      asked: bits(game[side]),
      stood: bits(game[side].filter(({ stands }) => stands)),
      chance: game[side === "player" ? "dealer" : "player"].reduce(
        (chance, choice) => chance * (choice.stands ? standChance(choice) : 1 - standChance(choice)),
        game.chance,
      ),
    }))
    // Most games need a choice that the other side never makes.
    .filter(({ chance }) => chance > 0);
  return Float64Array.from({ length: 2 ** names.length }, (_, standsOn) =>
    wins.reduce((all, { asked, stood, chance }) => ((standsOn & asked) === stood ? all + chance : all), 0),
  );
}
