export const acts = `
CREATE TABLE tournamentRemovals (
  competitionId INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
  mark TEXT NOT NULL,
  userId TEXT,
  name TEXT NOT NULL,
  PRIMARY KEY (competitionId, mark)
) STRICT, WITHOUT ROWID;
CREATE TABLE leagueRemovals (
  competitionId INTEGER NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
  mark TEXT NOT NULL,
  userId TEXT,
  name TEXT NOT NULL,
  PRIMARY KEY (competitionId, mark)
) STRICT, WITHOUT ROWID;

CREATE TABLE corrections (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tournamentId INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
  tableId INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  previous TEXT
) STRICT;
CREATE INDEX corrections_by_tournament ON corrections (tournamentId);
INSERT INTO corrections (tournamentId, tableId, seat)
SELECT tournamentId, tournamentTables.id, made.value ->> 'seat'
FROM tournamentTables JOIN gameFacts USING (matchId), json_each(gameFacts.corrections) AS made
ORDER BY tournamentTables.id, made.key;

ALTER TABLE tournaments ADD COLUMN announced TEXT;
UPDATE tournaments SET announced = json_object(
  'champions', (SELECT json_group_array(id) FROM entrants WHERE tournamentId = tournaments.id AND champion),
  'corrections', (SELECT json_group_array(id ORDER BY id) FROM corrections WHERE tournamentId = tournaments.id)
) WHERE status = 'over';

-- Each entrant's seats. "forfeit" is the table's verdict, and null until there is one; "why" is the game's.
CREATE TEMP TABLE sittings AS
SELECT sitter.value AS entrantId, round, outcome ->> ('$[' || sitter.key || '].forfeit') AS forfeit, players.forfeit AS why
FROM tournamentTables, json_each(entrants) AS sitter
LEFT JOIN players ON players.matchId = tournamentTables.matchId AND players.seat = sitter.key;
CREATE INDEX sittings_by_entrant ON sittings (entrantId, round);

ALTER TABLE entrants ADD COLUMN acts TEXT NOT NULL DEFAULT '[]';
UPDATE entrants SET acts = json_array(json_object('kind', 'withdrawn', 'why', iif(userId IS NULL, 'erased', 'removed')))
WHERE dropped;
UPDATE entrants SET acts = json_array(json_object('kind', 'forfeited', 'round', latest.round))
FROM (SELECT entrantId, max(round) AS round, forfeit, why FROM sittings GROUP BY entrantId) AS latest
WHERE latest.entrantId = entrants.id AND dropped AND userId IS NOT NULL
  AND latest.why IN ('resigned', 'timeouts', 'deserted') AND coalesce(latest.forfeit, 1)
  AND tournamentId IN (SELECT id FROM tournaments WHERE division IS NULL);

-- Those who played in the latest season of a league that goes on.
CREATE TEMP TABLE lastSeason AS
SELECT entrants.id, leagues.id AS leagueId, leagues.status, userId, entrants.name, dropped,
  (SELECT total(forfeit) * 2 >= max(1, count(*)) FROM sittings WHERE entrantId = entrants.id) AS forfeited,
  EXISTS (SELECT 1 FROM leagueMembers AS it WHERE it.leagueId = leagues.id AND it.userId = entrants.userId) AS member
FROM leagues
JOIN tournaments ON division ->> 'leagueId' = leagues.id AND division ->> 'season' = leagues.season
JOIN entrants ON tournamentId = tournaments.id
WHERE leagues.status IN ('waiting', 'running') AND userId IS NOT NULL;
UPDATE entrants SET acts = '[{"kind":"departed","why":"left"}]'
WHERE id IN (SELECT id FROM lastSeason WHERE status = 'running' AND NOT member AND NOT dropped);
UPDATE entrants SET acts = '[{"kind":"rejoined","afresh":true}]'
WHERE id IN (SELECT id FROM lastSeason WHERE status = 'waiting' AND member AND forfeited AND NOT dropped);
-- The forfeits of those who were struck off keep them out from now on, so that a correction can bring them back.
INSERT INTO leagueMembers
SELECT leagueId, userId, name, 0 FROM lastSeason WHERE status = 'waiting' AND NOT member AND forfeited AND NOT dropped;

DROP TABLE lastSeason;
DROP TABLE sittings;
ALTER TABLE entrants DROP COLUMN dropped;
ALTER TABLE entrants DROP COLUMN champion;

UPDATE tournaments SET rules = json_set(
  json_remove(rules, '$.fairStart'), '$.houseRules', json(iif(rules ->> 'fairStart', '["fair-start"]', '[]'))
);
UPDATE leagues SET rules = json_set(
  json_remove(rules, '$.fairStart'), '$.houseRules', json(iif(rules ->> 'fairStart', '["fair-start"]', '[]'))
);
`;
