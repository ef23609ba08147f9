import { describe, expect, test } from "vitest";
import { cup, finishAll, gameOf, league, resign } from "../support/competitions.ts";
import { codeOf, granted, ORGANISER, people, person, Service, WATCHER } from "../support/service.ts";

const everyone = people(6);
const [other, , , , , outcast] = everyone;

function signUp(options = {}) {
  const service = new Service();
  const id = granted(service.tournaments.create(ORGANISER, service.venue(), { name: "Cup", ...options }));
  for (const who of everyone) granted(service.tournaments.enter(who, id));
  return { service, id };
}

function checkIn() {
  const made = signUp({ checkIn: true });
  granted(made.service.tournaments.start(ORGANISER, made.id));
  return made;
}

const enter = (service, id) => service.tournaments.enter(outcast, id);
const replace = (service, id) => service.tournaments.replace(ORGANISER, id, other.userId, outcast);
const join = (service, id) => service.leagues.join(outcast, id);

describe.each([
  ["signing up", "tournaments", signUp, enter, "removal.own"],
  ["checking in", "tournaments", checkIn, enter, "removal.own"],
  ["replacing an entrant", "tournaments", signUp, replace, "removal.theirs"],
  ["joining a league", "leagues", () => league(everyone), join, "removal.own"],
])("%s", (_, door, open, comeIn, refusal) => {
  test("is refused to someone who was removed, also after erasing their data, until they are let back in", async () => {
    const { service, id } = await open();
    const { mark } = granted(service[door].drop(ORGANISER, id, outcast.userId));
    expect(codeOf(comeIn(service, id))).toBe(refusal);
    granted(service.games.people.erasePerson(outcast));
    expect(codeOf(comeIn(service, id))).toBe(refusal);
    expect(granted(service[door].interventions(ORGANISER, id)).removals).toEqual([
      { competitionId: id, mark, userId: null, name: "" },
    ]);
    const answers = [other, ORGANISER, ORGANISER].map((who) => codeOf(service[door].letBackIn(who, id, mark)));
    expect([answers, codeOf(comeIn(service, id))]).toEqual([
      ["tournament.organisers-only", "ok", "removal.lifted"],
      "ok",
    ]);
  });
});

test("whoever left a sign-up may come back, whoever has blocked them", () => {
  const { service, id } = signUp();
  granted(service.games.people.block(other, outcast));
  granted(service.tournaments.leave(outcast, id));
  expect(codeOf(enter(service, id))).toBe("ok");
});

test.each([
  ["the button", (service, id, { mark }) => service.tournaments.letBackIn(ORGANISER, id, mark)],
  ["adding them", (service, id) => service.tournaments.add(ORGANISER, id, outcast)],
])("%s puts a removed entrant back into a running tournament", async (_, letIn) => {
  const { service, id, entry } = await cup({}, everyone);
  granted(letIn(service, id, granted(service.tournaments.drop(ORGANISER, id, outcast.userId))));
  expect([entry(outcast).dropped, granted(service.tournaments.canUndo(ORGANISER, id))]).toEqual([false, false]);
});

test("removals end with their competition", async () => {
  const { service, id } = await cup({ rounds: 1 }, everyone);
  granted(service.tournaments.drop(ORGANISER, id, outcast.userId));
  await finishAll(service);
  expect(granted(service.tournaments.interventions(ORGANISER, id)).removals).toEqual([]);
});

test("the replacement of someone who was dropped at their table is told that the seat is lost", async () => {
  const { service, id, entry } = await cup({ tableSize: 3 }, everyone);
  granted(service.tournaments.drop(ORGANISER, id, outcast.userId));
  const lost = [
    [outcast, "7"],
    [other, "8"],
  ].map(([old, userId]) => granted(service.tournaments.replace(ORGANISER, id, old.userId, person(userId))));
  await service.settle();
  expect([lost, service.news("tournament.replaced").map(({ news }) => news.seatLost)]).toEqual([
    [true, false],
    [true, false],
  ]);
  expect(entry(person("7")).dropped).toBe(false);
});

describe("a new season", () => {
  test("seats no removed member, and does seat one who was let back in and joined", async () => {
    const { service, id, row, nextSeason } = await league(people(8));
    const [{ mark }] = [outcast, other].map(({ userId }) => granted(service.leagues.drop(ORGANISER, id, userId)));
    granted(service.leagues.letBackIn(ORGANISER, id, mark));
    granted(join(service, id));
    await finishAll(service);
    await nextSeason();
    expect([row(outcast).division, row(other), service.news("league.struck-off")]).toEqual([1, undefined, []]);
  });

  test("seats someone who was struck off and joined again", async () => {
    const { service, id, row, nextSeason } = await league(everyone);
    await resign(service, outcast, gameOf(service, outcast));
    await finishAll(service);
    granted(join(service, id));
    await nextSeason();
    expect(row(outcast).division).toBe(1);
  });
});

test("a division's table says truly why each member is out", async () => {
  const members = people(8);
  const [left, removed, erased, forfeited, wavering, gone, leftLater] = members;
  const { service, id, row } = await league(members);
  const { id: entryId, tournamentId } = row(erased).entrant;
  for (const who of [left, wavering]) granted(service.leagues.leave(who, id));
  granted(service.leagues.join(wavering, id));
  granted(service.leagues.drop(ORGANISER, id, removed.userId));
  granted(service.games.people.erasePerson(erased));
  service.platform.memberLeft(tournamentId, gone.userId);
  await service.settle();
  await resign(service, forfeited, gameOf(service, forfeited));
  await finishAll(service);
  granted(service.leagues.leave(leftLater, id));
  expect([left, removed, forfeited, wavering, gone, leftLater].map((it) => row(it).exit)).toEqual([
    "left",
    "removed",
    "forfeits",
    undefined,
    "left",
    "left",
  ]);
  expect(service.divisions(id)[0].standings.find(({ entrant }) => entrant.id === entryId).exit).toBe("erased");
  expect(service.news("league.struck-off")).toMatchObject([{ ping: [forfeited.userId] }]);
  expect(granted(service.leagues.league(WATCHER, id)).members).toBe(2);
});

test("a replacement gets the seat, whoever at the table has blocked them", async () => {
  const { service, id } = await cup();
  const [table] = service.tables(id);
  const [stayer, replaced] = service.seats(table);
  granted(service.games.people.block(stayer, outcast));
  granted(service.tournaments.replace(ORGANISER, id, replaced.userId, outcast));
  expect(service.seats(table)).toEqual([stayer, outcast]);
});
