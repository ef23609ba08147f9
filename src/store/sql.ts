import type { Database, Statement } from "better-sqlite3";

export type Value = string | number | null;

interface Prepared {
  readonly statement: Statement<Value[]>;
  /** Of the columns that it gives. */
  readonly names: readonly string[];
}

/** Runs SQL with bound values, preparing each statement once. */
export class Sql {
  private readonly statements = new Map<string, Prepared>();

  /** What has been read since the database last changed, by the code that is running now. */
  private readonly recent = new Map<string, unknown[][]>();
  private recentAsOf: number | undefined;

  constructor(private readonly database: Database) {}

  run(source: string, ...values: Value[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.prepare(source).statement.run(...values);
    return { changes, id: Number(lastInsertRowid) };
  }

  all<Row>(source: string, ...values: Value[]): Row[] {
    const { names } = this.prepare(source);
    const rows = this.cellsOf(source, values).map((cells) => {
      const row: Record<string, unknown> = {};
      names.forEach((name, n) => {
        row[name] = cells[n];
      });
      return row;
    });
    return trusted<Row[]>(rows);
  }

  /** The number in the first column of the first row. */
  number(source: string, ...values: Value[]): number | undefined {
    const [first] = trusted<unknown[] | undefined>(this.prepare(source).statement.get(...values)) ?? [];
    return typeof first === "number" ? first : undefined;
  }

  /** After a rollback, which the count of changes does not show. */
  forgetReads(): void {
    this.recent.clear();
  }

  /** A request reads the same rows many times over. The driver builds arrays much faster than objects. */
  private cellsOf(source: string, values: readonly Value[]): unknown[][] {
    const changes = this.number("SELECT total_changes()");
    if (changes !== this.recentAsOf) this.forgetReads();
    this.recentAsOf = changes;
    // Another connection's changes do not show in the count either.
    if (this.recent.size === 0) queueMicrotask(() => this.forgetReads());
    const key = JSON.stringify(values) + source;
    const cells = this.recent.get(key) ?? trusted<unknown[][]>(this.prepare(source).statement.all(...values));
    this.recent.set(key, cells);
    return cells;
  }

  private prepare(source: string): Prepared {
    let prepared = this.statements.get(source);
    if (!prepared) {
      // SQLite would plan a statement anew for each value of a bare `LIMIT ?`.
      const statement = this.database.prepare<Value[]>(source.replaceAll("LIMIT ?", "LIMIT +?"));
      prepared = {
        statement,
        names: statement.reader
          ? statement
              .raw()
              .columns()
              .map(({ name }) => name)
          : [],
      };
      this.statements.set(source, prepared);
    }
    return prepared;
  }
}

type Encoding = "plain" | "flag" | "json";

/** How each field of a row is kept. Columns are named after the fields, so the compiler checks that none is missed. */
export type Columns<Row> = {
  readonly [Field in keyof Row]-?: Row[Field] extends Value ? "plain" : Row[Field] extends boolean ? "flag" : "json";
};

/** One table whose rows are plain objects. */
export class Rows<Row extends object> {
  /** How often it has been written to in this process. */
  writes = 0;

  private readonly columns: readonly (readonly [string, Encoding])[];
  private readonly upsert: string;

  constructor(
    private readonly sql: Sql,
    private readonly table: string,
    columns: NoInfer<Columns<Row>>,
    private readonly key: NoInfer<readonly (keyof Row & string)[]>,
  ) {
    this.columns = Object.entries<Encoding>(columns);
    const names = this.columns.map(([name]) => name);
    const changes = names.filter((name) => !key.some((part) => part === name)).map((it) => `${it} = excluded.${it}`);
    this.upsert = `INSERT INTO ${table} (${names.join()}) VALUES (${names.map(() => "?").join()})
      ON CONFLICT (${key.join()}) DO UPDATE SET ${changes.join()}`;
  }

  put(row: Row): void {
    this.writes++;
    this.write(row);
  }

  /** Like `put`, but it writes only the columns that differ, which leaves the indexes on the others alone. */
  amend(row: Row): void {
    const own = this.key.map((name) => `${name} = ?`).join(" AND ");
    const key = this.key.map((name) => encode(row, name, "plain"));
    const [stored] = this.sql.all<Record<string, Value>>(`SELECT * FROM ${this.table} WHERE ${own}`, ...key);
    if (!stored) return this.put(row);
    const changes = this.columns
      .map(([name, encoding]) => ({ name, value: encode(row, name, encoding) }))
      .filter(({ name, value }) => value !== stored[name]);
    if (changes.length === 0) return;
    const assignments = changes.map(({ name }) => `${name} = ?`).join();
    this.sql.run(`UPDATE ${this.table} SET ${assignments} WHERE ${own}`, ...changes.map(({ value }) => value), ...key);
  }

  /** Inserts a row into a table that numbers its own, and returns the number. */
  add(row: Omit<Row, "id">): number {
    this.writes++;
    return this.write(row);
  }

  where(condition: string, ...values: Value[]): Row[] {
    return this.decoded(`SELECT * FROM ${this.table} WHERE ${condition}`, values);
  }

  /** Like `where`, for work on many rows that needs only some of their fields. */
  pick<Field extends keyof Row & string>(
    fields: readonly Field[],
    condition: string,
    ...values: Value[]
  ): Pick<Row, Field>[] {
    return this.decoded(`SELECT ${fields.join()} FROM ${this.table} WHERE ${condition}`, values);
  }

  one(condition: string, ...values: Value[]): Row | undefined {
    return this.where(`${condition} LIMIT 1`, ...values)[0];
  }

  remove(condition: string, ...values: Value[]): number {
    this.writes++;
    return this.sql.run(`DELETE FROM ${this.table} WHERE ${condition}`, ...values).changes;
  }

  private decoded(query: string, values: readonly Value[]): Row[] {
    const rows = this.sql.all<Record<string, unknown>>(query, ...values);
    for (const row of rows) {
      for (const [name, encoding] of this.columns) {
        const stored = row[name];
        if (encoding === "flag" && typeof stored === "number") row[name] = stored === 1;
        else if (encoding === "json" && typeof stored === "string") row[name] = JSON.parse(stored);
      }
    }
    return trusted<Row[]>(rows);
  }

  private write(row: object): number {
    return this.sql.run(this.upsert, ...this.columns.map(([name, encoding]) => encode(row, name, encoding))).id;
  }
}

function encode(row: object, name: string, encoding: Encoding): Value {
  const value: unknown = Reflect.get(row, name) ?? null;
  if (value === null || encoding === "plain") return trusted<Value>(value);
  return encoding === "flag" ? Number(value) : JSON.stringify(value);
}

/** The database holds only what this program wrote, in the shape its migrations guarantee. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters
export function trusted<T>(stored: unknown): T {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return stored as T;
}
