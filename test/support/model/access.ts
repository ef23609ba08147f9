import assert from "node:assert/strict";
import { isUnderWay } from "../../../src/games/index.ts";
import { mapValues } from "../../../src/util/functions.ts";
import { granted, WATCHER } from "../service.ts";

// Who may see, sit and ask. It is judged by what the model remembers, and never by the services' own rules.

const NO_GAME = 999_999;
const CALLS = new Set(["lobby", "lobby.invites", "proposal", "reminder"]);
const ARRIVALS = new Set(["sit", "prepareMove", "hint", "act", "undo", "once", "savePlan", "propose", "answer"]);

/** Who can see which channel. One that was never restricted is open to all. */
export class Sight {
  #readers = new Map();

  constructor(readonly discord) {}

  restrict(channelId, people) {
    this.#readers.set(channelId, new Set(people.map(({ userId }) => userId)));
  }

  /** The services have to name a thread's channel themselves, so they are asked with the parent that they give. */
  sees(userId, { channelId, parentId }) {
    return (
      !this.discord.isGone(channelId) && [channelId, parentId].every((id) => this.#readers.get(id)?.has(userId) ?? true)
    );
  }
}

/** The same doors, which now fail if a request is refused and yet has written something. */
export function watchingRefusals(run, door, name?) {
  if (typeof door !== "function") return mapValues(door, (inner, key) => watchingRefusals(run, inner, key));
  return (actor, ...args) => {
    const arrives = ARRIVALS.has(name) && run.hasToArrive.get(args[0].id ?? args[0], actor.userId, actor.name);
    const mark = run.journal.mark();
    const answer = door(actor, ...args);
    if (answer.ok) return answer;
    run.tally("checks", "refusal");
    if (!arrives) assert.deepEqual([...run.journal.since(mark).tables], [], `a refused ${name} changed something`);
    return answer;
  };
}

/** Makes a request that would ping these people, and notes which of its messages must spare whom. */
export function calling(run, caller, userIds, request) {
  const waiting = () => run.outbox.all().map(({ nonce }) => nonce);
  const before = waiting();
  const answer = request();
  const shunned = userIds.filter((userId) => run.isBlocked(caller.userId, userId));
  if (shunned.length === 0) return answer;
  run.tally("checks", "call across a block");
  for (const nonce of waiting()) if (!before.includes(nonce)) run.calls.set(nonce, { caller, shunned });
  return answer;
}

export function checkPings(run, posts) {
  for (const { nonce, kind, news, pinged } of posts) {
    const { caller, shunned = [] } = run.calls.get(nonce) ?? {};
    if (!CALLS.has(news?.code ?? kind)) continue;
    const reached = shunned.filter((userId) => pinged.includes(userId) && run.isBlocked(caller.userId, userId));
    assert.deepEqual(reached, [], "someone was pinged across a block");
  }
}

export function checkSeats(run, game, before) {
  const holding = (view, ...presences) =>
    (view?.players ?? []).flatMap(({ userId, presence }) => (userId && presences.includes(presence) ? [userId] : []));
  const atTable = holding(game, "seated", "away");
  const newcomers = atTable.filter((userId) => !holding(before, "seated", "away").includes(userId));
  if (!run.tableOf.get(game.id)) {
    const met = newcomers.some((one) => atTable.some((other) => run.isBlocked(one, other)));
    assert.ok(!met, "two people met in spite of a block");
  }
  for (const userId of holding(game, "seated", "away", "invited")) {
    assert.ok(!run.removed.has(`game:${game.id}:${userId}`), "someone who was removed from a lobby is back");
    if (isUnderWay(game))
      assert.ok(!run.removed.has(`tournament:${game.tournamentId}:${userId}`), "someone who was removed plays on");
  }
}

/** The invitations that could not be taken up, and so must keep nobody else out. */
export function emptyReservations(run, { players }) {
  return players.filter(
    ({ userId, presence }) => presence === "invited" && players.some((other) => run.isBlocked(userId, other.userId)),
  );
}

export function checkRemovals({ removed, service, tournaments }) {
  for (const [key, { season }] of removed) {
    const [kind, number, userId] = key.split(":");
    const id = Number(number);
    if (kind === "tournament") {
      const back = tournaments.get(id).standings.some(({ entrant }) => entrant.userId === userId && !entrant.dropped);
      assert.ok(!back, "someone who was removed from a tournament is back");
    }
    if (kind !== "league") continue;
    const member = service.store.leagues.members(id).some((it) => it.userId === userId);
    const plays =
      granted(service.leagues.league(WATCHER, id)).season > season &&
      service.divisions(id).some(({ standings }) => standings.some(({ entrant }) => entrant.userId === userId));
    assert.ok(!member && !plays, "someone who was removed from a league is back");
  }
}

export function checkAudience(run, game, actor) {
  const { games, discord, store } = run.service;
  const { id, channelId, players } = game;
  const { userId } = actor;
  const parentId = discord.parents.get(channelId) ?? store.matches.get(id).parentId;
  const open = game.status === "lobby" || isUnderWay(game);
  const plays = players.some((it) => it.userId === userId && (!open || it.presence !== "resigned"));
  if (plays || run.sight.sees(userId, { channelId, parentId }))
    return assert.ok(games.looking.game(actor, id).ok, "a game is hidden from its audience");
  if (!open && run.sitters.get(id)?.has(userId)) return;
  run.tally("checks", "outsider");
  for (const [name, ask] of Object.entries<(id) => unknown>(requestsAbout(run, actor, game)))
    assert.deepEqual(ask(id), ask(NO_GAME), `${name} shows a game to an outsider`);
  for (const look of [games.looking.gameIn, games.looking.latestGameIn])
    assert.deepEqual(look(actor, channelId), look(actor, String(NO_GAME)), "a channel shows its game to an outsider");
  const listed = [...granted(games.finding.openTables(actor)).lobbies, ...granted(games.looking.agenda(actor)).games];
  assert.ok(!listed.some((it) => it.id === id), "a list shows a game to an outsider");
}

function requestsAbout({ service }, actor, { players }) {
  const { looking, play, lobby, seats, clocks, plans, reviews } = service.games;
  const { game, board, live, startPosition, result, log, record } = looking;
  const { managedLobby, join, leave, start, cancelLobby } = lobby;
  const { watch, sit, prepareMove, hint, undo } = play;
  const byId = { game, board, live, startPosition, result, log, record, managedLobby, join, leave, start, cancelLobby };
  return {
    ...mapValues(
      { ...byId, ...reviews, watch, resign: seats.resign, nudge: clocks.nudge },
      (ask) => (id) => ask(actor, id),
    ),
    ...mapValues({ sit, prepareMove, hint, undo }, (ask) => (id) => ask(actor, { id })),
    act: (id) => play.act(actor, { id }, { order: { seat: 0, do: "money" } }),
    proposal: (id) => seats.proposal(actor, id, 1),
    propose: (id) => seats.propose(actor, id, { kind: "cancel" }),
    offerSeat: (id) => seats.offerSeat(actor, id, players[0]?.userId ?? "1", actor.userId),
    saveNote: (id) => plans.saveNote(actor, id, "Note"),
    rematch: (id) => lobby.rematch(actor, service.venue(), id),
    tryFrom: (id) => service.games.private.tryFrom(actor, id, 0),
  };
}
