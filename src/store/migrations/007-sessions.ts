export const sessions = `
CREATE TABLE sessions (
  hash TEXT PRIMARY KEY,
  userId TEXT NOT NULL,
  guildId TEXT NOT NULL,
  locale TEXT,
  openedAt INTEGER NOT NULL,
  expiresAt INTEGER NOT NULL,
  memberAt INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_user ON sessions (userId, guildId);

CREATE TABLE receipts (
  session TEXT NOT NULL REFERENCES sessions (hash) ON DELETE CASCADE,
  matchId INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  requestId TEXT NOT NULL,
  report TEXT NOT NULL,
  PRIMARY KEY (session, matchId)
) STRICT, WITHOUT ROWID;
CREATE INDEX receipts_by_match ON receipts (matchId);

CREATE TABLE voidLinks (
  hash TEXT PRIMARY KEY,
  at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE linkSalt (salt TEXT NOT NULL) STRICT;
INSERT INTO linkSalt VALUES (hex(randomblob(16)));
`;
