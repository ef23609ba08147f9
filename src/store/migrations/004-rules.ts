export const rules = `
ALTER TABLE matches ADD COLUMN rules TEXT NOT NULL DEFAULT '';
UPDATE matches SET rules = json_object(
  'version', coalesce((SELECT rules FROM setups WHERE matchId = matches.id), 1),
  'mode', mode
);
ALTER TABLE matches DROP COLUMN mode;
ALTER TABLE setups DROP COLUMN rules;

ALTER TABLE snapshots ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
`;
