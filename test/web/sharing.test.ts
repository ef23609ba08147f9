import { ChannelType } from "discord.js";
import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { VISITORS } from "../../src/web/server/limits.ts";
import { Browser } from "../support/browser.ts";
import { germany } from "../support/games.ts";
import { finishRound, signUp } from "../support/honours.ts";
import { lastPost, textOf } from "../support/people.ts";
import { DAY } from "../support/table.ts";
import { openWebTable } from "../support/web.ts";

const get = (link, route = "", headers = {}) => {
  const [page, search] = link.split("?");
  return fetch(`${page}${route}${search ? `?${search}` : ""}`, { headers });
};
const ROUTES = ["", "/state", "/preview.png"];
const statuses = (link) => Promise.all(ROUTES.map(async (route) => (await get(link, route)).status));
const [OPEN, CLOSED] = [ROUTES.map(() => 200), ROUTES.map(() => 404)];

/** Everything that a visitor gets, made afresh. A picture is the whole of what its painter is told. */
async function everything(table, link) {
  await table.restart();
  table.draw = async (job) => Buffer.from(JSON.stringify(job));
  const answers = await Promise.all(ROUTES.map((route) => get(link, route)));
  expect(answers.map(({ status }) => status)).toEqual(OPEN);
  const headers = answers.map((it) =>
    [...it.headers].filter(([name]) => name !== "date" && !name.startsWith("x-rate")),
  );
  return JSON.stringify(headers) + (await Promise.all(answers.map((it) => it.text()))).join();
}

const linkFrom = async (screen) => (await screen.tap("Make a link")).button("Open").url;

async function shared(options = {}) {
  const table = await openWebTable({ people: 3, names: ["Adalberta", "Bonifaz", "Cyprian"] });
  const seats = await table.begin({ name: "Secret name", ...options }, table.people.slice(0, 2));
  await table.manager.run("server", { sharing: true });
  for (const _ of range(6)) await table.playTurn();
  return { table, seats, link: await linkFrom(await seats[0].run("game share")) };
}

test("shuffling the hidden cards, half a turn or a hidden name changes no byte that a visitor gets", async () => {
  const { table, seats, link } = await shared();
  const before = await everything(table, link);
  table.arrange((game) => {
    const cards = [...game.hands.flat(), ...game.deck].toReversed();
    return { ...game, hands: game.hands.map(({ length }) => cards.splice(0, length)), deck: cards };
  });
  for (const { person } of seats) person.name = `Other ${person.name}`;
  for (const human of seats) await human.run("turn");
  await table.mover().run("money");
  expect(table.match().players.map(({ name }) => name)).toEqual(seats.map(({ person }) => person.name));
  expect(await everything(table, link)).toBe(before);

  await table.mover().run("money");
  expect(await everything(table, link)).not.toBe(before);
});

test("no id, channel, credit or typed name leaves, and search engines are told to stay away", async () => {
  const table = await openWebTable({ names: ["Adalberta", "Bonifaz"] });
  const map = { ...germany, id: "ours", name: 'Ours "<b>$&', credits: "Secret credit", about: "Secret note" };
  const file = table.standIn.directory.addFile("ours.json", Buffer.from(JSON.stringify(map)));
  await table.manager.run("map upload", { file: file.id });
  const [first] = await table.begin({ name: "Secret name", map: "ours" });
  await table.manager.run("server", { sharing: true });
  const link = await linkFrom(await first.run("game share"));
  const got = await everything(table, link);
  const secrets = [
    "Secret",
    "Adalberta",
    "Bonifaz",
    "Test server",
    table.guild.id,
    table.channel.id,
    ...table.people.map(({ id }) => id),
  ];
  expect(secrets.filter((it) => got.includes(it))).toEqual([]);
  expect(got).toContain(
    'content="Ours &quot;&lt;b&gt;$&amp; · Round 1"><meta property="og:description" content="Red 1 · Blue 1"',
  );
  for (const route of ROUTES) expect((await get(link, route)).headers.get("x-robots-tag")).toContain("noindex");
});

test("a name is shown by choice, and comes off at once", async () => {
  const { seats, link } = await shared();
  const names = async () => (await (await get(link, "/state")).json()).state.game.players.map(({ name }) => name);
  for (const human of seats) await (await human.run("settings")).tap("Name me in links");
  expect(await names()).toEqual(seats.map(({ person }) => person.name));
  await seats[0].run("settings", { named: false });
  expect(await names()).toEqual(["", seats[1].person.name]);
  await (await (await seats[1].run("settings")).tap("Erase my data")).tap("Erase my data");
  expect(await names()).toEqual(["", ""]);
});

test("altered and withdrawn links are refused", async () => {
  const { table, seats, link } = await shared();
  const flipped = link.slice(0, -1) + (link.endsWith("A") ? "B" : "A");
  const altered = [
    flipped,
    link.slice(0, -1),
    `${link}A`,
    link.replace("watch", "follow"),
    `${link}?turn=7`,
    `${link}?game=1`,
  ];
  for (const it of altered) expect(await statuses(it)).toEqual(CLOSED);
  const turn = (await seats[1].run("game share", { turn: 6 })).button("Open").url;
  expect([turn, await statuses(turn)]).toEqual([`${link}?turn=6`, OPEN]);

  const bystander = await table.people[2].run("game share");
  expect(bystander.can("Withdraw")).toBe(false);
  const own = await seats[1].run("game share");
  expect((await table.people[2].press(bystander.message, own.button("Withdraw").custom_id)).text).toContain(
    "Only its players",
  );
  const old = await seats[0].run("game share");
  await own.tap("Withdraw");
  const second = await linkFrom(await seats[0].run("game share"));
  expect((await old.tap("Withdraw")).text).toContain("newer");
  expect([await statuses(link), await statuses(second)]).toEqual([CLOSED, OPEN]);
  await (await table.manager.run("game share")).tap("Withdraw");
  const third = await linkFrom(await seats[0].run("game share"));
  expect(await statuses(third)).toEqual(OPEN);
  await table.manager.run("server", { sharing: false });
  expect((await seats[0].run("game share")).text).toContain("Sharing is off");
  await table.manager.run("server", { sharing: true });
  expect([await statuses(second), await statuses(third)]).toEqual([CLOSED, CLOSED]);
});

test.each(["channel", "thread"])(
  "a game in a private %s needs all its people, and such a competition is not shared",
  async (kind) => {
    let staff;
    const table = await openWebTable({
      furnish(it) {
        const role = it.standIn.directory.addRole(it.guild, "Staff");
        for (const { person } of [...it.people, it.manager]) person.roles = [role.id];
        staff = it.addChannel("staff", { forRole: role.id });
      },
    });
    const members = new Set(["1000000000000000001", ...table.people.map(({ id }) => id)]);
    const place =
      kind === "channel"
        ? staff
        : table.addChannel("den", { type: ChannelType.PrivateThread, parentId: table.channel.id, members });
    await table.manager.run("server", { sharing: true });
    const [first, second] = await table.begin({}, table.people, place);
    expect((await (await first.run("game share")).tap("Ask them")).text).toContain(`a yes from <@${second.id}>`);
    const link = table.bot.touchBoard.shareLink("game", table.store.shares.of({ kind: "game", id: 1 }).token);
    const request = lastPost(place);
    expect([await statuses(link), textOf(request)]).toEqual([CLOSED, expect.stringContaining("would like to show")]);
    expect((await second.sees(request).tap("Agree")).button("Open").url).toBe(link);
    expect(await statuses(link)).toEqual(OPEN);
    await second.sees(request).tap("Decline");
    expect([(await first.sees(request).tap("Agree")).text, await statuses(link)]).toEqual([
      expect.stringContaining("not shared now"),
      CLOSED,
    ]);

    await table.manager.in(staff).run("tournament create", { name: "Cup" });
    expect((await (await table.manager.in(staff).run("tournament standings")).tap("Share")).text).toContain(
      "cannot be shared",
    );
  },
);

test("a link stops opening when its channel is closed to some", async () => {
  const { table, link } = await shared();
  table.channel.forRole = table.standIn.directory.addRole(table.guild, "Staff").id;
  await table.restart();
  expect(await statuses(link)).toEqual(CLOSED);
});

test("a challenge is not shared before its week ends", async () => {
  const table = await openWebTable({
    people: 1,
    furnish: (it) => (it.think = async ({ view }) => ({ order: { seat: view.seat, do: "money" } })),
  });
  const [owner] = table.people;
  await table.manager.run("server", { sharing: true });
  const panel = await (await owner.run("challenge")).tap("Start my attempt");
  await (await (await panel.tap("More…")).tap("Resign")).tap("Resign");
  const share = () => owner.press(panel.message, "make-share:1:0:game:|0");
  expect([panel.can("Share"), (await share()).can("Open")]).toEqual([false, false]);
  await table.pass(7 * DAY);
  const link = (await share()).button("Open").url;
  expect(await statuses(link)).toEqual(OPEN);
  await table.manager.run("game share", { withdraw: `<${link}?turn=1>` });
  expect(await statuses(link)).toEqual(CLOSED);
});

test("a shared competition numbers its people, opens its own tables alone, and changes with no hidden name", async () => {
  const { table } = await shared();
  table.people.push(table.human(table.standIn.directory.addPerson("Dorothea")));
  await signUp(table, { "table-size": 2 });
  await table.manager.run("tournament start");
  await finishRound(table);
  expect((await (await table.people[0].run("tournament standings")).tap("Share")).text).toContain("not shared");
  const offer = await (await table.manager.run("tournament standings")).tap("Share");
  expect(offer.text).toContain("Outsiders will see its name, **Cup**");
  const link = await linkFrom(offer);
  const before = await everything(table, link);
  expect([before.includes("Player 1"), /Adalberta|\d{17}/.test(before)]).toEqual([true, false]);
  table.people[0].person.name = "Renamed";
  await table.people[0].run("turn");
  expect(await everything(table, link)).toBe(before);

  expect(await statuses(`${link}?season=7`)).toEqual(CLOSED);
  const tableAt = (id) => statuses(`${link.replace("follow", "watch")}?game=${id}`);
  expect([await tableAt(1), await tableAt(2), await statuses(link.replace("follow", "watch"))]).toEqual([
    CLOSED,
    OPEN,
    CLOSED,
  ]);
  await (await (await table.people[0].run("tournament standings")).tap("Share")).tap("Withdraw");
  expect([await statuses(link), await tableAt(2)]).toEqual([CLOSED, CLOSED]);
});

test("visitors have a limit of their own, and an answer is made once for all of them", async () => {
  const { table, seats, link } = await shared();
  const etag = (await get(link, "/state")).headers.get("etag");
  await table.passTurn();
  const answers = [];
  for (const _ of range(VISITORS.rate.max)) answers.push((await get(link, "/state", { "if-none-match": etag })).status);
  expect([...new Set(answers)]).toEqual([304, 429]);
  expect((await new Browser().open(table.linkFor(seats[0]))).state.own).not.toBeNull();
});

test("a competition's page is for those who may see it, and can only look", async () => {
  let staff;
  const table = await openWebTable({
    furnish(it) {
      const role = it.standIn.directory.addRole(it.guild, "Staff");
      it.manager.person.roles = [role.id];
      staff = it.addChannel("staff", { forRole: role.id });
    },
  });
  await table.manager.in(staff).run("tournament create", { name: "Secret" });
  const link = (await table.manager.in(staff).run("tournament standings")).button("Live page").url;
  const tab = await new Browser().open(link);
  expect(tab.messages[0].overview.name).toBe("Secret");
  await tab.send({ type: "undo", id: "request-1", version: 0 });

  const outsider = new Browser();
  await outsider.enter((await table.people[0].run("map edit")).button("Open the editor").url);
  const refused = await Promise.all([outsider, new Browser()].map((it) => it.connect(link)));
  expect([tab, ...refused].map(({ code }) => code)).toEqual([4400, 4401, 4401]);
});
