// `engine [games]`: how fast moves are applied, and how long the opponents think.
import choose from "../src/ai/choose.ts";
import { apply } from "../src/engine/apply.ts";
import { range } from "../src/engine/lists.ts";
import { seatView } from "../src/engine/view.ts";
import { box, playedGame } from "../test/support/games.ts";

const games = range(Number(process.argv[2] ?? 8)).map((seed) =>
  playedGame({ players: range(2 + (seed % 4)).map(() => "normal"), seed }),
);
const middle = games.flatMap(({ steps }) => steps.slice(steps.length / 3, (steps.length * 2) / 3));

function millisecondsFor(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

const applyAll = (times: number) => () =>
  range(times).forEach(() => middle.forEach(({ before, move }) => apply(before, move)));
applyAll(200)();
console.log(
  `${Math.round((middle.length * 1000 * 1000) / millisecondsFor(applyAll(1000)))} mid-game moves applied a second`,
);

for (const [player, sample] of [
  ["normal", games],
  ["hard", games],
  ["expert", games.slice(0, 4)],
] as const) {
  const steps = sample.flatMap((game) => game.steps);
  const turns = sample.reduce((total, { game }) => total + game.turn.number, 0);
  const time = millisecondsFor(() =>
    steps.forEach(({ before, move }) =>
      choose({ player, view: seatView(before, move.seat), contracts: box.deck, seed: 1 }),
    ),
  );
  console.log(`${player} thinks for ${(time / turns).toFixed(1)} ms a turn`);
}
