// How the deck and the maps play: `normal` against itself at every player count, on the maps that suit that count.

import { WEIGHTS, type Weights } from "../src/ai/normal/weights.ts";
import { normalChoice } from "../src/ai/normal.ts";
import simulate, { playGame, setUp } from "../src/ai/simulation.ts";
import { percent, percentile, winRate, wordRate } from "../src/ai/tally.ts";
import { boardOf, cellAt } from "../src/engine/board.ts";
import { seededDice } from "../src/engine/dice.ts";
import { factoryAt, handOf } from "../src/engine/game.ts";
import { count, groupBy, must, range, sum } from "../src/engine/lists.ts";
import { BANK, type Placement } from "../src/engine/move.ts";
import { replay } from "../src/engine/record.ts";
import { scoresOf, winShare } from "../src/engine/score.ts";
import { startGame } from "../src/engine/setup.ts";
import { openBox } from "../src/formats/box.ts";
import { onwardPlanner, ROUTE_COSTS } from "../src/planning/routes.ts";

const GAMES = Number(process.argv[2] ?? 1000);
const { maps, deck } = openBox();

function fixture(seats: number, n: number) {
  const suited = maps.filter(({ players = [2, 5] }) => players[0] <= seats && seats <= players[1]);
  const players = range(seats).map(() => "normal" as const);
  return { map: must(suited[n % suited.length]), deck, players, difficulty: 0, seed: seats * 1_000_000 + n };
}

function study(seats: number, n: number) {
  const { record, game } = simulate(fixture(seats, n));
  const { steps } = replay(record);
  const goods = steps.flatMap(({ before, event }) =>
    event.did === "fulfil"
      ? event.deliveries.map(({ from, via = [] }) => {
          if (from === BANK) return "bank";
          return via.length > 0 || factoryAt(before, from)?.seat !== event.seat ? "rival" : "own";
        })
      : [],
  );
  const flat = { ...game.map, terrain: game.map.terrain.map((row) => row.replace(/[hm]/g, ".")) };
  const bare = { ...startGame(record), map: flat };
  const relief = (hex: string): boolean => cellAt(boardOf(game.map), hex).terrain !== "plain";
  const lays = (line: readonly Placement[]): string[] => line.flatMap((step) => ("lay" in step ? [step.lay] : []));
  // A link avoided terrain if the straight line would have crossed more of it.
  const detours = count(game.links, ({ from, to, tiles }) => {
    const straight = onwardPlanner(bare, 0, ROUTE_COSTS.shortest, from)(to)?.steps ?? [];
    return count(lays(straight), relief) > count(tiles, ({ hex }) => relief(hex));
  });
  const opening = startGame(record);
  return {
    map: game.map.id,
    seats,
    over: game.over,
    rounds: game.turn.round,
    scores: scoresOf(game),
    wins: range(seats).map((seat) => winShare(game, seat)),
    goods,
    links: game.links.length,
    detours,
    paidLinks: count(game.links, ({ tiles }) => tiles.some(({ hex }) => relief(hex))),
    moves: steps.length,
    moneyTaken: count(steps, ({ move }) => move.do === "money"),
    winnerTookMoney: steps.some(({ move }) => move.do === "money" && winShare(game, move.seat) > 0),
    dealt: range(seats).flatMap((seat) =>
      handOf(opening, seat).map((card) => ({
        id: card.id,
        used: must(game.companies[seat]).fulfilled.includes(card),
        edge: winShare(game, seat) - 1 / seats,
      })),
    ),
  };
}

type Study = ReturnType<typeof study>;

function summary(games: readonly Study[]) {
  const share = (part: (game: Study) => number, whole: (game: Study) => number): string =>
    percent(sum(games, part) / sum(games, whole));
  const points = (game: Study): number => sum(game.scores, ({ total }) => total);
  const goodsFrom = (source: string): string =>
    share(
      (it) => count(it.goods, (good) => good === source),
      (it) => it.goods.length,
    );
  const rounds = games.map((game) => game.rounds);
  return {
    unfinished: count(games, ({ over }) => !over),
    "rounds 5/50/95": [0.05, 0.5, 0.95].map((at) => percentile(rounds, at)).join("/"),
    contracts: share((it) => sum(it.scores, ({ contracts }) => contracts), points),
    "factories+purple": share((it) => sum(it.scores, ({ factories, cities }) => factories + cities), points),
    bank: goodsFrom("bank"),
    rival: goodsFrom("rival"),
    "avoid terrain": share(
      (it) => it.detours,
      (it) => it.links,
    ),
    "pay terrain": share(
      (it) => it.paidLinks,
      (it) => it.links,
    ),
    "take money": share(
      (it) => it.moneyTaken,
      (it) => it.moves,
    ),
    "winner took money": share(
      (it) => Number(it.winnerTookMoney),
      () => 1,
    ),
  };
}

/** One seat follows a one-note plan against `normal`, at every player count. */
function oneNote(weights: Weights): string {
  const games = range(Math.ceil(GAMES * 0.4)).map((n) => {
    const seats = 2 + (n % 4);
    const seat = (n >> 2) % seats;
    const dice = seededDice(9_000_000 + n);
    const { game } = playGame(
      setUp(fixture(seats, n >> 2), dice),
      dice,
      (view) => normalChoice(view, view.seat === seat ? weights : WEIGHTS).order,
    );
    return winShare(game, seat);
  });
  return wordRate(winRate(sum(games, Number), games.length));
}

const all = [2, 3, 4, 5].flatMap((seats) => range(GAMES).map((n) => study(seats, n)));
const table = (groups: Map<string, Study[]>): void =>
  console.table(Object.fromEntries([...groups].map(([name, games]) => [name, summary(games)])));
table(groupBy(all, ({ seats }) => `${seats} players`));
table(groupBy(all, ({ map }) => map));

for (const [seats, games] of groupBy(all, (game) => game.seats)) {
  const rates = range(seats).map((seat) =>
    wordRate(
      winRate(
        sum(games, ({ wins }) => must(wins[seat])),
        games.length,
      ),
    ),
  );
  console.log(`Wins by seat, ${seats} players: ${rates.join(", ")}`);
}

const cards = [
  ...groupBy(
    all.flatMap(({ dealt }) => dealt),
    ({ id }) => id,
  ),
]
  .map(([id, deals]) => ({
    id,
    used: count(deals, ({ used }) => used) / deals.length,
    edge: sum(deals, ({ edge }) => edge) / deals.length,
  }))
  .toSorted((a, b) => a.id - b.id);
const span = (values: readonly number[]): string =>
  `${percent(Math.min(...values))} to ${percent(Math.max(...values))}`;
console.log(`Cards in an opening hand are fulfilled ${span(cards.map(({ used }) => used))} of the time,`);
console.log(`and change their holder's chance of winning by ${span(cards.map(({ edge }) => edge))}.`);
if (process.argv.includes("--cards")) console.table(cards);

console.log(`One-note plans, where an equal player wins ${percent((1 / 2 + 1 / 3 + 1 / 4 + 1 / 5) / 4)}:`);
console.log(`  only factories ${oneNote({ ...WEIGHTS, factory: 50, site: WEIGHTS.site * 3 })}`);
console.log(
  `  only the bank  ${oneNote({ ...WEIGHTS, factory: -50, site: 0, secondSite: 0, access: 0, junction: 0, money: 2 })}`,
);
console.log(`  only money     ${oneNote({ ...WEIGHTS, money: 1000, dollar: 0.2 })}`);
