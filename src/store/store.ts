import type { Database } from "better-sqlite3";
import { Alarms } from "./alarms.ts";
import { Leagues } from "./competitions/leagues.ts";
import { Tournaments } from "./competitions/tournaments.ts";
import { Erasure } from "./erasure.ts";
import { Challenges } from "./games/challenges.ts";
import { DowntimeCredits } from "./games/credits.ts";
import { CardSets, Drafts } from "./games/drafts.ts";
import { Maps } from "./games/maps.ts";
import { Matches } from "./games/matches.ts";
import { Plans } from "./games/plans.ts";
import { Proposals } from "./games/proposals.ts";
import { Puzzles } from "./games/puzzles.ts";
import { Results } from "./games/results.ts";
import { Reviews } from "./games/reviews.ts";
import { States } from "./games/states.ts";
import { Honours } from "./honours.ts";
import { Installation } from "./installation.ts";
import { Outages } from "./outages.ts";
import { Outbox } from "./outbox.ts";
import { Blocks } from "./people/blocks.ts";
import { Careers } from "./people/careers.ts";
import { Holidays } from "./people/holidays.ts";
import { Preferences } from "./people/preferences.ts";
import { Ratings } from "./people/ratings.ts";
import { Seekers } from "./people/seekers.ts";
import { Sessions } from "./people/sessions.ts";
import { Shares } from "./shares.ts";
import { Sql, trusted } from "./sql.ts";

export class Store {
  readonly maps: Maps;
  readonly drafts: Drafts;
  readonly cardSets: CardSets;
  readonly matches: Matches;
  readonly states: States;
  readonly outbox: Outbox;
  readonly alarms: Alarms;
  readonly preferences: Preferences;
  readonly results: Results;
  readonly tournaments: Tournaments;
  readonly leagues: Leagues;
  readonly honours: Honours;
  readonly shares: Shares;
  readonly proposals: Proposals;
  readonly outages: Outages;
  readonly ratings: Ratings;
  readonly sessions: Sessions;
  readonly challenges: Challenges;
  readonly reviews: Reviews;
  readonly puzzles: Puzzles;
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

  private readonly sql: Sql;
  private readonly atomically: (work: () => unknown) => unknown;

  constructor(readonly database: Database) {
    this.atomically = database.transaction((work: () => unknown) => work());
    const sql = new Sql(database);
    this.sql = sql;
    const changed = (matchId: number): unknown => database.inTransaction && this.saved.push(matchId);
    this.maps = new Maps(sql);
    this.drafts = new Drafts(sql);
    this.cardSets = new CardSets(sql);
    this.blocks = new Blocks(sql);
    this.matches = new Matches(sql, changed, this.blocks);
    this.states = new States(sql, this.maps);
    this.outbox = new Outbox(sql);
    this.alarms = new Alarms(sql);
    this.preferences = new Preferences(sql);
    this.results = new Results(sql);
    this.tournaments = new Tournaments(sql);
    this.leagues = new Leagues(sql);
    this.honours = new Honours(sql);
    this.shares = new Shares(sql);
    this.proposals = new Proposals(sql);
    this.outages = new Outages(sql);
    this.ratings = new Ratings(sql);
    this.sessions = new Sessions(sql);
    this.challenges = new Challenges(sql);
    this.reviews = new Reviews(sql, changed);
    this.puzzles = new Puzzles(sql);
    this.seekers = new Seekers(sql);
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
      result = trusted<T>(this.atomically(work));
    } catch (error) {
      this.saved.length = savedBefore;
      this.sql.forgetReads();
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
