import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { forgiveDowntime } from "../../src/games/index.ts";
import { DAY, HOUR } from "../../src/util/durations.ts";
import { GUILD, granted, person, Service } from "../support/service.ts";

test("downtime is given back in batches, and a game that is touched or restarted meanwhile gets it once", async () => {
  const service = new Service();
  const ids = [];
  for (const n of range(50)) ids.push(await service.begin([person(`1${n}`), person(`2${n}`)]));
  await service.pass(HOUR);
  const left = () => new Set(ids.map((id) => service.game(id).deadline - service.now));
  service.store.alarms.beat(service.now);
  for (const _ of range(2)) {
    service.now += 7 * DAY;
    forgiveDowntime(service.world);
  }
  expect(left().size).toBeGreaterThan(1);
  const last = ids.pop();
  await service.turn(last);
  expect([left(), service.news("news.timed-out")]).toEqual([new Set([47 * HOUR]), []]);
  expect(service.store.matches.get(last).players[0].timeUsed).toBe(HOUR);
});

test("a large server's games are set aside, taken up and deleted in batches, also if the bot is back halfway", async () => {
  const service = new Service();
  const { platform, store } = service;
  platform.serverPresent(GUILD, "en-US");
  for (const n of range(25)) await service.begin([person(`1${n}`), person(`2${n}`)]);
  const statuses = () => new Set(store.matches.openOnServer(GUILD).map(({ status }) => status));
  platform.serverRemoved(GUILD);
  expect(statuses()).toEqual(new Set(["paused", "playing"]));
  platform.serverPresent(GUILD, "en-US");
  await service.settle();
  expect(statuses()).toEqual(new Set(["playing"]));
  platform.serverRemoved(GUILD);
  await service.restart();
  expect(statuses()).toEqual(new Set(["paused"]));
  await service.pass(31 * DAY);
  expect([statuses(), store.erasure.knownServers(), service.errors]).toEqual([new Set(), [], []]);
});

test("a long career is erased in batches, also across a restart, and a game begun meanwhile is left alone", async () => {
  const service = new Service();
  const [keen, rival] = [person("11"), person("22")];
  for (const _ of range(105)) granted(service.games.seats.resign(rival, await service.begin([keen, rival])));
  const ids = () => granted(service.games.people.personalData(keen)).games.map(({ id }) => id);
  granted(service.games.people.erasePerson(keen));
  expect(ids()).toHaveLength(5);
  const { id } = granted(service.games.lobby.newGame(keen, service.venue(), {}));
  await service.restart();
  const hosted = service.database.prepare("SELECT id FROM matches WHERE hostId = ?").pluck().all(keen.userId);
  expect([ids(), hosted, service.store.alarms.get("erase", keen.userId)]).toEqual([[id], [id], undefined]);
});
