/** How to tell which game a row is about, where it has no `matchId`. */
const GAME_OF = {
  matches: (row) => `${row}.id`,
  alarms: (row) => `CAST(${row}.subject AS INTEGER)`,
  outbox: (row) => `${row}.notice ->> 'matchId'`,
};

/** Every write to a database, as triggers see it. What is rolled back leaves no entry. */
export class Journal {
  #since;
  #end;

  constructor(database) {
    database.pragma("temp_store = MEMORY");
    database.exec("CREATE TEMP TABLE journal (name, gameId)");
    const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
    for (const name of tables.pluck().all()) {
      const hasGame = database.pragma(`table_info(${name})`).some((column) => column.name === "matchId");
      for (const [event, row] of Object.entries({ INSERT: "NEW", UPDATE: "NEW", DELETE: "OLD" })) {
        const gameId = GAME_OF[name]?.(row) ?? (hasGame ? `${row}.matchId` : "NULL");
        database.exec(`CREATE TEMP TRIGGER ${name}_${event} AFTER ${event} ON ${name}
          BEGIN INSERT INTO journal VALUES ('${name}', ${gameId}); END`);
      }
    }
    this.#since = database.prepare("SELECT DISTINCT name, gameId FROM journal WHERE rowid > ?");
    this.#end = database.prepare("SELECT coalesce(max(rowid), 0) FROM journal").pluck();
  }

  mark() {
    return this.#end.get();
  }

  /** The tables and the games that have been written to. */
  since(mark) {
    const rows = this.#since.all(mark);
    return { tables: new Set(rows.map(({ name }) => name)), games: new Set(rows.map(({ gameId }) => gameId)) };
  }
}
