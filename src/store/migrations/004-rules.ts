export const rules = `
ALTER TABLE matches ADD COLUMN rules TEXT NOT NULL DEFAULT '';
UPDATE matches SET rules = json_object(
  'version', coalesce((SELECT rules FROM setups WHERE matchId = matches.id), 1),
  'mode', mode
);
ALTER TABLE matches DROP COLUMN mode;
ALTER TABLE setups DROP COLUMN rules;

ALTER TABLE matches ADD COLUMN policy TEXT NOT NULL
  DEFAULT '{"selfGoverned":true,"waitsForPeople":true,"limited":true,"allowance":null,"overtime":false}';
UPDATE matches SET
  policy = json_object(
    'selfGoverned', json('false'),
    'waitsForPeople', json('false'),
    'limited', json('false'),
    'allowance', tournament ->> 'allowance',
    'overtime', tournament -> 'overtime'
  ),
  tournament = json_remove(tournament, '$.allowance', '$.overtime')
WHERE tournament IS NOT NULL;

ALTER TABLE snapshots ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
`;
