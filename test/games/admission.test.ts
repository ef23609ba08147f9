import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/util/durations.ts";
import { codeOf, granted, people, person, Service } from "../support/service.ts";

const [ada, bob, cy, dee] = people(4);
const holders = (service, id) => service.game(id).players.map(({ userId, presence }) => `${userId} ${presence}`);
const open = (service, host, terms = {}) => granted(service.games.lobby.newGame(host, service.venue(), terms)).id;
const queued = (service, actor) => granted(service.games.finding.openTables(actor)).own;

test("a seat is not offered across a block, and an offer does not outlast one", async () => {
  const service = new Service();
  const { seats, people: everyone, looking } = service.games;
  const id = await service.begin([ada, cy], {});
  granted(seats.offerSeat(cy, id, cy.userId, bob.userId));
  const [offer] = granted(looking.agenda(bob)).questions;
  granted(everyone.block(ada, bob));
  expect([seats.answer(bob, id, offer.id, true), seats.offerSeat(cy, id, cy.userId, bob.userId)].map(codeOf)).toEqual([
    "proposal.settled",
    "seat.not-for-them",
  ]);
});

test("whoever was removed from a lobby stays out of its game, until its host offers them a seat", async () => {
  const service = new Service();
  const { lobby, seats } = service.games;
  const id = open(service, ada);
  for (const guest of [bob, cy]) granted(lobby.join(guest, id));
  granted(lobby.removeSeat(ada, id, 1, bob.userId));
  granted(lobby.start(ada, id));
  expect([cy, ada].map((holder) => codeOf(seats.offerSeat(holder, id, holder.userId, bob.userId)))).toEqual([
    "seat.not-for-them",
    "ok",
  ]);
});

test("of two guests with a block between them only the first gets a reservation, and the lobby still fills", () => {
  const service = new Service();
  granted(service.games.people.block(ada, bob));
  const id = open(service, cy, { seats: 3, invited: [ada.userId, bob.userId] });
  expect(holders(service, id)).toEqual(["1003 seated", "1001 invited"]);
  expect([bob, dee, ada].map((guest) => codeOf(service.games.lobby.join(guest, id)))).toEqual([
    "lobby.not-open",
    "ok",
    "ok",
  ]);
  expect(service.game(id).status).toBe("playing");
});

test("an invitation of someone who has blocked the host looks like any other, and holds no seat", () => {
  const service = new Service();
  granted(service.games.people.block(ada, bob));
  const id = open(service, bob, { seats: 2, invited: [ada.userId] });
  expect([holders(service, id), service.platform.guestsToCall(id)]).toEqual([["1002 seated", "1001 invited"], []]);
  granted(service.games.lobby.join(cy, id));
  expect(holders(service, id).toSorted()).toEqual(["1002 seated", "1003 seated"]);
});

test("an ignored invitation lapses after a day, each in its own time", async () => {
  const service = new Service();
  const id = open(service, ada, { seats: 3, invited: [bob.userId] });
  await service.pass(HOUR);
  granted(service.games.lobby.invite(ada, id, cy.userId));
  await service.pass(DAY - MINUTE);
  expect(holders(service, id)).toEqual(["1001 seated", "1003 invited"]);
  await service.pass(MINUTE);
  expect([holders(service, id), service.news("lobby.invitation-lapsed").length]).toEqual([["1001 seated"], 2]);
});

test("a new block withdraws a reservation, and names the lobbies in which both are seated", () => {
  const service = new Service();
  const [shared, reserved] = [open(service, ada), open(service, ada, { invited: [bob.userId] })];
  granted(service.games.lobby.join(bob, shared));
  expect(granted(service.games.people.block(ada, bob)).shared.map(({ id }) => id)).toEqual([shared]);
  expect(holders(service, reserved)).toEqual(["1001 seated"]);
});

test("a nudge across a block is answered as usual, and not delivered", async () => {
  const service = new Service();
  const id = await service.begin([ada, bob], {});
  const [mover, waiter] = service.seats(id);
  granted(service.games.people.block(mover, waiter));
  expect(granted(service.games.clocks.nudge(waiter, id))).toBe(service.now);
  await service.settle();
  expect(service.sent.filter(({ reason }) => reason === "nudge")).toEqual([]);
});

test.each([
  ["joining", (service) => service.games.lobby.join(ada, open(service, bob, { clock: 10 * MINUTE }))],
  ["hosting", (service) => open(service, ada, { clock: 10 * MINUTE })],
])("%s a live table gives up a place in the queue for one, and no other place", (_, sitDown) => {
  const kept = ["live", "daily"].map((pace) => {
    const service = new Service();
    granted(service.games.finding.joinQueue(ada, service.venue(), { pace }));
    sitDown(service);
    return queued(service, ada) !== null;
  });
  expect(kept).toEqual([false, true]);
});

test("two people who suit are matched as soon as both are back from holiday", async () => {
  const service = new Service();
  const { finding, clocks, looking } = service.games;
  granted(finding.joinQueue(ada, service.venue(), {}));
  granted(clocks.goAway(ada, service.now + DAY + 7 * MINUTE));
  granted(finding.joinQueue(bob, service.venue(), {}));
  granted(clocks.goAway(bob, service.now + 3 * DAY));
  await service.pass(DAY);
  granted(clocks.comeBack(bob));
  await service.pass(7 * MINUTE);
  expect(granted(looking.agenda(ada)).games).toMatchObject([{ status: "playing" }]);
});

test("a rival's undo gets one answer, whatever version it names", async () => {
  const service = new Service();
  const id = await service.begin([ada, bob], {});
  const [mover, rival] = service.seats(id);
  granted(service.games.play.act(mover, { id }, { order: { seat: 0, do: "money" } }));
  const answers = [0, 1, 2, 3, 4].map((version) => codeOf(service.games.play.undo(rival, { id, version })));
  expect(new Set(answers)).toEqual(new Set(["undo.turn-passed"]));
});

test("whoever played a game still sees it once it has ended, but not while it goes on without them", async () => {
  const service = new Service();
  const id = await service.begin([ada, bob, cy], {});
  const look = () => codeOf(service.games.looking.game(person(ada.userId, { sees: () => false }), id));
  const seen = [look()];
  for (const quitter of [ada, bob, cy]) {
    granted(service.games.seats.resign(quitter, id));
    seen.push(look());
  }
  expect(seen).toEqual(["ok", "game.gone", "game.gone", "ok"]);
});

test("an invitation across a block is nowhere in its guest's sight, and keeps nobody else out", async () => {
  const service = new Service();
  const { lobby, people: everyone, looking } = service.games;
  granted(everyone.block(ada, bob));
  granted(everyone.block(dee, ada));
  const id = open(service, bob, { invited: [ada.userId] });
  expect([granted(looking.agenda(ada)).games, codeOf(lobby.join(dee, id))]).toEqual([[], codeOf(lobby.join(cy, id))]);
  expect(holders(service, id)).toContain(`${dee.userId} seated`);
});

test("an offer of a seat to someone who has blocked its maker looks like any other, and does not reach them", async () => {
  const service = new Service();
  const { seats, people: everyone, looking } = service.games;
  granted(everyone.block(ada, bob));
  const id = await service.begin([bob, cy], { rated: false });
  granted(seats.offerSeat(bob, id, bob.userId, ada.userId));
  await service.settle();
  expect(granted(looking.agenda(ada)).questions).toEqual([]);
  expect(service.sent.filter(({ kind }) => kind === "proposal").map(({ pinged }) => pinged)).toEqual([[]]);
});

test("erasing one's data does not lift a removal from a lobby, but an invitation does", async () => {
  const service = new Service();
  const { lobby, people: everyone } = service.games;
  const id = open(service, ada);
  granted(lobby.join(bob, id));
  granted(lobby.removeSeat(ada, id, 1, bob.userId));
  granted(everyone.erasePerson(bob));
  await service.settle();
  expect([codeOf(lobby.join(bob, id)), service.store.matches.removalsOf(bob.userId)]).toEqual(["lobby.not-open", []]);
  granted(lobby.invite(ada, id, bob.userId));
  granted(lobby.join(bob, id));
});

test("a span is a whole number of milliseconds", () => {
  const service = new Service();
  expect(codeOf(service.games.lobby.newGame(ada, service.venue(), { clock: HOUR + 0.5 }))).toBe("request.invalid");
});
