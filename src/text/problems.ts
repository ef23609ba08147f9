import type { CellProblem, FieldProblem, Problem, Warning } from "../formats/problems.ts";
import type { DatabaseProblem } from "../store/problems.ts";
import type { Phrase } from "./phrase.ts";
import { allOf, oneOf, say } from "./phrase.ts";

export function wordProblem(problem: Problem | Warning | FieldProblem | CellProblem | DatabaseProblem): Phrase {
  switch (problem.code) {
    case "file.problem":
      return say(problem.code, { place: problem.place ?? say("file.whole"), problem: wordProblem(problem.problem) });
    case "deck.row":
      return say(problem.code, { row: problem.row, problem: wordProblem(problem.problem) });
    case "field.one-of":
      return say(problem.code, { values: oneOf(problem.values) });
    case "map.name-twice":
      return say(problem.code, { city: problem.city, hexes: allOf(problem.hexes) });
    default: {
      const { code, ...facts } = problem;
      return { key: code, facts };
    }
  }
}
