import { once } from "node:events";
import { Events } from "discord.js";
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { button, input, label, open, row, text } from "./rig.ts";

const maps = { type: 3, custom_id: "map", options: [{ label: "Ireland", value: "ie" }] };
const modal = {
  custom_id: "new",
  title: "New game",
  components: [text("Hello"), label("Name", input("name", { max_length: 5 })), label("Map", maps)],
};

async function tapped() {
  const rig = await open();
  await rig.post({ components: [row(button("b"))] });
  return { ...rig, tap: rig.standIn.interactions.tap(rig.person, rig.channel.messages[0], "b") };
}

test.each([
  ["a title of 46 characters", { title: "x".repeat(46) }],
  ["six fields", { components: range(6).map((n) => label("x", input(`i${n}`))) }],
  ["a custom id twice", { components: range(2).map(() => label("x", input("i"))) }],
  ["an input without a label", { components: [input("i")] }],
  ["a button", { components: [row(button("b"))] }],
  ["a disabled select", { components: [label("x", { ...maps, disabled: true })] }],
])("it refuses a modal with %s", async (_, change) => {
  const { tap, respond } = await tapped();
  expect((await respond(tap, 9, { ...modal, ...change })).code).toBe(50035);
});

test("a modal comes neither after a deferral nor in answer to another", async () => {
  const { standIn, tap, respond } = await tapped();
  await respond(tap, 9, modal);
  const submitted = standIn.interactions.submit(tap, { name: "x", map: "ie" });
  expect((await respond(submitted, 9, modal)).code).toBe(50035);
  await respond(submitted, 6);
  expect((await respond(submitted, 9, modal)).code).toBe(40060);
});

test("discord.js shows a modal, reads what was entered and updates the message it came from", async () => {
  const { channel, human, post, connect } = await open();
  const client = await connect();
  await post({ components: [row(button("b", "New"))] });
  const opening = human.sees(channel.messages[0]).tap("New");
  await (await once(client, Events.InteractionCreate))[0].showModal(modal);
  const form = await opening;
  expect(() => form.submit({ Map: "Ireland" })).toThrow("Name is required");
  expect(() => form.submit({ Name: "Too long", Map: "Ireland" })).toThrow("characters");
  expect(() => form.submit({ Name: "Ours", Map: "Mars" })).toThrow("from the list");

  const answer = form.submit({ Name: "Ours", Map: "Ireland" });
  const [submitted] = await once(client, Events.InteractionCreate);
  const { fields } = submitted;
  await submitted.update(`${fields.getTextInputValue("name")} on ${fields.getStringSelectValues("map")[0]}`);
  expect([(await answer).text, channel.messages.length]).toEqual(["Ours on ie", 1]);
});
