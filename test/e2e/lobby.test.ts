import { ChannelType, PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { BOT } from "../../src/local/directory.ts";
import { lastPost } from "../support/people.ts";
import { DAY, openTable } from "../support/table.ts";

test("two people who take the last seat at once get one seat and one private refusal", async () => {
  const table = await openTable({ people: 6 });
  const [host, ...others] = table.people;
  await host.run("game new");
  for (const human of others.slice(0, 3)) await human.run("game join");
  expect((await others[0].sees(table.post).tap("Join")).text).toBe("You already have a seat.");
  const replies = await Promise.all(others.slice(3).map((human) => human.sees(table.post).tap("Join")));
  expect(replies.filter(({ text }) => text.includes("All the seats"))).toHaveLength(1);
  expect([table.match().players.length, table.posts.map(({ notified }) => notified)]).toEqual([5, [[], [host.id]]]);
});

test("only the host or a moderator starts, fills, empties or cancels a lobby", async () => {
  const table = await openTable({ people: 3 });
  const [host, guest, stranger] = table.people;
  await host.run("game new");
  expect((await host.run("game start")).text).toContain("needs two players");
  await guest.run("game join");
  for (const path of ["game start", "game cancel", "game add-ai"])
    expect((await stranger.run(path)).text).toContain("Only the host");
  expect((await guest.sees(table.post).tap("Manage")).text).toContain("Only the host");

  await (await table.manager.sees(table.post).tap("Manage")).pick("Player 2");
  expect(table.match().players.map(({ name }) => name)).toEqual(["Player 1"]);
  const lobby = table.post;
  await (await (await table.manager.sees(lobby).tap("Manage")).tap("Close the lobby")).tap("Close the lobby");
  expect([table.match(), lobby.components]).toEqual([undefined, []]);
});

test("hosting passes on, and the last to leave closes the lobby", async () => {
  const table = await openTable();
  const [host, guest] = table.people;
  await host.run("game new");
  expect((await guest.run("game new")).text).toContain("already has a game");
  await guest.run("game join");
  await host.run("game leave");
  expect(table.post.content).toContain(`<@${guest.id}> (host)`);
  await guest.sees(table.post).tap("Leave");
  expect(table.post.content).toContain("lobby is closed");
  expect((await guest.run("game new")).text).toContain("Your lobby is open");
});

test("invitations ping and reserve seats, and lapse at the start", async () => {
  const table = await openTable({ people: 6 });
  const [host, stranger, ...invited] = table.people;
  await host.run("game new", { invite: invited.map(({ id }) => `<@${id}>`).join(" ") });
  expect(table.post.notified).toEqual(invited.map(({ id }) => id));
  expect((await stranger.run("game join")).text).toContain("taken or reserved");
  await invited[2].run("game join");
  await host.run("game start");
  expect(new Set(table.match().players.map(({ name }) => name))).toEqual(new Set(["Player 1", "Player 5"]));
});

test("thread:true opens a thread, beside the one it is run in, and a post in a forum", async () => {
  const table = await openTable();
  const [host] = table.people;
  const newest = () => [...table.standIn.directory.channels.values()].at(-1);
  await host.run("game new", { thread: true, name: "Friday" });
  const thread = newest();
  expect(thread).toMatchObject({ name: "Friday", type: ChannelType.PublicThread, members: new Set([BOT.id, host.id]) });
  expect(lastPost(thread).content).toContain("**Friday**");
  await host.in(thread).run("game new", { thread: true });
  expect(newest()).toMatchObject({ name: "Germany no. 2 with Player 1", parentId: table.channel.id });

  const forum = table.addChannel("forum", { type: ChannelType.GuildForum });
  const post = table.addChannel("chat", { type: ChannelType.PublicThread, parentId: forum.id });
  await host.in(post).run("game new", { thread: true });
  expect(newest().parentId).toBe(forum.id);
  expect(table.match(newest()).status).toBe("lobby");
});

test("a missing permission is named before a game is opened", async () => {
  const table = await openTable();
  table.channel.permissions &= ~(PermissionFlagsBits.AttachFiles | PermissionFlagsBits.CreatePublicThreads);
  expect((await table.people[0].run("game new")).text).toContain("**Attach Files**");
  table.channel.permissions |= PermissionFlagsBits.AttachFiles;
  expect((await table.people[0].run("game new", { thread: true })).text).toContain("**Create Public Threads**");
  expect(table.store.matches.countOpen(table.guild.id)).toBe(0);
});

test("an idle lobby and a dead game expire with notice, and free their channel", async () => {
  const table = await openTable();
  await table.people[0].run("game new");
  await table.pass(3 * DAY);
  expect(table.post).toMatchObject({ content: expect.stringContaining("It closes"), notified: [table.people[0].id] });
  await table.pass(DAY);
  expect(table.match()).toBeUndefined();

  await table.begin({ clock: "none" });
  await table.pass(36 * DAY);
  expect(table.post.content).toContain("Nobody has moved for a month");
  await table.passTurn();
  await table.pass(36 * DAY);
  expect(table.match().status).toBe("playing");
  await table.pass(DAY);
  expect(table.match().status).toBe("cancelled");
});

test("/server sets defaults, channels and limits, for managers only", async () => {
  const table = await openTable();
  const [first, second] = table.people;
  const [allowed, other] = [table.addChannel("allowed"), table.addChannel("other")];
  expect((await first.run("server", { map: "japan" })).text).toContain("Manage Server");
  await table.manager.run("server", {
    map: "jap",
    clock: "1 day",
    rated: true,
    "add-channel": allowed.id,
    "games-per-person": 1,
  });
  expect((await first.run("game new")).text).toContain(`games start in <#${allowed.id}>`);
  await first.in(allowed).run("game new");
  expect(lastPost(allowed).content).toContain("Japan · 2–4 players · 1 day a turn · rated");

  await table.manager.run("server", { reset: "channels", "games-per-server": 2 });
  expect((await first.run("game new")).text).toContain("limit of 1 open game each");
  await second.run("game new");
  expect((await first.run("game join")).text).toContain("limit of 1 open game each");
  expect((await table.manager.in(other).run("game new")).text).toContain("limit of 2 open games");
});
