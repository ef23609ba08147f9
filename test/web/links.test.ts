import { expect, test } from "vitest";
import { openServices } from "../../src/services.ts";
import { CLOSE } from "../../src/web/protocol.ts";
import { Browser } from "../support/browser.ts";
import { answering, granted } from "../support/service.ts";
import { DAY, HOUR, MINUTE } from "../support/table.ts";
import { openWebTable } from "../support/web.ts";

async function begun(options) {
  const table = await openWebTable(options);
  const [first, second] = await table.begin();
  const { games } = answering(openServices(table.bot.world));
  const actor = { userId: first.id, guildId: table.guild.id, name: "", roles: [] };
  return { table, first, second, games, actor };
}

async function secondServer(table) {
  const { directory } = table.standIn;
  const channel = directory.addChannel(directory.addGuild("Another").id, "games");
  await table.restart();
  await table.begin({}, table.people, channel);
  return channel;
}

const outcome = async (link, browser = new Browser()) => (await browser.enter(link)).outcome;
const rows = (table, name) => table.store.database.prepare(`SELECT * FROM ${name}`).all();

test("a link works once and for 15 minutes, survives a preview, and leaves no secret behind", async () => {
  const { table, first } = await begun();
  const writes = table.store.database.prepare("SELECT total_changes()").pluck();
  const before = writes.get();
  const [link, slow, late] = [1, 2, 3].map(() => table.linkFor(first));
  for (const method of ["GET", "HEAD"]) {
    expect((await fetch(link, { method })).headers.getSetCookie()).toEqual([]);
  }
  expect(writes.get()).toBe(before);

  const browser = new Browser();
  const { userId, cookie } = await browser.enter(link);
  expect(userId).toBe(first.id);
  expect(cookie).toMatch(/; Max-Age=2592000; Path=\/game; HttpOnly; SameSite=Strict$/);
  await table.restart(15 * MINUTE - 1);
  expect([await outcome(link), await outcome(slow)]).toEqual(["link.spent", "ok"]);
  table.now += 1;
  expect(await outcome(late)).toBe("link.expired");

  const kept = JSON.stringify([table.logs, rows(table, "sessions"), rows(table, "voidLinks")]);
  for (const secret of [link.split(".").at(-1), ...browser.cookies.values()]) expect(kept).not.toContain(secret);
});

test("altered links, and those of other games, servers and bots, are refused", async () => {
  const { table, first, second } = await begun();
  const channel = await secondServer(table);
  const other = await begun();
  const link = table.linkFor(first);
  const [page] = link.split("#");
  const here = (foreign) => `${page}#${foreign.split("#")[1]}`;
  const bad = [
    link.replace(first.id, second.id),
    link.replace(String(table.now), String(table.now + DAY)),
    link.slice(0, -1),
    `${link}=`,
    `${page}#`,
    here(table.linkFor(first, { channel })),
    table.linkFor(first, { channel, gameId: table.match().id }),
    here(other.table.linkFor(other.first)),
  ];
  for (const each of bad) expect(await outcome(each)).toBe("link.invalid");
  expect(await outcome(link)).toBe("ok");
});

test("sessions for two servers coexist, and neither opens the other's games", async () => {
  const { table, first } = await begun();
  const channel = await secondServer(table);
  const browser = new Browser();
  const [here, there] = [table.linkFor(first), table.linkFor(first, { channel })];
  await browser.enter(here);
  expect((await browser.connect(there)).code).toBe(CLOSE.signedOut);
  await browser.enter(there);
  expect((await browser.connect(here)).state.game.guildId).toBe(table.guild.id);
  expect((await browser.connect(there)).state.game.guildId).toBe(channel.guildId);
});

test("a live session opens its owner's old links and nobody else's, until it expires", async () => {
  const { table, first, second } = await begun();
  const browser = new Browser();
  const [spent, unused, theirs] = [first, first, second].map((human) => table.linkFor(human));
  await browser.enter(spent);
  table.now += 29 * DAY;
  expect(await outcome(spent, browser)).toBe("ok");
  expect(await outcome(theirs, browser)).toBe("link.expired");
  expect((await browser.connect(theirs, second.id)).code).toBe(CLOSE.signedOut);
  const tab = await browser.open(unused);
  expect(tab.messages[0].userId).toBe(first.id);

  await table.pass(DAY);
  expect([await tab.closed, await outcome(unused, browser)]).toEqual([CLOSE.signedOut, "link.expired"]);
  await table.restart();
  expect([rows(table, "sessions"), rows(table, "voidLinks")]).toEqual([[], []]);
});

test("another person's fresh link acts as them, and a tab that was open stays who it was", async () => {
  const { table, first, second } = await begun();
  const browser = new Browser();
  const link = table.linkFor(first);
  await browser.enter(link);
  table.now += 1;
  expect((await browser.open(table.linkFor(second, { language: "de" }))).state).toMatchObject({
    own: { seat: 1 },
    language: "de",
  });
  expect((await browser.connect(link)).state.own.seat).toBe(1);
  expect((await browser.connect(link, first.id)).state).toMatchObject({ own: { seat: 0 }, language: "en" });
});

test.each(["endSessions", "erasePerson"])("%s closes boards, and voids unused links", async (request) => {
  const { table, first, second, games, actor } = await begun();
  const browser = new Browser();
  const [link, unused] = [table.linkFor(first), table.linkFor(first)];
  const [tab, rival] = [await browser.open(link), await new Browser().open(table.linkFor(second))];
  await tab.act({ do: "money" });
  expect(granted(games.people.personalData(actor)).boardSessions).toEqual([
    {
      guildId: table.guild.id,
      locale: "en",
      openedAt: table.now,
      expiresAt: table.now + 30 * DAY,
      memberAt: table.now,
    },
  ]);

  granted(games.people[request](actor));
  expect(await tab.closed).toBe(CLOSE.signedOut);
  expect([await outcome(link, browser), await outcome(unused)]).toEqual(["link.spent", "link.invalid"]);
  expect(JSON.stringify(["sessions", "voidLinks"].map((name) => rows(table, name)))).not.toContain(first.id);
  expect(rows(table, "receipts")).toEqual([]);
  expect(await rival.send({ type: "ping" })).toEqual({ type: "pong" });
  expect(await outcome(table.linkFor(first))).toBe("ok");
});

test("a server's erasure takes its sessions", async () => {
  const { table, first } = await begun();
  await new Browser().enter(table.linkFor(first));
  table.store.erasure.someOfServer(table.guild.id, 10);
  expect(rows(table, "sessions")).toEqual([]);
});

test("someone who has left the server is out within a day, whether their board is open or not", async () => {
  const { table, first, second } = await begun();
  const [away, link] = [new Browser(), table.linkFor(table.manager)];
  await away.enter(link);
  const [stays, leaves] = await Promise.all([first, second].map((it) => new Browser().open(table.linkFor(it))));
  for (const { id } of [second, table.manager]) table.guild.departed.add(id);
  await table.pass(13 * HOUR);
  expect(await leaves.closed).toBe(CLOSE.signedOut);
  await table.pass(11 * HOUR);
  expect((await away.connect(link)).code).toBe(CLOSE.signedOut);
  expect(await stays.send({ type: "ping" })).toEqual({ type: "pong" });
});

test("while Discord cannot say who is a member, a day-old session waits, and is not lost", async () => {
  const { table, first } = await begun();
  const [browser, link] = [new Browser(), table.linkFor(first)];
  await browser.enter(link);
  table.now += DAY;
  table.standIn.interfere = ({ path }) => (path.includes("/members/") ? "server-error" : undefined);
  const refused = await browser.connect(link);
  expect([refused.code, refused.texts]).toEqual([CLOSE.busy, []]);
  table.standIn.interfere = () => undefined;
  expect((await browser.connect(link)).state.own.seat).toBe(0);
});

test("an eleventh session ends the oldest", async () => {
  const table = await openWebTable();
  const [first] = await table.begin();
  const browsers = Array.from({ length: 11 }, () => new Browser());
  for (const browser of browsers) {
    table.now += MINUTE;
    await browser.enter(table.linkFor(first));
  }
  const [oldest, next] = await Promise.all(browsers.slice(0, 2).map((it) => it.connect(table.linkFor(first))));
  expect([oldest.code, next.messages[0].type]).toEqual([CLOSE.signedOut, "hello"]);
});
