import { expect, test } from "vitest";
import { CLOSE } from "../../src/web/protocol.ts";
import { Browser } from "../support/browser.ts";
import { openWebTable } from "../support/web.ts";

const MONEY = { do: "money" };
const open = (table, human, options) => new Browser().open(table.linkFor(human, options));

test("a turn is begun on the board and finished in chat, and rivals hear nothing until then", async () => {
  const table = await openWebTable();
  const [first, second] = await table.begin();
  const [mover, rival, watcher] = await Promise.all([first, second, table.manager].map((it) => open(table, it)));
  expect(watcher.messages).toMatchObject([{ type: "hello", events: [], start: { links: [] }, state: { own: null } }]);

  expect(await mover.act(MONEY)).toMatchObject({ type: "done", report: { turnEnded: false } });
  expect(mover.state.own).toMatchObject({ deeds: [{ did: "money" }], mayUndo: true });
  expect((await mover.request("undo")).report.events).toMatchObject([{ did: "money" }]);
  expect((await mover.act({ do: "draw" })).report.drawn).toHaveLength(2);
  expect((await mover.request("undo")).refusal).toEqual({ code: "undo.after-draw" });
  expect((await rival.act(MONEY)).refusal).toEqual({
    code: "illegal-move",
    reason: { code: "not-your-turn", seat: 0 },
  });
  expect((await watcher.act(MONEY)).refusal).toEqual({ code: "game.not-seated" });
  for (const tab of [rival, watcher]) expect(tab.messages.map(({ type }) => type)).toEqual(["hello", "refused"]);

  await first.run("money");
  for (const tab of [mover, rival, watcher]) {
    await tab.drain();
    expect(tab.messages.flatMap(({ events = [] }) => events.map(({ event }) => event.did))).toEqual(["draw", "money"]);
    expect(tab.texts.filter((text) => text.includes('"map":'))).toHaveLength(1);
  }
  expect([mover.state.seen, rival.state.seen, rival.state.own.onTurn]).toEqual([2, 0, true]);
});

test("shuffling the hidden cards changes no byte that a rival or a watcher receives", async () => {
  const heard = async (shuffled) => {
    const table = await openWebTable({ people: 3 });
    const [first, second, third] = await table.begin();
    if (shuffled) {
      table.arrange((game) => {
        const deck = [...game.hands[0], ...game.hands[2], ...game.deck].toReversed();
        const hands = game.hands.map((hand, seat) => (seat === 1 ? hand : deck.splice(0, hand.length)));
        return { ...game, hands, deck };
      });
      const setup = table.store.states.setupOf(table.match());
      table.store.states.begin({ ...setup, deck: setup.deck.toReversed() });
    }
    const tabs = await Promise.all([first, second, table.manager].map((it) => open(table, it)));
    for (const [human, command] of [
      [first, "draw"],
      [second, "money"],
      [third, "draw"],
    ]) {
      await human.run(command);
      await human.run("money");
    }
    tabs.push(await open(table, second), await open(table, table.manager));
    for (const tab of tabs) await tab.drain();
    // The stand-in's ids are not the same twice.
    const ids = [table.guild, table.channel, ...table.people, table.manager].map(({ id }) => id);
    return tabs.map(({ texts }) => ids.reduce((text, id, n) => text.replaceAll(id, `#${n}`), texts.join("\n")));
  };
  const [[mover, ...others], [shuffledMover, ...shuffledOthers]] = [await heard(false), await heard(true)];
  expect(shuffledOthers).toEqual(others);
  expect(others[0]).toContain('"did":"draw"');
  expect(shuffledMover).not.toEqual(mover);
});

test("a request that is sent twice is made once, also across a restart", async () => {
  const table = await openWebTable();
  const [first] = await table.begin();
  const [browser, link] = [new Browser(), table.linkFor(first)];
  const tab = await browser.open(link);
  const request = { type: "act", id: "the-same-id", version: tab.state.game.version, order: { seat: 0, do: "draw" } };
  const done = await tab.send(request);
  expect(await tab.send(request)).toEqual(done);

  await table.restart();
  expect(await tab.closed).toBe(1012);
  const again = await browser.connect(link);
  expect(await again.send(request)).toEqual(done);
  expect((await again.send({ ...request, id: "another-id" })).refusal.code).toBe("panel.stale");
  expect(again.state.own.deeds).toHaveLength(1);
});

test("the next game that waits is kept up to date, and a finished game has its whole history", async () => {
  const table = await openWebTable();
  const [first] = await table.begin();
  const tab = await open(table, first);
  expect(tab.state.next).toBeNull();
  const channel = table.addChannel("more");
  await table.begin({}, table.people, channel);
  if (table.mover(channel).id !== first.id) await table.passTurn(channel);
  await tab.drain();
  expect(tab.state.next.id).toBe(table.match(channel).id);
  await table.passTurn(channel);
  await table.finish(first);
  await tab.drain();
  expect(tab.state).toMatchObject({ next: null, own: null, game: { status: "over" }, placing: { winners: [0] } });
  expect((await open(table, first)).messages[0].events).toHaveLength(4);
  expect((await tab.act(MONEY)).refusal.code).toBe("game.ended");
});

test("a lobby has no board; solo shows its player all five hands, and a watcher none", async () => {
  const table = await openWebTable();
  const [player] = table.people;
  await player.run("game new");
  expect((await open(table, player)).code).toBe(CLOSE.noGame);
  const channel = table.addChannel("solo");
  await player.in(channel).run("game new", { mode: "solo" });
  const { own } = (await open(table, player, { channel })).state;
  expect([own.hands.length, own.hands[own.seat]]).toEqual([5, own.hand]);
  expect((await open(table, table.manager, { channel })).texts[0]).not.toMatch(/"hands?"/);
});

test("looking does not take a seat back from the AI, and sitting does", async () => {
  const table = await openWebTable({ people: 3 });
  const [, second] = await table.begin();
  const match = table.match();
  match.players[1].presence = "away";
  table.store.matches.save(match);
  const tab = await open(table, second);
  expect(tab.state.game.players[1].presence).toBe("away");
  await tab.request("sit");
  expect(tab.state.game.players[1]).toMatchObject({ presence: "seated", name: match.players[1].name });
});

test("the lesson leads to one real game however often that is asked, and no other game does", async () => {
  const table = await openWebTable({ people: 1 });
  const [learner] = table.people;
  await learner.run("learn");
  const lesson = await open(table, learner, { gameId: 1 });
  for (const _ of ["asked", "asked again"])
    expect((await lesson.request("real-game")).reply).toEqual({ to: "real-game", gameId: 2 });
  const real = await open(table, learner, { gameId: 2 });
  expect(real.state.game.players.map(({ level }) => level)).toEqual(expect.arrayContaining([null, "easy"]));
  expect((await real.request("real-game")).type).toBe("refused");
});
