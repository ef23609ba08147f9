// Adds one server to a database, which at 500 members has ten times the usual size of everything.

import { ChannelType } from "discord.js";
import { normalChoice } from "../../src/ai/normal.ts";
import { seededDice, shuffle } from "../../src/engine/dice.ts";
import { hexAt, MOST_COLUMNS, MOST_ROWS } from "../../src/engine/hex.ts";
import { range } from "../../src/engine/lists.ts";
import { seatView } from "../../src/engine/view.ts";
import { stopTable } from "../../src/games/index.ts";
import { ringAlarms } from "../../src/jobs/alarms.ts";
import type { Directory } from "../../src/local/directory.ts";
import { MANAGER_PERMISSIONS } from "../../src/local/model.ts";
import { openWorld } from "./population.ts";

const LOG_LENGTH = 400;

/** How much of everything a server with this many members has. */
export function sizesFor(members: number) {
  return { members, ratedGames: members * 20, entrants: Math.min(256, members), queued: Math.ceil(members / 10) };
}

/** 26 by 30, with 195 cities, none of which touch. */
export const LARGEST_MAP = {
  format: 1,
  id: "largest",
  name: "Largest",
  terrain: range(MOST_ROWS).map((row) =>
    range(MOST_COLUMNS)
      .map((column) => (row % 2 ? "..h.m"[(row + column) % 5] : "."))
      .join(""),
  ),
  cities: Object.fromEntries(
    range(195).map((n) => [hexAt({ column: (n % 13) * 2, row: Math.floor(n / 13) * 2 }), `Town ${n}`]),
  ),
  tiles: { black: 40, grey: 40, white: 40, orange: 40, purple: 40 },
};

export function addLargeServer(path: string, directory: Directory, sizes: ReturnType<typeof sizesFor>) {
  const { world, services } = openWorld(path);
  const { store } = world;
  const { games, leagues, tournaments, platform } = services;
  const guild = directory.addGuild("Large");
  const people = range(sizes.members).map((n) =>
    directory.addPerson(`Member ${n}`, n === 0 ? { permissions: MANAGER_PERMISSIONS } : {}),
  );
  const actors = people.map(({ id, name }, n) => ({
    userId: id,
    name,
    guildId: guild.id,
    sees: () => true,
    manager: n === 0,
    roles: [],
  }));
  const [organiser] = actors;
  const channels = Object.fromEntries(
    ["hall", "long", "over", "largest"].map((name) => [name, directory.addChannel(guild.id, name)]),
  );
  const venue = (channelId: string) => ({ channelId, parentId: null });
  const hall = venue(channels.hall.id);
  const dice = seededDice(3);

  const begin = (channelId: string, [host, ...guests]: typeof actors, rated = false): number => {
    const { id } = games.lobby.newGame(host, venue(channelId), { rated });
    for (const guest of guests) games.lobby.join(guest, id);
    games.lobby.start(host, id);
    return id;
  };
  /** Everyone takes money until the last hundred moves. */
  const playOn = (id: number, moves: number): void => {
    for (
      let match = store.matches.get(id);
      match.status === "playing" && match.progress.moves < moves;
      match = store.matches.get(id)
    ) {
      const { seat } = match.progress;
      const order =
        match.progress.moves < LOG_LENGTH - 100
          ? { seat, do: "money" }
          : normalChoice(seatView(store.states.load(match).current, seat)).order;

      games.play.act(
        actors.find(({ userId }) => userId === match.players[seat].userId),
        { id },
        { order },
      );
    }
  };
  const openTables = (tournamentId: number): number[] =>
    store.tournaments.tables(tournamentId).map(({ id }) => {
      const thread = directory.addChannel(guild.id, "table", {
        type: ChannelType.PublicThread,
        parentId: hall.channelId,
        archived: true,
      });
      platform.openTable(id, thread.id, "Table");
      return store.matches.openIn(thread.id).id;
    });
  const finishTables = (tournamentId: number): void => {
    for (const id of openTables(tournamentId)) stopTable(world, id);
  };
  const signUp = (name: string): number => {
    const id = tournaments.create(organiser, hall, { name });
    for (const actor of actors.slice(0, sizes.entrants)) tournaments.enter(actor, id);
    return id;
  };

  const longId = store.transaction(() => {
    games.servers.changeServer(organiser, { gamesPerServer: 5000 });
    const cup = tournaments.create(organiser, hall, { name: "Cup", rounds: 1 });
    for (const actor of actors.slice(1, 5)) tournaments.enter(actor, cup);
    tournaments.start(organiser, cup);
    finishTables(cup);
    while (ringAlarms(world) > 0);

    // The second member has played one game in ten.
    for (const n of range(sizes.ratedGames)) {
      const [one, other] = shuffle(actors.slice(2), dice);
      const pair = [n % 10 === 0 ? actors[1] : one, other];
      games.seats.resign(pair[dice(2)], begin(directory.newId(), pair, true));
    }
    playOn(begin(channels.over.id, actors.slice(1, 6)), Infinity);
    const id = begin(channels.long.id, actors.slice(1, 6));
    playOn(id, LOG_LENGTH);

    signUp("Open");
    for (const running of ["Late", "Long"].map(signUp)) {
      tournaments.start(organiser, running);
      openTables(running);
    }
    for (const actor of actors) games.private.attemptChallenge(actor);
    // They all want a table for five with people who finish, and most have left too many games for that.
    for (const actor of actors.slice(-sizes.queued))
      games.finding.joinQueue(actor, hall, { players: 5, reliable: true });
    // The league's tables have all just ended, so the bot has to close its season.
    const league = leagues.create(organiser, hall, { name: "League" });
    for (const actor of actors) leagues.join(actor, league);
    leagues.start(organiser, league);
    while (ringAlarms(world) > 0);
    for (const division of store.tournaments.divisions(league, 1)) finishTables(division.id);
    return id;
  });
  store.database.exec("DELETE FROM outbox; DELETE FROM alarms WHERE kind = 'think'");
  store.database.close();
  return { guild, people, channels, longId };
}
