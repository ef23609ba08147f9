import { expect, test } from "vitest";
import { normalChoice } from "../../src/ai/normal.ts";
import { range } from "../../src/engine/lists.ts";
import { conclusionOf } from "../../src/games/results/conclusion.ts";
import { wordConclusion } from "../../src/text/conclusions.ts";
import { lines } from "../../src/text/phrase.ts";
import { asPlain } from "../../src/text/wording.ts";
import { codeOf, granted, ORGANISER, people, Service, WATCHER } from "../support/service.ts";

const [ada, bob] = people(2);
const seat = (score, rank, forfeit = false) => ({ score, rank, forfeit });

test.each([
  [[seat(30, 1), seat(20, 2)], {}, "A wins"],
  [[seat(30, 2), seat(30, 1)], {}, "B wins\nLevel on points, with more contracts fulfilled."],
  [[seat(30, 1), seat(30, 1)], {}, "A and B share the win\nLevel on points and on contracts."],
  [
    [seat(2, 1, true), seat(1, 2)],
    { ending: "walkover" },
    "B wins\nEvery other person resigned or forfeited, which loses whatever the score.",
  ],
  [
    [seat(30, 1, true), seat(20, 2), seat(9, 3)],
    {},
    "B wins\nA seat that was level or ahead was forfeited, and places last.",
  ],
  [
    [seat(30, 1), seat(20, 2)],
    { corrections: [{ seat: 1, place: 1, shared: false }] },
    "B wins\nAn organiser corrected the result.",
  ],
  [[seat(30, 1), seat(20, 2)], { ending: "deadline" }, "A wins\nEnded early, at the round’s deadline."],
  [[seat(30, 1, true), seat(20, 2, true)], { ending: "walkover" }, "Nobody wins\nEvery seat was forfeited."],
])("%j with %j is told as %s", (seats, more, words) => {
  const match = { status: "over", rules: { mode: "standard" }, purpose: null };
  const conclusion = conclusionOf(
    match,
    { ending: "played", round: 9, seats, corrections: [], ...more },
    { cutOff: null },
  );
  const { headline, reason } = wordConclusion(conclusion, (n) => "ABC"[n]);
  expect(asPlain(lines([headline, reason]))).toBe(words);
});

test("a game that is cancelled in the middle of a turn has no winner, and looks the same to everyone", async () => {
  const service = new Service();
  const id = await service.begin([ada, bob], {});
  const [mover] = service.seats(id);
  granted(service.games.play.act(mover, { id }, { order: { seat: 0, do: "money" } }));
  granted(service.games.seats.propose(ORGANISER, id, { kind: "cancel" }));
  const [own, watchers] = [mover, WATCHER].map((viewer) => ({
    ...granted(service.games.looking.board(viewer, id)),
    game: null,
  }));
  expect(own).toEqual(watchers);
  expect([own.conclusion, own.placing.winners]).toEqual([{ kind: "cancelled" }, []]);
});

test("a finished lesson has no review and no Try it, and its view says so", () => {
  const { games } = new Service();
  const { id } = granted(games.private.learn(ada));
  granted(games.seats.resign(ada, id));
  expect([games.reviews.review(ada, id), games.private.tryFrom(ada, id, 0)].map(codeOf)).toEqual([
    "review.lesson",
    "review.lesson",
  ]);
  expect(granted(games.looking.game(ada, id)).may).toEqual({ record: true, review: false });
});

test("only the latest 20 tries are kept, and games that were played out, or kept by a release, all are", async () => {
  const service = new Service();
  const { games } = service;
  const { id } = granted(games.private.newPrivateGame(ada, { opponents: [{ level: "normal", difficulty: 0 }] }));
  for (await service.settle(); granted(games.looking.game(ada, id)).status === "playing"; await service.settle()) {
    granted(games.play.act(ada, { id }, { order: normalChoice(granted(games.play.sit(ada, { id })).view).order }));
  }
  const tryAndResign = () => {
    const trial = granted(games.private.tryFrom(ada, id, 0)).id;
    granted(games.seats.resign(ada, trial));
    return trial;
  };
  const released = tryAndResign();
  service.database.exec("UPDATE matches SET expendable = 0");
  const tries = range(23).map(tryAndResign);
  const kept = [id, released, ...tries].filter((it) => games.looking.game(ada, it).ok);
  expect(kept).toEqual([id, released, ...tries.slice(3)]);
});
