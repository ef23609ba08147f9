import { expect, test } from "vitest";
import { DAY, HOUR, openTable } from "../support/table.ts";

const leaderOf = (table) => table.store.ratings.leaderboard(table.guild.id)[0]?.userId;

test("an offer to cancel can be withdrawn, and lapses as the game goes on", async () => {
  const table = await openTable();
  const [first, second] = await table.begin({ rated: true });
  await first.run("game cancel");
  await first.sees(table.post).tap("Decline");
  await first.run("game cancel");
  const offer = table.post;
  const { custom_id: agree } = second.sees(offer).button("Agree");
  for (let turn = 0; turn < 4; turn++) await table.passTurn();
  expect((await second.press(offer, agree)).text).toContain("no longer open");
});

test("ignoring or refusing a request to resume does not void a rated game", async () => {
  const table = await openTable();
  const [first, second] = await table.begin({ rated: true });
  await table.manager.run("game pause");
  await first.run("game resume");
  await table.pass(4 * DAY);
  await first.run("game resume");
  expect(table.match().status).toBe("playing");

  await table.manager.run("game pause");
  await first.run("game resume");
  await second.sees(table.post).tap("Decline");
  await table.pass(31 * DAY);
  expect(table.match().status).toBe("playing");
});

test("a moderator at a rated table is just a player", async () => {
  const table = await openTable();
  const [rival, outsider] = table.people;
  await table.begin({ rated: true }, [table.manager, rival]);
  await table.manager.run("game cancel");
  expect(table.match().status).toBe("playing");
  expect((await table.manager.run("game replace", { player: rival.id, with: outsider.id })).text).toContain(
    "your own seat",
  );
});

test("neither erasing one's data nor passing a seat to and fro escapes a rated loss", async () => {
  const table = await openTable({ people: 3 });
  const [winner, loser, friend] = table.people;
  await table.begin({ rated: true }, [winner, loser]);
  for (const [from, to] of [
    [loser, friend],
    [friend, loser],
    [loser, friend],
  ]) {
    await from.run("game replace", { with: to.id });
    await to.sees(table.post).tap("Agree");
  }
  await table.finish(winner);
  await table.begin({ rated: true }, [winner, loser]);
  await (await (await loser.run("settings")).tap("Erase my data")).tap("Erase my data");
  await table.finish(winner);
  expect(table.store.ratings.leaderboard(table.guild.id)).toMatchObject([{ userId: winner.id, games: 2 }]);
});

test("someone who lets the AI play a rated game cannot return just for the win", async () => {
  const table = await openTable();
  const [absent, present] = await table.begin({ rated: true, clock: "1h" });
  for (let round = 0; round < 6; round++) {
    if (round < 3) await table.pass(HOUR);
    await table.passTurn();
  }
  await absent.run("hand");
  await table.finish(absent);
  expect(leaderOf(table)).toBe(present.id);
});
