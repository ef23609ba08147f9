// `taps [games]`: taps from the ping to the end of the turn, over whole games at each player count on three maps.
// A menu counts as two.

import { percentile } from "../src/ai/tally.ts";
import { count, range, sum } from "../src/engine/lists.ts";
import { setTable } from "../test/support/table.ts";
import { tapTurn } from "../test/support/thumb.ts";

const taps = [];
let crops = 0;
for (const n of range(Number(process.argv[2] ?? 12))) {
  const table = await setTable({ people: 2 + (n % 4), seed: 2 + n, database: ":memory:" });
  await table.begin({ map: ["germany", "britain", "usa"][Math.floor(n / 4) % 3] });
  while (table.match().status === "playing") taps.push(await tapTurn(table));
  crops += count(table.pictures, ({ picture }) => picture.kind === "crop");
  await table.close();
}
const [fewest, median, high, most] = [0, 0.5, 0.95, 1].map((share) => percentile(taps, share));
console.log(
  `${taps.length} turns: median ${median} taps, mean ${(sum(taps, Number) / taps.length).toFixed(1)}, 95th percentile ${high}, from ${fewest} to ${most}`,
);

console.log(`${(crops / taps.length).toFixed(1)} crops are drawn for a turn`);
