import { range } from "../../src/engine/lists.ts";
import { card, factory, track } from "./games.ts";
import { openTable } from "./table.ts";

const tilesFor = (game, colours) => ({ ...game, tiles: { ...game.tiles, ...colours } });

/**
 * Germany, with the first seat to move. It holds Kiel (H3) and Hamburg (G5), with its own black factory in Kiel.
 * The second seat links Hamburg to Bremen (E6), and has black factories in Hamburg and Bremen.
 */
export async function midGame({
  hand = [card(101, ["black", "black"], { money: 2, points: 3 })],
  people = 2,
  game: options = {},
  open = openTable,
  ...more
} = {}) {
  const table = await open({ people, ...more });
  const seats = await table.begin(options);
  table.arrange((start) => {
    let game = tilesFor(start, { H3: "black", G5: "black", E6: "black", K3: "grey", J5: "purple" });
    game = track(track(game, 0, "H3 G4 G5"), 1, "G5 F5 E5", "F5 E5 E6");
    game = factory(factory(factory(game, 0, "H3"), 1, "G5"), 1, "E6");
    return { ...game, turn: start.turn, hands: game.hands.with(0, hand) };
  });
  return { table, mover: seats[0], rival: seats[1] };
}

export const manyCards = (count) => range(count).map((n) => card(200 + n, ["black"], { points: n }));
