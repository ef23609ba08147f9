import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SettingsFile } from "../../src/bot/settings-file.ts";
import { spansOf } from "../../src/setup/dialogue.ts";
import { readAddress } from "../../src/setup/steps/board.ts";
import { readToken } from "../../src/setup/steps/token.ts";
import { say } from "../../src/text/phrase.ts";
import { tempFolder } from "../support/table.ts";

const TOKEN = `${"M".repeat(26)}.Ga-b_c.${"x".repeat(38)}`;

test.each([
  TOKEN,
  ` ${TOKEN}\r\n`,
  `Bot ${TOKEN}`,
  `DISCORD_TOKEN="${TOKEN}"`,
  `“${TOKEN}”\u200B`,
  TOKEN.replace("x", "\n x"),
])("the token is found in %j", (pasted) => expect(readToken(pasted)).toEqual({ token: TOKEN }));

test.each([
  [" ", "blank"],
  ["1234567890123456789", "is-id"],
  ["0f".repeat(32), "is-key"],
  ["aB3_".repeat(8), "is-secret"],
  ["https://discord.com/oauth2/authorize?client_id=1", "is-link"],
  ["my password", "is-other"],
  [`${TOKEN}…`, "is-other"],
  [TOKEN.repeat(9), "is-other"],
])("%s is named as what it is", (pasted, key) => expect(readToken(pasted).mistake.key).toBe(`setup.token.${key}`));

test.each([
  [" trains.example/board/ ", "https://trains.example/board"],
  ["http://192.168.1.9:8080", "http://192.168.1.9:8080"],
  ["localhost:8080", say("setup.no-dot")],
  ["my site", expect.objectContaining({ key: "setup.not-an-address" })],
  ["ftp://trains.example", expect.objectContaining({ key: "setup.not-an-address" })],
])("the address %s", (typed, read) => expect(readAddress(typed, "PUBLIC_URL")).toEqual(read));

test("a server's name stays text", () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1, unit: fc.constantFrom(..."a *`\\{<".split("")) }), (server) => {
      expect(spansOf(say("setup.channel.arrived", { server }), "en")[1]).toEqual({ text: server, style: "bold" });
    }),
  );
});

test("saving keeps the other lines and their endings, and replaces a setting wherever it stands", () => {
  const folder = tempFolder();
  const path = join(folder, ".env");
  writeFileSync(path, "\uFEFFexport TUNNEL = tailscale\r\n# PUBLIC_URL=\r\nOTHER='a b'\r\nCONTACT=old");
  new SettingsFile({}, folder).save({ TUNNEL: "", PUBLIC_URL: "https://a.example", CONTACT: "$& #1", PRIVACY_URL: "" });
  expect(readFileSync(path, "utf8")).toBe(
    "TUNNEL=\r\n# PUBLIC_URL=\r\nOTHER='a b'\r\nCONTACT='$& #1'\r\nPUBLIC_URL=https://a.example\r\n",
  );
});

test.each(["#help", `Heron's "desk"`, "it's C:\\new", "a=b $HOME", "Jürgen (山田)"])(
  "%s is read as it was saved",
  (CONTACT) => {
    const folder = tempFolder();
    new SettingsFile({}, folder).save({ CONTACT });
    expect(new SettingsFile({}, folder).read().CONTACT).toBe(CONTACT);
  },
);

test("a contact and a policy's address are read as people write them", () => {
  const folder = tempFolder();
  writeFileSync(join(folder, ".env"), "CONTACT=Ask in #help\r\nPRIVACY_URL=club.example/privacy # ours\r\n");
  expect(new SettingsFile({}, folder).read()).toMatchObject({
    CONTACT: "Ask in #help",
    PRIVACY_URL: "https://club.example/privacy",
  });
});

test("a blank in the environment does not hide the answer that was just given", () => {
  const file = new SettingsFile({ DISCORD_TOKEN: "" }, tempFolder());
  file.save({ DISCORD_TOKEN: TOKEN });
  expect(file.read().DISCORD_TOKEN).toBe(TOKEN);
});

test("the environment wins over what is beside the database, and that over .env", () => {
  const folder = tempFolder();
  writeFileSync(join(folder, ".env"), "CONTACT=a\nDISCORD_TOKEN=a\nWEB_HOST=a\nTUNNEL=tailscale\nBACKUP_DIR=a");
  const environment = { DATABASE_PATH: "db/x.db", CONTACT: "c", DISCORD_TOKEN: "", BACKUP_DIR: "" };
  new SettingsFile(environment, folder).save({ CONTACT: "b", DISCORD_TOKEN: "b", TUNNEL: "" });
  const { CONTACT, DISCORD_TOKEN, WEB_HOST, TUNNEL, BACKUP_DIR } = new SettingsFile(environment, folder).read();
  expect([CONTACT, DISCORD_TOKEN, WEB_HOST, TUNNEL, BACKUP_DIR]).toEqual(["c", "b", "a", undefined, undefined]);
});
