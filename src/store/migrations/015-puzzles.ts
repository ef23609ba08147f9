export const puzzles = `
CREATE TABLE puzzles (date TEXT PRIMARY KEY, puzzle TEXT NOT NULL) STRICT;

CREATE TABLE puzzleResults (
  userId TEXT NOT NULL,
  date TEXT NOT NULL,
  guildId TEXT,
  margins TEXT NOT NULL,
  solved INTEGER NOT NULL,
  onTheDay INTEGER NOT NULL,
  PRIMARY KEY (userId, date)
) STRICT, WITHOUT ROWID;
CREATE INDEX solvers ON puzzleResults (guildId, date) WHERE solved;

CREATE TABLE puzzlePosts (
  guildId TEXT PRIMARY KEY,
  date TEXT NOT NULL,
  channelId TEXT NOT NULL,
  postId TEXT
) STRICT;
ALTER TABLE servers ADD COLUMN postsPuzzle INTEGER NOT NULL DEFAULT 0;

UPDATE reviews SET parts = '[]', progress = 0 WHERE status = 'waiting';
`;
