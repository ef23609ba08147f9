export const results = `
ALTER TABLE players ADD COLUMN forfeit TEXT;
UPDATE players SET forfeit = CASE
  WHEN presence = 'resigned' THEN 'resigned'
  WHEN overdrawn THEN 'overdrawn'
  WHEN EXISTS (
    SELECT 1 FROM matches WHERE id = matchId AND status = 'over' AND (presence = 'away' OR (rated AND timeouts >= 5))
  ) THEN 'timeouts'
END WHERE presence != 'seated' OR overdrawn OR timeouts >= 5;
ALTER TABLE players DROP COLUMN overdrawn;

ALTER TABLE formerPlayers ADD COLUMN mark TEXT;
CREATE INDEX former_by_user ON formerPlayers (userId);

CREATE TABLE gameFacts (
  matchId INTEGER PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
  ending TEXT NOT NULL,
  round INTEGER NOT NULL,
  seats TEXT NOT NULL,
  corrections TEXT NOT NULL
) STRICT;
-- A table may have been corrected, so its outcome is its facts. Other finished games have theirs in the snapshot.
INSERT INTO gameFacts
SELECT matches.id, 'played', progress ->> 'round', (
  SELECT json_group_array(json_object('score', value ->> 'score', 'rank', value ->> 'place', 'forfeit', value -> 'forfeit'))
  FROM json_each(outcome)
), '[]'
FROM tournamentTables JOIN matches ON matches.id = matchId WHERE outcome IS NOT NULL AND status = 'over';

ALTER TABLE results ADD COLUMN role TEXT NOT NULL DEFAULT 'holder';
UPDATE results SET role = CASE
  WHEN EXISTS (
    SELECT 1 FROM formerPlayers AS it WHERE it.matchId = results.matchId AND it.userId = results.userId AND it.original
  ) THEN 'replaced' ELSE 'substitute'
END WHERE EXISTS (SELECT 1 FROM formerPlayers AS it WHERE it.matchId = results.matchId AND it.seat = results.seat);
ALTER TABLE results ADD COLUMN bound TEXT;
ALTER TABLE results ADD COLUMN mu REAL;
ALTER TABLE results ADD COLUMN sigma REAL;
DROP INDEX results_by_user;
CREATE INDEX results_by_user ON results (userId, guildId, sequence);
UPDATE results SET (mu, sigma) = (
  SELECT mu, sigma FROM ratings WHERE ratings.guildId = results.guildId AND ratings.userId = results.userId
) WHERE sequence = (
  SELECT max(sequence) FROM results AS it
  WHERE it.userId = results.userId AND it.guildId = results.guildId AND it.ratingAfter IS NOT NULL
);

UPDATE tournaments SET rules = json_set(rules, '$.leaversLast', json('true')) WHERE status IN ('over', 'cancelled');

ALTER TABLE proposals ADD COLUMN agreed TEXT NOT NULL DEFAULT '[]';
ALTER TABLE proposals ADD COLUMN outcome TEXT;
ALTER TABLE proposals ADD COLUMN postId TEXT;
UPDATE proposals SET agreed = (
  SELECT json_group_array(userId) FROM players
  WHERE players.matchId = proposals.matchId AND presence = 'seated' AND userId NOT IN (SELECT value FROM json_each(awaited))
) WHERE motion ->> 'kind' != 'replace';
CREATE INDEX open_proposals ON proposals (id) WHERE outcome IS NULL;
INSERT INTO alarms SELECT 'proposal', CAST(id AS TEXT), madeAt + 3 * 86400000, 0 FROM proposals;

CREATE TABLE removals (
  matchId INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  userId TEXT NOT NULL,
  PRIMARY KEY (matchId, userId)
) STRICT, WITHOUT ROWID;

CREATE TABLE outages (
  guildId TEXT PRIMARY KEY,
  since INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
`;
