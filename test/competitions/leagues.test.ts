import fc from "fast-check";
import { expect, test } from "vitest";
import { divisionSizes, threadsFor } from "../../src/competitions/leagues/ladder.ts";
import { scheduleFor } from "../../src/competitions/leagues/schedule.ts";
import { seatOffset, tableSizes } from "../../src/competitions/tournaments/seating.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { rulesFor } from "../../src/engine/house-rules.ts";
import { count, range, sum } from "../../src/engine/lists.ts";
import { DAY } from "../../src/util/durations.ts";
import { finishAll, league, titles } from "../support/competitions.ts";
import { codeOf, GUILD, granted, ORGANISER, people, person, Service, WATCHER } from "../support/service.ts";

const spread = (numbers) => Math.max(...numbers) - Math.min(...numbers);

function measure(members, games, size) {
  const tables = scheduleFor(members, games, size);
  const own = range(members).map((member) => tables.filter((table) => table.includes(member)));
  const meetings = own.flatMap((sat, member) =>
    range(member).map((other) => count(sat, (table) => table.includes(other))),
  );
  const balance = own.map((sat, member) =>
    Math.abs(sum(sat, (table) => seatOffset(table.indexOf(member), table.length))),
  );
  return { tables, games: new Set(own.map(({ length }) => length)), meetings, balance };
}

test.each([2, 3, 4])("at tables of %i, everyone gets their games, with opponents and seats shared out", (size) => {
  for (const members of [4, 5, 7, 8, 9, 11]) {
    for (const games of [1, 3, 4, 8]) {
      const found = measure(members, games, size);
      expect(found.games).toEqual(new Set([games]));
      expect(
        found.tables.every(
          (table) => table.length >= 2 && table.length <= Math.max(3, size) && new Set(table).size === table.length,
        ),
      ).toBe(true);
      expect(spread(found.meetings)).toBeLessThanOrEqual(2);
      expect(Math.max(...found.balance)).toBeLessThan(1.7);
    }
  }
});

test("in the usual division everyone meets everyone, and has each seat once", () => {
  const { tables, meetings } = measure(8, 4, 4);
  expect(Math.min(...meetings)).toBeGreaterThan(0);
  expect(range(4).map((seat) => new Set(tables.map((table) => table[seat])).size)).toEqual([8, 8, 8, 8]);
});

test("any number of members makes divisions of 4 to 11, within the threads that were reckoned", () => {
  const seasons = fc.tuple(
    fc.integer({ min: 4, max: 500 }),
    fc.nat(100),
    fc.nat(60),
    fc.integer({ min: 1, max: 8 }),
    fc.integer({ min: 2, max: 4 }),
  );
  fc.assert(
    fc.property(seasons, ([first, leaving, joining, games, size]) => {
      const dice = seededDice(first);
      const before = divisionSizes(range(first).map(() => Infinity)).flatMap((members, n) =>
        range(members).map(() => n),
      );
      const earned = [...before.filter(() => dice(100) >= leaving), ...range(joining + 4).map(() => Infinity)];
      const sizes = divisionSizes(earned);
      expect([sum(sizes, Number), sizes.every((members) => members >= 4 && members <= 11)]).toEqual([
        earned.length,
        true,
      ]);
      expect(sum(sizes, (members) => tableSizes(members * games, size).length)).toBeLessThanOrEqual(
        threadsFor(earned.length, games, size),
      );
      const placed = sizes.flatMap((members, n) => range(members).map(() => n));
      expect(placed.every((division, n) => division <= earned[n] || division === sizes.length - 1)).toBe(true);
    }),
  );
});

async function newLeague(service, members, options = {}) {
  const id = granted(
    service.leagues.create(ORGANISER, service.venue(), { name: "Premier", maps: ["ireland"], ...options }),
  );
  for (const member of members) granted(service.leagues.join(member, id));
  await service.pass(7 * DAY);
  return id;
}

const divisionsOf = (service, id, season?) =>
  service.divisions(id, season).map(({ standings }) => standings.map(({ entrant }) => Number(entrant.userId) - 1000));

test("seasons follow one another with a champion, promotion, relegation, leavers and newcomers", async () => {
  const service = new Service();
  const { leagues, games } = service;
  const everyone = people(18);
  for (const [n, { guildId, userId, name }] of everyone.slice(0, 16).entries()) {
    service.store.ratings.save({ guildId, userId, name, rating: 2000 - n, mu: 25, sigma: 1, games: 1 });
  }
  const id = await newLeague(service, everyone.slice(0, 16), { games: 2 });
  const open = service.store.matches.openOnServer(GUILD);
  expect([open.length, open[0].rules.headStart, granted(service.tournaments.list(WATCHER))]).toEqual([
    8,
    rulesFor("standard", 4, ["fair-start"]).headStart,
    [],
  ]);
  const quitter = everyone[15];
  granted(games.seats.resign(quitter, granted(games.looking.agenda(quitter)).games[0].id));
  expect(granted(games.looking.agenda(quitter)).games).toHaveLength(1);
  for (const newcomer of everyone.slice(16)) granted(leagues.join(newcomer, id));
  await finishAll(service);

  const [top, lower] = divisionsOf(service, id);
  expect([top.toSorted((a, b) => a - b), service.news("league.struck-off")]).toMatchObject([
    [1, 2, 3, 4, 5, 6, 7, 8],
    [{ ping: [quitter.userId] }],
  ]);
  expect([top[0], lower[0]].map((n) => titles(service, everyone[n - 1]))).toEqual([1, 0]);
  expect(service.sent.filter(({ kind }) => kind === "season-over")).toHaveLength(1);
  granted(leagues.leave(everyone[lower[4] - 1], id));
  await service.restart(DAY);
  await service.pass(40 * DAY);
  expect(granted(leagues.league(WATCHER, id))).toMatchObject({ season: 1, status: "waiting" });
  await service.pass(DAY);
  const stayers = lower.slice(2).filter((n) => n !== 16 && n !== lower[4]);
  expect(divisionsOf(service, id).map((division) => new Set(division))).toEqual([
    new Set([...top.slice(0, 6), ...lower.slice(0, 2)]),
    new Set([...top.slice(6), ...stayers, 17, 18]),
  ]);
});

test("a correction moves the title, and an abandoned league waits for four members and goes on", async () => {
  const service = new Service();
  const { leagues } = service;
  const members = people(4);
  const id = await newLeague(service, members, { games: 1 });
  await finishAll(service);
  const [champion, second] = members;
  expect(codeOf(leagues.correct(second, id, { userId: second.userId, place: 1 }))).toBe("tournament.organisers-only");
  granted(leagues.correct(ORGANISER, id, { userId: second.userId, place: 1 }));
  await service.settle();
  expect([champion, second].map((it) => [titles(service, it), service.stats(it).wins])).toEqual([
    [0, 0],
    [1, 1],
  ]);
  const [{ tournament }] = service.divisions(id);
  expect(codeOf(service.tournaments.cancel(ORGANISER, tournament.id))).toBe("tournament.is-league");

  await service.pass(100 * DAY);
  expect([granted(leagues.league(WATCHER, id)), service.store.matches.openOnServer(GUILD)]).toMatchObject([
    { season: 2, startsAt: null },
    [],
  ]);
  for (const member of members) leagues.join(member, id);
  await service.pass(DAY);
  granted(leagues.end(ORGANISER, id));
  expect([granted(leagues.league(WATCHER, id)), codeOf(leagues.join(person("2000"), id))]).toMatchObject([
    { season: 3, status: "closing" },
    "league.has-ended",
  ]);
  await finishAll(service);
  expect(granted(leagues.league(WATCHER, id)).status).toBe("ended");
});

test("500 members get 500 tables, and a set-up that could need more is refused", async () => {
  const service = new Service();
  const create = (options) => service.leagues.create(ORGANISER, service.venue(), { name: "Other", ...options });
  expect(create({ tableSize: 2, cap: 300 }).refusal).toEqual({
    code: "league.too-many-threads",
    threads: 600,
    limit: 500,
    members: 250,
  });
  service.silent = true;
  const id = await newLeague(service, people(500));
  const sizes = divisionsOf(service, id).map(({ length }) => length);
  expect([new Set(sizes), codeOf(service.leagues.join(person("5"), id))]).toEqual([new Set([7, 8]), "league.full"]);
  expect(service.database.prepare("SELECT count(*) FROM tournamentTables").pluck().get()).toBe(500);
});

test("a season that everyone forfeits has no champion", async () => {
  const service = new Service();
  const id = await newLeague(service, people(5));
  await service.pass(43 * DAY);
  const [{ standings }] = service.divisions(id, 1);
  expect(standings.map(({ fate, entrant }) => [fate, entrant.champion])).toEqual(range(5).map(() => ["out", false]));
});

test("when a large league's channel is deleted, its games are let go in batches, also across a restart", async () => {
  const service = new Service();
  const id = await newLeague(service, people(32));
  const games = () => service.store.matches.openOnServer(GUILD).map((it) => service.game(it.id));
  const [waiting] = games();
  service.deleteChannel(waiting.channelId);
  service.deleteChannel(granted(service.leagues.league(WATCHER, id)).channelId);
  expect(count(games(), ({ pause }) => pause === null)).toBeGreaterThan(0);
  await service.restart();
  expect(games()).toMatchObject(range(32).map(() => ({ pause: "stranded", selfGoverned: true, tournamentId: null })));
  expect([service.news("news.moved"), service.errors]).toEqual([[], []]);
});

test("those who were announced as going up do, and whoever has to make room is told", async () => {
  const members = people(17);
  const { service, id, row, nextSeason } = await league(members);
  await finishAll(service);
  const lower = members.filter((it) => row(it).division === 2);
  const promoted = lower.filter((it) => row(it).fate === "up");
  const stayers = service.divisions(id)[0].standings.filter(({ fate }) => fate === "stays");
  for (const who of lower.filter((it) => !promoted.includes(it)).slice(0, 5)) granted(service.leagues.leave(who, id));
  await nextSeason();
  expect(promoted.map((it) => row(it).division)).toEqual([1, 1]);
  expect(service.news("league.moved-down")).toMatchObject([{ ping: [stayers.at(-1).entrant.userId] }]);
});

test("when a division of 11 splits, those who drop are told why, as are those who fill a vacancy", async () => {
  const members = people(12);
  const { service, id, row, nextSeason } = await league(members.slice(0, 11));
  granted(service.leagues.join(members[11], id));
  await finishAll(service);
  await nextSeason();
  const dropped = members.slice(0, 11).flatMap((it) => (row(it).division === 2 ? [it.userId] : []));
  expect([dropped.length, service.news("league.moved-down")[0].ping.toSorted()]).toEqual([3, dropped]);

  await finishAll(service);
  granted(service.leagues.leave(members[0], id));
  await nextSeason();
  expect(service.news("league.moved-up")[0].news.userIds).toHaveLength(4);
});
