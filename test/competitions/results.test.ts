import { describe, expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { ringAlarms } from "../../src/jobs/alarms.ts";
import { cup, finishAll, resign } from "../support/competitions.ts";
import { codeOf, GUILD, granted, ORGANISER, people, person, Service, WATCHER } from "../support/service.ts";
import { DAY } from "../support/table.ts";

async function tournament(options = {}, entrants = people(4)) {
  const service = new Service();
  const id = await service.tournament(entrants, { tableSize: 2, rounds: 1, ...options });
  const [table, other] = service.tables(id);
  const correct = async ({ userId }, place, more = {}) => {
    const answer = service.tournaments.correct(ORGANISER, id, { userId, place, ...more });
    await service.settle();
    return codeOf(answer);
  };
  const entry = ({ userId }) => service.standings(id).find(({ entrant }) => entrant.userId === userId);
  const champions = () => service.standings(id).flatMap(({ entrant }) => (entrant.champion ? [entrant.userId] : []));
  return { service, id, table, other, seats: service.seats(table), correct, entry, champions };
}

describe("standings, ratings, stats and titles tell one story", () => {
  test("a dropped player is corrected to first, and then the other: the other wins alone", async () => {
    const {
      service,
      id,
      table,
      seats: [a, b],
      correct,
      entry,
    } = await tournament();
    while (service.game(table).round < 3) await service.turn(table);
    granted(service.tournaments.drop(ORGANISER, id, a.userId));
    await service.settle();
    expect([await correct(a, 1), entry(a).points, service.stats(a).rating.rating]).toEqual(["ok", 12, 1069]);
    await correct(b, 1);
    expect(
      [a, b].map((it) => [entry(it).points, service.stats(it).wins, service.stats(it).rating.rating > 1000]),
    ).toEqual([
      [0, 0, false],
      [12, 1, true],
    ]);
  });

  test("nobody is corrected to behind a forfeit", async () => {
    const {
      service,
      table,
      seats: [a, b],
      correct,
      entry,
    } = await tournament();
    await resign(service, a, table);
    expect([await correct(b, 2), entry(b).points]).toEqual(["tournament.behind-forfeit", 12]);
  });

  test("an entry that is replaced and given back wins as its first holder", async () => {
    const {
      service,
      id,
      table,
      seats: [a],
    } = await tournament();
    granted(service.tournaments.replace(ORGANISER, id, a.userId, person("7")));
    granted(service.tournaments.replace(ORGANISER, id, "7", a));
    await service.finish(table, a);
    expect(service.stats(a)).toMatchObject({ wins: 1, rating: { rating: 1069 } });
  });

  test("in a knockout a resigned player who is corrected to first goes on, until the next round is seated", async () => {
    const {
      service,
      id,
      table,
      other,
      seats: [a, b],
      correct,
    } = await tournament({ format: "knockout" });
    await resign(service, a, table);
    await correct(a, 1);
    const [c] = service.seats(other);
    await service.finish(other, c);
    expect(new Set(service.seats(service.tables(id)[0]))).toEqual(new Set([a, c]));
    expect([await correct(b, 1), service.stats(b).wins]).toEqual(["tournament.moved-on", 0]);
  });

  test("a winner who left a knockout can be corrected behind the one who went on, and put back", async () => {
    const { service, id, table, other, seats } = await tournament({ format: "knockout" });
    const [winner] = seats;
    await service.finish(table, winner);
    granted(service.tournaments.drop(ORGANISER, id, winner.userId));
    await service.finish(other, service.seats(other)[0]);
    const made = granted(service.tournaments.correct(ORGANISER, id, { userId: winner.userId, place: 2 }));
    granted(service.tournaments.takeBack(ORGANISER, id, made.id));
    await service.settle();
    expect([made.tournament.round, service.stats(winner).wins]).toEqual([2, 1]);
  });

  test("a correction rates a long history again in batches, survives kills, and ends as if it had always stood", async () => {
    const play = async (rightAtOnce) => {
      const made = await tournament();
      await made.service.finish(made.table, made.seats[rightAtOnce ? 1 : 0]);
      for (const n of range(60)) {
        const pair = [made.seats[n % 2], person(String((n % 5) + 1))];
        await made.service.finish(await made.service.begin(pair), pair[n % 3 === 0 ? 0 : 1]);
      }
      return made;
    };
    const [right, wrong] = [await play(true), await play(false)];
    const board = ({ service }) => granted(service.ratings.leaderboard(WATCHER));
    granted(wrong.service.tournaments.correct(ORGANISER, wrong.id, { userId: wrong.seats[1].userId, place: 1 }));
    expect(board(wrong)).not.toEqual(board(right));
    let batches = 0;
    for (; wrong.service.store.alarms.get("rerate", GUILD); batches++) {
      wrong.service.start();
      ringAlarms(wrong.service.world);
    }
    expect([batches, board(wrong)]).toEqual([3, board(right)]);
  });
});

describe("nobody gains by leaving, and nobody loses because others left", () => {
  test("at a table of two, the one who stays wins at once, and the tournament hears who is out", async () => {
    const {
      service,
      id,
      table,
      seats: [a, b],
      entry,
    } = await tournament({ rounds: 2 });
    await resign(service, a, table);
    expect([entry(b).points, entry(a).entrant.dropped]).toEqual([12, true]);
    const { channelId } = granted(service.tournaments.tournament(WATCHER, id));
    expect(service.news("tournament.dropped")).toMatchObject([{ channelId, news: { userId: a.userId } }]);
  });

  test("a seat that overtime has placed last earns nothing for its replacement", async () => {
    const {
      service,
      id,
      table,
      seats: [a],
      entry,
    } = await tournament({ tableSize: 4, clock: null, roundTime: 2 * DAY });
    await service.pass(2 * DAY);
    granted(service.tournaments.replace(ORGANISER, id, a.userId, person("7")));
    await service.finish(table, person("7"));
    expect(entry(person("7"))).toMatchObject({ games: 1, points: 0 });
  });

  test("when both finalists leave, the final's own placing stands", async () => {
    const { service, id, champions } = await tournament({ format: "knockout" });
    for (const table of service.tables(id)) await service.finish(table, service.seats(table)[0]);
    const [first, second] = service.seats(service.tables(id)[0]);
    for (const who of [first, second]) service.tournaments.leave(who, id);
    await service.settle();
    expect(champions()).toEqual([second.userId]);
  });

  test("when both finalists leave before their table opens, nobody is champion", async () => {
    const { service, id, table, other, seats, champions } = await tournament({ format: "knockout" });
    const [rival] = service.seats(other);
    await service.finish(table, seats[0]);
    service.silent = true;
    await service.finish(other, rival);
    for (const who of [seats[0], rival]) granted(service.tournaments.leave(who, id));
    service.silent = false;
    await service.settle();
    expect([granted(service.tournaments.tournament(WATCHER, id)).status, champions()]).toEqual(["over", []]);
  });

  test("a leader who has played every game and leaves keeps their place", async () => {
    const {
      service,
      id,
      table,
      other,
      seats: [a],
      champions,
    } = await tournament();
    await service.finish(table, a);
    granted(service.tournaments.leave(a, id));
    await service.finish(other, ...service.seats(other));
    expect(champions()).toEqual([a.userId]);
  });

  test("an organiser who cancels the tournament does not void their own game, nor does deleting its channel", async () => {
    const { service, id } = await tournament({}, [ORGANISER, ...people(3)]);
    const tables = service.tables(id);
    granted(service.tournaments.cancel(ORGANISER, id));
    for (const { status, players } of tables.map((it) => service.game(it))) {
      expect(status).toBe(players.some(({ userId }) => userId === ORGANISER.userId) ? "playing" : "cancelled");
    }
    const second = await service.tournament(people(4));
    service.deleteChannel(granted(service.tournaments.tournament(WATCHER, second)).channelId);
    // Its threads go with it, so the game waits for `/game resume` elsewhere.
    expect(service.game(service.tables(second)[0])).toMatchObject({
      pause: "stranded",
      rated: true,
      selfGoverned: true,
    });
  });
});

describe("entries", () => {
  test.each([
    [{ format: "knockout" }, "tournament.knockout-begun"],
    [{ rounds: 1 }, "tournament.last-round"],
    [{ rounds: 1, final: true }, "tournament.last-round"],
    [{ rounds: 2, cap: 4 }, "tournament.full"],
  ])("a late entry to %o is refused as %s", async (options, code) => {
    const { service, id } = await tournament(options);
    expect(codeOf(service.tournaments.add(ORGANISER, id, person("7")))).toBe(code);
  });

  test("a dropped entrant's place is free, and the table is told that they were dropped", async () => {
    const {
      service,
      id,
      seats: [a],
    } = await tournament({ rounds: 2, cap: 4 });
    granted(service.tournaments.drop(ORGANISER, id, a.userId));
    expect([person("7"), a].map((who) => codeOf(service.tournaments.add(ORGANISER, id, who)))).toEqual([
      "ok",
      "tournament.full",
    ]);
    await service.settle();
    expect(service.news("news.forfeit")).toMatchObject([{ news: { why: "dropped" } }]);
  });

  test("a tournament cannot be created in a channel that the server excludes", () => {
    const { games, tournaments } = new Service();
    granted(games.servers.changeServer(ORGANISER, { channels: ["5"] }));
    const create = (channelId) => codeOf(tournaments.create(ORGANISER, { channelId, parentId: null }, { name: "Cup" }));
    expect(["6", "5"].map(create)).toEqual(["lobby.wrong-channel", "ok"]);
  });
});

describe("a round's deadline reaches its tables a few at a time", () => {
  async function halfway() {
    const { service, id } = await tournament({ clock: null, roundTime: 2 * DAY }, people(40));
    const games = service.tables(id);
    const inOvertime = () => games.filter((game) => service.store.matches.get(game).policy.overtime);
    await service.pass(2 * DAY - 1);
    service.now++;
    while (inOvertime().length === 0) expect(ringAlarms(service.world)).toBeGreaterThan(0);
    expect(inOvertime().length).toBeLessThan(games.length);
    return { service, id, games, inOvertime };
  }

  test("after a restart the rest hear of it, and none twice", async () => {
    const { service, games, inOvertime } = await halfway();
    await service.restart(DAY);
    expect(inOvertime()).toEqual(games);
    expect(service.news("news.overtime")).toHaveLength(games.length);
  });

  test("once the tournament is abandoned the rest are spared", async () => {
    const { service, id, inOvertime } = await halfway();
    const reached = inOvertime().length;
    service.platform.channelLost(granted(service.tournaments.tournament(WATCHER, id)).channelId);
    await service.settle();
    expect(service.news("news.overtime")).toHaveLength(reached);
  });
});

test("a short tournament's games are short and rated, and their scores count in no average", async () => {
  const { service, id } = await cup({ rounds: 1, houseRules: ["short"] });
  const [winner] = people(1);
  expect(service.game(service.tables(id)[0]).rules.contractsToEnd).toBe(9);
  await finishAll(service);
  expect(service.stats(winner)).toMatchObject({ games: 1, wins: 1, averageScore: null, rating: { games: 1 } });
  const full = await service.begin(people(2));
  await service.finish(full, winner);
  const { score } = service.store.results.ofMatch(full)[0];
  expect(service.stats(winner)).toMatchObject({ games: 2, averageScore: score });
});
