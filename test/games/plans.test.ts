import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { card, factory, lay, track } from "../support/games.ts";
import { codeOf, granted, people, person, Service, WATCHER } from "../support/service.ts";

const BLACK = card(101, ["black"], { money: 1 });
const fulfil = (contract, ...goods) => ({ do: "fulfil", contract, goods });
const MONEY = { do: "money" };
const DRAW = { do: "draw" };
const TO_BREMEN = { do: "track", steps: [lay("G5 F5 E5"), lay("F5 E5 E6")] };

/** The first seat is to move. The second holds Kiel (H3) and Hamburg (G5), where the first has a black factory. */
async function scene({ hand = [BLACK], seats = 2, change = (game) => game } = {}) {
  const service = new Service();
  const id = await service.begin(people(seats));
  const match = service.store.matches.get(id);
  const start = service.store.states.load(match).current;
  let game = { ...start, tiles: { ...start.tiles, H3: "black", G5: "black", E6: "grey" } };
  game = factory(track(game, 1, "H3 G4 G5"), 0, "G5");
  game = change({ ...game, turn: start.turn, hands: game.hands.with(1, hand) });
  service.store.states.save(match, { current: game, turnStart: game });
  const [rival, planner, third] = service.seats(id);
  const as = (actor) => service.game(id).players.findIndex(({ userId }) => userId === actor.userId);
  const plan = (orders, actor = planner) =>
    service.games.plans.savePlan(
      actor,
      { id },
      orders.map((order) => ({ order: { seat: as(actor), ...order } })),
    );
  const rivalPlays = async (...orders) => {
    for (const order of orders) granted(service.games.play.act(rival, { id }, { order: { seat: 0, ...order } }));
    await service.settle();
  };
  const seen = () => granted(service.games.play.watch(planner, id));
  const pinged = () =>
    service.sent
      .filter(({ kind }) => kind === "turn")
      .slice(1)
      .map(({ seat }) => seat);
  return { service, id, rival, planner, third, plan, rivalPlays, seen, pinged };
}

test("a whole turn with its bonus is played the moment it arrives, once, and its player is not pinged", async () => {
  const { service, id, plan, rivalPlays, seen, pinged } = await scene({ hand: [{ ...BLACK, bonus: "track" }] });
  granted(plan([fulfil(101, { from: "G5" }), TO_BREMEN, DRAW]));
  await service.restart();
  await rivalPlays(MONEY, MONEY);
  expect(seen().missed.map(({ did }) => did)).toEqual(["money", "money", "fulfil", "track", "draw"]);
  expect([seen().planOutcome.code, seen().plan.steps, pinged()]).toEqual(["plan.played", [], [0]]);
  await rivalPlays(MONEY, MONEY);
  expect([seen().onTurn, seen().planOutcome, service.game(id).turn]).toEqual([true, null, 3]);
});

test("plans follow one another round the table, and after part of a turn the ping follows", async () => {
  const { service, id, third, plan, rivalPlays, pinged } = await scene({ seats: 3 });
  granted(plan([MONEY, MONEY]));
  granted(plan([MONEY], third));
  await rivalPlays(MONEY, MONEY);
  expect([pinged(), granted(service.games.play.watch(third, id))]).toMatchObject([
    [2],
    { deeds: [{ did: "money" }], mayUndo: true },
  ]);
});

const almostDone = (game) => ({
  ...track(game, 0, "G5 F5 E5", "F5 E5 E6"),
  turn: game.turn,
  hands: game.hands.with(0, [card(102, ["black"])]),
});
const withContracts = (game) => ({
  ...game,
  companies: game.companies.with(0, { ...game.companies[0], fulfilled: range(13).map(() => BLACK) }),
});

test.each([
  [
    "a crossing makes its track dearer",
    { orders: [MONEY, TO_BREMEN], rival: [{ do: "track", steps: [lay("E6 F6 F5"), lay("F6 F5 F4")] }, MONEY] },
    { code: "plan.dearer", step: 1, planned: 0, price: 2 },
  ],
  [
    "its site is taken",
    { orders: [MONEY, { do: "factory", city: "H3" }], rival: [{ do: "factory", city: "H3" }, MONEY] },
    { code: "plan.illegal", step: 1, reason: { code: "city-taken" } },
  ],
  [
    "the last round has begun",
    {
      orders: [MONEY, MONEY],
      change: (game) => withContracts(almostDone(game)),
      rival: [fulfil(102, { from: "G5" }), MONEY],
    },
    { code: "plan.last-round" },
  ],
])("nothing is played if %s", async (_, { orders, rival, change }, outcome) => {
  const { plan, rivalPlays, seen, pinged } = await scene({ change });
  granted(plan(orders));
  await rivalPlays(...rival);
  expect([seen(), pinged()]).toMatchObject([{ onTurn: true, deeds: [], planOutcome: outcome }, [1]]);
});

test("a heading that is no city does not make the rival's move fail", async () => {
  const { service, id, planner, rivalPlays, seen } = await scene();
  const step = { order: { seat: 1, ...MONEY }, heading: { to: "A1", preference: "cheapest" } };
  granted(service.games.plans.savePlan(planner, { id }, [step, step]));
  await rivalPlays(MONEY, MONEY);
  expect(seen()).toMatchObject({ planOutcome: { code: "plan.played" }, heading: undefined });
});

test("a plan is at most one turn of legal moves, made off turn on the board that was seen", async () => {
  const { service, id, rival, planner, plan, seen } = await scene();
  const refusals = [
    plan([DRAW, MONEY]),
    plan([MONEY, MONEY, MONEY]),
    plan([fulfil(101, { from: "H3" })]),
    plan([MONEY], rival),
  ];
  expect(refusals.map(codeOf)).toEqual(["plan.too-long", "plan.too-long", "illegal-move", "plan.on-turn"]);
  const save = (version) => service.games.plans.savePlan(planner, { id, version }, [{ order: { seat: 1, ...MONEY } }]);
  const { stamp } = seen().plan;
  expect([save(stamp), save(stamp)].map(codeOf)).toEqual(["ok", "panel.stale"]);
  granted(plan([]));
  expect(seen().plan.steps).toEqual([]);
});

test("a plan and a note are secret, betray no half-played turn, and go with their seat", async () => {
  const { service, id, rival, planner, plan, rivalPlays, seen } = await scene();
  const { games } = service;
  const others = () => [
    games.looking.live(rival, id),
    games.looking.live(WATCHER, id),
    games.people.personalData(rival),
    service.sent,
  ];
  const before = structuredClone(others());
  granted(plan([{ do: "factory", city: "H3" }]));
  granted(games.plans.saveNote(planner, id, " Kiel,\n then Bremen "));
  expect(others()).toEqual(before);
  expect([seen().note, codeOf(games.plans.saveNote(planner, id, "x".repeat(301)))]).toEqual([
    "Kiel, then Bremen",
    "note.too-long",
  ]);
  expect(granted(games.people.personalData(planner))).toMatchObject({
    plans: [{ matchId: id }],
    notes: [{ text: "Kiel, then Bremen" }],
  });

  const own = seen();
  await rivalPlays({ do: "factory", city: "H3" });
  expect(seen()).toEqual(own);

  const heir = person("2000");
  granted(games.seats.offerSeat(planner, id, planner.userId, heir.userId));
  granted(games.seats.answer(heir, id, granted(games.looking.agenda(heir)).questions[0].id, true));
  expect(granted(games.play.watch(heir, id))).toMatchObject({ note: null, plan: { steps: [] } });
  expect(granted(games.people.personalData(planner))).toMatchObject({ plans: [], notes: [] });
});
