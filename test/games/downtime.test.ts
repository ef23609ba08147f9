import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { forgiveDowntime } from "../../src/games/index.ts";
import { DAY, HOUR } from "../../src/util/durations.ts";
import { person, Service } from "../support/service.ts";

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
