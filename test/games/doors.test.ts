import { expect, onTestFinished, test, vi } from "vitest";
import { codeOf, granted, ORGANISER, people, person, Service, WATCHER } from "../support/service.ts";

const money = (seat) => ({ order: { seat, do: "money" } });

test("the services load neither words nor Discord, however indirectly", async () => {
  const forbidden = ["discord.js", "../../src/text/phrase.ts", "../../src/text/languages.ts"];
  vi.resetModules();
  for (const module of forbidden) vi.doMock(module, () => Promise.reject(new Error(`${module} was loaded`)));
  onTestFinished(() => {
    for (const module of forbidden) vi.doUnmock(module);
    vi.resetModules();
  });
  await expect(import("../../src/services.ts")).resolves.toHaveProperty("openServices");
  await expect(import("../../src/text/news.ts")).rejects.toThrow(/error when mocking|was loaded/);
});

test("a whole rated game is played through the door", async () => {
  const service = new Service();
  const { games } = service;
  const [host, guest, stranger] = people(3);
  const { id } = granted(games.lobby.newGame(host, service.venue(), { rated: true, map: "ireland" }));
  expect(codeOf(games.lobby.start(host, id))).toBe("lobby.too-few");
  granted(games.lobby.join(guest, id));
  expect([games.lobby.start(guest, id), games.looking.game({ ...host, guildId: "2" }, id)].map(codeOf)).toEqual([
    "lobby.host-only",
    "game.gone",
  ]);
  granted(games.lobby.start(host, id));
  await service.settle();

  const [first, second] = service.seats(id);
  const { game } = granted(games.play.sit(first, { id }));
  expect(games.play.act(second, { id }, money(1)).refusal).toMatchObject({
    code: "illegal-move",
    reason: { code: "not-your-turn", seat: 0 },
  });
  expect(games.play.act(first, game, money(1)).refusal.reason.code).toBe("not-your-turn");
  granted(games.play.act(first, game, money(0)));
  expect(
    [
      games.play.act(first, game, money(0)),
      games.play.undo(first, game),
      games.play.sit(first, game),
      games.play.hint(first, { id }),
      games.play.sit(stranger, { id }),
      games.looking.record(second, id),
    ].map(codeOf),
  ).toEqual(["panel.stale", "panel.stale", "panel.stale", "hint.rated", "game.not-seated", "history.not-yet"]);

  await service.playOut(id);
  const { placing } = granted(games.looking.result(WATCHER, id));
  const winner = service.seats(id)[placing.winners[0]];
  expect(granted(service.ratings.leaderboard(WATCHER))[0]).toMatchObject({ userId: winner.userId, games: 1 });
  expect([service.sent.at(-1).kind, service.errors]).toEqual(["result", []]);
});

test("a whole tournament is played through the doors, and its news holds no markup", async () => {
  const service = new Service();
  const entrants = people(6);
  expect(codeOf(service.tournaments.create(entrants[0], service.venue(), { name: "Cup" }))).toBe(
    "tournament.organisers-only",
  );
  const id = await service.tournament(entrants, { rounds: 1, final: true, tableSize: 3, maps: ["ireland"] });
  const [table] = service.tables(id);
  expect(
    [
      service.tournaments.enter(person("77"), id),
      service.games.seats.propose(service.seats(table)[0], table, { kind: "pause" }),
      service.tournaments.extend(ORGANISER, id, 1),
    ].map(codeOf),
  ).toEqual(["tournament.started", "proposal.tournament", "time.out-of-range"]);

  while (service.tables(id).length > 0) await service.playOut(service.tables(id)[0]);
  expect(granted(service.tournaments.tournament(WATCHER, id)).status).toBe("over");
  const [{ entrant }] = service.standings(id);
  expect(entrant.champion).toBe(true);
  expect(service.stats(entrant).games).toBe(2);
  expect(service.news("tournament.round-opens").map(({ news }) => news.round.final)).toEqual([false, true]);
  expect(JSON.stringify(service.sent)).not.toMatch(/<[@#t]|\*\*/);
});

test("nothing that a rival can ask for changes during a turn, and changing a view changes no game", async () => {
  const service = new Service();
  const id = await service.begin(people(2));
  const [mover, rival] = service.seats(id);
  const look = () =>
    [service.games.play.watch, ...["board", "log", "game"].map((it) => service.games.looking[it])].map((request) =>
      granted(request(rival, id)),
    );
  const before = look();
  granted(service.games.play.act(mover, { id }, money(0)));
  expect(look()).toEqual(before);
  Object.assign(service.game(id).players[0], { presence: "resigned" });
  expect(look()).toEqual(before);
});

test("listeners learn which games changed once that is committed, and nothing of a refusal", async () => {
  const service = new Service();
  const id = await service.begin(people(2));
  const [mover, rival] = service.seats(id);
  const heard = [];
  service.onChange((ids) => heard.push([ids, service.database.inTransaction]));
  service.games.play.act(rival, { id }, money(1));
  service.games.play.act(mover, { id }, money(0));
  expect(heard).toEqual([[[id], false]]);
});

test("a game of newer rules is kept, and not played by these", async () => {
  const service = new Service();
  const id = await service.begin(people(2));
  service.database.exec("UPDATE matches SET rules = json_set(rules, '$.version', 99)");
  expect(codeOf(service.games.play.act(service.seats(id)[0], { id }, money(0)))).toBe("game.newer-rules");
});
