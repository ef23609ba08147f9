export const sharing = `
CREATE TABLE shares (
  token TEXT PRIMARY KEY,
  guildId TEXT NOT NULL,
  form TEXT NOT NULL,
  game INTEGER UNIQUE REFERENCES matches (id) ON DELETE CASCADE,
  tournament INTEGER UNIQUE REFERENCES tournaments (id) ON DELETE CASCADE,
  league INTEGER UNIQUE REFERENCES leagues (id) ON DELETE CASCADE
) STRICT;

CREATE TABLE shareConsents (
  token TEXT NOT NULL REFERENCES shares (token) ON DELETE CASCADE,
  userId TEXT NOT NULL,
  PRIMARY KEY (token, userId)
) STRICT, WITHOUT ROWID;
CREATE INDEX consents_by_person ON shareConsents (userId);

CREATE TABLE championRoles (
  guildId TEXT PRIMARY KEY,
  roleId TEXT,
  moderatorId TEXT,
  channelId TEXT NOT NULL,
  trouble TEXT
) STRICT;

CREATE TABLE roleGrants (
  guildId TEXT NOT NULL,
  userId TEXT NOT NULL,
  roleId TEXT NOT NULL,
  erased INTEGER NOT NULL,
  PRIMARY KEY (guildId, userId, roleId)
) STRICT, WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN sharing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN named INTEGER NOT NULL DEFAULT 0;
`;
