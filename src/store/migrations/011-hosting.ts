export const hosting = `
ALTER TABLE outbox ADD COLUMN faults INTEGER NOT NULL DEFAULT 0;

CREATE TABLE pardons (
  id INTEGER PRIMARY KEY,
  matchId INTEGER NOT NULL,
  since INTEGER NOT NULL,
  until INTEGER NOT NULL,
  restored INTEGER NOT NULL
) STRICT;
CREATE INDEX pardons_by_match ON pardons (matchId);

DROP INDEX players_by_user;
CREATE INDEX players_by_user ON players (userId, presence);
CREATE INDEX open_matches ON matches (id, guildId, status) WHERE status IN ('lobby', 'playing', 'paused');
CREATE INDEX results_without_skill ON results (guildId) WHERE ratingAfter IS NOT NULL AND mu IS NULL;

CREATE TABLE commandScope (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  guildId TEXT
) STRICT;
`;
