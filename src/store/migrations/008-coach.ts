export const coach = `
ALTER TABLE matches ADD COLUMN purpose TEXT;
ALTER TABLE matches ADD COLUMN endedAt INTEGER;
CREATE INDEX attempts ON matches (purpose ->> 'challengeId') WHERE purpose IS NOT NULL;

ALTER TABLE servers ADD COLUMN challengeChannel TEXT;

CREATE TABLE challenges (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guildId TEXT NOT NULL,
  endsAt INTEGER NOT NULL,
  board TEXT NOT NULL REFERENCES boards (hash),
  deal TEXT NOT NULL,
  seat INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  UNIQUE (guildId, endsAt)
) STRICT;

CREATE TABLE reviews (
  matchId INTEGER PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
  guildId TEXT NOT NULL,
  status TEXT NOT NULL,
  askedAt INTEGER NOT NULL,
  progress INTEGER NOT NULL,
  parts TEXT NOT NULL,
  review TEXT
) STRICT;
CREATE INDEX waiting_reviews ON reviews (askedAt) WHERE status = 'waiting';
`;
