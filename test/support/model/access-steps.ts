import { granted, WATCHER } from "../service.ts";
import { calling, checkAudience } from "./access.ts";
import { at, onLeague, onLobby, onTournament } from "./picking.ts";

/** Sight, invitations and removals. */
export const ACCESS_STEPS = {
  restrictChannel: [
    3,
    (run, a, b) => {
      const place = at([...run.openGames(), ...run.lobbies(), ...run.tournaments.values(), ...run.leagues], a);
      if (place) run.sight.restrict(place.channelId, run.some(b));
    },
  ],
  look: [
    6,
    (run, a, b) => {
      const game = at([...run.games.values()], a);
      if (game) for (const actor of [run.person(b), run.person(b >> 3)]) checkAudience(run, game, actor);
    },
  ],
  invite: [
    4,
    onLobby((run, { id, hostId }, b, c) => {
      const actor = c % 3 === 0 ? run.organiser(c >> 2) : run.actor(hostId);
      const { userId } = run.person(b);
      const invited = calling(run, actor, [userId], () => run.service.games.lobby.invite(actor, id, userId));
      if (invited.ok) run.removed.delete(`game:${id}:${userId}`);
    }),
  ],
  rematch: [
    1,
    (run, a, b) => {
      const game = at(
        [...run.games.values()].filter(({ status }) => status === "over"),
        a,
      );
      if (!game) return;
      const actor = run.sitter(game, b);
      const others = game.players.map(({ userId }) => userId);
      calling(run, actor, others, () => run.service.games.lobby.rematch(actor, run.service.venue(), game.id));
    },
  ],
  removeSeat: [
    3,
    onLobby((run, { id, hostId, players }, b, c) => {
      const { lobby } = run.service.games;
      const seat = b % players.length;
      const { userId, level } = players[seat];
      if (!lobby.removeSeat(run.actor(hostId), id, seat, userId ?? level).ok || !userId || userId === hostId) return;
      run.remove("game", id, userId);
      if (c % 2 === 0) lobby.join(run.actor(userId), id);
    }),
  ],
  startLobby: [1, onLobby((run, { id, hostId }) => run.service.games.lobby.start(run.actor(hostId), id))],
  enter: [1, onTournament((run, id, b) => run.service.tournaments.enter(run.person(b), id))],
  drop: [
    2,
    onTournament((run, id, b, c) => {
      const { userId } = run.person(b);
      const removal = run.service.tournaments.drop(run.organiser(c), id, userId).value;
      if (removal) run.remove("tournament", id, userId, removal);
    }),
  ],
  add: [
    3,
    onTournament((run, id, b, c) => {
      const person = run.person(b);
      if (run.service.tournaments.add(run.organiser(c), id, person).ok)
        run.removed.delete(`tournament:${id}:${person.userId}`);
    }),
  ],
  dropMember: [
    2,
    onLeague((run, id, b, c) => {
      const { leagues } = run.service;
      const member = run.person(b);
      const removal = leagues.drop(run.organiser(c), id, member.userId).value;
      if (!removal) return;
      run.remove("league", id, member.userId, { ...removal, season: granted(leagues.league(WATCHER, id)).season });
      if (c % 2 === 0) leagues.join(member, id);
    }),
  ],
  letBackIn: [
    1,
    (run, a, b) => {
      const [key, { mark }] = at(
        [...run.removed].filter(([, removal]) => removal.mark),
        a,
      ) ?? [undefined, {}];
      if (!key) return;
      const [kind, id] = key.split(":");
      if (run.service[`${kind}s`].letBackIn(run.organiser(b), Number(id), mark).ok) run.removed.delete(key);
    },
  ],
  /** The bot is not told, and finds out when it next asks Discord. */
  leaveQuietly: [
    1,
    (run, a) => {
      const { departed } = run.service.discord;
      if (departed.size > 0) departed.clear();
      else departed.add(run.person(a).userId);
    },
  ],
};
