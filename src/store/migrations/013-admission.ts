export const admission = `
UPDATE matches SET terms = json_remove(
  json_set(terms, '$.houseRules', json(CASE WHEN terms ->> 'fairStart' THEN '["fair-start"]' ELSE '[]' END)),
  '$.fairStart'
);
`;
