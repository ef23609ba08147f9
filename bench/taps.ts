// Taps from the ping to the end of the turn, over a whole game at each player count. A menu counts as two.
import { percentile } from "../src/ai/tally.ts";
import { sum } from "../src/engine/lists.ts";
import { setTable } from "../test/support/table.ts";
import { tapTurn } from "../test/support/thumb.ts";

const taps = [];
for (const people of [2, 3, 4, 5]) {
  const table = await setTable({ people, seed: people, database: ":memory:" });
  await table.begin();
  while (table.match().status === "playing") taps.push(await tapTurn(table));
  await table.close();
}
const [fewest, median, high, most] = [0, 0.5, 0.9, 1].map((share) => percentile(taps, share));
console.log(
  `${taps.length} turns: median ${median} taps, mean ${(sum(taps, Number) / taps.length).toFixed(1)}, 90th percentile ${high}, from ${fewest} to ${most}`,
);
