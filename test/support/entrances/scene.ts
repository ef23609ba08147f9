import { stampOf } from "../../../src/games/index.ts";
import { makePuzzle } from "../../../src/games/puzzles/maker.ts";
import { DAY } from "../../../src/util/durations.ts";
import { box, germany } from "../games.ts";
import { granted, ORGANISER, people, Service, WATCHER } from "../service.ts";

/** Ada plays Cy everywhere. Gus is the one who would come in, and the others fill the competitions. */
export const [ADA, CY, GUS, INVITEE, ...OTHERS] = people(8);

/** Every game and competition in the scene has this in its name. */
export const SECRET = "Secret";

/** One server with a game in every state and a competition at every stage, for any request to succeed in. */
export async function setScene() {
  const service = new Service();
  const { games, tournaments, leagues } = service;
  const named = (more = {}) => ({ name: SECRET, ...more });
  const resigned = async (players) => {
    const id = await service.begin(players, named({ rated: true }));
    granted(games.seats.resign(players[1], id));
    return id;
  };
  const lobbyOf = (host, guest, more) => {
    const { id } = granted(games.lobby.newGame(host, service.venue(), named(more)));
    granted(games.lobby.join(guest, id));
    return id;
  };

  const lobby = lobbyOf(CY, ADA, { invited: [INVITEE.userId] });
  const running = await service.begin([CY, ADA], named());
  const [mover, waiter] = service.seats(running);
  const { game } = granted(games.play.sit(mover, { id: running }));
  granted(games.play.act(mover, game, { order: { seat: 0, do: "money" } }));
  granted(games.seats.propose(CY, running, { kind: "pause" }));
  const offered = await service.begin([CY, ADA], named());
  granted(games.seats.offerSeat(CY, offered, CY.userId, GUS.userId));
  const [vote, offer] = [running, offered].map((id) => service.store.proposals.openIn(id)[0].id);
  const over = await resigned([ADA, CY]);
  const withGus = await service.begin([ADA, GUS], named({ rated: true }));
  await service.turn(withGus);
  await service.finish(withGus, ADA);
  const short = await service.begin([ADA, CY], named({ rated: true }));
  await service.turn(short);
  granted(games.seats.resign(CY, short));
  granted(games.reviews.review(ADA, over));
  const stranded = await service.begin([ADA, OTHERS[0]], named());
  service.deleteChannel(service.game(stranded).channelId);
  granted(games.finding.joinQueue(ADA, service.venue(), { players: 2 }));
  granted(games.maps.upload(ORGANISER, { ...germany, id: "ours", name: "Ours" }));
  const draft = granted(games.maps.begin(ADA, { map: { ...germany, id: "hers", name: "Hers" } })).id;
  granted(games.maps.offer(ADA, draft, true));
  const [{ id: offeredMap }] = granted(games.maps.offers(ORGANISER));
  const cardStamp = granted(games.maps.proposeCards(ORGANISER, { deck: box.deck.slice(1) })).stamp;
  const today = "2027-03-01";
  for (const date of [today, "2027-03-02"]) await makePuzzle(service.world, date);
  const challenge = granted(games.private.challenge(ADA)).id;

  const create = (door, name) => granted(door.create(ORGANISER, service.venue(), { name: `${SECRET} ${name}` }));
  const [signUp, waiting, season] = [create(tournaments, "cup"), create(leagues, "ladder"), create(leagues, "league")];
  for (const who of [ADA, CY, ...OTHERS]) {
    granted(tournaments.enter(who, signUp));
    for (const id of [waiting, season]) granted(leagues.join(who, id));
  }
  const outcast = OTHERS.at(-1).userId;
  const marks = [tournaments.drop(ORGANISER, signUp, outcast), leagues.drop(ORGANISER, waiting, outcast)].map(
    (it) => granted(it).mark,
  );
  const cup = await service.tournament(OTHERS, named({ tableSize: 2 }));
  const [table] = service.tables(cup);
  const [, loser] = service.seats(table);
  granted(games.seats.resign(loser, table));
  granted(leagues.start(ORGANISER, season));
  await service.settle();
  const correction = granted(tournaments.correct(ORGANISER, cup, { userId: loser.userId, place: 1, shared: true })).id;
  const [leagueTable] = service.tables(granted(leagues.division(WATCHER, season, 1, 1)).tournament.id);
  const [, leagueLoser] = service.seats(leagueTable);
  await service.finish(leagueTable, service.seats(leagueTable)[0]);

  granted(games.servers.changeServer(ORGANISER, { sharing: true }));
  const { token } = granted(service.sharing.share(ADA, { kind: "game", id: over }, "link"));
  const ids = { lobby, running, offered, over, withGus, short, challenge, signUp, cup, waiting, season };
  const channels = { channel: running, oldChannel: over, thread: table, leagueThread: leagueTable };
  return {
    service,
    ...ids,
    ...Object.fromEntries(Object.entries(channels).map(([name, id]) => [name, service.game(id).channelId])),
    /** The same scene as someone would describe it who had made every id up. */
    madeUp: Object.fromEntries([
      ...Object.keys(ids)
        .filter((name) => name !== "challenge")
        .map((name) => [name, 9999]),
      ...Object.keys(channels).map((name) => [name, "9999"]),
    ]),
    venue: { channelId: "50", parentId: null },
    later: service.now + DAY,
    money: (seat) => ({ order: { seat, do: "money" } }),
    mover,
    waiter,
    today,
    token,
    draft,
    offeredMap,
    cardStamp,
    mapStamp: stampOf(granted(games.maps.choose(ADA, "ours"))),
    vote,
    offer,
    marks,
    loser,
    leagueLoser,
    correction,
  };
}
