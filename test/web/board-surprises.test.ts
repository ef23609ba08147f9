import { expect, onTestFinished, test, vi } from "vitest";
import { fulfilling } from "../../src/planning/drafts/delivery.ts";
import { beginDrag, dragTo } from "../../src/planning/drafts/drags.ts";
import { NO_TRACK } from "../../src/planning/drafts/track.ts";
import { openStore } from "../support/board.ts";
import { card, track, withMoney } from "../support/games.ts";
import { midGame } from "../support/scenes.ts";
import { openWebTable } from "../support/web.ts";

const hexOf = (table, name) => Object.entries(table.game().map.cities).find(([, city]) => city === name)[0];

async function endTurn(table, user) {
  user.store.choose({ kind: "money" });
  await user.confirm();
  await table.passTurn();
  await user.settle();
}

test.each([
  ["cheapest", "Emden", "Berlin", []],
  ["shortest", "Hamburg", "Frankfurt", [/^Shortest/]],
])("Continue lays the next tiles of the %s route from %s to %s that was shown", async (_, from, to, chips) => {
  const table = await openWebTable();
  const [mover] = await table.begin();
  const user = await openStore(table, mover);
  user.tapHexes(hexOf(table, from), hexOf(table, to));
  for (const chip of chips) user.tapChip(chip);
  const { rest } = user.store.preview.value;
  await user.confirm();
  await endTurn(table, user);
  expect(user.store.onward.value.steps).toEqual(rest);
});

test("track that is drawn round a hill is continued round it", async () => {
  const table = await openWebTable();
  const [mover] = await table.begin();
  const user = await openStore(table, mover);
  const view = user.store.view.value;
  user.tapHexes(hexOf(table, "Hamburg"), hexOf(table, "Frankfurt"));
  const { steps } = user.store.draft.value;
  const hexes = new Set(steps.flatMap(({ from, lay, to }) => [from, lay, to]));
  const trail = [...hexes].reduce((sofar, hex) => dragTo(view, sofar, hex), beginDrag(view, null, steps[0].from));
  user.store.choose(trail.at(-1).draft);
  await user.confirm();
  await endTurn(table, user);
  expect(user.store.onward.value.steps).toEqual(steps.slice(2));
});

test("a route that lifts says so, and does not head the list", async () => {
  const { table, mover } = await midGame({ open: openWebTable });
  table.arrange((game) => ({ ...track(game, 0, "H3 I3 J3", "I3 J3 J4"), turn: game.turn }));
  const user = await openStore(table, mover);
  user.tapHexes("E6");
  expect(user.text).toContain("This takes back your track on J3 and I3");
  user.store.choose(NO_TRACK);
  const routes = user.chips.filter(({ draft }) => draft.route);
  expect(routes[0].label).toBe("⭐ Schwerin · 1 tile · free");
  expect(routes.map(({ label }) => label.includes("lifts"))).toEqual(
    routes.map(({ draft }) => draft.steps.some(({ lift }) => lift)),
  );
});

test("a second tile that the money does not reach is said to be lost", async () => {
  const table = await openWebTable();
  const [mover] = await table.begin();
  table.arrange((game) => withMoney(game, 0, 2));
  const user = await openStore(table, mover);
  user.tapHexes("G8", "G9", "G10", "G11");
  expect(user.text).toMatch(/Now: lay G9, \$2\..*one of the action’s two tiles.*more money/);
});

test("a preview that was only tried waits a moment before it can be confirmed", async () => {
  const { table, rival } = await midGame({ open: openWebTable });
  const user = await openStore(table, rival);
  const { store } = user;
  store.choose({ kind: "draw" });
  await table.passTurn();
  await user.settle();
  await user.confirm();
  expect([store.mayAct.value, store.draft.value.kind, table.match().progress.moves]).toEqual([true, "draw", 2]);
  await vi.waitUntil(() => !store.held.value, 5000);
  await user.confirm();
  expect(table.match().progress.moves).toBe(3);
});

test("saving a plan says that it replaces one from chat, and adding to it does not", async () => {
  const { table, rival } = await midGame({ open: openWebTable });
  const user = await openStore(table, rival);
  const { store } = user;
  store.choose({ kind: "draw" });
  await user.confirm();
  expect(store.displacedPlan.value).toBeNull();

  await (await (await (await rival.run("turn")).tap("Track")).pick("Berlin")).tap("Save to plan");
  await user.settle();
  expect([store.displacedPlan.value.steps[0].order.do, store.held.value]).toEqual(["track", true]);

  store.editPlan();
  store.choose({ kind: "money" });
  await user.confirm();
  expect(store.displacedPlan.value).toBeNull();
  store.savePlan();
  await user.settle();
  expect(store.state.value.own.plan.steps).toMatchObject([
    { heading: { to: hexOf(table, "Berlin") } },
    { order: { do: "money" } },
  ]);
});

test("the bill stays while a good's sources are listed", async () => {
  const { table, mover } = await midGame({ open: openWebTable, hand: [card(101, ["black", "grey"])] });
  const user = await openStore(table, mover);
  user.store.choose(fulfilling(user.store.view.value.hand[0]));
  user.tapChip(/Kiel/);
  expect(user.text).toMatch(/You pay \$5 to the bank.*Where should/);
});

async function finishedGame() {
  const table = await openWebTable();
  const [first] = await table.begin();
  while (table.game().factories.length === 0) await table.playTurn();
  await table.finish(first);
  return { table, user: await openStore(table, first) };
}

test("in history, a city is told of as the turn that is shown has it, and closing stays there", async () => {
  const { table, user } = await finishedGame();
  const { playback } = user.store;
  const [{ city }] = table.game().factories;
  user.tapHexes(city);
  expect(user.text).toContain("factory of");
  playback.show(0);
  user.tapHexes(city);
  expect(user.text).toContain("no factory yet");
  user.store.dismiss();
  expect([user.store.draft.value, playback.at.value]).toEqual([null, 0]);
});

test("a review that fails is shown as failed, and is begun again only on request", async () => {
  const { table, user } = await finishedGame();
  const { store } = user;
  table.review = vi.fn(() => Promise.reject(new Error("out of memory")));
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const pollTwice = async () => {
    for (const _ of [1, 2]) {
      await user.settle();
      vi.advanceTimersToNextTimer();
    }
    await user.settle();
  };
  store.askForReview();
  await pollTwice();
  const tries = table.review.mock.calls.length;
  expect([store.coach.review.value.status, vi.getTimerCount()]).toEqual(["failed", 0]);
  store.askForReview(true);
  await pollTwice();
  expect(table.review).toHaveBeenCalledTimes(2 * tries);
  expect(table.takeErrors()).not.toEqual([]);
});

test("a cancelled game has no winner and no points, for a player or a watcher", async () => {
  const { table, mover } = await midGame({ open: openWebTable });
  const users = await Promise.all([mover, table.manager].map((human) => openStore(table, human)));
  await (await table.manager.run("game cancel")).tap("Cancel the game");
  for (const user of users) {
    await user.settle();
    expect([user.store.ending.value.headline.key, user.store.isScored.value]).toEqual(["end.cancelled", false]);
  }
});
