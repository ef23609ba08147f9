import { beforeAll, describe, expect, test } from "vitest";
import { LEAGUE_REQUESTS, TOURNAMENT_REQUESTS } from "../../src/competitions/index.ts";
import { range } from "../../src/engine/lists.ts";
import { GAME_REQUESTS, Quota } from "../../src/games/index.ts";
import { RATING_REQUESTS } from "../../src/ratings/index.ts";
import { SHARING_REQUESTS } from "../../src/sharing/index.ts";
import { ROWS } from "../support/entrances/rows.ts";
import { ADA, GUS, SECRET, setScene } from "../support/entrances/scene.ts";
import { codeOf, granted, MANAGER, ORGANISER, person } from "../support/service.ts";

// Every rule on who may see, sit and ask, crossed with every request.

const DOORS = {
  ...GAME_REQUESTS,
  tournaments: TOURNAMENT_REQUESTS,
  leagues: LEAGUE_REQUESTS,
  ratings: RATING_REQUESTS,
  sharing: SHARING_REQUESTS,
};
const JUNK = [undefined, null, -3, 1.5, 99, Number.NaN, 1e18, "", "ﷺ".repeat(5000), [], [null], {}, true];

let scene;
beforeAll(async () => {
  scene = await setScene();
  const { service } = scene;
  service.think = ({ view }) => scene.money(view.seat);
  // Whatever a worker's answer would change must not outlast the rollback.
  for (const entry of Object.keys(service.mapmaker)) service.mapmaker[entry] = () => new Promise(() => {});
  service.store.sessions.save({
    hash: "session",
    ...scene.mover,
    locale: null,
    openedAt: 0,
    expiresAt: 0,
    memberAt: 0,
  });
  // A rollback does not restore what was in free pages, and the tests compare bytes.
  service.database.exec("VACUUM");
});

const query = (sql, ...values) =>
  scene.service.database
    .prepare(sql)
    .pluck()
    .get(...values);
const contents = () => scene.service.database.serialize();

/** Leaves the scene as it was. */
function briefly(work) {
  scene.service.world.quota = new Quota();
  scene.service.database.exec("BEGIN");
  try {
    return work();
  } finally {
    scene.service.database.exec("ROLLBACK");
  }
}

/** Each argument, and each field of one, replaced by each kind of junk. */
function spoilt(value, depth = 0) {
  const isData = typeof value === "object" && value !== null && depth < 4;
  const changed = (key, part) => (Array.isArray(value) ? value.with(key, part) : { ...value, [key]: part });
  const parts = isData && !value.terrain ? Object.entries(value) : [];
  return [
    ...(depth > 0 ? JUNK : []),
    ...parts.flatMap(([key, part]) => spoilt(part, depth + 1).map((it) => changed(key, it))),
  ];
}

/** Gus's seats, reservations and offers at Ada's tables, outside competitions. */
function placesBesideAda() {
  const tables =
    "SELECT id FROM matches JOIN players ON matchId = id WHERE userId = ? AND tournament IS NULL AND endedAt IS NULL";
  const offers = `SELECT count(*) FROM proposals WHERE outcome IS NULL AND matchId IN (${tables}) AND instr(awaited, ?)`;
  const seats = `SELECT count(*) FROM players WHERE matchId IN (${tables}) AND userId = ?`;
  return [offers, seats].map((sql) => query(sql, ADA.userId, GUS.userId));
}

const entries = () =>
  ["entrants", "leagueMembers"].map((table) => query(`SELECT count(*) FROM ${table} WHERE userId = ?`, GUS.userId));
const pings = () => query("SELECT count(*) FROM outbox WHERE instr(notice -> 'ping', ?)", GUS.userId);

function gains(measure, work) {
  const before = measure();
  work();
  return measure().some((after, n) => after > before[n]);
}

function rowsStored() {
  const tables = scene.service.database.prepare(
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'outbox'",
  );
  return Object.fromEntries(
    tables
      .pluck()
      .all()
      .map((name) => [name, query(`SELECT count(*) FROM ${name}`)]),
  );
}

test("every request has a row", () => {
  const names = Object.entries(DOORS).flatMap(([door, requests]) => Object.keys(requests).map((it) => `${door}.${it}`));
  expect(Object.keys(ROWS).toSorted()).toEqual(names.toSorted());
});

describe.each(Object.entries(ROWS))("%s", (path, { ask, seats = false, letsBackIn = false, limit = 2, misfits }) => {
  const [door, name] = path.split(".");
  const inCompetition = !(door in GAME_REQUESTS);
  const send = (...args) => (scene.service.games[door] ?? scene.service[door])[name](...args);
  const sendOwn = (n = 0) => send(...ask(scene, n));

  test("is granted, changes something only if it says so, and seats someone only if its row does", () => {
    briefly(() => {
      const before = contents();
      const seated = gains(inCompetition ? entries : placesBesideAda, () => granted(sendOwn()));
      expect([seated, DOORS[door][name].kind === "change" || contents().equals(before)]).toEqual([seats, true]);
    });
  });

  test("tells a moderator who cannot see the channels nothing, as if there were no such game", () => {
    const outsider = person("6000", { ...MANAGER, sees: () => false });
    const [real, madeUp] = [scene, { ...scene, ...scene.madeUp }].map((it) =>
      briefly(() => send(outsider, ...ask(it, 0).slice(1))),
    );
    expect(JSON.stringify(real)).not.toContain(SECRET);
    expect(real.refusal ?? Boolean(real.value)).toEqual(madeUp.refusal ?? Boolean(madeUp.value));
  });

  test.each([
    [ADA, GUS],
    [GUS, ADA],
  ])("keeps a block of $userId's, which a competition ignores", (blocker, blocked) => {
    briefly(() => {
      granted(scene.service.games.people.block(blocker, blocked));
      const comes = gains(inCompetition ? () => entries() : () => [...placesBesideAda(), pings()], sendOwn);
      // Ada must not learn that Gus has blocked her, so her own invitation seems to stand.
      const decoy = path === "lobby.rematch" && blocker === GUS;
      expect([comes, inCompetition ? 0 : pings()]).toEqual([(seats && inCompetition) || decoy, 0]);
    });
  });

  test("keeps out someone who was removed, unless it is the way to let them back in", () => {
    const { store, tournaments, leagues } = scene.service;
    briefly(() => {
      for (const id of [scene.lobby, scene.running, scene.offered]) store.matches.setRemoved(id, GUS.userId, true);
      granted(tournaments.enter(GUS, scene.signUp));
      granted(tournaments.drop(ORGANISER, scene.signUp, GUS.userId));
      granted(leagues.join(GUS, scene.waiting));
      granted(leagues.drop(ORGANISER, scene.waiting, GUS.userId));
      const isNewGame = ["lobby.newGame", "lobby.rematch", "finding.joinQueue"].includes(path);
      expect(gains(inCompetition ? entries : placesBesideAda, sendOwn)).toBe(letsBackIn || isNewGame);
    });
  });

  test("is checked whole, and changes nothing if it is refused", () => {
    const [asker, ...args] = ask(scene, 0);
    const tries = [...spoilt(args).map((junk) => [junk]), ...(misfits?.(scene) ?? [])];
    const before = contents();
    const faults = tries.filter(([given, code]) =>
      briefly(() => {
        const answer = send(asker, ...given);
        return (code && codeOf(answer) !== code) || (!answer.ok && !contents().equals(before));
      }),
    );
    expect(faults).toEqual([]);
  });

  test("cannot be repeated to fill the database", () => {
    briefly(() => {
      for (const n of range(limit)) sendOwn(n);
      const full = rowsStored();
      for (const n of range(3)) sendOwn(limit + n);
      expect(rowsStored()).toEqual(full);
    });
  });
});
