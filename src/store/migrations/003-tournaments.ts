export const tournaments = `
CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guildId TEXT NOT NULL,
  channelId TEXT NOT NULL,
  name TEXT NOT NULL,
  status TEXT NOT NULL,
  rules TEXT NOT NULL,
  boards TEXT NOT NULL,
  startsAt INTEGER,
  round INTEGER NOT NULL,
  roundTime INTEGER NOT NULL,
  deadline INTEGER,
  postId TEXT
) STRICT;
CREATE INDEX tournaments_by_guild ON tournaments (guildId);

CREATE TABLE entrants (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tournamentId INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
  userId TEXT,
  name TEXT NOT NULL,
  checkedIn INTEGER NOT NULL,
  dropped INTEGER NOT NULL,
  champion INTEGER NOT NULL,
  UNIQUE (tournamentId, userId)
) STRICT;
CREATE INDEX entrants_by_user ON entrants (userId);

CREATE TABLE tournamentTables (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tournamentId INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
  round INTEGER NOT NULL,
  number INTEGER NOT NULL,
  final INTEGER NOT NULL,
  board TEXT NOT NULL REFERENCES boards (hash),
  cityTiles TEXT NOT NULL,
  entrants TEXT NOT NULL,
  messageId TEXT,
  matchId INTEGER,
  outcome TEXT,
  UNIQUE (tournamentId, round, number)
) STRICT;
`;
