import assert from "node:assert/strict";
import { rating as newSkill, ordinal, rate } from "openskill";
import { count, groupBy } from "../../../src/engine/lists.ts";
import { replay } from "../../../src/engine/record.ts";
import { readRecord, writeRecord } from "../../../src/formats/record.ts";
import { summarise } from "../../../src/formats/summary.ts";
import { wakingBetween } from "../../../src/games/clocks/waking.ts";
import { isUnderWay } from "../../../src/games/index.ts";
import { HOUR } from "../../../src/util/durations.ts";
import { granted, WATCHER } from "../service.ts";

export function checkGame(run, game, before) {
  versionFollowsTheGame(run, game);
  seatsAreHeldFairly(run, game, before);
  noPenaltyIsASurprise(run, game);
  if (isUnderWay(game)) {
    gameGoesOn(run, game);
    votesAreCurrent(run, game);
    clockIsFair(run, game, before);
  } else assert.deepEqual(run.service.store.proposals.openIn(game.id), [], "a vote outlives its game");
  if (game.status === "over") resultTellsOneStory(run, game);
  if (game.status === "cancelled" && game.rated && before?.status !== "cancelled") nobodyVoidsTheirOwnGame(run, game);
}

export function checkTournaments(run) {
  const before = run.tournaments;
  run.tournaments = tournamentsOf(run.service);
  const playing = (it) => count(it?.standings ?? [], ({ entrant }) => !entrant.dropped);
  for (const [id, tournament] of run.tournaments) {
    tournamentIsSound(run.service, tournament);
    // Only a forfeit that is lifted may bring someone back into a full field.
    if (!/correct|takeBack/.test(run.name))
      assert.ok(
        playing(tournament) <= Math.max(tournament.rules.cap, playing(before.get(id))),
        "a tournament is over its cap",
      );
    if (run.tournamentId && run.tournamentId !== id)
      assert.deepEqual(tournament, before.get(id), "a command changed another tournament");
  }
}

export function checkServer(run, changed) {
  const { service } = run;
  assert.deepEqual(service.errors, [], "an error was logged");
  if (changed("results", "ratings")) ratingsFollowResults(run);
  if (run.erased) {
    const tables = service.database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    const rows = tables.flatMap((name) => service.database.prepare(`SELECT * FROM ${name}`).all());
    assert.ok(!JSON.stringify(rows).replaceAll("\\", "").includes(`"${run.erased}"`), "an erased id is still stored");
  }
}

function tournamentsOf(service) {
  return new Map(
    granted(service.tournaments.list(WATCHER)).map((it) => [
      it.id,
      { ...it, standings: service.standings(it.id), tables: granted(service.tournaments.tables(WATCHER, it.id)) },
    ]),
  );
}

/** The notices that fit, sent or waiting. */
export function noticesOf({ service, outbox }, fits) {
  const waiting = outbox.all().map(({ notice, channelId }) => ({ ...JSON.parse(notice), channelId, waiting: true }));
  return [...service.sent.filter(fits), ...waiting.filter(fits)];
}

function versionFollowsTheGame({ service, versions }, { id, status, mover, players }) {
  const match = service.store.matches.get(id);
  const { map: _map, ...position } = service.store.states.load(match).current;
  // Whoever has resigned has no controls, so erasing them outdates none.
  const facts = [status, mover, players[mover]?.presence !== "resigned" && players[mover]?.userId, position];
  const state = JSON.stringify(facts, (key, value) => (key === "name" ? undefined : value));
  const before = versions.get(id) ?? { version: 0, open: true };
  assert.ok(
    match.version >= before.version + Number(before.open && state !== before.state),
    "a game changed, and its version did not rise",
  );
  versions.set(id, { version: match.version, state, open: isUnderWay(match) });
}

function seatsAreHeldFairly({ sitters }, game, before) {
  const seats = sitters.get(game.id) ?? new Map();
  sitters.set(game.id, seats);
  for (const [seat, { userId, forfeit }] of game.players.entries()) {
    if (userId) assert.equal(seats.get(userId) ?? seat, seat, "someone has seen two hands");
    if (userId) seats.set(userId, seat);
    if (game.rated && before?.players[seat]?.forfeit) assert.ok(forfeit, "a forfeit was undone");
  }
}

function noPenaltyIsASurprise(run, game) {
  const { service } = run;
  const match = service.store.matches.get(game.id);
  const news = noticesOf(run, (it) => it.channelId === game.channelId && it.news).map((it) => it.news);
  // What was said in a channel that has been deleted is gone with it.
  const whole = !run.hasLostChannel(game);
  for (const [seat, { forfeit, timeouts, level }] of match.players.entries()) {
    if (forfeit === "timeouts") assert.ok(timeouts >= 5, "a seat was forfeited before five turns");
    if (game.rated && !level && timeouts >= 5 && !match.progress.timedOut && isUnderWay(game))
      assert.ok(forfeit, "five turns forfeit a seat");
    if (!whole || !forfeit || forfeit === "dropped") continue;
    const told = news.some(({ code, who, overdrawn }) =>
      code === "news.forfeit" ? who.seat === seat : overdrawn?.some((it) => it.seat === seat),
    );
    assert.ok(told, "a forfeit was not announced");
    if (forfeit === "timeouts" && game.rated) {
      const warnings = news.flatMap(({ who, turnsLeft }) => (who?.seat === seat && turnsLeft ? [turnsLeft] : []));
      assert.deepEqual(
        new Set(warnings.filter((left) => left < 5)),
        new Set([4, 3, 2, 1]),
        "a timeout gave no warning",
      );
    }
    if (forfeit === "deserted") {
      assert.ok(
        news.some(({ code, who }) => code === "news.rated-idle" && who.some((it) => it.seat === seat)),
        "a seat expired without notice",
      );
    }
  }
}

function gameGoesOn(run, game) {
  const left = count(game.players, ({ userId, forfeit }) => userId && !forfeit);
  assert.ok(left >= (game.rated ? 2 : 1), "a game goes on without enough people");
  if (game.status !== "playing") return;
  assert.ok(game.waitsFor, "the AI did not finish its turns");
  const pings = noticesOf(
    run,
    (it) => it.kind === "turn" && it.matchId === game.id && it.turn === game.turn && it.channelId === game.channelId,
  );
  assert.ok(
    pings.some(({ waiting, pinged }) => waiting || pinged.includes(game.waitsFor)),
    "a running game has no ping sent or pending",
  );
  if (game.clock !== null && !pings.at(-1).waiting) assert.ok(game.deadline, "a ping started no clock");
}

function votesAreCurrent(run, game) {
  for (const { id, motion, proposerId, agreed, awaited } of run.service.store.proposals.openIn(game.id)) {
    assert.ok(awaited.length > 0, "a vote that everyone agreed to did not carry");
    const { looking } = run.service.games;
    for (const userId of awaited) {
      // An offered seat is kept from someone who cannot see the game, or has blocked whoever offers it.
      const isKept =
        motion.kind === "replace" &&
        (!looking.game(run.actor(userId), game.id).ok || run.blocks.has(`${userId}:${proposerId}`));
      const isListed = granted(looking.agenda(run.actor(userId))).questions.some((it) => it.id === id);
      assert.equal(isListed, !isKept, "a vote is listed for the wrong people");
    }
    if (motion.kind === "replace") continue;
    const everyStake = game.rated && motion.kind !== "resume";
    const voters = game.players.filter(
      ({ userId, forfeit, presence }) => userId && (everyStake ? !forfeit : presence === "seated"),
    );
    assert.deepEqual(
      awaited,
      voters.map(({ userId }) => userId).filter((userId) => !agreed.includes(userId)),
      "a vote is not counted over the seats' holders",
    );
  }
}

function clockIsFair(run, game, before) {
  const { timer } = run.service.store.matches.get(game.id);
  if (game.status === "paused") assert.equal(timer, null, "a clock runs in a paused game");
  if (!timer?.deadline) return;
  assert.ok(
    wakingBetween(run.service.now, timer.deadline, timer.waking) <= (game.clock ?? 4 * HOUR),
    "more than a full clock is left",
  );
  const handedOver = before?.turn === game.turn && before.waitsFor && before.waitsFor !== game.waitsFor;
  if (!handedOver || game.onHold || !(before.deadline && game.deadline > before.deadline)) return;
  assert.ok(!run.extended.has(`${game.id}:${game.turn}`), "a turn was extended twice");
  run.extended.add(`${game.id}:${game.turn}`);
}

function resultTellsOneStory({ service }, game) {
  const { placing, results, position } = granted(service.games.looking.result(WATCHER, game.id));
  const { seats, winners } = placing;
  const { corrections } = service.store.results.factsOf(game.id);
  assert.deepEqual(
    winners,
    [...seats.keys()].filter((seat) => seats[seat].place === 1 && !seats[seat].forfeit),
  );
  assert.ok(winners.length > 0 || seats.every(({ forfeit }) => forfeit), "nobody won, though someone stayed");
  for (const { seat, userId, role, place, won, ratingBefore, ratingAfter } of results) {
    const stayed = game.players[seat].userId === userId || (userId.startsWith("erased") && role !== "replaced");
    assert.deepEqual(
      [won, place],
      stayed ? [winners.includes(seat), seats[seat].place] : [false, seats.length + 1],
      "a result differs from the placing",
    );
    const last = !won && (!stayed || seats.every((other) => other.place <= place));
    const early = placing.ending === "walkover" && position.turn.round < 3;
    if (last || early) assert.ok(ratingAfter <= ratingBefore, "a last place or an early walkover gained rating");
    if (won) assert.ok(ratingAfter >= ratingBefore, "a winner lost rating");
  }
  if (corrections.length > 0) return;
  const record = readRecord(Buffer.from(writeRecord(granted(service.games.looking.record(WATCHER, game.id))))).value;
  const summary = summarise(replay(record).game, record.forfeits);
  assert.deepEqual(
    [summary.over, summary.winners, summary.seats.map(({ score }) => score.total)],
    [true, winners, seats.map(({ score }) => score)],
    "the record tells another story",
  );
}

function nobodyVoidsTheirOwnGame({ overruledBy, sitters, cancellers }, game) {
  if (overruledBy && !sitters.get(game.id).has(overruledBy.userId)) return;
  const unasked = game.players.filter(({ userId, forfeit }) => !forfeit && !cancellers.get(game.id)?.includes(userId));
  assert.deepEqual(unasked, [], "a rated game was cancelled without everyone's consent");
}

/** Works every rating out afresh, as if each result had stood from the start. */
function ratingsFollowResults({ service }) {
  const rows = service.database.prepare("SELECT * FROM results WHERE rated ORDER BY sequence, seat").all();
  const people = new Map();
  for (const game of groupBy(rows, ({ matchId }) => matchId).values()) {
    if (game.length < 2) continue;
    const before = game.map(({ userId }) => people.get(userId) ?? { skill: newSkill(), games: 0, wins: 0 });
    const after = rate(
      before.map(({ skill }) => [skill]),
      { rank: game.map(({ place }) => place) },
    );
    for (const [n, { userId, bound, won }] of game.entries()) {
      const { skill, games, wins } = before[n];
      const way = ordinal(after[n][0]) > ordinal(skill) ? "no-gain" : "no-loss";
      people.set(userId, {
        skill: [way, "no-change"].includes(bound) ? skill : after[n][0],
        games: games + 1,
        wins: wins + won,
      });
    }
  }
  for (const { userId, rating, games } of granted(service.ratings.leaderboard(WATCHER))) {
    const { skill, ...record } = people.get(userId);
    const career = granted(service.ratings.ratedCareer(WATCHER, userId));
    assert.deepEqual(
      [rating, games, career.games, career.wins],
      [Math.round(1000 + 20 * ordinal(skill)), record.games, record.games, record.wins],
      "a rating differs from its results",
    );
  }
}

function tournamentIsSound(service, { rules, status, standings, tables, round }) {
  const seatOf = (table, id) => table.entrants.findIndex((it) => it.id === id);
  for (const table of tables) {
    if (table.outcome && table.gameId && service.game(table.gameId).status === "over") {
      assert.deepEqual(
        table.outcome,
        granted(service.games.looking.board(WATCHER, table.gameId)).placing.seats,
        "the standings tell another story",
      );
    }
    if (rules.format !== "knockout" || table.round === 1) continue;
    for (const { id } of table.entrants) {
      const earlier = tables.find((it) => it.round === table.round - 1 && seatOf(it, id) >= 0);
      assert.equal(
        earlier?.outcome[seatOf(earlier, id)].forfeit,
        false,
        "someone skipped or forfeited a round, and went on",
      );
    }
  }
  const champions = standings.filter(({ entrant }) => entrant.champion);
  const final = tables.find((table) => table.final);
  if (status !== "over") assert.deepEqual(champions, []);
  if (status === "running")
    assert.ok(
      tables.some((table) => table.round === round && !table.outcome),
      "a finished round waits",
    );
  for (const { entrant, place, points } of champions) {
    const own = final?.outcome[seatOf(final, entrant.id)];
    assert.ok(
      place === 1 && (final ? own?.place === 1 && !own.forfeit : points > 0),
      "the title differs from the results",
    );
  }
  if (rules.format === "swiss" && !rules.final) {
    assert.ok(
      standings.every((row, n) => n === 0 || row.points <= standings[n - 1].points),
      "someone lost their place by leaving",
    );
  }
}
