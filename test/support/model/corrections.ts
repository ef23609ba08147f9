import assert from "node:assert/strict";
import { granted, ORGANISER, WATCHER } from "../service.ts";
import { at } from "./picking.ts";

/** An organiser's corrections, in tournaments and leagues alike. */
export const CORRECTION_STEPS = {
  correct: [7, (run, a, b, c) => correct(run, a, b, c)],
  correctByMistake: [
    4,
    async (run, a, b, c) => {
      if (run.finishedTables.all().length === 0) return;
      const before = allThatFollowsFromResults(run);
      const made = correct(run, a, b, c);
      if (!made) return;
      await run.service.settle();
      run.check();
      granted(run.service.tournaments.takeBack(ORGANISER, made.tournament.id, made.id));
      await run.service.settle();
      const after = allThatFollowsFromResults(run, [...before.tournaments.keys()]);
      assert.deepEqual(after, before, "a correction that was taken back has left a trace");
      run.tally("checks", "taken back");
    },
  ],
  takeBack: [
    2,
    (run, a, b) => {
      const made = at(run.corrections, a);
      if (made) run.service.tournaments.takeBack(run.organiser(b), made.tournament.id, made.id);
    },
  ],
};

function correct(run, a, b, c) {
  const { tournaments, leagues } = run.service;
  const found = at(run.finishedTables.all(), a);
  if (!found) return undefined;
  const { entrants, round, number } = granted(tournaments.tables(WATCHER, found.tournamentId)).find(
    ({ id }) => id === found.id,
  );
  const { division } = granted(tournaments.tournament(WATCHER, found.tournamentId));
  const thread = c % 3 === 0 && run.games.get(found.matchId);
  const where = division ? { season: division.season, table: number } : { round };
  const request = {
    userId: at(entrants, b).userId ?? run.person(b).userId,
    place: 1 + ((b >> 4) % entrants.length),
    shared: (c >> 4) % 4 === 0,
    ...(thread ? { channelId: thread.channelId } : where),
  };
  run.tournamentId = found.tournamentId;
  const { value: made } = division
    ? leagues.correct(run.organiser(c >> 6), division.leagueId, request)
    : tournaments.correct(run.organiser(c >> 6), found.tournamentId, request);
  if (made) run.corrections.push(made);
  return made;
}

function allThatFollowsFromResults({ service, everyone }, ids?) {
  const { tournaments, ratings, database } = service;
  const wanted = ids ?? database.prepare("SELECT id FROM tournaments").pluck().all();
  return {
    tournaments: new Map(wanted.map((id) => [id, [service.standings(id), tournaments.tables(WATCHER, id)]])),
    titles: granted(tournaments.titles(WATCHER)),
    facts: database.prepare("SELECT * FROM gameFacts ORDER BY matchId").all(),
    results: database.prepare("SELECT * FROM results ORDER BY matchId, userId").all(),
    leaderboard: granted(ratings.leaderboard(WATCHER)),
    stats: everyone.map((person) => service.stats(person)),
  };
}

/** Once a table has been seated, no step may change who it is for. */
export function checkSeatedTables({ service, seated }) {
  const rows = service.database.prepare(
    "SELECT id, tournamentId || ' ' || round || ' ' || entrants FROM tournamentTables",
  );
  const now = new Map(rows.raw().all());
  for (const [id, table] of seated) assert.equal(now.get(id), table, "a seated table has changed");
  for (const [id, table] of now) seated.set(id, table);
}
