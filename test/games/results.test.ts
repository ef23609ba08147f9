import { describe, expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { replay } from "../../src/engine/record.ts";
import { readRecord, writeRecord } from "../../src/formats/record.ts";
import { summarise } from "../../src/formats/summary.ts";
import { ringAlarms } from "../../src/jobs/alarms.ts";
import { codeOf, granted, MANAGER, ORGANISER, people, person, Service, WATCHER } from "../support/service.ts";
import { DAY, HOUR } from "../support/table.ts";

const sureSkill = { mu: 60, sigma: 0.5 };

async function ratedGame(count = 2, options = {}, players = people(count)) {
  const service = new Service();
  const id = await service.begin(players, { rated: true, ...options });
  return { service, games: service.games, id, seats: service.seats(id) };
}

async function handOver(service, id, from, to) {
  granted(service.games.seats.offerSeat(from, id, from.userId, to.userId));
  granted(service.games.seats.answer(to, id, granted(service.games.looking.agenda(to)).questions[0].id, true));
  await service.settle();
}

const ratingOf = (service, who) => service.stats(who).rating?.rating;
const resultOf = (service, id) => granted(service.games.looking.result(WATCHER, id));

describe("nobody gains by leaving, and nobody loses because others left", () => {
  test("ten games that are resigned before a move gain nobody anything, and one real win does", async () => {
    const service = new Service();
    const pair = people(2);
    for (const n of range(10)) {
      const id = await service.begin(pair);
      granted(service.games.seats.resign(pair[n % 2], id));
      expect(codeOf(service.games.seats.resign(pair[1 - (n % 2)], id))).toBe("game.ended");
    }
    for (const who of pair) expect(ratingOf(service, who)).toBeLessThan(1000);
    const fresh = [person("1"), person("2")];
    await service.finish(await service.begin(fresh), fresh[0]);
    expect(ratingOf(service, fresh[0])).toBe(1069);
  });

  test.each([
    [2, 1000],
    [3, 1069],
  ])("the last person left wins at once, in round %i with a rating of %i", async (round, rating) => {
    const { service, games, id, seats } = await ratedGame();
    while (service.game(id).round < round) await service.turn(id);
    granted(games.play.act(seats[0], { id }, { order: { seat: 0, do: "money" } }));
    granted(games.seats.resign(seats[1], id));
    expect(resultOf(service, id).placing).toMatchObject({ winners: [0], ending: "walkover" });
    expect([ratingOf(service, seats[0]), ratingOf(service, seats[1]) < 1000]).toEqual([rating, true]);
    const record = readRecord(Buffer.from(writeRecord(granted(games.looking.record(WATCHER, id))))).value;
    expect(record).toMatchObject({ stopped: "walkover", forfeits: [1] });
    expect(summarise(replay(record).game, record.forfeits)).toMatchObject({ over: true, next: null, winners: [0] });
  });

  test("against a certain favourite a last place gains nothing, and the favourite loses nothing by winning", async () => {
    const { service, id, seats } = await ratedGame();
    await service.finish(id, seats[0]);
    service.database.prepare("UPDATE results SET mu = ?, sigma = ? WHERE won").run(sureSkill.mu, sureSkill.sigma);
    const again = await service.begin(seats);
    await service.finish(again, seats[0]);
    expect(resultOf(service, again).results.map((it) => it.ratingAfter - it.ratingBefore)).toEqual([0, 0]);
  });

  test("a seat that the AI keeps must still agree to a cancellation, and cannot be given away by a rival", async () => {
    const {
      service,
      games,
      id,
      seats: [absent, present],
    } = await ratedGame(2, { clock: HOUR });
    for (const _ of range(3)) {
      await service.pass(HOUR);
      if (service.game(id).players[0].presence === "seated") await service.turn(id);
    }
    expect(service.game(id).players[0]).toMatchObject({ presence: "away", forfeit: null });
    expect(granted(games.seats.propose(present, id, { kind: "cancel" }))).toBe("open");
    expect(codeOf(games.seats.offerSeat(present, id, absent.userId, "7"))).toBe("replace.rated");
    expect(granted(games.seats.propose(absent, id, { kind: "cancel" }))).toBe("carried");
  });

  test("a seat that the AI keeps at the end is not forfeited before five turns", async () => {
    const { service, id, seats } = await ratedGame(2, { clock: HOUR });
    for (const _ of range(2)) {
      await service.pass(HOUR);
      await service.turn(id);
    }
    await service.pass(HOUR);
    await service.finish(id, seats[0]);
    expect(resultOf(service, id).placing.winners).toEqual([0]);
  });

  test("someone who erased their data cannot take another seat, and nothing identifies them after the game", async () => {
    const moderator = person("5551", MANAGER);
    const { service, games, id } = await ratedGame(3, {}, [moderator, ...people(2)]);
    const [first, second] = people(2);
    granted(games.people.erasePerson(moderator));
    expect(codeOf(games.seats.offerSeat(first, id, first.userId, moderator.userId))).toBe("replace.has-sat");
    expect(codeOf(games.seats.propose(moderator, id, { kind: "cancel" }))).toBe("game.not-seated");
    granted(games.seats.resign(second, id));
    expect(service.store.matches.formerPlayers(id)).toMatchObject([
      { userId: expect.stringMatching(/^erased-/), name: "", mark: null },
    ]);
  });

  test("a moderator who has handed over their seat still cannot void the game", async () => {
    const moderator = person("5551", MANAGER);
    const { service, games, id } = await ratedGame(2, {}, [moderator, person("1")]);
    await handOver(service, id, moderator, person("2"));
    expect(codeOf(games.seats.propose(moderator, id, { kind: "cancel" }))).toBe("game.not-seated");
  });

  test("without a clock, only the one who holds a rated game up forfeits it, and undoing buys no time", async () => {
    const { service, games, id, seats } = await ratedGame(2, { clock: null });
    await service.pass(36 * DAY);
    expect(service.news("news.rated-idle")).toMatchObject([{ ping: [seats[0].userId] }]);
    granted(games.play.act(seats[0], { id }, { order: { seat: 0, do: "money" } }));
    granted(games.play.undo(seats[0], { id }));
    await service.pass(DAY);
    expect(resultOf(service, id).placing.winners).toEqual([1]);
  });

  test("a rated game that everyone deserts ends as forfeits, in which nobody gains", async () => {
    const { service, id, seats } = await ratedGame();
    await service.pass(45 * DAY);
    expect(resultOf(service, id).placing).toMatchObject({ winners: [], seats: [{ forfeit: true }, { forfeit: true }] });
    expect(seats.map((who) => ratingOf(service, who))).toEqual([1000, 1000]);
  });

  test("on a map that nobody can link, no AI plays on once the people have gone", async () => {
    const service = new Service();
    const far = { format: 1, id: "far", name: "Far", terrain: [".".repeat(26)], cities: { A1: "West", Z1: "East" } };
    granted(service.games.maps.upload(ORGANISER, far));
    const id = await service.tournament(people(4), { maps: ["far"], rounds: 1, clock: HOUR });
    const [table] = service.tables(id);
    await service.pass(2 * DAY);
    expect([service.game(table).status, service.game(table).round]).toEqual(["over", 5]);
  });
});

describe("no penalty comes as a surprise", () => {
  test("each turn that the AI plays says how near the forfeit is, and the forfeit is announced at once", async () => {
    const { service, games, id, seats } = await ratedGame(3, { clock: HOUR });
    for (const round of range(4)) {
      if (round < 3) await service.pass(HOUR);
      for (const _ of range(2)) await service.turn(id);
    }
    const told = service.sent.filter(({ news }) => news?.who?.seat === 0);
    expect(told.map(({ news }) => news.turnsLeft ?? news.why)).toEqual([4, 3, 2, 1, "timeouts"]);
    expect(told.map(({ ping }) => ping)).toEqual(told.map(() => [seats[0].userId]));
    expect([codeOf(games.play.sit(seats[0], { id })), service.game(id).status]).toEqual(["game.not-seated", "playing"]);
  });

  test("missed turns stay with a seat that is passed to a friend and back", async () => {
    const { service, id, seats } = await ratedGame(2, { clock: HOUR });
    await service.pass(HOUR);
    await handOver(service, id, seats[0], person("7"));
    await handOver(service, id, person("7"), seats[0]);
    expect(service.news("news.replaced").map(({ news }) => news.turnsLeft)).toEqual([4, 4]);
  });
});

describe("results tell one story", () => {
  test("someone who takes their seat back and wins is rated as the winner", async () => {
    const { service, id, seats } = await ratedGame();
    await handOver(service, id, seats[0], person("7"));
    await handOver(service, id, person("7"), seats[0]);
    await service.finish(id, seats[0]);
    expect([service.stats(seats[0]), service.stats(person("7"))]).toMatchObject([
      { wins: 1, rating: { rating: 1069 } },
      { games: 0 },
    ]);
  });

  test("a solo seat cannot be handed over", async () => {
    const { games } = new Service();
    const [player, friend] = people(2);
    const { id } = granted(games.lobby.newGame(player, { channelId: "1", parentId: null }, { mode: "solo" }));
    expect(
      [player, ORGANISER].map((actor) => codeOf(games.seats.offerSeat(actor, id, player.userId, friend.userId))),
    ).toEqual(["replace.solo", "replace.solo"]);
  });
});

describe("a vote is counted over those who hold the seats now", () => {
  test("it carries when the last one awaited resigns", async () => {
    const { service, games, id, seats } = await ratedGame(3);
    for (const who of seats.slice(0, 2)) granted(games.seats.propose(who, id, { kind: "pause" }));
    granted(games.seats.resign(seats[2], id));
    expect(service.game(id).status).toBe("paused");
  });

  test("a substitute is asked, even if the one before had agreed", async () => {
    const { service, games, id, seats } = await ratedGame(3);
    for (const who of seats.slice(0, 2)) granted(games.seats.propose(who, id, { kind: "cancel" }));
    await handOver(service, id, seats[1], person("7"));
    expect(granted(games.seats.propose(seats[2], id, { kind: "cancel" }))).toBe("open");
    expect(granted(games.looking.agenda(person("7"))).questions).toMatchObject([{ awaited: ["7"] }]);
  });

  test("two offers of seats both stand", async () => {
    const { service, games, id, seats } = await ratedGame();
    const friends = [person("7"), person("8")];
    for (const n of range(2)) granted(games.seats.offerSeat(seats[n], id, seats[n].userId, friends[n].userId));
    for (const friend of friends)
      granted(games.seats.answer(friend, id, granted(games.looking.agenda(friend)).questions[0].id, true));
    expect(service.seats(id)).toEqual(friends);
  });
});

describe("nobody is charged for time in which they could not move, and nobody can mint time", () => {
  test("a seat that is passed to and fro extends its turn once", async () => {
    const { service, id, seats } = await ratedGame();
    const began = service.now;
    await service.pass(47 * HOUR);
    await handOver(service, id, seats[0], person("7"));
    await service.pass(47 * HOUR);
    await handOver(service, id, person("7"), seats[0]);
    expect(service.game(id)).toMatchObject({ waitsFor: seats[0].userId, deadline: began + 95 * HOUR });
  });

  test("coming back in the instant of a timeout does not restart the clock", async () => {
    const { service, games, id, seats } = await ratedGame(2, { clock: HOUR });
    for (const _ of range(2)) {
      await service.pass(HOUR);
      await service.turn(id);
    }
    service.now += HOUR;
    while (ringAlarms(service.world) > 0);
    expect(granted(games.play.sit(seats[0], { id })).onTurn).toBe(false);
  });

  test("the wait between nudges belongs to the turn", async () => {
    const service = new Service();
    for (const who of people(2)) granted(service.games.people.changePerson(who, { quiet: { from: 11, to: 20 } }));
    const id = await service.begin(people(2));
    const [first, second] = service.seats(id);
    expect(granted(service.games.clocks.nudge(second, id))).toBe(service.now + 8 * HOUR);
    await service.turn(id);
    expect(codeOf(service.games.clocks.nudge(first, id))).toBe("ok");
  });
});

test("opponents that can score nothing do not play on without people", async () => {
  const service = new Service();
  const map = { format: 1, id: "far", name: "Far", terrain: ["m".repeat(26)], cities: { A1: "West", Z1: "East" } };
  granted(service.games.maps.upload(ORGANISER, map));
  const players = people(2);
  const id = await service.begin(players, { map: "far" });
  for (const player of players) granted(service.games.seats.resign(player, id));
  await service.settle();
  expect(service.game(id)).toMatchObject({ status: "cancelled", round: 1 });
});
