import { expect, test } from "vitest";
import { Browser } from "../support/browser.ts";
import { postsIn } from "../support/people.ts";
import { openTable } from "../support/table.ts";
import { openWebTable } from "../support/web.ts";

test("only private screens carry a link, and none without an address", async () => {
  const [table, plain] = [await openWebTable(), await openTable()];
  const [[mover], [other]] = [await table.begin(), await plain.begin()];
  for (const [command, label] of [
    ["turn", "Board"],
    ["board", "Touch board"],
  ]) {
    const { url } = (await mover.run(command)).button(label);
    expect(url.startsWith(table.url)).toBe(true);
    expect((await other.run(command)).can(label)).toBe(false);
  }
  expect((await table.manager.run("board")).can("Touch board")).toBe(true);
  expect(JSON.stringify(postsIn(table.channel).map(({ components }) => components))).not.toContain(table.url);
});

test("a panel's link opens the board as its owner, until /settings signs them out", async () => {
  const table = await openWebTable();
  const [mover] = await table.begin();
  const tab = await new Browser().open((await mover.run("turn")).button("Board").url);
  expect(tab.messages[0]).toMatchObject({ userId: mover.id, state: { own: { seat: 0 } } });
  const answer = await (await mover.run("settings")).tap("Sign out of the touch board");
  expect(answer.text).toContain("One session has ended");
  await tab.closed;
  expect(table.store.sessions.ofPerson(mover.id)).toEqual([]);
});
