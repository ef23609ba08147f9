import { expect, test } from "vitest";
import { Browser } from "../support/browser.ts";
import { openWebTable } from "../support/web.ts";

async function enter(human) {
  const browser = new Browser();
  const link = (await human.run("map edit")).button("Open the editor").url;
  const { outcome } = await browser.enter(link);
  const ask = async (body, { page = link.split("#")[0], query = "", ...headers } = {}) => {
    const response = await fetch(`${page}/ask${query}`, {
      method: "POST",
      headers: { "content-type": "application/json", connection: "close", ...browser.headersFor(link), ...headers },
      body: JSON.stringify(body),
    });
    return response.ok || response.status === 409 ? response.json() : response.status;
  };
  return { link, outcome, ask };
}

test("a member cannot read or change another's draft", async () => {
  const table = await openWebTable();
  const [ada, manager] = [await enter(table.people[0]), await enter(table.manager)];
  const { id } = await ada.ask({ type: "begin", from: { copyOf: "ireland" } });
  for (const type of ["draft", "edit", "playtest", "play", "offer", "withdraw", "download", "discard"]) {
    expect(await manager.ask({ type, id, edits: [{ details: { name: "Mine" } }], credited: true })).toEqual({
      code: "map-draft.gone",
    });
  }
  expect((await manager.ask({ type: "shelf" })).drafts).toEqual([]);
  expect(await manager.ask({ type: "draft", id }, { query: `?as=${table.people[0].id}` })).toBe(401);
  expect((await ada.ask({ type: "draft", id })).map.name).toBe("Ireland II");
});

test("the editor needs its own link, origin and server, and a session that has not ended", async () => {
  const table = await openWebTable();
  const [first] = await table.begin();
  const { link, ask } = await enter(first);
  const page = link.split("#")[0];
  const shelf = { type: "shelf" };
  expect((await new Browser().enter(`${page}#${table.linkFor(first).split("#")[1]}`)).outcome).toBe("link.invalid");
  expect((await new Browser().enter(link)).outcome).toBe("link.spent");
  expect([
    await ask(shelf, { origin: "http://127.0.0.1:1" }),
    await ask(shelf, { page: page.replace(/\d+$/, "7") }),
    await ask({ type: "accept", id: 1 }),
    await ask({ type: "import", file: "A".repeat(500_000) }),
  ]).toEqual([403, 401, 400, 413]);
  expect(await ask({ type: "import", file: btoa("GIF89a") })).toEqual({ problems: [{ code: "file.picture" }] });

  await (await first.run("settings")).tap(/sign out|sessions/i);
  expect(await ask(shelf)).toBe(401);
});
