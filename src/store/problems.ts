export type DatabaseProblem =
  | { code: "database.missing" | "database.foreign" | "database.in-use"; path: string }
  | { code: "database.folder" | "database.empty" | "database.damaged"; path: string }
  | { code: "database.newer"; path: string; version: number; known: number };

export class UnusableDatabase extends Error {
  constructor(readonly problem: DatabaseProblem) {
    super(problem.code);
  }
}
