export const people = `
CREATE TABLE people (
  userId TEXT PRIMARY KEY,
  zone TEXT NOT NULL,
  quiet TEXT,
  reminders INTEGER,
  dm INTEGER NOT NULL,
  language TEXT,
  tips TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
  guildId TEXT PRIMARY KEY,
  locale TEXT NOT NULL,
  language TEXT,
  map TEXT NOT NULL,
  clock INTEGER,
  rated INTEGER NOT NULL,
  channels TEXT NOT NULL,
  gamesPerPerson INTEGER NOT NULL,
  gamesPerServer INTEGER NOT NULL,
  organiserRole TEXT
) STRICT, WITHOUT ROWID;

CREATE TABLE customMaps (
  guildId TEXT NOT NULL,
  id TEXT NOT NULL,
  board TEXT NOT NULL REFERENCES boards (hash),
  PRIMARY KEY (guildId, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
  matchId INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  userId TEXT NOT NULL,
  guildId TEXT NOT NULL,
  name TEXT NOT NULL,
  seat INTEGER NOT NULL,
  mode TEXT NOT NULL,
  mapId TEXT NOT NULL,
  place INTEGER NOT NULL,
  won INTEGER NOT NULL,
  score INTEGER,
  turns INTEGER NOT NULL,
  timeUsed INTEGER NOT NULL,
  rated INTEGER NOT NULL,
  ratingBefore INTEGER,
  ratingAfter INTEGER,
  sequence INTEGER NOT NULL,
  PRIMARY KEY (matchId, userId)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_user ON results (userId, guildId);
CREATE INDEX results_in_order ON results (guildId, sequence);

CREATE TABLE ratings (
  guildId TEXT NOT NULL,
  userId TEXT NOT NULL,
  name TEXT NOT NULL,
  mu REAL NOT NULL,
  sigma REAL NOT NULL,
  rating INTEGER NOT NULL,
  games INTEGER NOT NULL,
  PRIMARY KEY (guildId, userId)
) STRICT, WITHOUT ROWID;
`;
