// The opponents against each other, with seats rotated, on every suitable map, on seeds that nothing was tuned on.
// `strength [players] [games]` plays one pairing, such as `expert,hard`, or `all` of those below. It prints as it goes.
import choose from "../src/ai/choose.ts";
import { STRATEGIES, type Strategy } from "../src/ai/levels.ts";
import { playGame, setUp } from "../src/ai/simulation.ts";
import { winRate, wordRate } from "../src/ai/tally.ts";
import { seededDice } from "../src/engine/dice.ts";
import { must, range } from "../src/engine/lists.ts";
import { winShare } from "../src/engine/score.ts";
import { deck, fixtureFor, timed } from "./support/fixtures.ts";

const PAIRINGS: readonly (readonly [players: string, games: number, difficulty?: number])[] = [
  ["easy,random", 400],
  ["normal,easy", 400],
  ...[0, 5, 10, 15].map((dollars) => ["automa,normal", 1200, dollars] as const),
  ["rusher,normal", 200],
  ["hard,normal", 200],
  ["hard,normal,normal,normal", 120],
  ["expert,rusher", 60],
  ["expert,hard", 120],
  ["expert,hard,hard,hard", 24],
];
const SEED = 2027;
const REPORTS = 10;

function playerNamed(name: string): Strategy {
  return must(
    STRATEGIES.find((player) => player === name),
    `player "${name}"`,
  );
}

/** The same games as `steam-power simulate --map random --seed 2027`, with each entry's thinking timed. */
function measure(names: string, games: number, difficulty = 5): void {
  const players = names.split(",").map(playerNamed);
  const seeds = seededDice(SEED);
  const thinking = players.map(() => 0);
  let [wins, unfinished] = [0, 0];
  for (const n of range(games)) {
    const entryAt = (seat: number): number => (seat + players.length - (n % players.length)) % players.length;
    const seated = players.map((_, seat) => must(players[entryAt(seat)]));
    const fixture = { ...fixtureFor(seated, Math.floor(n / players.length), seeds(2 ** 31)), difficulty };
    const dice = seededDice(fixture.seed);
    const { game } = playGame(setUp(fixture, dice), dice, (view, seed) => {
      const player = must(seated[view.seat]);
      const { result, milliseconds } = timed(() => choose({ player, view, contracts: deck, seed }));
      thinking[entryAt(view.seat)] = must(thinking[entryAt(view.seat)]) + milliseconds;
      return result.order;
    });
    wins += winShare(game, n % players.length);
    if (!game.over) unfinished++;
    if ((n + 1) % Math.ceil(games / REPORTS) !== 0 && n + 1 !== games) continue;
    const times = thinking.map((time) => (time / (n + 1)).toFixed(0)).join(", ");
    const label = players.includes("automa") ? `${names} at $${difficulty}` : names;
    console.log(
      `${label}: the first wins ${wordRate(winRate(wins, n + 1))} of ${n + 1}; ${unfinished} unfinished; ${times} ms of thinking a game`,
    );
  }
}

const [names = "all", games] = process.argv.slice(2);
for (const [players, usual, difficulty] of names === "all" ? PAIRINGS : [[names, 200] as const]) {
  measure(players, Number(games ?? usual), difficulty);
}
