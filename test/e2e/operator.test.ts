import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";

test.each(["help", "settings"])("/%s names the host and their policy, or else says what is stored", async (command) => {
  const environment = { CONTACT: "@everyone_1 in #help", PRIVACY_URL: "https://club.example/privacy" };
  const named = await (await openTable({ environment })).people[0].run(command);
  expect([named.text, named.button("Privacy").url]).toEqual([
    expect.stringContaining("To report a problem with this bot: @\u200Beveryone\\_1 in #help"),
    environment.PRIVACY_URL,
  ]);
  const plain = await (await openTable()).people[0].run(command);
  expect([plain.text.split("\n").at(-1), plain.button("Privacy")]).toEqual([
    expect.stringMatching(/^-# The bot stores your Discord id.*erases them\.$/),
    undefined,
  ]);
});
