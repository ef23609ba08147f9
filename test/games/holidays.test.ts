import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { DAY, HOUR, MINUTE } from "../../src/util/durations.ts";
import { codeOf, granted, people, person, Service } from "../support/service.ts";

async function scene(options = { rated: true }) {
  const service = new Service();
  const id = await service.begin(people(2), options);
  const [mover, rival] = service.seats(id);
  const leave = (days, actor = mover) => service.games.clocks.goAway(actor, service.now + days * DAY);
  return { service, id, mover, rival, leave };
}

const reminders = ({ sent }) => sent.filter(({ kind }) => kind === "reminder").length;

test("a holiday stops the clock and the reminders, through a restart, and leaves the time that was left", async () => {
  const { service, id, rival, leave } = await scene();
  await service.pass(6 * HOUR);
  const { until } = granted(leave(10));
  expect(service.game(id)).toMatchObject({
    deadline: until + 42 * HOUR,
    players: [{ awayUntil: until }, { awayUntil: null }],
  });
  await service.restart(3 * DAY);
  await service.pass(7 * DAY - MINUTE);
  expect([reminders(service), service.game(id).deadline, service.news("news.away").length]).toEqual([
    0,
    until + 42 * HOUR,
    1,
  ]);
  expect(service.games.clocks.nudge(rival, id).refusal).toEqual({ code: "nudge.away", at: until });
  await service.pass(42 * HOUR + MINUTE);
  expect([reminders(service) > 0, service.news("news.timed-out").length]).toEqual([true, 1]);
});

test("a move by hand ends it in every game and returns the rest; a plan and a refused move do not", async () => {
  const { service, id, mover, rival, leave } = await scene();
  const other = await service.begin([mover, rival]);
  if (service.game(other).waitsFor !== mover.userId) await service.turn(other);
  granted(leave(20));
  granted(leave(5, rival));
  granted(
    service.games.plans.savePlan(
      rival,
      { id },
      range(2).map(() => ({ order: { seat: 1, do: "money" } })),
    ),
  );
  await service.pass(2 * DAY + HOUR);
  expect(codeOf(service.games.play.act(mover, { id }, { order: { seat: 0, do: "skip" } }))).toBe("illegal-move");
  expect(granted(service.games.clocks.holiday(mover)).daysLeft).toBe(10);

  await service.turn(id);
  expect(granted(service.games.clocks.holiday(mover))).toMatchObject({ until: null, daysLeft: 27 });
  expect([service.game(other).deadline, service.game(id).turn]).toEqual([service.now + 2 * DAY, 2]);
  expect(granted(service.games.clocks.holiday(rival)).until).not.toBeNull();
});

test("there are 30 whole days in any year", async () => {
  const { service, leave } = await scene();
  expect([leave(-1), leave(30.01)].map(codeOf)).toEqual(["away.past", "away.too-long"]);
  expect([leave(0.1), leave(24.5)].map((it) => granted(it).daysLeft)).toEqual([29, 5]);
  await service.pass(300 * DAY);
  expect([leave(6).refusal, codeOf(leave(5))]).toEqual([{ code: "away.too-long", days: 6, limit: 5 }, "ok"]);
  await service.pass(66 * DAY);
  expect([leave(26), leave(25)].map(codeOf)).toEqual(["away.too-long", "ok"]);
});

test("idle expiry waits for exactly the holiday", async () => {
  const { service, id, leave } = await scene({ clock: null });
  await service.pass(33 * DAY);
  granted(leave(20));
  await service.pass(24 * DAY - MINUTE);
  expect(service.game(id).status).toBe("playing");
  await service.pass(MINUTE);
  expect(service.game(id).status).toBe("cancelled");
});

test("short clocks, a share of a round and overtime run on, and the answer says where", async () => {
  const service = new Service();
  const field = people(4);
  const [table] = service.tables(await service.tournament(field, { roundTime: 8 * DAY, clock: 14 * DAY }));
  const [mover] = service.seats(table);
  const live = await service.begin([mover, person("2000")], { clock: 2 * HOUR });
  const { deadline } = service.game(live);
  const { clocks, shares } = granted(service.games.clocks.goAway(mover, service.now + 20 * DAY));
  expect([clocks, shares, service.game(live).deadline]).toMatchObject([[{ id: live }], [{ id: table }], deadline]);
  await service.pass(8 * DAY);
  expect(service.game(table)).toMatchObject({
    deadline: service.now + 4 * HOUR,
    players: [{ forfeit: "overdrawn" }, {}, {}, {}],
  });
});

test.each([8, 12])(
  "a holiday and its deadline are unchanged by a system clock that was %i days ahead",
  async (days) => {
    const service = new Service();
    const id = await service.begin(people(2), { clock: DAY });
    const [mover] = service.seats(id);
    const { until } = granted(service.games.clocks.goAway(mover, service.now + 10 * DAY));
    await service.pass(HOUR);
    const { deadline } = service.game(id);
    await service.restart(days * DAY);
    await service.restart(-days * DAY);
    expect([granted(service.games.clocks.holiday(mover)).until, service.game(id).deadline]).toEqual([until, deadline]);
  },
);

test("a slip costs no day, and several holidays within one day cost that day once", () => {
  const service = new Service();
  const [traveller] = people(1);
  const awayFor = (duration) => {
    granted(service.games.clocks.goAway(traveller, service.now + 5 * DAY));
    service.now += duration;
    granted(service.games.clocks.comeBack(traveller));
    return granted(service.games.clocks.holiday(traveller)).daysLeft;
  };
  expect([10_000, 10_000, 10_000, 20 * HOUR, 5 * HOUR].map(awayFor)).toEqual([30, 29, 29, 29, 28]);
});
