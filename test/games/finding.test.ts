import { expect, test } from "vitest";
import { rulesFor } from "../../src/engine/house-rules.ts";
import { range } from "../../src/engine/lists.ts";
import { DAY, HOUR } from "../../src/util/durations.ts";
import { codeOf, GUILD, granted, ORGANISER, people, person, Service } from "../support/service.ts";

const seatedWith = (service, actor) =>
  granted(service.games.looking.agenda(actor)).games.map(({ players }) =>
    players
      .map(({ userId }) => userId)
      .toSorted()
      .join(),
  );
const listed = (service, viewer) => granted(service.games.finding.openTables(viewer)).lobbies.map(({ id }) => id);

function rate(service, { guildId, userId, name }, rating) {
  service.store.ratings.save({ guildId, userId, name, rating, mu: 25, sigma: 1, games: 9 });
}

async function queue(service, actor, wish) {
  granted(service.games.finding.joinQueue(actor, { channelId: "7", parentId: null }, { players: 2, ...wish }));
  await service.settle();
}

test("a lobby with seats starts when they are taken, and any other that fills pings its host once", async () => {
  const service = new Service();
  const { games } = service;
  const [host, ...guests] = people(6);
  const sized = granted(
    games.lobby.newGame(host, service.venue(), { seats: 3, invited: [guests[0].userId], houseRules: ["fair-start"] }),
  );
  granted(games.lobby.join(guests[1], sized.id));
  expect([codeOf(games.lobby.join(guests[2], sized.id)), listed(service, guests[2])]).toEqual(["lobby.full", []]);
  granted(games.lobby.join(guests[0], sized.id));
  expect(service.game(sized.id)).toMatchObject({
    status: "playing",
    rules: { headStart: rulesFor("standard", 3, ["fair-start"]).headStart },
  });

  const { id } = granted(games.lobby.newGame(host, service.venue(), {}));
  for (const guest of guests.slice(0, 4)) granted(games.lobby.join(guest, id));
  granted(games.lobby.leave(guests[0], id));
  granted(games.lobby.join(guests[4], id));
  await service.settle();
  expect([service.game(id).status, service.news("lobby.filled")]).toMatchObject(["lobby", [{ ping: [host.userId] }]]);
  granted(games.lobby.start(host, id));
  expect(service.game(id).rules.headStart).toBeUndefined();
});

test("a block works both ways, is never shown to the blocked, and outlasts their erasure", async () => {
  const service = new Service();
  const { games } = service;
  const [blocker, blocked, third] = people(3);
  const { mark } = granted(games.people.block(blocker, blocked));
  const [own, theirs] = [blocker, blocked].map((host) => granted(games.lobby.newGame(host, service.venue(), {})).id);
  expect([games.lobby.join(blocked, own), games.lobby.join(blocker, theirs)].map(codeOf)).toEqual([
    "lobby.not-open",
    "lobby.not-open",
  ]);
  expect([listed(service, blocker), listed(service, blocked), listed(service, third)]).toEqual([[], [], [own, theirs]]);
  granted(games.lobby.invite(blocked, theirs, blocker.userId));
  await service.settle();
  expect(service.news("lobby.invites")).toMatchObject([{ ping: [] }]);
  expect(JSON.stringify(granted(games.people.personalData(blocked)))).not.toContain(blocker.userId);

  granted(games.people.erasePerson(blocked));
  expect(granted(games.people.blocks(blocker))).toEqual([{ mark, blockedId: null, name: "" }]);
  for (const actor of [blocker, blocked]) await queue(service, actor);
  await service.pass(6 * DAY);
  expect([
    seatedWith(service, blocked),
    codeOf(games.lobby.join(blocked, granted(games.lobby.newGame(blocker, service.venue(), {})).id)),
  ]).toEqual([[], "lobby.not-open"]);
  expect(service.tables(await service.tournament([blocker, blocked, third, person("2000")]))).toHaveLength(1);
  granted(games.people.unblock(blocker, mark));
  await service.pass(HOUR);
  expect(seatedWith(service, blocked)).toContain("1001,1002");
});

test("the queue seats like wishes and the nearest ratings, loosens with time, and lapses after a week", async () => {
  const service = new Service();
  const [strong, weak, middling, near, slow, rated] = people(6);
  for (const [actor, rating] of [
    [strong, 1700],
    [weak, 1000],
    [middling, 1250],
    [near, 1300],
  ])
    rate(service, actor, rating);
  await queue(service, slow, { pace: "relaxed" });
  await queue(service, rated, { rated: true });
  for (const actor of [strong, weak, middling, near]) await queue(service, actor);
  expect([seatedWith(service, near), seatedWith(service, strong)]).toEqual([["1003,1004"], []]);
  expect(granted(service.games.looking.agenda(near)).games).toMatchObject([
    { status: "playing", clock: DAY, rated: false },
  ]);
  await service.pass(DAY);
  expect(seatedWith(service, strong)).toEqual(["1001,1002"]);
  await service.pass(6 * DAY);
  expect(service.news("find.lapsed").flatMap(({ ping }) => ping)).toEqual([slow.userId, rated.userId]);
  expect(granted(service.games.finding.openTables(slow))).toMatchObject({
    own: null,
    waiting: { daily: 0, relaxed: 0 },
  });
});

test("the queue prefers shared waking hours, and fills a table of any size with those who take any", async () => {
  const service = new Service();
  const [berlin, sydney, london, ...others] = people(6);
  for (const [actor, zone] of [
    [berlin, "Europe/Berlin"],
    [sydney, "Australia/Sydney"],
    [london, "Europe/London"],
  ]) {
    granted(service.games.people.changePerson(actor, { zone }));
    await queue(service, actor);
  }
  expect([seatedWith(service, berlin), seatedWith(service, sydney)]).toEqual([["1001,1003"], []]);
  for (const [n, actor] of others.entries()) await queue(service, actor, { pace: "live", players: n < 2 ? 3 : null });
  expect(seatedWith(service, others[0])).toEqual(["1004,1005,1006"]);
});

test("someone who keeps leaving does not qualify as finishing their games, and a newcomer does", async () => {
  const service = new Service();
  const { games } = service;
  const [host, leaver, newcomer] = people(3);
  const tryJoining = (actor) =>
    codeOf(games.lobby.join(actor, granted(games.lobby.newGame(host, service.venue(), { reliable: true })).id));
  const answers = [];
  for (const _ of range(2)) {
    granted(games.seats.resign(leaver, await service.begin([host, leaver])));
    answers.push(tryJoining(leaver));
  }
  expect([...answers, tryJoining(newcomer)]).toEqual(["ok", "lobby.unreliable", "ok"]);
  await queue(service, host, { reliable: true });
  await queue(service, leaver);
  expect(granted(games.finding.openTables(leaver)).own).not.toBeNull();
  await service.pass(181 * DAY);
  expect(tryJoining(leaver)).toBe("ok");
});

test("a role is called only while players are wanted, and at most every six hours", async () => {
  const service = new Service();
  const { games } = service;
  const [host, guest] = people(2);
  expect(codeOf(games.servers.changeServer(ORGANISER, { pingRole: GUILD }))).toBe("find.everyone");
  granted(games.servers.changeServer(ORGANISER, { pingRole: "55" }));
  const callsAfter = async (wait) => {
    await service.pass(wait);
    return service.sent.filter(({ kind }) => kind === "call").length;
  };
  await service.begin([host, guest]);
  granted(games.lobby.newGame(host, { ...service.venue(), hidden: true }, {}));
  const calls = [await callsAfter(HOUR)];
  for (const wait of [HOUR, 6 * HOUR, HOUR]) {
    granted(games.lobby.newGame(host, service.venue(), {}));
    calls.push(await callsAfter(wait));
  }
  expect(calls).toEqual([0, 1, 1, 2]);
});

test("a game from the queue whose player has gone waits in its thread for another", async () => {
  const service = new Service();
  const [first, gone, third] = people(3);
  service.silent = true;
  for (const actor of [first, gone]) await queue(service, actor);
  const [{ id }] = granted(service.games.looking.agenda(first)).games;
  service.platform.threadOpened(id, "8", [gone.userId]);
  expect(listed(service, third)).toEqual([id]);
  granted(service.games.lobby.join(third, id));
  expect(service.game(id)).toMatchObject({ status: "playing", channelId: "8" });
});

test("a game from the queue takes nobody else until its thread is open", async () => {
  const service = new Service();
  const [stays, goes, stranger] = people(3);
  service.silent = true;
  for (const actor of [stays, goes]) await queue(service, actor);
  const [{ id }] = granted(service.games.looking.agenda(stays)).games;
  granted(service.games.people.erasePerson(goes));
  expect([listed(service, stranger), codeOf(service.games.lobby.join(stranger, id))]).toEqual([[], "lobby.not-open"]);
  service.platform.threadOpened(id, "8", []);
  expect([listed(service, stranger), service.games.lobby.join(stranger, id).ok]).toEqual([[id], true]);
});
