import { expect, test } from "vitest";
import { card } from "../support/games.ts";
import { lastPost, textOf } from "../support/people.ts";
import { midGame } from "../support/scenes.ts";
import { DAY, MINUTE, openTable } from "../support/table.ts";

test("a turn with its bonus is planned by taps, changed, and played when it comes", async () => {
  const { table, mover, rival } = await midGame();
  table.arrange((game) => ({ ...game, hands: game.hands.with(1, [card(102, ["black"], { bonus: "track" })]) }));
  const panel = await rival.run("plan");
  await (await panel.tapLine("#102")).tap("Save to plan");
  expect(["Track", "Factory", "Take $3", "Skip"].map((label) => panel.can(label))).toEqual([true, false, false, true]);
  await (await (await panel.tap("Track")).tap("Route")).tap("Save to plan");
  const stale = structuredClone((await panel.tap("Take $3")).message);
  await (await panel.tap("Save to plan")).tap("Remove last step");
  await (await panel.tap("Draw")).tap("Save to plan");
  expect((await rival.sees({ ...stale, id: panel.message.id }).tap("Save to plan")).text).toContain(
    "that tap did nothing",
  );
  expect((await rival.run("turn")).text).toMatch(/1\*\* Fulfil #102.*\n.*2\*\* .*rack.*\n.*3\*\* Draw/);

  const posts = table.posts.length;
  expect((await table.passTurn()).text).toContain("you are up again");
  expect(table.posts.slice(posts).map(({ notified }) => notified)).toEqual([[mover.id]]);
  expect((await rival.run("turn")).text).toContain("Your plan was played");
});

test("a plan that has failed says why on the panel", async () => {
  const { table, mover, rival } = await midGame();
  table.arrange((game) => ({ ...game, factories: game.factories.slice(1) }));
  await (await (await (await rival.run("turn")).tap("Factory")).tapLine("Kiel")).tap("Save to plan");
  await mover.run("factory", { city: "Kiel" });
  await mover.run("money");
  expect(table.post.notified).toEqual([rival.id]);
  expect((await rival.run("turn")).text).toMatch(/not played. Step 1 is no longer possible. Kiel/);
});

test("a note is typed or filled in, stays text, and is on its owner's panel only", async () => {
  const { mover, rival } = await midGame();
  await mover.run("note", { text: "**Kiel** <@1>" });
  const panel = await mover.run("turn");
  expect([panel.sections[1].text, (await rival.run("turn")).text.includes("📝")]).toEqual([
    "-# 📝 \\*\\*Kiel\\*\\* \\<@1\\>",
    false,
  ]);
  const form = await panel.tap("Edit");
  expect(form.fields[0].value).toBe("**Kiel** <@1>");
  await form.submit({ text: "then:\nBremen" });
  expect(panel.sections[1].text).toBe("-# 📝 then: Bremen");
  expect((await (await mover.run("note")).tap("Delete")).text).not.toContain("📝");
});

test("a holiday shows on the post, and moves its deadline there and back", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  const { post } = table;
  const due = () => Number(/<t:(\d+):R>/.exec(post.content)[1]) * 1000 - table.now;
  const reply = await mover.run("away", { until: "5 days" });
  expect([due(), textOf(table.post), table.post.notified]).toEqual([
    7 * DAY,
    expect.stringContaining("is away until"),
    [],
  ]);
  expect([(await reply.tap("I am back")).text, due()]).toEqual([expect.stringContaining("30 days left"), 2 * DAY]);
});

test("the list of open tables keeps itself up to date, and the queue opens its game in a thread", async () => {
  const table = await openTable({ people: 4 });
  const [host, guest, third, fourth] = table.people;
  const list = table.addChannel("find-a-game");
  const { id: role } = table.standIn.directory.addRole(table.guild, "Players");
  fourth.person.roles = [role];
  await table.manager.run("server", { "list-channel": list.id, "ping-role": role });
  await host.run("game new", { seats: 2, name: "Secret name" });
  const standing = lastPost(list);
  expect(textOf(standing)).toMatch(/Germany no. 1.*1 of 2 seats/);
  await table.pass(5 * MINUTE);
  expect(lastPost(list).notified).toEqual([fourth.id]);
  await (await guest.in(list).sees(standing).tap("Find a game")).tapLine("Secret name");
  expect([table.match().status, textOf(standing)]).toEqual(["playing", expect.stringContaining("No table is open")]);

  await (await (await (await third.run("game find")).tap("Queue me")).pick(/Relaxed/)).tap("Queue me");
  expect(textOf(standing)).toContain("In the queue: 1 at 3 days");
  expect((await fourth.run("game find", { pace: "relaxed" })).text).toContain("A table is full");
  const thread = table.standIn.directory.channel(lastPost(list).id);
  expect([lastPost(list).notified.toSorted(), lastPost(thread).notified]).toEqual([
    [third.id, fourth.id],
    [table.mover(thread).id],
  ]);
});

test("history has the rating's graph, the record against a rival, and each game's review", async () => {
  const table = await openTable();
  const [first, second] = table.people;
  for (const loser of [first, second, second]) {
    await table.begin({ rated: true });
    await (await loser.run("game resign")).tap("Resign");
  }
  const history = await first.run("history");
  expect([history.text, table.pictures.at(-1).picture.points.length]).toEqual([
    expect.stringContaining("3 finished games"),
    4,
  ]);
  expect((await history.pick("Germany no. 2")).can("Review")).toBe(true);
  expect((await first.run("history", { player: second.id })).text).toContain("2 ahead, 1 behind");
  expect((await (await first.run("block", { player: second.id })).tap("My blocks")).entries).toMatchObject([
    { label: "Player 2" },
  ]);
});

test("a league is founded, joined, played, corrected in its thread, and exported", async () => {
  const table = await openTable({ people: 4, names: ["=1+1"] });
  const { manager, people } = table;
  expect((await people[0].run("league create", { name: "Premier" })).text).toMatch(/organiser/i);
  await manager.run("league create", { name: "Premier", games: 1, length: "2 weeks" });
  const { post } = table;
  for (const member of people) await member.sees(post).tap("Join");
  expect(textOf(post)).toContain("4 of 500 places");
  await table.pass(7 * DAY);
  const thread = table.standIn.directory.channel(table.post.id);
  expect([thread.name, textOf(lastPost(thread))]).toEqual([
    "Premier · Season 1 · Division 1 · Table 1",
    expect.stringContaining("House rule, fair start"),
  ]);
  await table.finish(people[1], thread);
  expect(table.post.notified).toEqual([people[1].id]);
  await manager.in(thread).run("league correct", { player: people[0].id, place: 1 });
  expect([table.post.notified, (await people[2].run("league standings")).text]).toEqual([
    [people[0].id],
    expect.stringMatching(/1st =1\+1/),
  ]);
  const [file] = (await people[2].run("league export")).files;
  expect(Buffer.from(file.bytes).toString()).toContain(`1,1,"'=1+1","'${people[0].id}",12,`);
});

test("someone who is away is warned of a short clock, the full lobby is shown, and a move off turn points to plans", async () => {
  const table = await openTable();
  const [host, guest] = table.people;
  await guest.run("away", { until: "10 days" });
  await host.run("game new", { seats: 2, clock: "10m" });
  const { post } = table;
  expect((await guest.run("game join")).text).toContain("does not stop this game’s short clock");
  expect([post.content, post.components]).toEqual([expect.stringContaining("2 of 2 seats"), []]);
  expect((await table.seats()[1].run("money")).text).toContain("`/plan`");
});
