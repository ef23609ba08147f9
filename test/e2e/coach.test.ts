import { ButtonStyle } from "discord.js";
import { expect, test } from "vitest";
import choose from "../../src/ai/choose.ts";
import { range } from "../../src/engine/lists.ts";
import { CATALOGUES, languageOf } from "../../src/text/languages.ts";
import { Human, textOf } from "../support/people.ts";
import { DAY, openTable } from "../support/table.ts";
import { choose as chooseControl, is } from "../support/thumb.ts";

const quick = (table) => {
  table.think = async (question) => choose({ ...question, player: "normal" });
};

test.each(["en-US", "de"])("a newcomer goes through the lesson by taps alone, in %s", async (locale) => {
  const table = await openTable({ people: 1 });
  const [learner] = table.people;
  learner.person.locale = locale;
  const panel = await chooseControl(await learner.run("help"), is("learn"));
  const taught = [];
  let afterWrongMove;
  const isGreen = ({ style }) => style === ButtonStyle.Success;
  while (panel.sections.some(({ text }) => text.startsWith("🎓"))) {
    taught.push(panel.sections[0].text);
    if (taught.length === 2) {
      await chooseControl(panel, is("ask", "money"));
      await chooseControl(panel, is("money"));
      afterWrongMove = [panel.text.startsWith("⚠️"), panel.sections[0].text];
    }
    await panel.tapLine("🎓");
    await panel.tap(panel.buttons.find(isGreen).label);
  }
  expect(afterWrongMove).toEqual([true, taught[1]]);
  const lessons = ["link", "factory", "contract", "toll", "bonus", "draw", "money"];
  const words = CATALOGUES[languageOf(locale)];
  expect(taught.map((text) => text.replace(/🎓 |\*\*/g, "").replace(/#\d [^\s:]+/, "{contract}"))).toEqual(
    lessons.map((lesson) => words[`lesson.${lesson}`]),
  );
  expect([panel.text.includes(words["lesson.scoring"]), table.posts]).toEqual([true, []]);

  expect((await learner.run("play")).text).toContain(words["ai.easy"]);
  await chooseControl(panel, is("private"));
  expect(panel.can(words["button.track"])).toBe(true);
});

test("a first panel offers the lesson, once", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  const offers = [await mover.run("turn"), await mover.run("turn")].map((panel) => panel.can("Learn by playing"));
  expect(offers).toEqual([true, false]);
});

test("a private game is set up, played, resigned, reviewed and tried again wholly in the panel", async () => {
  const table = await openTable({ people: 1, furnish: quick });
  const [owner] = table.people;
  expect((await owner.run("game new", { private: true, rated: true, clock: "1h" })).text).toContain(
    "Leave out clock and rated",
  );
  let panel = await owner.run("game new", { private: true, map: "ireland" });
  expect(panel.can("Start")).toBe(false);
  await (await panel.tap("Expert AI")).tap("Start");
  for (const _ of range(3)) await (await (await panel.tap("Take $3")).tap("Take $3")).tap("Confirm and end turn");
  expect(panel.text).toMatch(/Expert AI\*\*.*\n.*Your turn/);
  expect((await owner.run("money")).text).toContain("There is no game in this channel");

  await table.restart();
  panel = await (await owner.run("games")).pick(/Ireland/);
  await (await (await panel.tap("More…")).tap("Resign")).tap("Resign");
  expect(panel.text).toContain("Expert AI wins");
  expect((await panel.tap("Export")).files[0].filename).toBe("steam-power-1.json");
  await (await panel.tap("Result")).tap("Review");
  expect([panel.files[0].description, panel.text]).toEqual([
    expect.stringContaining("chances"),
    expect.stringContaining("Expert AI"),
  ]);
  await chooseControl(panel, is("mistake"));
  expect([panel.text, panel.files[0].filename]).toEqual([
    expect.stringContaining("Better:"),
    expect.stringMatching(/^comparison/),
  ]);
  const { custom_id: tryIt } = panel.button("Try it");
  const offered = (await panel.tap("Try it")).text;
  expect([offered, table.posts]).toEqual([expect.stringContaining("Better: Lay track"), []]);
  await panel.tap(panel.buttons.find(({ style }) => style === ButtonStyle.Success).label);
  expect((await owner.press(panel.message, tryIt)).text).toBe(offered);
  expect((await chooseControl(panel, is("review"))).files[0].description).toContain("chances");
});

test("a panel that waits for the AI is not overwritten once it shows something else", async () => {
  const table = await openTable({ people: 1 });
  const [owner] = table.people;
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  table.think = (question) => held.then(() => choose({ ...question, player: "normal" }));
  const hasty = new Human(table.standIn, owner.person, table.channel);
  const panel = await (await (await hasty.run("game new", { private: true })).tap("Easy AI")).tap("Start");
  if (panel.text.includes("Your turn"))
    await (await (await panel.tap("Take $3")).tap("Take $3")).tap("Confirm and end turn");
  expect(panel.text).toContain("Waiting for Easy AI");
  await panel.tap("My hand");
  release();
  await table.bot.settle();
  expect(panel.text).toContain("Your contracts");
});

test("the challenge is begun, found again, and its ranking posted when the week ends", async () => {
  const table = await openTable({ furnish: quick, names: ["@everyone", "Bo"] });
  const [first, second] = table.people;
  await table.manager.run("server", { "challenge-channel": table.channel.id });
  const panel = await (await first.run("challenge")).tap("Start my attempt");
  expect((await panel.tap("More…")).can("Hint")).toBe(false);
  expect((await (await first.run("challenge")).tap("Play on")).text).toContain("Your turn");
  await (await panel.tap("Resign")).tap("Resign");
  expect(["Review", "Replay", "Export"].map((label) => panel.can(label))).toEqual([false, false, false]);
  expect((await second.run("challenge")).text).toContain("unfinished");

  await (await second.run("challenge")).tap("Start my attempt");
  expect((await second.run("money")).text).toContain("never reach a private game");

  await table.pass(7 * DAY);
  expect((await second.run("games")).text).toContain("no longer ranked");
  expect([table.post.notified, textOf(table.post)]).toEqual([[], expect.stringContaining("Weekly challenge")]);
  expect((await (await first.sees(table.post).tap("Ranking")).tap("Result")).can("Export")).toBe(true);
  expect((await first.sees(table.post).tap("This week’s challenge")).can("Start my attempt")).toBe(true);
});
