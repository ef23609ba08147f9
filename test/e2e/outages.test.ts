import { expect, test } from "vitest";
import { DAY, MINUTE, openTable } from "../support/table.ts";

const shownDeadline = (table) => Number(/<t:(\d+):R>/.exec(table.post.content)[1]) * 1000;

test("time in which Discord answered every request with 502 is given back", async () => {
  const table = await openTable();
  await table.begin({ clock: "10m" });
  await table.pass(MINUTE);
  table.standIn.interfere = () => "bad-gateway";
  await table.pass(15 * MINUTE);
  table.standIn.interfere = () => undefined;
  await table.pass(MINUTE);
  expect(table.match()).toMatchObject({ progress: { turn: 0 }, timer: { deadline: table.now + 9 * MINUTE } });
  expect(shownDeadline(table)).toBe(table.now + 9 * MINUTE);
});

test("an unavailable server's clocks stand still, and those of other servers do not", async () => {
  const abroad = {};
  const furnish = ({ standIn: { directory } }) => {
    abroad.channel = directory.addChannel(directory.addGuild("Other").id, "games");
  };
  const table = await openTable({ furnish });
  for (const channel of [table.channel, abroad.channel]) await table.begin({ clock: "10m" }, table.people, channel);
  const setUnavailable = async (unavailable) => {
    table.standIn.setUnavailable(table.guild, unavailable);
    await expect
      .poll(() => table.store.database.prepare("SELECT * FROM outages").all().length)
      .toBe(Number(unavailable));
  };
  await setUnavailable(true);
  await table.pass(15 * MINUTE);
  await setUnavailable(false);
  expect([table.match().timer.deadline, table.match(abroad.channel).progress.turn]).toEqual([
    table.now + 10 * MINUTE,
    1,
  ]);
});

test("after one start with the system clock a year ahead, the deadline comes back, and the log warns", async () => {
  const table = await openTable();
  await table.begin();
  const { deadline } = table.match().timer;
  await table.restart(365 * DAY);
  await table.restart(-365 * DAY);
  expect([table.match().timer.deadline, shownDeadline(table)]).toEqual([deadline, deadline]);
  expect(table.logs).toContainEqual(
    expect.objectContaining({ level: 40, msg: expect.stringContaining("system clock went back") }),
  );
});

test("downtime moves the deadline on the post, and pings nobody again", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  const posts = table.posts.length;
  await table.restart(DAY);
  expect([shownDeadline(table), table.posts.length]).toEqual([table.now + 2 * DAY, posts]);
  expect(table.post).toMatchObject({ notified: [mover.id], attachments: { length: 1 }, components: { length: 1 } });
});

test("a time zone is the one that was meant, or the bot asks", async () => {
  const table = await openTable();
  const [human] = table.people;
  const zone = () => table.store.preferences.person(human.id).zone;
  for (const [timezone, meant] of [
    ["UK", "Europe/London"],
    ["UTC+2", "UTC+2"],
    ["EST", "America/New_York"],
  ]) {
    await human.run("settings", { timezone });
    expect(zone()).toBe(meant);
  }
  const question = await human.run("settings", { timezone: "MST" });
  expect(zone()).toBe("America/New_York");
  await question.pick(/^America\/Phoenix/);
  expect(zone()).toBe("America/Phoenix");
});
