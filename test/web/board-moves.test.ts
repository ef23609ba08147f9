import { describe, expect, test } from "vitest";
import { deliver } from "../../src/engine/actions/fulfil.ts";
import { place } from "../../src/engine/actions/track.ts";
import { factoryAt } from "../../src/engine/game.ts";
import { seatView } from "../../src/engine/view.ts";
import { sourcesFor } from "../../src/planning/deliveries.ts";
import { fulfilling, planOf } from "../../src/planning/drafts/delivery.ts";
import { decisionOf } from "../../src/planning/drafts/draft.ts";
import { beginDrag, dragTo } from "../../src/planning/drafts/drags.ts";
import { previewOf } from "../../src/planning/drafts/preview.ts";
import { tapHex } from "../../src/planning/drafts/taps.ts";
import { NO_TRACK } from "../../src/planning/drafts/track.ts";
import { factorySites, legalPlacements } from "../../src/planning/options.ts";
import { asPlain } from "../../src/text/wording.ts";
import { DoubleTaps } from "../../src/web/board/state/double-taps.ts";
import { factoryContent } from "../../src/web/board/ui/sheets/factory.ts";
import { fulfilContent } from "../../src/web/board/ui/sheets/fulfil.ts";
import { trackContent } from "../../src/web/board/ui/sheets/track.ts";
import { card, factory, lay, playedGame, smallGame, track } from "../support/games.ts";

const viewOf = (game, seat = 0) => seatView({ ...game, turn: { ...game.turn, seat, actionsLeft: 2 } }, seat);
const orderOf = (view, draft) => decisionOf(view, draft).order;
const taps = (view, draft, ...hexes) => hexes.reduce((now, hex) => tapHex(view, now, hex), draft);
const choicesOf = ({ choices = [] }) => choices.filter(Boolean);
const drag = (view, draft, [first, ...rest]) =>
  rest.reduce((trail, hex) => dragTo(view, trail, hex), beginDrag(view, draft, first)).at(-1).draft;

const { steps: played } = playedGame({ players: ["normal", "normal", "random", "normal"], seed: 5 });
const positions = played
  .filter((_, n) => n % 9 === 1)
  .map(({ before }) => seatView(before, before.turn.seat))
  .filter(({ turn }) => !turn.bonus);

describe("track", () => {
  const chip = (view, draft, key) =>
    choicesOf(trackContent(view, previewOf(view, draft))).find(({ label }) => label.key === key).draft;

  function byTaps(view, draft, step) {
    if (step.lift) return chip(view, draft, "board.track.lift");
    if (step.swap) return taps(view, chip(view, draft, "board.track.swap"), step.to);
    return view.tiles[step.from] ? taps(view, draft, step.from, step.lay, step.to) : taps(view, draft, step.to);
  }

  function byDrags(view, draft, step) {
    if (step.lift) return chip(view, draft, "board.track.lift");
    return drag(view, draft, step.swap ? [step.swap, step.to] : [step.from, step.lay, step.to]);
  }

  test.each([
    ["taps", byTaps],
    ["drags", byDrags],
  ])("every legal action can be made by %s", (_, make) => {
    const kinds = new Set();
    for (const view of positions) {
      const firsts = [...legalPlacements(view, view.seat)];
      // A first link can start in hundreds of ways, all alike.
      for (const first of firsts.filter((_first, n) => firsts.length < 30 || n % 7 === 0)) {
        const begun = make(view, NO_TRACK, first);
        expect(orderOf(view, begun).steps).toEqual([first]);
        for (const second of legalPlacements(place(view, view.seat, first).position, view.seat)) {
          expect(orderOf(view, make(view, begun, second)).steps).toEqual([first, second]);
          kinds.add([first, second].map((step) => Object.keys(step)[0]).join());
        }
      }
    }
    expect(kinds.size).toBe(9);
  });

  const game = smallGame({ cities: { A1: "black", C1: "grey", G1: "white", A3: "purple" } });

  test("a drag goes on through a city, ignores a hex that is not legal, and takes back what it returns over", () => {
    const draft = drag(viewOf(game), null, ["A1", "B1", "G3", "C1", "D1", "E1", "F1", "E1"]);
    expect(draft.steps).toEqual([lay("A1 B1 C1"), lay("C1 D1 E1")]);
  });

  test("a route longer than an action is laid two tiles at a time", () => {
    const view = viewOf(track(game, 0, "A1 B1 C1"));
    const draft = taps(view, null, "G1");
    expect([draft.steps.length, orderOf(view, draft).steps]).toEqual([3, [lay("C1 D1 E1"), lay("D1 E1 F1")]]);
  });

  test("a route of one tile leaves the second for the next city that is tapped", () => {
    const view = viewOf(game);
    expect(orderOf(view, taps(view, null, "A1", "C1", "G1")).steps).toEqual([lay("A1 B1 C1"), lay("C1 D1 E1")]);
  });

  test("a tap gives the cheapest route, and a button the one that saves an action", () => {
    const view = viewOf(smallGame({ terrain: ["....", ".m..", "~~~~"], cities: { A2: "black", D2: "grey" } }));
    const preview = previewOf(view, taps(view, null, "A2", "D2"));
    const [other] = choicesOf(trackContent(view, preview));
    expect([preview.extent, asPlain(other.label, "en")]).toEqual([
      { tiles: 3, lifts: 0, price: 0, actions: 2 },
      "Shortest: 2 tiles · $4 · saves an action",
    ]);
  });

  test("a route that gives up track says so", () => {
    const view = viewOf(track(game, 0, "C1 D1 E1", "D1 E1 F1"));
    const draft = taps(view, null, "A1");
    const { warnings } = trackContent(view, previewOf(view, draft));
    expect(warnings[0].key).toBe("board.track.takes-back");
  });
});

test("every factory can be built, and a bonus factory in three sizes", () => {
  for (const view of positions) {
    const bonus = { ...view, turn: { ...view.turn, bonus: "factory" } };
    for (const city of factorySites(view, view.seat)) {
      expect(orderOf(view, taps(view, { kind: "factory" }, city))).toEqual({ seat: view.seat, do: "factory", city });
      const draft = taps(bonus, null, city);
      const sizes = choicesOf(factoryContent(bonus, previewOf(bonus, draft)));
      expect(sizes.map((size) => previewOf(bonus, size.draft).site.goods)).toEqual([4, 5, 6]);
    }
  }
});

describe("deliveries", () => {
  /** Every route that the engine accepts for one good, found without the planner. */
  function legalRoutes(view, { city, good }, via = []) {
    const outcome = deliver(view, view.seat, card(0, [good]), [{ from: city, via }]);
    if (outcome.ok) return [{ from: city, via }];
    if (outcome.refusal.code !== "route-misses-network") return [];
    return [...view.links.keys()].flatMap((link) => legalRoutes(view, { city, good }, [...via, link]));
  }

  function bySheet(view, draft, slot, { from, via }) {
    const offered = (now) =>
      choicesOf(fulfilContent(view, { map: view.map, names: [] }, previewOf(view, now))).map((it) => it.draft);
    const sourced = offered(offered(draft)[slot]).find((it) => it.chosen[slot]?.from === from);
    if (via.length === 0) return sourced;
    let now = offered(offered(sourced)[slot]).find(({ detour }) => detour);
    for (const [n, link] of via.entries())
      now = offered(now).find((it) => (it.detour ?? it.chosen[slot]).via[n] === link);
    return now;
  }

  test("every legal source and route can be chosen, the dear ones too", () => {
    // Seat 0 holds A1 and C1. Seat 1's links make two rings, so goods from G1 can go several ways.
    let rings = smallGame({ cities: { A1: "white", C1: "grey", E1: "grey", G1: "black", D3: "grey" } });
    rings = track(track(rings, 0, "A1 B1 C1"), 1, "C1 D1 E1", "E1 F1 G1");
    rings = track(track(rings, 1, "C1 C2 D3", "D3 D2 E1"), 1, "G1 F2 E2", "F2 E2 E1");
    let detours = 0;
    for (const view of [...positions, viewOf(factory(rings, 1, "G1"))]) {
      for (const source of sourcesFor(view, view.seat)) {
        const draft = fulfilling(card(0, ["white", source.factory.good]));
        for (const route of legalRoutes(view, source.factory)) {
          const { deliveries } = planOf(view, bySheet(view, draft, 1, route));
          expect(deliveries[1]).toEqual(route);
          expect(deliver(view, view.seat, draft.contract, deliveries).ok).toBe(true);
          if (route.via.length > source.via.length) detours++;
        }
      }
    }
    expect(detours).toBeGreaterThanOrEqual(2);
  });

  test("each tap on a factory takes one more good from it, as far as its stock goes", () => {
    const linked = track(smallGame({ cities: { A1: "black", C1: "black" } }), 0, "A1 B1 C1");
    const game = factory(factory(linked, 0, "A1"), 1, "C1");
    const view = viewOf({ ...game, factories: game.factories.with(1, { ...factoryAt(game, "C1"), goods: 2 }) });
    const sources = (...hexes) =>
      planOf(view, taps(view, fulfilling(card(0, ["black", "black", "black"])), ...hexes))
        .deliveries.map(({ from }) => from)
        .toSorted()
        .join(" ");
    expect([sources(), sources("C1"), sources("C1", "C1"), sources("C1", "C1", "C1")]).toEqual([
      "A1 A1 A1",
      "A1 A1 C1",
      "A1 C1 C1",
      "A1 C1 C1",
    ]);
    expect(sources("C1", "C1", "A1")).toBe("A1 A1 C1");
  });
});

test.each([
  ["255 ms later on the same spot", { x: 103, y: 98 }, 255, true],
  ["as soon, but elsewhere", { x: 100, y: 160 }, 255, false],
  ["on the same spot after a look", { x: 100, y: 100 }, 600, false],
])("a second tap %s", (_, spot, time, ignored) => {
  const guard = new DoubleTaps();
  expect([guard.isEcho({ x: 100, y: 100 }, 0), guard.isEcho(spot, time)]).toEqual([false, ignored]);
});
