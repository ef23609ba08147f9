import { describe, expect, test } from "vitest";
import { DAY } from "../../src/util/durations.ts";
import { cup, finishAll, gameOf, league, resign, titles } from "../support/competitions.ts";
import { codeOf, granted, ORGANISER, people, person, WATCHER } from "../support/service.ts";

async function lift(service, door, id, { userId }, more = {}) {
  const correction = granted(door.correct(ORGANISER, id, { userId, place: 1, ...more }));
  await service.settle();
  return correction;
}

async function takeBack(service, { tournament, id }) {
  const answer = service.tournaments.takeBack(ORGANISER, tournament.id, id);
  await service.settle();
  return codeOf(answer);
}

const pingsOf = (service, code) => service.news(code).flatMap(({ ping }) => ping);

describe("which table is corrected", () => {
  test("in a thread it is that thread's, unless a round is named", async () => {
    const { service, id } = await cup({ tableSize: 4, rounds: 1, final: true });
    const { channelId } = service.game(service.tables(id)[0]);
    await finishAll(service);
    await finishAll(service);
    const [champion, , , last] = people(4);
    const roundOf = async (more) => (await lift(service, service.tournaments, id, last, more)).table.round;
    expect([await roundOf({ channelId }), titles(service, champion)]).toEqual([1, 1]);
    expect([await roundOf({ channelId, round: 2 }), titles(service, last)]).toEqual([2, 1]);
    expect(codeOf(service.tournaments.correct(ORGANISER, id, { userId: last.userId, place: 1 }))).toBe(
      "correction.no-change",
    );
    expect(await roundOf({ place: 2 })).toBe(2);
  });

  test("a thread whose table is unfinished, or not the player's, is refused rather than passed over", async () => {
    const { service, id } = await cup();
    await finishAll(service);
    const [table, other] = service.tables(id);
    const { channelId } = service.game(table);
    const correct = ([{ userId }]) =>
      codeOf(service.tournaments.correct(ORGANISER, id, { userId, place: 1, channelId }));
    expect([table, other].map((it) => correct(service.seats(it)))).toEqual([
      "correction.unfinished",
      "correction.not-here",
    ]);
  });

  test("in a league a thread names its season too", async () => {
    const [first, second] = people(2);
    const { service, id, nextSeason } = await league(people(4), { games: 2 });
    const { channelId } = service.game(gameOf(service, first));
    await finishAll(service);
    expect(codeOf(service.leagues.correct(ORGANISER, id, { userId: second.userId, place: 1 }))).toBe(
      "league.which-table",
    );
    await nextSeason();
    expect((await lift(service, service.leagues, id, second, { channelId })).tournament.division.season).toBe(1);
  });
});

describe("a lifted forfeit", () => {
  test("has its player paired again in a Swiss, and out again if it is taken back in time", async () => {
    const { service, id, entry } = await cup();
    const [quitter] = service.seats(service.tables(id)[0]);
    await resign(service, quitter, gameOf(service, quitter));
    const mistake = await lift(service, service.tournaments, id, quitter);
    expect([entry(quitter).dropped, pingsOf(service, "tournament.back")]).toEqual([false, [quitter.userId]]);
    await takeBack(service, mistake);
    expect([entry(quitter).dropped, pingsOf(service, "tournament.dropped")]).toEqual([true, [quitter.userId]]);

    const again = await lift(service, service.tournaments, id, quitter);
    await finishAll(service);
    await takeBack(service, again);
    expect(entry(quitter).dropped).toBe(false);
    expect(service.tables(id).flatMap((it) => service.seats(it))).toContainEqual(quitter);
  });

  test.each([
    ["left", ({ tournaments }, id, who) => tournaments.leave(who, id)],
    ["was removed", ({ tournaments }, id, who) => tournaments.drop(ORGANISER, id, who.userId)],
  ])("does not bring back someone who %s", async (_, go) => {
    const { service, id } = await cup();
    const [who] = people(1);
    granted(go(service, id, who));
    await service.settle();
    expect((await lift(service, service.tournaments, id, who)).entrant.dropped).toBe(true);
  });

  test("makes an ordinary winner of a finalist", async () => {
    const { service, id, entry } = await cup({ tableSize: 4, rounds: 1, final: true });
    await finishAll(service);
    const quitter = people(4)[3];
    await resign(service, quitter, gameOf(service, quitter));
    await finishAll(service);
    await lift(service, service.tournaments, id, quitter);
    expect(entry(quitter)).toMatchObject({ champion: true, dropped: false });
  });

  test("cannot be put back once its player has gone on in a knockout", async () => {
    const { service, id } = await cup({ format: "knockout" });
    const [quitter] = people(1);
    await resign(service, quitter, gameOf(service, quitter));
    const correction = await lift(service, service.tournaments, id, quitter);
    await finishAll(service);
    expect([await takeBack(service, correction), service.stats(quitter).wins]).toEqual(["tournament.moved-on", 1]);
  });

  test("between two seasons decides who plays in the next", async () => {
    const members = people(8);
    const { service, id, row, nextSeason } = await league(members);
    const [kept, lost] = members.slice(6);
    for (const who of [kept, lost]) await resign(service, who, gameOf(service, who));
    await finishAll(service);
    await lift(service, service.leagues, id, kept);
    await takeBack(service, await lift(service, service.leagues, id, lost));
    expect(pingsOf(service, "league.struck-off").at(-1)).toBe(lost.userId);
    expect([row(kept).fate, row(lost).exit, granted(service.leagues.league(WATCHER, id)).members]).toEqual([
      "stays",
      "forfeits",
      7,
    ]);
    await nextSeason();
    await lift(service, service.leagues, id, lost, { season: 1 });
    expect([row(kept).division, row(lost), granted(service.leagues.league(lost, id)).joined]).toEqual([
      1,
      undefined,
      false,
    ]);
  });

  test("wakes a league that was one member short", async () => {
    const [quitter] = people(1);
    const { service, id } = await league(people(4));
    await resign(service, quitter, gameOf(service, quitter));
    await finishAll(service);
    await service.pass(43 * DAY);
    expect(service.leagues.start(ORGANISER, id).refusal).toEqual({ code: "league.too-few", least: 4, members: 3 });
    await lift(service, service.leagues, id, quitter);
    await service.pass(DAY);
    expect(granted(service.leagues.league(WATCHER, id)).season).toBe(2);
  });
});

describe("taking a correction back", () => {
  test("restores standings, titles, stats and ratings, latest first and only once", async () => {
    const { service, id } = await cup({ tableSize: 4, rounds: 1 });
    const everyone = people(4);
    await resign(service, everyone[3], gameOf(service, everyone[3]));
    await finishAll(service);
    const story = () => [service.standings(id), everyone.map((it) => [service.stats(it), titles(service, it)])];
    const before = story();
    const first = await lift(service, service.tournaments, id, everyone[3]);
    const second = await lift(service, service.tournaments, id, everyone[1], { shared: true });
    expect(story()).not.toEqual(before);
    expect(codeOf(service.tournaments.takeBack(person("7"), id, second.id))).toBe("tournament.organisers-only");
    const answers = [];
    for (const correction of [first, second, second, first]) answers.push(await takeBack(service, correction));
    expect([answers, story()]).toEqual([["correction.superseded", "ok", "correction.gone", "ok"], before]);
  });

  test("works at a table that was never opened", async () => {
    const { service, id } = await cup({ roundTime: DAY });
    service.silent = true;
    await service.pass(10 * DAY);
    const before = service.standings(id);
    const correction = await lift(
      service,
      service.tournaments,
      id,
      before.find(({ entrant }) => !entrant.dropped).entrant,
    );
    expect([correction.table.gameId, correction.table.outcome.map(({ place }) => place)]).toEqual([
      null,
      expect.arrayContaining([1, 2]),
    ]);
    await takeBack(service, correction);
    expect(service.standings(id)).toEqual(before);
  });
});

test("someone who was dropped from a league by mistake has their place again, once let back in and corrected", async () => {
  const [member] = people(1);
  const { service, id, row, nextSeason } = await league(people(16), { games: 2, tableSize: 2 });
  const { mark } = granted(service.leagues.drop(ORGANISER, id, member.userId));
  await service.settle();
  granted(service.leagues.letBackIn(ORGANISER, id, mark));
  expect(row(member).exit).toBe("forfeits");
  granted(service.leagues.join(member, id));
  const tables = granted(service.tournaments.tables(WATCHER, service.divisions(id)[0].tournament.id));
  for (const { number } of tables.filter(({ entrants }) => entrants.some((it) => it.userId === member.userId)))
    await lift(service, service.leagues, id, member, { table: number });
  await finishAll(service);
  const { exit, division } = row(member);
  await nextSeason();
  expect([exit, row(member).division]).toEqual([undefined, division]);
});

test("someone who leaves after a forfeit stays out when it is lifted", async () => {
  const [leaver] = people(1);
  const { service, id, entry } = await cup({ rounds: 3, tableSize: 2 }, people(6));
  await resign(service, leaver, gameOf(service, leaver));
  granted(service.tournaments.leave(leaver, id));
  await lift(service, service.tournaments, id, leaver);
  expect(entry(leaver).dropped).toBe(true);
});
