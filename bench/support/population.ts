// Fills a database and a stand-in with games for the load benchmark.

import { ButtonStyle, ChannelType, ComponentType } from "discord.js";
import { pino } from "pino";
import { normalChoice } from "../../src/ai/normal.ts";
import { seatDivision } from "../../src/competitions/leagues/seasons.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { chunk, range } from "../../src/engine/lists.ts";
import { makeRules } from "../../src/engine/rules.ts";
import { seatView } from "../../src/engine/view.ts";
import { openBox } from "../../src/formats/box.ts";
import { startTimer, timerFor } from "../../src/games/clocks/timers.ts";
import { begin } from "../../src/games/lobby/start.ts";
import { createMatch } from "../../src/games/match/change.ts";
import { CASUAL } from "../../src/games/match/policy.ts";
import type { Match } from "../../src/games/match/types.ts";
import { makeMove } from "../../src/games/play/turns.ts";
import { newOpponent, newPerson } from "../../src/games/seats/players.ts";
import type { Directory } from "../../src/local/directory.ts";
import { createMessage } from "../../src/local/messages.ts";
import { makeWorld, openServices } from "../../src/services.ts";
import { openDatabase } from "../../src/store/database.ts";
import { Store } from "../../src/store/store.ts";
import { DAY, MINUTE } from "../../src/util/durations.ts";
import { plannedOrders } from "../../test/support/model/community-steps.ts";

const SERVERS = 200;
const PATTERNS = 240;
/** One game in this many seats `expert`. */
const AI_EVERY = 20;
const PLAN_EVERY = 7;
const ZONES = ["Europe/Berlin", "Europe/London", "America/New_York", "America/Los_Angeles", "Australia/Sydney"];
/** This many servers have a league of 100, which makes 100 games. */
const LEAGUES = 10;

const PLAY_ROW = {
  type: ComponentType.ActionRow,
  components: [{ type: ComponentType.Button, style: ButtonStyle.Primary, label: "Play", custom_id: "panel" }],
};

export function openWorld(path: string) {
  const database = openDatabase(path);
  database.pragma("synchronous = OFF");
  const world = makeWorld({
    store: new Store(database),
    box: openBox(),
    now: Date.now,
    dice: seededDice(1),
    log: pino({ level: "silent" }),
  });
  return { world, services: openServices(world) };
}

/** Some games are really played, to their middle or their end. The others are copies of those, with other people. */
export function populate(path: string, directory: Directory, live: number, stored: number, downFor = 5 * MINUTE): void {
  const { world, services } = openWorld(path);
  const { store } = world;
  const { database } = store;
  const guilds = range(SERVERS).map((n) => directory.addGuild(`Server ${n}`));
  const seat = (n: number) => {
    const { id, name } = directory.addPerson(`Player ${n}`);
    const quiet = n % 3 > 0 ? { from: 23, to: 7 } : null;
    store.preferences.savePerson({
      ...store.preferences.person(id),
      zone: ZONES[n % ZONES.length],
      quiet,
      tips: ["turn"],
    });
    return newPerson(id, name);
  };
  const address = (n: number, open: boolean) => {
    const guildId = guilds[n % SERVERS].id;
    return { guildId, channelId: open ? directory.addChannel(guildId, `game-${n}`).id : directory.newId() };
  };

  /** As in life, a clock is running, and there is a post whose buttons the next one takes off. */
  const awaitMover = (match: Match) => {
    match.postId = createMessage(directory, directory.channel(match.channelId), {
      body: {
        content: "Due <t:1:R>",
        components: [PLAY_ROW],
      },
      uploads: [],
    }).id;
    startTimer(world, match, timerFor(world, match));
    store.matches.save(match);
    const next = (match.progress.seat + 1) % match.players.length;
    const { userId, name } = match.players[next];
    if (!userId || match.id % PLAN_EVERY > 0) return;
    const orders = plannedOrders(seatView(store.states.load(match).current, next), 4);
    services.games.plans.savePlan(
      { userId, name, guildId: match.guildId },
      { id: match.id },
      orders.map((order) => ({ order })),
    );
  };
  const play = (n: number, open: boolean) => {
    const players = range(2 + (n % 4)).map(seat);
    if (n % AI_EVERY === 1) players[1] = newOpponent("expert", 0);
    const board = store.maps.keep(world.box.maps[n % 7] ?? world.box.maps[2]);
    const particulars = {
      hostId: null,
      name: null,
      rules: makeRules(players.length),
      board,
      rated: n % 2 === 0,
      clock: 2 * DAY,
      policy: CASUAL,
      tournament: null,
      purpose: null,
    };
    const stopAt = open ? 3 + (n % 6) : Infinity;
    const played = createMatch(world, address(n, open), particulars, (match) => {
      match.players = players;
      begin(world, match);
      store.matches.save(match);
      while (match.status === "playing" && match.progress.round < stopAt) {
        const { current } = store.states.load(match);
        makeMove(world, match, normalChoice(seatView(current, match.progress.seat)).order);
      }
    });
    if (open) awaitMover(played);
    return played;
  };
  const copies = ["setups", "snapshots", "moves"].map((table) => {
    const columns = database
      .prepare(`SELECT name FROM pragma_table_info('${table}') WHERE name != 'matchId'`)
      .pluck()
      .all()
      .join();
    return database.prepare(
      `INSERT INTO ${table} (matchId, ${columns}) SELECT ?, ${columns} FROM ${table} WHERE matchId = ?`,
    );
  });

  const foundLeague = (n: number) => {
    const { guildId, channelId } = address(n, true);
    const organiser = { ...seat(n), guildId, manager: true, sees: () => true };
    const id = services.leagues.create(organiser, { channelId, parentId: null }, { name: "League" });
    for (const member of range(100)) services.leagues.join({ ...seat(member), guildId, sees: () => true }, id);
    services.leagues.start(organiser, id);
    for (const division of store.tournaments.divisions(id, 1)) seatDivision(world, division.id);
    for (const table of store.tournaments
      .divisions(id, 1)
      .flatMap((division) => store.tournaments.tables(division.id))) {
      const thread = directory.addChannel(guildId, "table", { type: ChannelType.PublicThread, parentId: channelId });
      services.platform.openTable(table.id, thread.id, "Table");
      awaitMover(store.matches.openIn(thread.id));
    }
  };
  const leagues = Math.min(LEAGUES, Math.floor(live / 1000));
  store.transaction(() => range(leagues).map(foundLeague));

  for (const [games, open] of [
    [stored - live, false],
    [live - 100 * leagues, true],
  ] as const) {
    const patterns = store.transaction(() => range(Math.min(games, PATTERNS)).map((n) => play(n, open)));
    for (const batch of chunk(range(games).slice(patterns.length), 2000)) {
      store.transaction(() => {
        for (const done of batch) {
          const { id, ...pattern } = patterns[done % PATTERNS];
          const players = pattern.players.map((player) =>
            player.level ? player : { ...player, userId: open ? seat(done).userId : directory.newId() },
          );
          const match = store.matches.add({ ...pattern, ...address(done, open), players });
          for (const copy of copies) copy.run(match.id, id);
          if (open) awaitMover(match);
        }
      });
    }
  }
  database.exec("DELETE FROM outbox; DELETE FROM alarms WHERE kind IN ('think', 'seating')");
  // Closing then flushes the whole file, which the bot would otherwise be charged for.
  database.pragma("synchronous = FULL");
  // As if it had been down, so that starting includes moving every deadline.
  store.alarms.beat(Date.now() - downFor);
  database.close();
}
