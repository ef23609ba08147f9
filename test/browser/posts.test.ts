import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { postsIn } from "../support/people.ts";
import { DAY } from "../support/table.ts";
import { openPhoneTable } from "./phone.ts";

const LONG_NAMES = range(26).map((n) => `Maximiliane von Hohenzollern ${n + 101}`);
const NAMES = ["Wolfgang Amadeus Wunderlich-Meye", "Heron", "山田太郎", "Maximiliane von Hohenzollern", "Otter"];
const LONG_TITLE = "The Great Friday Evening Railway Game of the Autumn Season";

/** `look` measures every post in the channel that is new or has changed. */
async function watchChannel(label, language, options) {
  const { table, phone } = await openPhoneTable(options);
  phone.label = `${label.replace(/\W+/g, "-")}-${language}`;
  await table.manager.run("server", { language });
  const measured = new Map();
  const look = async () => {
    const posts = postsIn(table.channel);
    for (const post of posts.filter(({ id, content }) => measured.get(id) !== content)) {
      measured.set(post.id, post.content);
      await phone.measure(table.manager.sees(post), "post");
    }
    table.channel.messages.splice(0, Infinity, ...new Set([posts[0], ...posts.slice(-2)].filter(Boolean)));
  };
  return { table, phone, look };
}

function expectAllToFit({ screens, label }) {
  expect(screens.filter(({ height, overflows, pictures }) => height > 700 || overflows || pictures > 1)).toEqual([]);
  console.log(
    `${label}: ${screens.length} messages, the tallest ${Math.max(...screens.map(({ height }) => height))} px`,
  );
}

async function finishTables(table) {
  const playing = [...table.standIn.directory.channels.values()].filter((it) => table.match(it)?.status === "playing");
  for (const thread of playing) await table.finish(table.seats(thread)[0], thread);
}

test.each([
  ["two players", "en", 2, [], { map: "germany" }],
  ["four AIs", "en", 1, ["easy", "normal", "normal", "automa"], { map: "britain" }],
  ["four AIs", "de", 1, ["easy", "normal", "normal", "automa"], { map: "germany", short: true, "fair-start": true }],
  ["five rated players", "de", 5, [], { map: "japan", rated: true, "fair-start": true, name: LONG_TITLE }],
  ["solo", "de", 1, [], { map: "britain", mode: "solo" }],
])(
  "every post of a game with %s fits a phone, with a line for each who moved (%s)",
  async (label, language, people, levels, options) => {
    const { table, phone, look } = await watchChannel(label, language, { people, names: NAMES });
    const [host, ...guests] = table.people;
    await host.run("game new", options);
    for (const guest of guests) await guest.run("game join");
    for (const level of levels) await host.run("game add-ai", { level });
    await look();
    if (options.mode !== "solo") await host.run("game start");
    const told = [];
    while (table.match().status === "playing") {
      await look();
      const { content, attachments } = table.post;
      expect(attachments).toHaveLength(1);
      if (table.game().turn.round > 1) told.push(content.match(/^(-# )?\*\*<:/gm).length);
      await table.playTurn();
    }
    await look();
    expect(new Set(told)).toEqual(new Set([people === 1 ? 5 : 1]));
    expect([table.post.content, table.post.attachments[0].filename]).toEqual([
      expect.stringMatching(/^## 🏆/),
      // Five places in German leave no room for the board.
      expect.stringMatching(language === "en" ? /^board/ : /^(board|chart)/),
    ]);
    const scores = await (await phone.handTo(host)).sees(table.post).tap(/Scores|Punkte/);
    expect(scores.files[0].filename).toMatch(/^chart/);
    expectAllToFit(phone);
  },
  400_000,
);

test("a tournament's posts fit a phone, with the longest names", async () => {
  const { table, phone, look } = await watchChannel("tournament", "de", { people: 26, names: LONG_NAMES });
  await table.manager.run("tournament create", { name: LONG_TITLE, rounds: 1, final: true, "check-in": true });
  for (const human of table.people) await human.run("tournament join");
  await table.manager.run("tournament start");
  await look();
  for (const human of table.people.slice(0, 12)) await human.run("tournament join");
  await table.manager.run("tournament start");
  for (const _ of ["round", "final"]) {
    await look();
    await finishTables(table);
  }
  await look();
  expect(table.post.attachments[0].filename).toMatch(/^podium/);
  expectAllToFit(phone);
}, 400_000);

test("a league's posts fit a phone, with the longest names", async () => {
  const { table, phone, look } = await watchChannel("league", "de", { people: 18, names: LONG_NAMES });
  await table.manager.run("league create", { name: LONG_TITLE, games: 1, length: "2 weeks" });
  for (const human of table.people) await human.run("league join");
  await table.pass(7 * DAY);
  await look();
  await finishTables(table);
  await look();
  expect([table.post.content, table.post.attachments.length]).toEqual([expect.stringMatching(/^🏆[^]*🔼/), 1]);
  expectAllToFit(phone);
}, 400_000);

test("the list of open tables fits a phone, and counts those that it leaves out", async () => {
  const { table, phone, look } = await watchChannel("tables", "de", { people: 1 });
  await table.manager.run("server", { "list-channel": table.channel.id });
  for (const n of range(16))
    await table.people[0].in(table.addChannel(`railways-${n}`)).run("game new", { rated: true, short: true });
  await look();
  const { content } = table.post;
  expect(content.match(/^•/gm).length + Number(/Noch (\d+) unter/.exec(content)[1])).toBe(16);
  expectAllToFit(phone);
});
