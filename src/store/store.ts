import type { Database } from "better-sqlite3";
import { Alarms } from "./alarms.ts";
import { Blocks } from "./blocks.ts";
import { Careers } from "./careers.ts";
import { Challenges } from "./challenges.ts";
import { DowntimeCredits } from "./credits.ts";
import { Erasure } from "./erasure.ts";
import { Holidays } from "./holidays.ts";
import { Installation } from "./installation.ts";
import { Leagues } from "./leagues.ts";
import { Maps } from "./maps.ts";
import { Matches } from "./matches.ts";
import { Outages } from "./outages.ts";
import { Outbox } from "./outbox.ts";
import { Plans } from "./plans.ts";
import { Preferences } from "./preferences.ts";
import { Proposals } from "./proposals.ts";
import { Ratings } from "./ratings.ts";
import { Results } from "./results.ts";
import { Reviews } from "./reviews.ts";
import { Seekers } from "./seekers.ts";
import { Sessions } from "./sessions.ts";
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
  readonly leagues: Leagues;
  readonly proposals: Proposals;
  readonly outages: Outages;
  readonly ratings: Ratings;
  readonly sessions: Sessions;
  readonly challenges: Challenges;
  readonly reviews: Reviews;
  readonly seekers: Seekers;
  readonly blocks: Blocks;
  readonly plans: Plans;
  readonly holidays: Holidays;
  readonly careers: Careers;
  readonly credits: DowntimeCredits;
  readonly installation: Installation;
  readonly erasure: Erasure;
  private readonly listeners: ((matchIds: readonly number[]) => void)[] = [];
  /** The games saved in the open transaction, in order. */
  private readonly saved: number[] = [];

  constructor(readonly database: Database) {
    const sql = new Sql(database);
    const changed = (matchId: number): unknown => database.inTransaction && this.saved.push(matchId);
    this.maps = new Maps(sql);
    this.matches = new Matches(sql, changed);
    this.states = new States(sql, this.maps);
    this.outbox = new Outbox(sql);
    this.alarms = new Alarms(sql);
    this.preferences = new Preferences(sql);
    this.results = new Results(sql);
    this.tournaments = new Tournaments(sql);
    this.leagues = new Leagues(sql);
    this.proposals = new Proposals(sql);
    this.outages = new Outages(sql);
    this.ratings = new Ratings(sql);
    this.sessions = new Sessions(sql);
    this.challenges = new Challenges(sql);
    this.reviews = new Reviews(sql, changed);
    this.seekers = new Seekers(sql);
    this.blocks = new Blocks(sql);
    this.plans = new Plans(sql, changed);
    this.holidays = new Holidays(sql);
    this.careers = new Careers(sql);
    this.credits = new DowntimeCredits(sql);
    this.installation = new Installation(sql);
    this.erasure = new Erasure(sql);
  }

  /** All of `work` is saved, or if it throws, none. Transactions may nest. */
  transaction<T>(work: () => T): T {
    const savedBefore = this.saved.length;
    let result: T;
    try {
      result = this.database.transaction(work)();
    } catch (error) {
      this.saved.length = savedBefore;
      throw error;
    }
    if (this.database.inTransaction) return result;
    const matchIds = [...new Set(this.saved.splice(0))];
    for (const listener of this.listeners) listener(matchIds);
    return result;
  }

  /** Calls back after every commit, with the games that it changed. */
  onCommit(listener: (matchIds: readonly number[]) => void): void {
    this.listeners.push(listener);
  }
}
