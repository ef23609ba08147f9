export const community = `
ALTER TABLE matches ADD COLUMN terms TEXT NOT NULL
  DEFAULT '{"seats":null,"reliable":false,"fairStart":false,"listed":false}';

ALTER TABLE matches ADD COLUMN parentId TEXT;
UPDATE matches SET parentId = (SELECT channelId FROM tournaments WHERE id = tournament ->> 'id') WHERE tournament IS NOT NULL;
CREATE INDEX matches_by_parent ON matches (parentId) WHERE status IN ('lobby', 'playing', 'paused');

ALTER TABLE servers ADD COLUMN listChannel TEXT;
ALTER TABLE servers ADD COLUMN listPostId TEXT;
ALTER TABLE servers ADD COLUMN pingRole TEXT;
ALTER TABLE servers ADD COLUMN rolePingedAt INTEGER;

CREATE TABLE seekers (
  guildId TEXT NOT NULL,
  userId TEXT NOT NULL,
  name TEXT NOT NULL,
  channelId TEXT NOT NULL,
  players INTEGER,
  pace TEXT NOT NULL,
  rated INTEGER NOT NULL,
  reliable INTEGER NOT NULL,
  since INTEGER NOT NULL,
  PRIMARY KEY (guildId, userId)
) STRICT, WITHOUT ROWID;

CREATE TABLE blocks (
  userId TEXT NOT NULL,
  mark TEXT NOT NULL,
  blockedId TEXT,
  name TEXT NOT NULL,
  PRIMARY KEY (userId, mark)
) STRICT, WITHOUT ROWID;
CREATE TABLE blockKey (key TEXT NOT NULL) STRICT;
INSERT INTO blockKey VALUES (hex(randomblob(32)));

CREATE TABLE plans (
  matchId INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  userId TEXT NOT NULL,
  steps TEXT NOT NULL,
  lastRound INTEGER NOT NULL,
  outcome TEXT,
  PRIMARY KEY (matchId, userId)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (
  matchId INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  userId TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (matchId, userId)
) STRICT, WITHOUT ROWID;

CREATE TABLE holidays (
  guildId TEXT NOT NULL,
  userId TEXT NOT NULL,
  since INTEGER NOT NULL,
  until INTEGER NOT NULL,
  PRIMARY KEY (userId, guildId, since)
) STRICT, WITHOUT ROWID;
`;
