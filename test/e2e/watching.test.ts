import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { card } from "../support/games.ts";
import { signUp } from "../support/honours.ts";
import { openTable } from "../support/table.ts";

test("Watch lists the games that one may see: a final, a close ending, then the rest", async () => {
  let channels;
  const table = await openTable({
    people: 5,
    furnish(it) {
      const role = it.standIn.directory.addRole(it.guild, "Staff");
      channels = [it.addChannel("early"), it.addChannel("late"), it.addChannel("staff", { forRole: role.id })];
      for (const { person } of it.people.slice(0, 2)) person.roles = [role.id];
    },
  });
  const [players, watcher] = [table.people.slice(0, 2), table.people[4]];
  expect((await (await watcher.run("games")).tap("Watch")).text).toContain("No game is being played");
  for (const channel of channels) await table.begin({ name: `${channel.name} game` }, players, channel);
  const fulfilled = range(12).map(() => card(999, ["black"]));
  table.arrange((game) => ({ ...game, companies: game.companies.map((it) => ({ ...it, fulfilled })) }), channels[1]);
  await players[0].run("game new", { private: true, mode: "solo" });
  await signUp(table, {}, table.people.slice(0, 4));
  await table.manager.run("tournament start");

  const list = await (await watcher.run("play")).tap("Watch");
  expect(list.sections.map(({ text }) => text.split("\n")[0])).toEqual([
    "**🏆 Final** · Cup · Final",
    "**🔥 Close ending** · late game",
    "early game",
  ]);
  const shown = await list.tapLine("early");
  expect([shown.text, shown.files.length]).toEqual([expect.stringContaining("early game"), 1]);
  await table.passTurn(channels[0]);
  expect((await shown.tap("Refresh")).text).toContain("took $6");
});

test("with no lasting address, Share gives pictures with the names hidden", async () => {
  const table = await openTable({ names: ["Ada", "Bo"] });
  const [ada, bo] = table.people;
  await table.begin({ name: "Secret" });
  await table.manager.run("server", { sharing: true });
  await bo.run("settings", { named: true });
  await table.finish(ada);
  table.pictures.length = 0;
  const shared = await (await ada.sees(table.post).tap("Share")).tap("Make a picture");
  expect(shared.text).toContain("Save this picture");
  await shared.tap("As an animation");
  expect(table.pictures.map(({ picture }) => picture.kind)).toEqual(["board", "animation"]);
  expect(JSON.stringify(table.pictures).match(/"Ada"|"Bo"|Secret/g)).toSatisfy((found) =>
    found.every((it) => it === '"Bo"'),
  );
});
