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

CREATE TABLE commandScope (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  guildId TEXT
) STRICT;
`;
