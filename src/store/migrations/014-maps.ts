export const maps = `
CREATE TABLE drafts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guildId TEXT NOT NULL,
  userId TEXT NOT NULL,
  map TEXT NOT NULL,
  origin TEXT NOT NULL,
  beyond TEXT NOT NULL,
  playtest TEXT,
  verdict TEXT,
  savedAt INTEGER NOT NULL
) STRICT;
CREATE INDEX drafts_by_user ON drafts (userId, guildId);

CREATE TABLE offers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guildId TEXT NOT NULL,
  userId TEXT NOT NULL,
  draftId INTEGER REFERENCES drafts (id) ON DELETE SET NULL,
  map TEXT NOT NULL,
  credit TEXT,
  playtest TEXT,
  madeAt INTEGER NOT NULL
) STRICT;
CREATE INDEX offers_by_server ON offers (guildId);

ALTER TABLE customMaps ADD COLUMN authorId TEXT;
ALTER TABLE customMaps ADD COLUMN author TEXT;

CREATE TABLE cardSets (
  guildId TEXT NOT NULL,
  stage TEXT NOT NULL,
  deck TEXT,
  tiles TEXT,
  pasted TEXT,
  PRIMARY KEY (guildId, stage)
) STRICT;
`;
