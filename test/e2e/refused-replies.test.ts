import { expect, test } from "vitest";
import { invalid } from "../../src/local/model.ts";
import draw from "../../src/render/draw.ts";
import { openTable } from "../support/table.ts";

async function refusing(isRefused) {
  const table = await openTable({
    furnish: (it) => Object.assign(it, { drawEmoji: draw }),
    environment: { PUBLIC_URL: "https://board.example", WEB_PORT: "0" },
  });
  const [mover] = await table.begin();
  table.standIn.interfere = ({ path, body }) =>
    path.endsWith("@original") && isRefused(JSON.stringify(body)) ? invalid("something new") : undefined;
  const panel = await mover.run("turn");
  table.standIn.interfere = () => undefined;
  return { mover, panel, refusals: table.standIn.violations.splice(0).length };
}

test.each([
  ["link", "https://board.example"],
  ["picture", "attachment://"],
])(
  "a reply whose %s is refused comes without either, can be played, and costs nobody their emojis",
  async (_, part) => {
    const { panel, refusals } = await refusing((body) => body.includes(part));
    expect([refusals, panel.files, panel.button("Board")]).toEqual([1, [], undefined]);
    const next = await panel.tap("Take $3");
    expect([next.text, JSON.stringify(next.message.components)]).toEqual([
      expect.stringContaining("took $3"),
      expect.stringMatching(/<:\w+_\d+:\d+>/),
    ]);
  },
);

test("a reply that is refused again comes in plain words, which name the commands", async () => {
  const { panel, refusals } = await refusing((body) => body.includes("custom_id"));
  expect([refusals, panel.controls, panel.text]).toEqual([2, [], expect.stringMatching(/\/track[^]*2 actions/)]);
});

test("each note form has an id of its own, and any of them saves", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  const screen = await mover.run("note");
  const open = () => screen.tap(screen.buttons[0].label);
  const [first, second] = [await open(), await open()];
  expect(first.exchange.modal.custom_id).not.toBe(second.exchange.modal.custom_id);
  expect((await second.submit({ text: "Go north" })).text).toContain("Go north");
});
