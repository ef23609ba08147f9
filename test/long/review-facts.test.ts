// Every fact that a review states is worked out again here, from whole games and the engine's own scores.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { accountOf } from "../../src/ai/coach/account.ts";
import { reviewOf } from "../../src/ai/review.ts";
import { boardOf } from "../../src/engine/board.ts";
import { factoryAt } from "../../src/engine/game.ts";
import { count, sum } from "../../src/engine/lists.ts";
import { isLinked } from "../../src/engine/network.ts";
import { playOn, replay } from "../../src/engine/record.ts";
import { holdersOf, scoresOf, worthOf } from "../../src/engine/score.ts";
import { isLastRound } from "../../src/engine/turn.ts";
import { seatView } from "../../src/engine/view.ts";
import { readRecord } from "../../src/formats/record.ts";
import { sourcesFor } from "../../src/planning/deliveries.ts";
import { factorySites, quotesFor } from "../../src/planning/options.ts";
import { wordBestTurn, wordLesson, wordStory } from "../../src/text/reviews.ts";
import { asPlain } from "../../src/text/wording.ts";
import { mapOf, playedGame } from "../support/games.ts";

function lineFrom(start, moves) {
  const { steps, game } = playOn(start, moves);
  const at = (turns) => steps.find(({ before }) => before.turn.number >= start.turn.number + turns)?.before ?? game;
  const own = steps.filter(({ before }) => before.turn.number === start.turn.number).map(({ event }) => event);
  return { own, after: at(1), next: at(start.companies.length), end: game, events: steps.map(({ event }) => event) };
}

function isTrue(reason, start, better, other) {
  const { seat } = start.turn;
  const pair = (figure) => figure(better) === reason.better && figure(other) === reason.other;
  const gain =
    (part, of = seat) =>
    (line) =>
      scoresOf(line.after)[of][part] - scoresOf(start)[of][part];
  const deeds = (line, kind) => line.own.filter(({ did }) => did === kind);
  const margin = (game) => {
    const totals = scoresOf(game).map(({ total }) => total);
    return totals[seat] - Math.max(...totals.toSpliced(seat, 1));
  };
  const kept = better.next.hands[seat].filter(({ id }) => other.next.hands[seat].some((it) => it.id === id));
  const price = (cards) => (line) => sum(quotesFor(seatView(line.next, seat), seat, cards), ({ bill }) => bill.total);
  const stock = (line) =>
    sum(sourcesFor(line.next, seat), ({ factory }) => (factory.good === reason.good ? factory.goods : 0));
  const inBoth = ({ contract }) =>
    [better, other].every((line) => deeds(line, "fulfil").some((it) => it.contract.id === contract.id));
  const isWorth = () => reason.points === worthOf(start, start.tiles[reason.city]);
  const isTaken = () =>
    isWorth() &&
    factorySites(other.after, reason.seat).includes(reason.city) &&
    !factorySites(better.after, reason.seat).includes(reason.city);
  const builds = (line) => deeds(line, "factory").some(({ city }) => city === reason.city);
  const isSite = ({ next }) => isLinked(next, reason.city, seat) && !factoryAt(next, reason.city);
  const checks = {
    result: () => better.end.over && other.end.over && pair(({ end }) => margin(end)),
    race: () =>
      pair((line) => deeds(line, "fulfil").length) &&
      reason.points === gain("contracts")(better) - gain("contracts")(other),
    "ends-behind": () =>
      isLastRound(other.after) && !isLastRound(better.after) && margin(other.after) === -reason.points,
    "contract-points": () => pair(gain("contracts")),
    "factory-points": () => pair(gain("factories")),
    "purple-points": () => pair(gain("cities")),
    "money-points": () => pair(gain("money")),
    "rival-points": () =>
      pair(gain("total", reason.seat)) || pair((it) => gain("total", reason.seat)(it) - gain("money", reason.seat)(it)),
    "site-handed": () => isTaken() && !isLinked(start, reason.city),
    "site-lost": () => isTaken() && isLinked(start, reason.city),
    actions: () => pair(({ own }) => count(own, ({ did }) => did !== "money" && did !== "skip")),
    bill: () => pair((line) => sum(deeds(line, "fulfil").filter(inBoth), ({ bill }) => bill.total)),
    money: () => pair(({ after }) => after.companies[seat].money),
    affords: () =>
      price([reason.contract])(better) === reason.price &&
      reason.price <= better.next.companies[seat].money &&
      price([reason.contract])(other) > other.next.companies[seat].money,
    bank: () =>
      pair((line) => Math.max(0, sum(kept, (it) => count(it.goods, (good) => good === reason.good)) - stock(line))),
    "hand-price": () => pair(price(kept)),
    cards: () => pair(({ next }) => next.hands[seat].length),
    factory: () => isWorth() && builds(better) && !builds(other),
    site: () => isWorth() && isSite(better) && !isSite(other),
    "purple-near": () => start.tiles[reason.city] === "purple" && !isLinked(other.next, reason.city, seat),
  };
  return checks[reason.code]() && (reason.better === undefined || reason.better !== reason.other);
}

function isCauseTrue(cause, { seat, rival, leads }, { game, steps }) {
  const [winner, loser] = leads ? [seat, rival] : [rival, seat];
  const both = (figure) => figure(seat) === cause.own && figure(rival) === cause.rival;
  const bills = (of) => steps.flatMap(({ event }) => (event.did === "fulfil" && event.seat === of ? [event.bill] : []));
  const holds = (position) => position.factories.some((it) => it.seat === loser && it.good === cause.good && it.goods);
  const checks = {
    race: () => both((of) => bills(of).length) && cause.left === game.hands[loser].length,
    cards: () => both((of) => Math.round((10 * scoresOf(game)[of].contracts) / Math.max(1, bills(of).length))),
    tolls: () => both((of) => sum(bills(of), ({ seats }) => seats[of === seat ? rival : seat] ?? 0)),
    bank: () => both((of) => sum(bills(of), ({ bank }) => bank)),
    factories: () => both((of) => count(game.factories, (it) => it.seat === of && it.goods === 0)),
    purple: () =>
      cause.cities.every(
        (hex) => boardOf(game.map).cities.some((it) => it.hex === hex) && game.tiles[hex] === "purple",
      ) && cause.cities.every((hex) => holdersOf(game, hex).includes(winner) && !holdersOf(game, hex).includes(loser)),
    "ran-out": () => steps.findLast(({ before }) => holds(before)).before.turn.round === cause.round && !holds(game),
  };
  return checks[cause.code]();
}

test.each([
  [1, "ireland", ["normal", "normal"]],

  [3, "germany", ["normal", "easy", "normal", "normal", "easy"]],
])("every fact in the review of game %i is true", (seed, map, players) => {
  const { record } = playedGame({ players, seed, map: mapOf(map) });
  const played = replay(record);
  const review = reviewOf(record);
  const { chances, lessons, stories } = review;
  expect(lessons.length).toBeGreaterThanOrEqual(2 * players.length);

  for (const { move, line, reasons, turn, seat, cost } of lessons) {
    const start = played.steps[move].before;
    const [better, other] = [line, record.moves.slice(move)].map((moves) => lineFrom(start, moves));
    expect([better.events.length, reasons.length > 0]).toEqual([line.length, true]);
    expect(reasons.filter((reason) => !isTrue(reason, start, better, other))).toEqual([]);
    expect(chances[turn + 1][seat] + cost).toBeLessThanOrEqual(1.0002);
  }
  for (const story of stories) {
    const { seat, rival, totals, part, causes, fall } = story;
    const [own, theirs] = [seat, rival].map((it) => scoresOf(played.game)[it]);
    expect([totals, part]).toEqual([
      { own: own.total, rival: theirs.total },
      { name: part.name, own: own[part.name], rival: theirs[part.name] },
    ]);
    expect(causes.filter((cause) => !isCauseTrue(cause, story, played))).toEqual([]);
    const falls = chances.flatMap((row, turn) =>
      turn % players.length === seat ? [row[seat] - (chances[turn + players.length] ?? chances.at(-1))[seat]] : [],
    );
    expect(fall ? fall.from - fall.to : 0).toBeCloseTo(Math.max(...falls), fall ? 6 : 1);
  }

  const account = accountOf(record, review);
  const cast = { map: record.map, names: players };
  const phrases = [
    ...account.stories.flatMap((story) => [...wordStory(cast, story), wordBestTurn(cast, story)]),
    ...account.lessons.flatMap((lesson) => Object.values(wordLesson(cast, lesson)).flat()),
  ].filter(Boolean);
  const sentences = ["en", "de"].flatMap((language) => phrases.map((phrase) => asPlain(phrase, language)));
  expect(sentences.filter((it) => /undefined|NaN|[{}]/.test(it))).toEqual([]);
});

test("the site that decided a game is its story, and a turn is one lesson", () => {
  const { value: record } = readRecord(readFileSync(new URL("../fixtures/lost-to-expert.json", import.meta.url)));
  const { stories, lessons } = accountOf(record, reviewOf(record, 0));
  const [{ fall, fallen }] = stories;
  expect(fall.from - fall.to).toBeGreaterThan(0.2);
  expect(fallen.siteLeft).not.toBeNull();
  expect(new Set(lessons.map(({ turn }) => turn)).size).toBe(3);
});
