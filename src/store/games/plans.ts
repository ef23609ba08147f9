import type { Note, Plan } from "../../games/plans/types.ts";
import type { Sql } from "../sql.ts";
import { Rows } from "../sql.ts";

const OWN = "matchId = ? AND userId = ?";

/** What a player keeps to themselves in a game: a plan and a note. */
export class Plans {
  private readonly plans: Rows<Plan>;
  private readonly notes: Rows<Note>;

  constructor(
    sql: Sql,
    private readonly onSave: (matchId: number) => void,
  ) {
    const key = { matchId: "plain", userId: "plain" } as const;
    this.plans = new Rows(sql, "plans", { ...key, steps: "json", lastRound: "flag", outcome: "json" }, [
      "matchId",
      "userId",
    ]);
    this.notes = new Rows(sql, "notes", { ...key, text: "plain" }, ["matchId", "userId"]);
  }

  plan(matchId: number, userId: string | null): Plan | undefined {
    return this.plans.one(OWN, matchId, userId);
  }

  savePlan(plan: Plan): void {
    this.plans.put(plan);
    this.onSave(plan.matchId);
  }

  dropPlan(matchId: number, userId: string | null): void {
    if (this.plans.remove(OWN, matchId, userId) > 0) this.onSave(matchId);
  }

  note(matchId: number, userId: string): string | null {
    return this.notes.one(OWN, matchId, userId)?.text ?? null;
  }

  /** An empty note is deleted. */
  saveNote(note: Note): void {
    if (note.text === "") this.notes.remove(OWN, note.matchId, note.userId);
    else this.notes.put(note);
    this.onSave(note.matchId);
  }

  /** For someone who no longer has a seat in the game. */
  forget(matchId: number, userId: string | null): void {
    for (const rows of [this.plans, this.notes]) rows.remove(OWN, matchId, userId);
  }

  ofPerson(userId: string): { plans: Plan[]; notes: Note[] } {
    return { plans: this.plans.where("userId = ?", userId), notes: this.notes.where("userId = ?", userId) };
  }
}
