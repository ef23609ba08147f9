import { expect, test } from "vitest";
import { checkBoard } from "../../src/bot/probe.ts";
import { readSettings } from "../../src/bot/settings.ts";
import { range } from "../../src/engine/lists.ts";
import { CLOSE, LARGEST_MESSAGE } from "../../src/web/protocol.ts";
import { ENTRY_RATE, MESSAGE_RATE, MOST_BOARDS_PER_PERSON } from "../../src/web/server/limits.ts";
import { Browser } from "../support/browser.ts";
import { openWebTable } from "../support/web.ts";

async function begun(options) {
  const table = await openWebTable(options);
  const [first] = await table.begin();
  return { table, link: table.linkFor(first), browser: new Browser() };
}

test("another origin can neither spend a link nor use a session", async () => {
  const { link, browser } = await begun();
  const foreigners = ["https://elsewhere.example", "http://127.0.0.1", "null", ""].map(
    (origin) => new Browser({ origin }),
  );
  for (const foreign of foreigners) expect((await foreign.enter(link)).outcome).toBe(403);
  expect((await browser.enter(link)).outcome).toBe("ok");
  for (const foreign of foreigners) {
    foreign.cookies = browser.cookies;
    expect((await foreign.connect(link)).error).toContain("403");
  }
});

test("the page comes with a strict policy, under a path too, and nothing else is served", async () => {
  const { table, link, browser } = await begun({ prefix: "/trains" });
  const page = await fetch(link);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    "content-security-policy": expect.stringMatching(/^default-src 'none';script-src 'self';style-src 'self';/),
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
  });
  const [file] = /\.\/assets\/[^"]+\.js/.exec(await page.text());
  const script = await fetch(new URL(file, link));
  expect([script.status, script.headers.get("cache-control")]).toEqual([200, expect.stringContaining("immutable")]);
  expect([script.headers.get("content-encoding"), (await script.text()).length > 1000]).toEqual(["gzip", true]);
  expect((await fetch(link.replace("/trains", ""))).status).toBe(200);
  expect((await browser.enter(link)).cookie).toContain("Path=/trains/game;");
  expect((await browser.connect(link)).state.own.onTurn).toBe(true);
  for (const path of ["", "metrics", "health", "game/x", "game/assets/", "game/assets/..%2findex.html"]) {
    expect((await fetch(new URL(`/${path}`, table.url))).status).toBeOneOf([403, 404]);
  }
});

test("with https, the cookie is for https only", async () => {
  const origin = "https://board.example";
  const { table, link } = await begun({ environment: { PUBLIC_URL: `${origin}/` } });
  expect(link.startsWith(`${origin}/game/1#`)).toBe(true);
  expect((await new Browser({ origin }).enter(link.replace(origin, table.url))).cookie).toContain("; Secure");
});

test("sizes, rates and the number of boards are limited", async () => {
  const { link, browser } = await begun();
  expect((await browser.enter(link + "x".repeat(LARGEST_MESSAGE))).outcome).toBe(413);
  expect((await browser.enter(link.split("#")[0])).outcome).toBe(400);
  const closeAfter = async (...texts) => {
    const tab = await browser.open(link);
    for (const text of texts) tab.socket.send(text);
    return tab.closed;
  };
  expect(await closeAfter("x".repeat(LARGEST_MESSAGE + 1))).toBe(1009);
  const unversioned = JSON.stringify({ type: "act", id: "12345678", order: { seat: 0, do: "money" } });
  for (const text of ["{", "null", unversioned]) expect(await closeAfter(text)).toBe(CLOSE.malformed);

  const tabs = [];
  for (const _ of range(MOST_BOARDS_PER_PERSON + 1)) tabs.push(await browser.connect(link));
  expect(await tabs[0].closed).toBe(CLOSE.replaced);
  expect(await tabs[1].send({ type: "ping" })).toEqual({ type: "pong" });
  expect(await closeAfter(...range(MESSAGE_RATE.max).map(() => '{"type":"ping"}'))).toBe(CLOSE.busy);

  for (const _ of range(ENTRY_RATE.max)) await browser.enter(link);
  expect((await browser.enter(link)).outcome).toBe(429);
  expect((await new Browser({ "x-forwarded-for": "203.0.113.7" }).enter(link)).outcome).toBe("link.spent");
});

test("doctor tells a working address from a wrong one", async () => {
  const { table } = await begun();
  const check = (url) =>
    checkBoard(url, readSettings({})).then(
      ({ key }) => key,
      ({ phrase }) => phrase.key,
    );
  expect(await check(table.url)).toBe("doctor.board-ok");
  expect(await check(`${table.url}/elsewhere`)).toBe("doctor.board-no-page");
  const moved = await openWebTable({ environment: { PUBLIC_URL: "https://board.example" } });
  expect(await check(moved.url)).toBe("doctor.board-no-socket");
});

test.each(["board.example", "ftp://board.example", "https://a.example/?x", "https://me:pw@a.example"])(
  "%s is no public address",
  (PUBLIC_URL) => expect(() => readSettings({ PUBLIC_URL })).toThrow("PUBLIC_URL"),
);
