export const leagues = `
CREATE TABLE leagues (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guildId TEXT NOT NULL,
  channelId TEXT NOT NULL,
  name TEXT NOT NULL,
  status TEXT NOT NULL,
  rules TEXT NOT NULL,
  boards TEXT NOT NULL,
  season INTEGER NOT NULL,
  startsAt INTEGER,
  postId TEXT
) STRICT;
CREATE INDEX leagues_by_guild ON leagues (guildId);

CREATE TABLE leagueMembers (
  leagueId INTEGER NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
  userId TEXT NOT NULL,
  name TEXT NOT NULL,
  since INTEGER NOT NULL,
  PRIMARY KEY (leagueId, userId)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_user ON leagueMembers (userId);

ALTER TABLE tournaments ADD COLUMN division TEXT;
CREATE INDEX divisions ON tournaments (division ->> 'leagueId', division ->> 'season') WHERE division IS NOT NULL;
`;
