import { expect, test } from "vitest";
import simulate from "../../src/ai/simulation.ts";
import { range, sum } from "../../src/engine/lists.ts";
import { scoresOf } from "../../src/engine/score.ts";
import { box } from "../support/games.ts";

// Each deal is played from both seats, which cancels its luck, and points say more than wins do. So few games suffice.

const DEALS = 6;
/** Student's t for a one-sided 95% bound from that many. */
const T_95 = 2.02;
const maps = box.maps.filter(({ players }) => players[0] <= 2);

function leadOn(deal, stronger, weaker) {
  const leads = [0, 1].map((seat) => {
    const players = [weaker, weaker].with(seat, stronger);
    const { game } = simulate({ map: maps[deal % maps.length], deck: box.deck, players, difficulty: 0, seed: deal });
    const scores = scoresOf(game);
    return scores[seat].total - scores[1 - seat].total;
  });
  return sum(leads, Number) / 2;
}

test.each([
  ["easy", "random"],
  ["normal", "easy"],
  ["hard", "normal"],
  ["expert", "hard"],
])("%s outscores %s by more than chance", (stronger, weaker) => {
  const leads = range(DEALS).map((deal) => leadOn(deal, stronger, weaker));
  const mean = sum(leads, Number) / DEALS;
  const variance = sum(leads, (lead) => (lead - mean) ** 2) / (DEALS - 1);
  expect(mean - T_95 * Math.sqrt(variance / DEALS)).toBeGreaterThan(0);
});
