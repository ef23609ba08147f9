import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { stampOf } from "../../src/games/index.ts";
import { DAY, HOUR } from "../../src/util/durations.ts";
import { box, card, germany } from "../support/games.ts";
import { codeOf, granted, ORGANISER, people, person, Service, WATCHER } from "../support/service.ts";

const [ADA, CY, ...OTHERS] = people(8);
const HERS = { ...germany, id: "hers", name: "Hers" };
const OWN_CARDS = range(40).map((n) => card(n + 1, ["black"], { points: 9 }));
const REPORT = { tables: [], unused: [] };

function withDraft() {
  const service = new Service();
  const { maps } = service.games;
  return { service, maps, id: granted(maps.begin(ADA, { map: HERS })).id };
}

function useCards({ games: { maps } }, changes) {
  granted(maps.confirmCards(ORGANISER, granted(maps.proposeCards(ORGANISER, changes)).stamp));
}

test("nobody else can read or change a draft, not a manager and not its owner from another server", () => {
  const { maps, id } = withDraft();
  const asks = {
    draft: [],
    edit: [[{ details: { name: "Mine" } }]],
    playtest: [],
    play: [],
    offer: [true],
    withdraw: [],
    discard: [],
  };
  for (const stranger of [CY, ORGANISER, person(ADA.userId, { guildId: "2" })]) {
    expect(new Set(Object.entries(asks).map(([name, args]) => codeOf(maps[name](stranger, id, ...args))))).toEqual(
      new Set(["map-draft.gone"]),
    );
    expect(granted(maps.drafts(stranger))).toEqual([]);
  }
  expect(granted(maps.draft(ADA, id)).map).toEqual(HERS);
});

test("an offer is frozen, needs a manager at that moment, and replaces only the map that was shown", () => {
  const { maps, id } = withDraft();
  granted(maps.offer(ADA, id, true));
  expect(granted(maps.edit(ADA, id, [{ ground: { "5,5": "m" } }])).offer).toBe("outdated");
  const [offer] = granted(maps.offers(ORGANISER));
  expect([granted(maps.offers(CY)), codeOf(maps.accept({ ...ORGANISER, manager: false }, offer.id))]).toEqual([
    [],
    "permission.manager",
  ]);

  const other = { ...HERS, about: "Another" };
  granted(maps.upload(ORGANISER, other));
  expect([undefined, stampOf(HERS)].map((stamp) => codeOf(maps.accept(ORGANISER, offer.id, stamp)))).toEqual([
    "map.changed",
    "map.changed",
  ]);
  expect(granted(maps.accept(ORGANISER, offer.id, stampOf(other)))).toEqual(HERS);
  expect([codeOf(maps.accept(ORGANISER, offer.id)), granted(maps.draft(ADA, id)).offer]).toEqual([
    "offer.gone",
    "accepted",
  ]);
});

test("drafts, offers and credit are part of a person's data, and are erased with it", () => {
  const { service, maps, id } = withDraft();
  granted(maps.offer(ADA, id, true));
  granted(maps.accept(ORGANISER, granted(maps.offers(ORGANISER))[0].id));
  granted(maps.edit(ADA, id, [{ details: { name: "Hideaway" } }]));
  granted(maps.offer(ADA, id, false));
  granted(maps.play(ADA, id));
  expect(granted(service.games.people.personalData(ADA))).toMatchObject({
    drafts: [{ map: { name: "Hideaway" } }],
    offeredMaps: [{ credit: null }],
    creditedMaps: [{ id: "hers", author: ADA.name }],
  });

  granted(service.games.people.erasePerson(ADA));
  service.database.exec("VACUUM");
  expect(service.database.serialize().toString("latin1")).not.toMatch(/Hideaway|Player 1001/);
  expect(granted(maps.choose(CY, "hers"))).toEqual(HERS);
});

test("a report is kept until the map plays differently, and one that was overtaken is dropped", async () => {
  const { service, maps, id } = withDraft();
  service.mapmaker.playtest = async () => REPORT;
  await granted(maps.playtest(ADA, id));
  expect(granted(maps.edit(ADA, id, [{ details: { name: "Renamed" } }])).playtest).toEqual(REPORT);
  const running = granted(maps.playtest(ADA, id));
  granted(maps.edit(ADA, id, [{ ground: { "5,5": "m" } }]));
  expect((await running).playtest).toBe(null);
});

test("playtests are limited for each person and server", async () => {
  const { service, maps, id } = withDraft();
  const waiting = [];
  service.mapmaker.playtest = () => new Promise((resolve) => waiting.push(resolve));
  const others = OTHERS.slice(0, 3).map((who) => [who, granted(maps.begin(who, { map: HERS })).id]);
  const answers = [[ADA, id], [ADA, id], ...others].map((asked) => maps.playtest(...asked));
  expect(answers.map(codeOf)).toEqual(["ok", "quota.running", "ok", "ok", "quota.busy"]);
  for (const resolve of waiting) resolve(REPORT);
  await Promise.all(answers.map(({ value }) => value));

  service.mapmaker.playtest = async () => REPORT;
  for (const _ of range(29)) await granted(maps.playtest(ADA, id));
  expect(maps.playtest(ADA, id).refusal).toEqual({ code: "quota.spent", at: service.now + HOUR });
  service.now += HOUR;
  await granted(maps.playtest(ADA, id));
});

test("a server's cards go to whatever begins afterwards, and to nothing that has begun", async () => {
  const service = new Service();
  const { games, leagues } = service;
  const isOwn = (id) => service.store.states.load(service.store.matches.get(id)).current.hands[0][0].points === 9;
  const running = await service.begin([ADA, CY]);
  const cup = await service.tournament(OTHERS, { tableSize: 2, rounds: 2 });
  granted(games.private.challenge(ADA));
  const league = granted(leagues.create(ORGANISER, service.venue(), { name: "League", tableSize: 2, games: 1 }));
  for (const who of OTHERS) granted(leagues.join(who, league));
  granted(games.maps.upload(ORGANISER, { ...HERS, deck: box.deck }));
  useCards(service, { deck: OWN_CARDS });

  for (const table of service.tables(cup)) await service.finish(table, service.seats(table)[0]);
  await service.finish(running, ADA);
  const kept = [
    running,
    service.tables(cup)[0],
    granted(games.private.attemptChallenge(ADA)).id,
    granted(games.private.learn(ADA)).id,
  ];
  kept.push(await service.begin([ADA, CY], { map: "hers" }));
  expect(kept.map(isOwn)).toEqual([false, false, false, false, false]);

  granted(leagues.start(ORGANISER, league));
  const rematch = granted(games.lobby.rematch(ADA, service.venue(), running)).game.id;
  granted(games.lobby.join(CY, rematch));
  granted(games.lobby.start(ADA, rematch));
  await service.settle();
  const season = service.tables(granted(leagues.division(WATCHER, league, 1, 1)).tournament.id)[0];
  const fresh = [rematch, season, granted(games.private.playAtOnce(CY, "easy")).id];
  fresh.push(service.tables(await service.tournament(OTHERS, { tableSize: 2 }))[0]);
  service.now += 7 * DAY;
  fresh.push(granted(games.private.attemptChallenge(CY)).id);
  expect(fresh.map(isOwn)).toEqual([true, true, true, true, true]);
  await service.finish(rematch, ADA);
  expect(codeOf(games.lobby.rematch(ADA, service.venue(), rematch))).toBe("ok");
});

test("a map's own tiles win over the server's, and too few give way to the standard mix", () => {
  const service = new Service();
  const tiles = { black: 6, grey: 6, white: 6, orange: 6, purple: 6 };
  useCards(service, { tiles });
  granted(service.games.maps.upload(ORGANISER, { ...HERS, aliases: {}, cities: { H3: "Kiel", G5: "Hamburg" } }));
  const lobbies = ["hers", "ireland", "germany"].map((map) =>
    granted(service.games.lobby.newGame(ADA, service.venue(), { map })),
  );
  expect(lobbies.map(({ map, terms }) => [map.tiles?.purple, terms.tooFewTiles])).toEqual([
    [6, undefined],
    [3, undefined],
    [undefined, true],
  ]);
});
