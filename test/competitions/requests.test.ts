import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/util/durations.ts";
import { cup } from "../support/competitions.ts";
import { codeOf, granted, ORGANISER, Service, WATCHER } from "../support/service.ts";

test.each([
  ["tournaments", { tableSize: 9 }, { code: "request.too-big", field: "tableSize", limit: 5 }],
  ["tournaments", { rounds: -3 }, { code: "request.too-small", field: "rounds", limit: 1 }],
  ["tournaments", { cap: 4.5 }, { code: "request.invalid", field: "cap" }],
  ["tournaments", { format: "ladder" }, { code: "request.invalid", field: "format" }],
  ["tournaments", { name: "" }, { code: "request.too-small", field: "name" }],
  ["tournaments", { houseRules: ["long"] }, { code: "request.invalid", field: "houseRules" }],
  ["tournaments", { roundTime: MINUTE }, { code: "time.out-of-range" }],
  ["tournaments", { startsAt: 99_999_999_999 * DAY }, { code: "typed.start-unclear" }],
  ["tournaments", { startsAt: Number.NaN }, { code: "request.invalid", field: "startsAt" }],
  ["leagues", { tableSize: 5 }, { code: "request.too-big", field: "tableSize", limit: 4 }],
  ["leagues", { games: 0 }, { code: "request.too-small", field: "games", limit: 1 }],
  ["leagues", { clock: 99 * DAY }, { code: "time.out-of-range" }],
  ["leagues", { seasonLength: 91 * DAY }, { code: "time.out-of-range" }],
  ["leagues", { startsAt: 0 }, { code: "typed.start-unclear" }],
  ["leagues", { maps: ["atlantis"] }, { code: "map.withdrawn" }],
])("%s with %o are refused, and nothing is stored", (door, terms, refusal) => {
  const service = new Service();
  expect(service[door].create(ORGANISER, service.venue(), { name: "Cup", ...terms }).refusal).toMatchObject(refusal);
  expect([granted(service[door].list(WATCHER)), service.store.outbox.due(service.now, 1)]).toEqual([[], []]);
});

test("a correction and an extension are checked too", async () => {
  const { service, id } = await cup();
  const { correct, extend } = service.tournaments;
  const answers = [correct(ORGANISER, id, { userId: "1001", place: 0 }), extend(ORGANISER, id, -DAY)];
  expect(answers.map(codeOf)).toEqual(["request.too-small", "time.out-of-range"]);
});
