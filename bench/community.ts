// A server of 200 people through three seasons of a league, with no moderator: `npm run bench -- community [people] [seed]`.

import assert from "node:assert/strict";
import { normalChoice } from "../src/ai/normal.ts";
import { pick, seededDice } from "../src/engine/dice.ts";
import { count, groupBy, range } from "../src/engine/lists.ts";
import { DAY, HOUR, MINUTE } from "../src/util/durations.ts";
import { checkLeague } from "../test/support/model/community-invariants.ts";
import { plannedOrders } from "../test/support/model/community-steps.ts";
import { GUILD, granted, ORGANISER, people, Service, WATCHER } from "../test/support/service.ts";

const [size = 200, seed = 1] = process.argv.slice(2).map(Number);
const SEASONS = 3;
const TICK = 3 * HOUR;
/** Past this with no turn finished, and no holiday to wait for, a game is stuck. It is the longest clock, in waking time. */
const LONGEST_TURN = 5 * DAY;
const ZONES = ["Europe/Berlin", "Europe/London", "America/New_York", "Australia/Sydney"];

const service = new Service(seed);
const { games, leagues } = service;
const dice = seededDice(seed);
const chance = (perThousand: number): boolean => dice(1000) < perThousand;
/** Each looks in at so many of a thousand ticks, until they vanish. */
const everyone = people(size).map((actor) => ({ actor, keenness: 350 + dice(600), gone: false }));
const tally = { turns: 0, plans: 0, holidays: 0, vanished: 0, left: 0, erased: 0, restarts: 0, queued: 0 };
const lastProgress = new Map<number, { turn: number; at: number }>();

const id = granted(leagues.create(ORGANISER, service.venue(), { name: "The League" }));
for (const { actor } of everyone)
  granted(games.people.changePerson(actor, { zone: pick(ZONES, dice), quiet: { from: 23, to: 7 } }));
for (const { actor } of everyone.slice(0, size * 0.9)) granted(leagues.join(actor, id));

function lookIn(member: (typeof everyone)[number]): void {
  const { actor } = member;
  if (granted(games.clocks.holiday(actor)).until !== null) return;
  for (const { id: gameId, status } of granted(games.looking.agenda(actor)).games) {
    if (status !== "playing") continue;
    let player = granted(games.play.sit(actor, { id: gameId }));
    for (
      const { turn } = player.game;
      player?.onTurn && player.game.turn === turn;
      player = games.play.watch(actor, gameId).value
    ) {
      tally.turns += Number(
        granted(games.play.act(actor, player.game, { order: normalChoice(player.view).order })).turnEnded,
      );
    }
    if (player?.plan && chance(60)) {
      granted(
        games.plans.savePlan(
          actor,
          { id: gameId },
          plannedOrders(player.view, 4).map((order) => ({ order })),
        ),
      );
      tally.plans++;
    }
  }
  if (chance(2) && games.clocks.goAway(actor, service.now + (2 + dice(12)) * DAY).ok) tally.holidays++;
  if (chance(2) && games.finding.joinQueue(actor, { channelId: "99", parentId: null }, { rated: true }).ok)
    tally.queued++;
  if (chance(3)) leagues.join(actor, id);
  const fate = dice(12_000);
  member.gone = fate < 4;
  if (fate < 2) tally.vanished++;
  if (fate === 2 && leagues.leave(actor, id).ok) tally.left++;
  if (fate === 3 && games.people.erasePerson(actor).ok) tally.erased++;
}

function checkNothingIsStuck(): void {
  for (const { id: gameId, status, progress, timer, policy } of service.store.matches.openOnServer(GUILD)) {
    const last = lastProgress.get(gameId);
    const at = Math.max(last?.turn === progress.turn ? last.at : service.now, timer?.waking.awayUntil ?? 0);
    lastProgress.set(gameId, { turn: progress.turn, at: Math.min(at, service.now) });
    // A casual game that all its people have left waits for them, and then expires.
    if (status === "paused" && policy.waitsForPeople) assert.ok(service.store.alarms.get("idle", gameId));
    else assert.ok(service.now - at < LONGEST_TURN, `game ${gameId} is stuck`);
  }
  checkLeague(service, granted(leagues.league(WATCHER, id)));
  assert.deepEqual(service.errors, []);
}

const seasonsOver = (): number => count(service.sent, ({ kind }) => kind === "season-over");
const began = service.now;
for (let tick = 0; seasonsOver() < SEASONS; tick++) {
  assert.ok(service.now - began < SEASONS * 60 * DAY, "the seasons do not end");
  for (const member of everyone) if (!member.gone && chance(member.keenness)) lookIn(member);
  if (chance(20)) {
    const downFor = pick([0, MINUTE, 6 * HOUR], dice);
    await service.restart(downFor);
    for (const progress of lastProgress.values()) progress.at += downFor;
    tally.restarts++;
  }
  await service.pass(TICK);
  if (tick % 8 === 0) checkNothingIsStuck();
}

const days = Math.round((service.now - began) / DAY);
for (const season of range(SEASONS).map((n) => n + 1)) {
  const divisions = service.divisions(id, season);
  const rows = divisions.flatMap(({ standings }) => standings);
  const tables = divisions.flatMap(({ tournament }) => granted(service.tournaments.tables(WATCHER, tournament.id)));
  assert.ok(
    tables.every(({ gameId }) => service.game(gameId).status === "over"),
    "a table has no result",
  );
  const fates = [...groupBy(rows, ({ fate }) => fate)].map(([fate, members]) => `${members.length} ${String(fate)}`);
  const late = count(tables, ({ gameId }) => service.store.matches.get(gameId).policy.overtime);
  console.log(
    `Season ${season}: ${rows.length} members in ${divisions.length} divisions, ${tables.length} games (${late} in overtime); ${fates.join(", ")}`,
  );
}

// Then everyone stops, and the games outside the league must end by themselves too.
granted(leagues.end(ORGANISER, id));
await service.pass(120 * DAY);
assert.deepEqual(service.store.matches.openOnServer(GUILD), []);
console.log(`${days} days, and no game stuck.`, tally);
