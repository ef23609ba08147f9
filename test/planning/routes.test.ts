import { expect, test } from "vitest";
import { place, placeAll } from "../../src/engine/actions/track.ts";
import { boardOf } from "../../src/engine/board.ts";
import { isLinked } from "../../src/engine/network.ts";
import { legalPlacements } from "../../src/planning/options.ts";
import { nextPlacements, ROUTE_COSTS, routePlanner } from "../../src/planning/routes.ts";
import { survey, surveyFromNearest } from "../../src/planning/survey.ts";
import { lay, playedGame, smallGame, track, withMoney } from "../support/games.ts";

const cities = { A1: "black", D1: "grey" };
const ridge = smallGame({ cities, terrain: [".m..", "....", "...."] });

test("the cheapest route goes round a mountain, and the shortest over it", () => {
  expect(routePlanner(ridge, 0, ROUTE_COSTS.cheapest)("D1")).toMatchObject({ price: 0, steps: { length: 3 } });
  expect(routePlanner(ridge, 0, ROUTE_COSTS.shortest)("D1")).toEqual({
    to: "D1",
    price: 4,
    steps: [lay("A1 B1 C1"), lay("B1 C1 D1")],
  });
});

test("a route passes through a city on the way", () => {
  const game = smallGame({ cities: { A1: "black", C1: "grey", E1: "white" }, terrain: ["....."] });
  expect(routePlanner(game, 0, ROUTE_COSTS.cheapest, "A1")("E1").steps).toEqual([lay("A1 B1 C1"), lay("C1 D1 E1")]);
});

test("an open end that points the wrong way is swapped", () => {
  const game = track(smallGame({ cities: { A1: "black", C1: "grey" } }), 0, "A1 B1 A2");
  expect(routePlanner(game, 0, ROUTE_COSTS.cheapest)("C1").steps).toEqual([{ swap: "B1", to: "C1" }]);
});

test("a city across water has no route", () => {
  expect(routePlanner(smallGame({ cities, terrain: [".~~."] }), 0, ROUTE_COSTS.cheapest)("D1")).toBeUndefined();
});

test("an action lays only as much of a route as the money allows", () => {
  const game = withMoney(smallGame({ cities, terrain: [".hm."] }), 0, 5);
  const route = routePlanner(game, 0, ROUTE_COSTS.cheapest)("D1");
  expect(nextPlacements(game, 0, route)).toEqual([lay("A1 B1 C1")]);
  expect(nextPlacements(withMoney(game, 0, 1), 0, route)).toEqual([]);
});

test("on crowded boards every planned route is legal, arrives, and costs what it says", () => {
  let planned = 0;
  const { steps } = playedGame({ players: ["random", "random", "normal", "normal"], seed: 4 });
  for (const { before, move } of steps.filter((_, n) => n % 3 === 0)) {
    const rich = withMoney(before, move.seat, 200);
    const plan = routePlanner(rich, move.seat, ROUTE_COSTS.cheapest);
    for (const route of Object.keys(rich.map.cities).flatMap((city) => plan(city) ?? [])) {
      const { position, refusal } = placeAll(rich, move.seat, route.steps);
      expect(refusal).toBeUndefined();
      expect([position.companies[move.seat].money, isLinked(position, route.to, move.seat)]).toEqual([
        200 - route.price,
        true,
      ]);
      planned++;
    }
  }
  expect(planned).toBeGreaterThan(500);
});

test("no sequence of lays is cheaper than the planned route", () => {
  const board = smallGame({
    cities: { A1: "black", E3: "grey", A3: "white", C1: "white" },
    terrain: [".h.m~", "h.mh.", ".mh.."],
  });
  const game = withMoney(track(track(board, 1, "C1 B2 B3", "B2 B3 A3"), 0, "A1 B1 C1"), 0, 50);
  const richestArrival = (position, depth) => {
    if (isLinked(position, "E3", 0)) return position.companies[0].money;
    const lays = depth > 0 ? [...legalPlacements(position, 0)].filter((step) => step.lay) : [];
    return Math.max(0, ...lays.map((step) => richestArrival(place(position, 0, step).position, depth - 1)));
  };
  expect(routePlanner(game, 0, ROUTE_COSTS.cheapest)("E3").price).toBe(50 - richestArrival(game, 5));
});

test("a first link's short search finds the very line that a search from every other place does", () => {
  for (const seed of [1, 2, 3]) {
    const { steps } = playedGame({ players: ["random", "normal", "normal"], seed });
    for (const { before } of [steps[0], steps[30]]) {
      const links = before.links.filter(({ seat }) => seat !== 0);
      const position = {
        ...before,
        links,
        companies: before.companies.with(0, { ...before.companies[0], unfinished: [] }),
      };
      const { places } = boardOf(position.map);
      for (const costs of Object.values(ROUTE_COSTS)) {
        const slowly = (to) => survey(position, 0, { costs, starts: places.filter((it) => it !== to) })(to);
        expect(places.map(surveyFromNearest(position, costs))).toEqual(places.map(slowly));
      }
    }
  }
});
