import { expect, test } from "vitest";
import choose from "../../src/ai/choose.ts";
import { normalChoice } from "../../src/ai/normal.ts";
import { randomOrder } from "../../src/ai/random.ts";
import { reviewTasks, runReviewTask } from "../../src/ai/review.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/lists.ts";
import { replay } from "../../src/engine/record.ts";
import { scoresOf } from "../../src/engine/score.ts";
import { seatView } from "../../src/engine/view.ts";
import { readRecord, writeRecord } from "../../src/formats/record.ts";
import { Reviewer, TookTooLong } from "../../src/games/index.ts";
import { DAY, MINUTE } from "../../src/util/durations.ts";
import { codeOf, granted, ORGANISER, people, Service, WATCHER } from "../support/service.ts";

/** `normal` answers for every level, which is quick, and each question is kept. */
function newService(seed = 1) {
  const service = new Service(seed);
  service.questions = [];
  service.think = (question) => {
    service.questions.push(question);
    return choose({ ...question, player: "normal" });
  };
  return service;
}

const EASY = { opponents: [{ level: "easy", difficulty: 0 }], map: "ireland" };

async function playPrivately(service, actor, id, turns = Infinity) {
  const { games } = service;
  await service.settle();
  for (let played = 0; played < turns && granted(games.looking.game(actor, id)).status === "playing"; ) {
    const { game, view } = granted(games.play.sit(actor, { id }));
    if (granted(games.play.act(actor, game, { order: normalChoice(view).order })).turnEnded) played++;
    await service.settle();
  }
}

test("a private game posts nothing, never expires, counts nowhere, and exists for nobody else", async () => {
  const service = newService();
  const { games } = service;
  const [owner, other] = people(2);
  granted(games.servers.changeServer(ORGANISER, { gamesPerServer: 1, gamesPerPerson: 1, rated: true }));
  const { id, clock, rated } = granted(games.private.newPrivateGame(owner, EASY));
  await service.pass(400 * DAY);
  expect([clock, rated, granted(games.looking.agenda(owner)).games.map((it) => it.id)]).toEqual([null, false, [id]]);
  for (const stranger of [other, ORGANISER, WATCHER]) {
    const tries = [
      games.looking.game(stranger, id),
      games.looking.board(stranger, id),
      games.looking.log(stranger, id),
      games.seats.resign(stranger, id),
    ];
    expect(new Set(tries.map(codeOf))).toEqual(new Set(["game.gone"]));
  }
  await playPrivately(service, owner, id);
  expect([service.sent, service.stats(owner).games, granted(games.looking.game(owner, id)).status]).toEqual([
    [],
    0,
    "over",
  ]);
  expect(granted(games.looking.history(owner, { page: 0, pageSize: 5 })).games.map(({ game }) => game.id)).toEqual([
    id,
  ]);

  const [unstarted] = range(6).map(() => granted(games.private.newPrivateGame(owner, {})));
  expect(granted(games.looking.game(owner, unstarted.id)).status).toBe("cancelled");
  const lobby = granted(games.private.newPrivateGame(owner, {}));
  expect(codeOf(games.lobby.invite(owner, lobby.id, other.userId))).toBe("private.alone");
  for (const _ of range(5)) granted(games.private.newPrivateGame(owner, EASY));
  expect(
    [games.private.newPrivateGame(owner, {}), games.private.learn(owner), games.private.attemptChallenge(owner)].map(
      codeOf,
    ),
  ).toEqual(range(3).map(() => "private.too-many"));
  expect(codeOf(games.lobby.newGame(owner, service.venue(), {}))).toBe("ok");
  granted(games.people.erasePerson(owner));
  expect(service.database.prepare("SELECT count(*) FROM matches WHERE purpose IS NOT NULL").pluck().get()).toBe(0);
});

test("no legal move of the learner's can lead the lesson astray", async () => {
  const service = newService();
  const { games } = service;
  const [learner] = people(1);
  const dice = seededDice(5);
  const { id } = granted(games.private.learn(learner));
  const explained = new Set();
  while (granted(games.looking.game(learner, id)).status === "playing") {
    const { game, view, cue } = granted(games.play.sit(learner, { id }));
    expect(granted(games.private.learn(learner)).id).toBe(id);
    const tries = range(12).map(() => randomOrder(view, dice));
    for (const order of [...tries, cue.order]) {
      const code = codeOf(games.play.act(learner, game, { order }));
      if (code === "ok") break;
      explained.add(code.split(".").slice(0, 2).join("."));
    }
    await service.settle();
  }
  expect(explained).toEqual(new Set(["lesson.missed", "lesson.not-now"]));
  const { placing, position } = granted(games.looking.result(learner, id));
  expect([placing.winners, service.errors, service.questions]).toEqual([[0], [], []]);
  expect(Object.values(scoresOf(position)[0]).every((points) => points > 0)).toBe(true);
  expect(replay(granted(games.looking.record(learner, id))).game.over).toBe(true);
});

test("a week's challenge is one deal with one attempt, sealed until it ends, and ranked by margin", async () => {
  const service = newService();
  const { games } = service;
  const [first, second, quitter, late] = people(4);
  granted(games.servers.changeServer(ORGANISER, { challengeChannel: "7" }));
  const asked = [];
  const ids = [];
  for (const actor of [first, second]) {
    ids.push(granted(games.private.attemptChallenge(actor)).id);
    await service.settle();
    expect(codeOf(games.play.hint(actor, { id: ids.at(-1) }))).toBe("hint.challenge");
    await playPrivately(service, actor, ids.at(-1));
    asked.push(service.questions.splice(0));
  }
  expect(asked[0]).toEqual(asked[1]);
  expect(new Set(asked[0].map(({ player }) => player))).toEqual(new Set(["expert"]));
  const [id] = ids;
  const sealed = () =>
    [games.looking.record(first, id), games.reviews.review(first, id), games.private.tryFrom(first, id, 3)].map(codeOf);
  expect([codeOf(games.private.attemptChallenge(first)), ...sealed()]).toEqual([
    "challenge.attempted",
    ...range(3).map(() => "challenge.sealed"),
  ]);

  granted(games.seats.resign(quitter, granted(games.private.attemptChallenge(quitter)).id));
  const slow = granted(games.private.attemptChallenge(late)).id;
  const week = granted(games.private.challenge(first));
  expect(new Date(week.endsAt).toISOString()).toBe("2027-03-08T00:00:00.000Z");
  await service.pass(week.endsAt - service.now);
  await playPrivately(service, late, slow);
  const { ranking } = granted(games.private.challenge(WATCHER, week.id));
  const { seats } = granted(games.looking.result(first, id)).placing;
  const margin = seats[week.own.seat].score - seats[1 - week.own.seat].score;
  expect(ranking.map((it) => [it.place, it.margin])).toEqual([
    [1, margin],
    [1, margin],
    [3, null],
    [3, null],
  ]);
  expect(service.sent).toMatchObject([{ kind: "challenge", challengeId: week.id, channelId: "7" }]);
  expect(codeOf(games.looking.record(first, id))).toBe("ok");

  const next = granted(games.private.attemptChallenge(first));
  const deckOf = (game) => service.store.states.setupOf({ id: game }).deck;
  expect(deckOf(next.id)).not.toEqual(deckOf(id));
});

test("trying a move again keeps all that its player had seen, and deals the rest afresh", async () => {
  const service = newService();
  const { games } = service;
  const id = await service.begin(people(3), { map: "ireland" });
  await service.playOut(id);
  const [, actor] = service.seats(id);
  const record = granted(games.looking.record(actor, id));
  const { steps } = replay(record);
  const move = steps.findIndex(
    ({ move: { seat }, before }) => seat === 1 && before.turn.round > 4 && before.turn.actionsLeft === 1,
  );
  const trial = granted(games.private.tryFrom(actor, id, move));
  const { current } = service.store.states.load(service.store.matches.get(trial.id));
  expect(seatView(current, 1)).toEqual(seatView(steps[move].before, 1));
  expect(current.deck).not.toEqual(steps[move].before.deck);
  expect([granted(games.private.tryFrom(actor, id, move)).id, trial.players.map(({ level }) => level)]).toEqual([
    trial.id,
    ["expert", null, "expert"],
  ]);
  expect(codeOf(games.private.tryFrom(actor, id, 9999))).toBe("review.no-such-move");

  await playPrivately(service, actor, trial.id);
  const played = replay(readRecord(Buffer.from(writeRecord(granted(games.looking.record(actor, trial.id))))).value);
  expect([played.refusal, played.game.over]).toEqual([undefined, true]);
});

test("a review is done once, in steps that outlast a restart, and can be asked for again if it fails", async () => {
  const service = newService();
  const id = await service.begin(people(2));
  for (const _ of range(4)) await service.turn(id);
  const [actor] = service.seats(id);
  expect(codeOf(service.games.reviews.review(actor, id))).toBe("history.not-yet");
  granted(service.games.seats.resign(actor, id));

  service.review = () => Promise.reject(new Error("out of memory"));
  expect(granted(service.games.reviews.review(actor, id))).toMatchObject({
    status: "waiting",
    progress: 0,
    mistakes: [],
  });
  await service.settle();
  expect([granted(service.games.reviews.reviewProgress(actor, id)).status, service.errors.splice(0).length]).toEqual([
    "failed",
    1,
  ]);

  let tasks = 0;
  const reviewer = new Reviewer(service.world, () => {});
  service.review = (task) => {
    if (++tasks === 2) reviewer.stop();
    return runReviewTask(task);
  };
  granted(service.games.reviews.review(actor, id, { retry: true }));
  reviewer.poll();
  await Promise.all(reviewer.work);
  expect(granted(service.games.reviews.reviewProgress(actor, id)).progress).toBeGreaterThan(0);
  await service.restart();
  const { chances, mistakes } = granted(service.games.reviews.review(WATCHER, id));
  await service.settle();
  const record = granted(service.games.looking.record(actor, id));
  expect([tasks, chances.at(-1)]).toEqual([reviewTasks(record).length, [0, 1]]);
  expect(mistakes.map(({ played }) => played.do)).toContain("money");
});

test("an opponent that is kept waiting tries again, and does not take money instead", async () => {
  const service = newService();
  const [owner] = people(1);
  const { think } = service;
  service.think = () => Promise.reject(new TookTooLong());
  const { id } = granted(service.games.private.newPrivateGame(owner, EASY));
  await playPrivately(service, owner, id, Number(granted(service.games.looking.game(owner, id)).seat === 0));
  const before = granted(service.games.looking.log(owner, id)).length;
  await service.pass(2 * MINUTE);
  service.think = think;
  await service.pass(MINUTE);
  expect([granted(service.games.looking.log(owner, id))[before].event.did, service.errors]).toEqual(["track", []]);
});

test("a review that a busy machine starves goes on, and one that never gets further fails", async () => {
  const statuses = [];
  for (const starved of [3, Infinity]) {
    const service = newService();
    const [owner] = people(1);
    const { id } = granted(service.games.private.newPrivateGame(owner, EASY));
    await playPrivately(service, owner, id, 2);
    granted(service.games.seats.resign(owner, id));
    let tries = 0;
    service.review = (task) =>
      tries++ < starved ? Promise.reject(new TookTooLong()) : runReviewTask({ ...task, moves: [] });
    granted(service.games.reviews.review(owner, id));
    await service.settle();
    statuses.push(granted(service.games.reviews.reviewProgress(owner, id)).status);
  }
  expect(statuses).toEqual(["ready", "failed"]);
});
