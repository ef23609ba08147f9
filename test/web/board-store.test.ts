import { expect, onTestFinished, test, vi } from "vitest";
import { applyEvent } from "../../src/engine/blind.ts";
import { makeRules } from "../../src/engine/rules.ts";
import { publicView, seatView } from "../../src/engine/view.ts";
import { fulfilling } from "../../src/planning/drafts/delivery.ts";
import { Store } from "../../src/web/board/state/store.ts";
import { playedGame } from "../support/games.ts";

const withoutCoin = (view) => ({ ...view, automa: view.automa && { ...view.automa, coin: 0 } });

test.each([
  ["five players", { players: ["normal", "random", "easy", "random", "normal"] }],
  ["an empty deck", { players: ["random", "random"], seed: 2 }],
  ["the Automa", { players: ["random", "automa", "random"] }],
  ["solo", { players: ["normal", "normal", "normal", "normal", "random"], mode: "solo" }],
])("events alone give every position of a game with %s", (_, options) => {
  const { steps, game } = playedGame(options);
  let view = publicView(steps[0].before);
  for (const [n, { event }] of steps.entries()) {
    view = applyEvent(view, event);
    expect(withoutCoin(view)).toEqual(withoutCoin(publicView(steps[n + 1]?.before ?? game)));
  }
});

const { steps } = playedGame({ players: ["normal", "normal"] });
const turnStarts = [...steps.keys()].filter((n) => steps[n].before.turn.number !== steps[n - 1]?.before.turn.number);
const logOf = (from, to) => steps.slice(from, to).map(({ before, event }) => ({ round: before.turn.round, event }));

/** What the server tells seat 0 at the start of a turn. */
function stateAt(turn) {
  const { before } = steps[turnStarts[turn]];
  const players = ["Ada", "Ben"].map((name) => ({ name, level: null }));
  const onTurn = before.turn.seat === 0;
  return {
    game: { rules: makeRules(2), status: "playing", version: turn, seat: 0, players },
    position: publicView(before),
    own: { seat: 0, hand: seatView(before, 0).hand, hands: null, onTurn, deeds: [], mayUndo: false, heading: null },
    seen: turnStarts[onTurn ? Math.max(0, turn - 1) : turn],
  };
}

function open(turn, animates = false) {
  const sent = [];
  const start = publicView(steps[0].before);
  const hello = { type: "hello", map: start.map, start, events: logOf(0, turnStarts[turn]), state: stateAt(turn) };
  return { sent, store: new Store(hello, { send: (request) => sent.push(request), animates: () => animates }) };
}

const updateTo = (turn) => ({
  type: "update",
  events: logOf(turnStarts[turn - 1], turnStarts[turn]),
  state: stateAt(turn),
});

function play(store, draft) {
  store.choose(draft);
  store.confirm();
}

test("a Confirm is sent once, and a refusal keeps the draft", () => {
  const { store, sent } = open(2);
  play(store, { kind: "money" });
  store.confirm();
  expect(sent).toMatchObject([{ type: "act", version: 2, order: { seat: 0, do: "money" } }]);
  store.receive({ type: "refused", id: sent[0].id, refusal: { code: "failed" } });
  expect([store.outcome.value.kind, store.draft.value, store.waiting.value]).toEqual([
    "refused",
    { kind: "money" },
    null,
  ]);
});

test("trying things out goes on for turns, sends nothing and shows no new card", () => {
  const { store, sent } = open(3);
  const { hand, companies } = store.view.value;
  for (const kind of ["money", "draw", "money", "money", "draw"]) play(store, { kind });
  expect(store.view.value).toMatchObject({ hand, handSizes: { 0: hand.length + 4 }, over: false });
  expect(store.view.value.companies[0].money).toBe(companies[0].money + 9);
  store.undo();
  expect(store.scratch.value.moves).toHaveLength(4);
  store.setTrying(false);
  expect([store.view.value.companies, sent]).toEqual([companies, []]);
});

test("a rival's turn keeps a draft and a try-out, and the player's own move in chat drops the draft", () => {
  const { store } = open(3);
  play(store, { kind: "money" });
  store.choose(fulfilling(store.view.value.hand[0]));
  store.receive(updateTo(4));
  expect([store.draft.value.kind, store.scratch.value.moves.length, store.mayAct.value]).toEqual(["fulfil", 1, false]);
  store.receive(updateTo(5));
  expect(store.draft.value).toBeNull();
});

test("missed turns play out, one event at a time, and a tap ends that", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { store } = open(4, true);
  const shown = [];
  for (; store.playback.at.value !== null; vi.advanceTimersToNextTimer()) shown.push(store.playback.at.value);
  expect([shown[0], shown.at(-1), shown.length]).toEqual([turnStarts[3], turnStarts[4], 3]);

  store.receive(updateTo(5));
  expect(store.playback.at.value).toBeNull();
  store.receive(updateTo(6));
  expect(store.playback.at.value).toBe(turnStarts[5]);
  store.choose({ kind: "money" });
  expect([store.playback.at.value, vi.getTimerCount()]).toEqual([null, 0]);
});

test("a player's own move that ends the game is played out before the finale, and only once", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { store, sent } = open(4, true);
  play(store, { kind: "money" });
  const update = updateTo(5);
  store.receive({ ...update, state: { ...update.state, own: null, conclusion: { kind: "won" } } });
  store.receive({ type: "done", id: sent[0].id, report: { drawn: [], events: [steps[turnStarts[4]].event] } });
  expect([store.playback.at.value, store.outcome.value, store.isFinaleDue.value]).toEqual([turnStarts[4], null, true]);
});

test("what was tried off turn can be made for real once the turn has come", () => {
  const { store, sent } = open(1);
  play(store, { kind: "money" });
  store.receive(updateTo(2));
  expect([sent, store.mayAct.value]).toEqual([[], false]);
  store.playTried();
  store.confirm();
  expect(sent).toMatchObject([{ type: "act", version: 2, order: { seat: 0, do: "money" } }]);
});
