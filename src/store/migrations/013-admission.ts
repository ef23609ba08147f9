export const admission = `
ALTER TABLE matches ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET hidden = 1 WHERE NOT terms ->> 'listed' AND tournament IS NULL AND channelId NOT LIKE 'none-%';
UPDATE matches SET terms = json_remove(
  json_set(terms, '$.houseRules', json(CASE WHEN terms ->> 'fairStart' THEN '["fair-start"]' ELSE '[]' END)),
  '$.fairStart',
  '$.listed'
);
ALTER TABLE matches ADD COLUMN expendable INTEGER NOT NULL DEFAULT 0;

ALTER TABLE players ADD COLUMN invitedAt INTEGER;
INSERT INTO alarms (kind, subject, dueAt, count)
  SELECT DISTINCT 'invitation', CAST(id AS TEXT), 0, 0 FROM matches JOIN players ON matchId = id
  WHERE status = 'lobby' AND presence = 'invited';

ALTER TABLE seekers ADD COLUMN matchId INTEGER REFERENCES matches (id) ON DELETE CASCADE;
CREATE INDEX seekers_by_match ON seekers (matchId) WHERE matchId IS NOT NULL;

ALTER TABLE holidays ADD COLUMN cutShort INTEGER NOT NULL DEFAULT 0;
`;
