import { ChannelType } from "discord.js";
import { expect, test } from "vitest";
import { BOT } from "../../src/local/directory.ts";
import { CLOSE } from "../../src/web/protocol.ts";
import { Browser } from "../support/browser.ts";
import { HOUR } from "../support/table.ts";
import { openWebTable } from "../support/web.ts";

const PLACES = {
  "a private thread"({ standIn: { directory }, guild, channel }, insiders) {
    const members = new Set([BOT.id, ...insiders.map(({ id }) => id)]);
    const place = directory.addChannel(guild.id, "ours", {
      type: ChannelType.PrivateThread,
      parentId: channel.id,
      members,
    });
    return { place, shutOut: ({ id }) => members.delete(id) };
  },
  "a closed channel"({ standIn: { directory }, guild }, insiders) {
    const { id } = directory.addRole(guild, "Staff");
    for (const { person } of insiders) person.roles.push(id);
    return {
      place: directory.addChannel(guild.id, "staff", { forRole: id }),
      shutOut: ({ person }) => person.roles.pop(),
    };
  },
};

/** A game in a place that the last of four people cannot see. Each has a session from a lesson of their own. */
async function hiddenGame(makePlace) {
  let made;
  const table = await openWebTable({ people: 4, furnish: (it) => (made = makePlace(it, it.people.slice(0, 3))) });
  await table.begin({}, table.people.slice(0, 2), made.place);
  const visit = async (human, id = table.match(made.place).id) => {
    await human.run("learn");
    const lesson = table.store.matches.openOf(human.id, table.guild.id).find(({ purpose }) => purpose);
    const browser = new Browser();
    await browser.enter(table.linkFor(human, { gameId: lesson.id }));
    return browser.connect(`${table.url}/game/${id}`);
  };
  return { table, visit, ...made };
}

test.each(Object.keys(PLACES))(
  "a game in %s is no game at all to an outsider who changes the address",
  async (name) => {
    const { table, visit } = await hiddenGame(PLACES[name]);
    const [, , insider, outsider] = table.people;
    const [hidden, missing] = [await visit(outsider), await visit(outsider, 999)];
    expect([hidden.code, hidden.texts]).toEqual([missing.code, []]);
    expect((await visit(insider)).messages[0].type).toBe("hello");
  },
);

test.each(Object.keys(PLACES))(
  "whoever loses sight of %s loses its board within a day, unless they play there",
  async (name) => {
    const { table, visit, shutOut } = await hiddenGame(PLACES[name]);
    const [player, , watcher] = table.people;
    const [playing, watching] = [await visit(player), await visit(watcher)];
    for (const human of [player, watcher]) shutOut(human);
    await table.pass(13 * HOUR);
    expect([await watching.closed, await playing.send({ type: "ping" })]).toEqual([CLOSE.noGame, { type: "pong" }]);
  },
);

test("while Discord cannot say who sees a channel, a watcher waits, and is shown nothing", async () => {
  const { table, visit } = await hiddenGame(PLACES["a private thread"]);
  table.standIn.interfere = ({ path }) => (path.includes("/thread-members/") ? "server-error" : undefined);
  const tab = await visit(table.people[2]);
  expect([tab.code, tab.texts]).toEqual([CLOSE.busy, []]);
});

test("someone whose seat the AI keeps has it back after a refused move, in chat and on the board alike", async () => {
  const table = await openWebTable({ people: 3 });
  const [, inChat, onBoard] = await table.begin();
  const tab = await new Browser().open(table.linkFor(onBoard));
  table.store.database.exec("UPDATE players SET presence = 'away' WHERE seat > 0");
  expect([(await inChat.run("money")).text, (await tab.act({ do: "money" })).type]).toEqual([
    expect.not.stringContaining("✅"),
    "refused",
  ]);
  expect(table.match().players.map(({ presence }) => presence)).toEqual(["seated", "seated", "seated"]);
});

test("an order for a seat that does not exist is refused as a move", async () => {
  const table = await openWebTable();
  const [mover] = await table.begin();
  const tab = await new Browser().open(table.linkFor(mover));
  expect((await tab.act({ do: "draw", seat: 99 })).refusal.code).toBe("illegal-move");
});
