export const games = `
CREATE TABLE boards (
  hash TEXT PRIMARY KEY,
  map TEXT NOT NULL
) STRICT;

CREATE TABLE matches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guildId TEXT NOT NULL,
  channelId TEXT NOT NULL,
  hostId TEXT,
  name TEXT,
  mode TEXT NOT NULL,
  board TEXT NOT NULL REFERENCES boards (hash),
  rated INTEGER NOT NULL,
  status TEXT NOT NULL,
  pause TEXT,
  version INTEGER NOT NULL,
  progress TEXT NOT NULL,
  clock INTEGER,
  timer TEXT,
  tournament TEXT,
  postId TEXT,
  nudgedAt INTEGER,
  createdAt INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_game_per_channel ON matches (channelId) WHERE status IN ('lobby', 'playing', 'paused');
CREATE INDEX matches_by_channel ON matches (channelId);
CREATE INDEX matches_by_guild ON matches (guildId, status);
CREATE INDEX matches_by_host ON matches (hostId);
CREATE INDEX matches_by_board ON matches (board);

CREATE TABLE players (
  matchId INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  userId TEXT,
  name TEXT NOT NULL,
  level TEXT,
  difficulty INTEGER NOT NULL,
  presence TEXT NOT NULL,
  headings TEXT NOT NULL,
  seenMoves INTEGER NOT NULL,
  turns INTEGER NOT NULL,
  timeUsed INTEGER NOT NULL,
  timeouts INTEGER NOT NULL,
  timeoutsInARow INTEGER NOT NULL,
  timedOutRound INTEGER,
  overdrawn INTEGER NOT NULL,
  PRIMARY KEY (matchId, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_user ON players (userId);

CREATE TABLE formerPlayers (
  matchId INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  userId TEXT NOT NULL,
  seat INTEGER NOT NULL,
  name TEXT NOT NULL,
  original INTEGER NOT NULL,
  PRIMARY KEY (matchId, userId)
) STRICT, WITHOUT ROWID;

CREATE TABLE setups (
  matchId INTEGER PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
  rules INTEGER NOT NULL,
  tiles TEXT NOT NULL,
  spare TEXT NOT NULL,
  deck TEXT NOT NULL
) STRICT;

CREATE TABLE snapshots (
  matchId INTEGER PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
  current TEXT NOT NULL,
  turnStart TEXT
) STRICT;

CREATE TABLE moves (
  matchId INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  number INTEGER NOT NULL,
  round INTEGER NOT NULL,
  move TEXT NOT NULL,
  event TEXT NOT NULL,
  automatic INTEGER NOT NULL,
  PRIMARY KEY (matchId, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE proposals (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  matchId INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  proposerId TEXT NOT NULL,
  madeAt INTEGER NOT NULL,
  round INTEGER NOT NULL,
  motion TEXT NOT NULL,
  awaited TEXT NOT NULL
) STRICT;
CREATE INDEX proposals_by_match ON proposals (matchId);

CREATE TABLE outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guildId TEXT NOT NULL,
  channelId TEXT NOT NULL,
  notice TEXT NOT NULL,
  queued INTEGER NOT NULL,
  nonce TEXT NOT NULL,
  attempts INTEGER NOT NULL,
  blocked INTEGER NOT NULL,
  dueAt INTEGER NOT NULL
) STRICT;
CREATE INDEX outbox_by_channel ON outbox (channelId, queued, id);
CREATE INDEX outbox_by_time ON outbox (dueAt);

CREATE TABLE alarms (
  kind TEXT NOT NULL,
  subject TEXT NOT NULL,
  dueAt INTEGER NOT NULL,
  count INTEGER NOT NULL,
  PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX alarms_by_time ON alarms (dueAt);

CREATE TABLE heartbeat (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  at INTEGER NOT NULL
) STRICT;
`;
