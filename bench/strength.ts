// The opponents against each other, through `steam-power simulate`, on every suitable map.
import { wordRate } from "../src/ai/tally.ts";
import { run } from "../test/support/process.ts";

const PAIRINGS: readonly (readonly [players: string, games: number, ...flags: string[]])[] = [
  ["easy,random", 400],
  ["normal,easy", 400],
  ...[0, 5, 10, 15].map((dollars) => ["automa,normal", 1200, "--difficulty", String(dollars)] as const),
  ["hard,normal", 200],
  ["hard,normal,normal,normal", 120],
];

for (const [players, games, ...flags] of PAIRINGS) {
  const { stdout } = run([
    "simulate",
    "--players",
    players,
    "--games",
    String(games),
    "--map",
    "random",
    "--seed",
    "2027",
    "--json",
    ...flags,
  ]);
  const {
    unfinished,
    players: [{ winRate: rate, interval }],
  } = JSON.parse(stdout);
  console.log(
    `${[players, ...flags].join(" ")}: the first wins ${wordRate({ rate, interval })} of ${games} games; ${unfinished} unfinished`,
  );
}
