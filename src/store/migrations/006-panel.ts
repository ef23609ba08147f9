export const panel = `
ALTER TABLE servers ADD COLUMN keepBoards INTEGER NOT NULL DEFAULT 0;
ALTER TABLE moves ADD COLUMN headingBefore TEXT;
`;
