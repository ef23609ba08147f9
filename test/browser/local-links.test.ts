import { expect, onTestFinished, test } from "vitest";
import { serveTable } from "../../src/local/table.ts";
import { openWebTable } from "../support/web.ts";
import { openPhone } from "./chromium.ts";

test("a link button on the local table opens the touch board, as each link's owner in turn", async () => {
  const table = await openWebTable();
  const players = await table.begin();
  const [{ browser, page }, { port, stop }] = await Promise.all([openPhone(), serveTable(table.standIn, 0)]);
  onTestFinished(() => Promise.all([browser.close(), stop()]));
  const components = players.map((it, n) => ({ type: 2, style: 5, label: `Board ${n}`, url: table.linkFor(it) }));
  const { DISCORD_API_URL, DISCORD_TOKEN } = table.standIn.environment;
  await fetch(`${DISCORD_API_URL}/v10/channels/${table.channel.id}/messages`, {
    method: "POST",
    headers: { authorization: `Bot ${DISCORD_TOKEN}`, "content-type": "application/json" },
    body: JSON.stringify({ components: [{ type: 1, components }], allowed_mentions: { parse: [] } }),
  });
  await page.goto(`http://localhost:${port}/`);

  for (const [n, { id }] of players.entries()) {
    const opening = page.context().waitForEvent("page");
    await page.getByRole("button", { name: `Board ${n}` }).tap();
    const board = await opening;
    await board.waitForURL(`${table.url}/game/${table.match().id}`);
    await expect.poll(() => table.store.sessions.ofPerson(id), { timeout: 10_000 }).toHaveLength(1);
    await board.waitForLoadState("networkidle");
    const connecting = board.waitForEvent("websocket");
    await board.reload();
    const { payload } = await (await connecting).waitForEvent("framereceived");
    expect(JSON.parse(String(payload))).toMatchObject({ userId: id, state: { own: { seat: n } } });
  }
});
