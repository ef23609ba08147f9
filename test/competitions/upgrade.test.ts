import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/store/database.ts";
import { granted, ORGANISER, person, Service, WATCHER } from "../support/service.ts";
import { tempFolder } from "../support/table.ts";

// Version 0.2 wrote this database through its own doors: a league between two seasons, two finished tournaments and a
// running one. The JSON holds what that version read from it.
const FIXTURE = "competitions/version-0.2";
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const saved = JSON.parse(fixture(`${FIXTURE}.json`).toString());

/** `before` gets the database as the release left it. */
function upgrade(name, before = (_old) => {}) {
  const path = join(tempFolder(), "games.db");
  writeFileSync(path, gunzipSync(fixture(`${name}.db.gz`)));
  const old = new Sqlite(path);
  before(old);
  old.close();
  const service = new Service(1, openDatabase(path));
  onTestFinished(() => void service.database.close());
  service.now = saved.now;
  return service;
}

const champions = (service, id) =>
  service.standings(id).flatMap(({ entrant }) => (entrant.champion ? [entrant.userId] : []));

test("standings, titles, drops, promotions and members read as version 0.2 read them", () => {
  const service = upgrade(FIXTURE);
  for (const { id, rows } of saved.read.tournaments) {
    expect(
      service.standings(id).map(({ place, points, entrant: it }) => [it.id, place, points, it.dropped, it.champion]),
    ).toEqual(rows);
  }
  const [{ id, members, fates }] = saved.read.leagues;
  expect([service.divisions(id).map(({ standings }) => standings.map(({ fate }) => fate))]).toEqual(fates);
  expect(granted(service.leagues.league(WATCHER, id))).toMatchObject({
    members,
    rules: { houseRules: ["fair-start"] },
  });
  const houseRules = ({ id: it }) => granted(service.tournaments.tournament(WATCHER, it)).rules.houseRules;
  expect([saved.plain, saved.resigned].map(houseRules)).toEqual([[], ["fair-start"]]);
});

test("new corrections carry through what version 0.2 stored, and its own can be taken back", () => {
  const service = upgrade(FIXTURE);
  const { tournaments, leagues } = service;
  const { struckOff, resigned, corrected } = saved;
  const isMember = () => granted(leagues.league(person(struckOff.userId), struckOff.leagueId)).joined;
  expect(isMember()).toBe(false);
  granted(leagues.correct(ORGANISER, struckOff.leagueId, { userId: struckOff.userId, place: 1 }));
  expect(isMember()).toBe(true);

  const lift = (userId) => granted(tournaments.correct(ORGANISER, resigned.id, { userId, place: 1 })).entrant.dropped;
  expect([resigned.userId, resigned.removed].map(lift)).toEqual([false, true]);

  const [old] = granted(tournaments.interventions(ORGANISER, corrected.id)).corrections;
  granted(tournaments.takeBack(ORGANISER, corrected.id, old.id));
  expect(champions(service, corrected.id)).toEqual([corrected.before]);
});

test.each(["schema-3", "schema-7", "schema-11"])(
  "a title that %s stored holds against the results, except while a new correction stands",
  (release) => {
    let loser;
    const service = upgrade(`releases/${release}`, (old) => {
      const { entrants, outcome } = old.prepare("SELECT * FROM tournamentTables WHERE outcome IS NOT NULL").get();
      const id = JSON.parse(entrants)[JSON.parse(outcome).findIndex(({ place }) => place === 3)];
      old.exec("UPDATE tournaments SET status = 'over' WHERE id = 1");
      loser = old
        .prepare("UPDATE entrants SET champion = 1, dropped = 1 WHERE id = ? RETURNING userId")
        .pluck()
        .get(id);
    });
    const organiser = { ...ORGANISER, guildId: service.store.tournaments.get(1).guildId };
    const holders = () => granted(service.tournaments.titles(organiser)).map(({ userId }) => userId);
    const [first] = granted(service.tournaments.standings(organiser, 1));
    expect([first.entrant, holders()]).toMatchObject([{ userId: loser, champion: true, dropped: true }, [loser]]);

    const { id } = granted(service.tournaments.correct(organiser, 1, { userId: loser, place: 2 }));
    expect(holders()).not.toContain(loser);
    granted(service.tournaments.takeBack(organiser, 1, id));
    expect(holders()).toEqual([loser]);
  },
);
