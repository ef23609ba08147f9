import type { Database } from "better-sqlite3";
import { Alarms } from "./alarms.ts";
import { Erasure } from "./erasure.ts";
import { Maps } from "./maps.ts";
import { Matches } from "./matches.ts";
import { Outbox } from "./outbox.ts";
import { Preferences } from "./preferences.ts";
import { Results } from "./results.ts";
import { Sql } from "./sql.ts";
import { States } from "./states.ts";
import { Tournaments } from "./tournaments.ts";

export class Store {
  readonly maps: Maps;
  readonly matches: Matches;
  readonly states: States;
  readonly outbox: Outbox;
  readonly alarms: Alarms;
  readonly preferences: Preferences;
  readonly results: Results;
  readonly tournaments: Tournaments;
  readonly erasure: Erasure;
  private readonly listeners: (() => void)[] = [];

  constructor(readonly database: Database) {
    const sql = new Sql(database);
    this.maps = new Maps(sql);
    this.matches = new Matches(sql);
    this.states = new States(sql, this.maps);
    this.outbox = new Outbox(sql);
    this.alarms = new Alarms(sql);
    this.preferences = new Preferences(sql);
    this.results = new Results(sql);
    this.tournaments = new Tournaments(sql);
    this.erasure = new Erasure(sql);
  }

  /** All of `work` is saved, or if it throws, none. Transactions may nest. */
  transaction<T>(work: () => T): T {
    const result = this.database.transaction(work)();
    if (!this.database.inTransaction) for (const listener of this.listeners) listener();
    return result;
  }

  /** Lets the outbox and the alarms act at once on what was saved, rather than at their next look. */
  onCommit(listener: () => void): void {
    this.listeners.push(listener);
  }
}
