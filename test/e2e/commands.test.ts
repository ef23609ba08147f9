import { expect, test } from "vitest";
import { card, withMoney } from "../support/games.ts";
import { midGame } from "../support/scenes.ts";
import { openTable } from "../support/table.ts";

const ownTiles = (table) =>
  [
    ...table
      .game()
      .links.filter(({ seat }) => seat === 0)
      .flatMap(({ tiles }) => tiles),
    ...table.game().companies[0].unfinished,
  ].map(({ hex }) => hex);

test("cities are read as people type them on a phone", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  const [{ name: label }] = await mover.suggest("track", { to: "munc" });
  expect(label).toMatch(/^München · \w+ · 1 tile · (free|\$\d) · 1 action$/);
  for (const to of ["munchen", "MUENCHEN", " München ", "j19", label]) {
    expect((await mover.run("track", { to, from: "ulm" })).text).toContain("laid track");
    expect(table.match().players[0].headings[0].to).toBe("J19");
    expect((await mover.run("undo")).can(/^Continue/)).toBe(false);
  }
  expect((await mover.run("track", { to: "Atlantis" })).text).toBe("“Atlantis” is no city or hex on this map.");
  expect((await mover.run("track", { to: "Lipsig" })).text).toContain("Did you mean Leipzig?");
  expect((await mover.run("track", { to: "st" })).text).toBe("Is “st” Stralsund or Stuttgart?");
});

test("a path takes commas, arrows or spaces, and swap and lift change its last tile", async () => {
  const { table, mover } = await midGame();
  for (const path of ["Kiel, I3, J3, Rostock", "h3->i3->j3->k3", "kiel → i3 → j3 → rostock", "H3 I3 J3 K3"]) {
    await mover.run("track", { path });
    expect(table.game().links.at(-1)).toMatchObject({ seat: 0, from: "H3", to: "K3" });
    await mover.run("undo");
  }
  expect((await mover.run("track", { path: "Kiel I3 J3 J4 Schwerin" })).text).toContain("That is 3 placements");
  await mover.run("track", { path: "Kiel I3 J3" });
  expect((await mover.suggest("track", { swap: "" })).map(({ value }) => value)).toEqual(["I4", "H4"]);
  await mover.run("track", { swap: "i4", path: "I4 Schwerin" });
  expect(table.game().links.at(-1)).toMatchObject({ to: "J5", tiles: [{ hex: "I3", to: "I4" }, { hex: "I4" }] });
  await table.passTurn();
  await mover
    .run("track", { path: "Rostock, L3, Stralsund" })
    .then(({ text }) => expect(text).toContain("not in your network"));
  await mover.run("track", { path: "Schwerin K5 L5 M5" });
  await (await mover.run("track", { lift: 2 })).tap("Confirm and end turn");
  expect(ownTiles(table)).toEqual(["G4", "I3", "I4"]);
});

test("a refusal for want of money says what would work", async () => {
  const { table, mover } = await midGame();
  table.arrange((game) => withMoney(game, 0, 1));
  const { text } = await mover.run("track", { path: "Hamburg F6 Bremen" });
  expect(text).toMatch(/^The hill on F6 costs \$2 and you have \$1\. Going by \w\d is free\.$/);
});

test("autocomplete offers only what is legal, with its price", async () => {
  const hand = [card(101, ["black"]), card(102, ["black"]), card(103, ["grey", "grey"])];
  const { table, mover } = await midGame({ hand });
  expect(await mover.suggest("fulfil", { contract: "" })).toEqual([
    { value: "101", name: "#101 🔳 · 1 pt · free" },
    { value: "102", name: "#102 🔳 · 1 pt · free" },
  ]);
  expect(await mover.suggest("factory", { city: "" })).toEqual([]);
  expect((await mover.suggest("track", { from: "" })).map(({ value }) => value)).toEqual(["Kiel", "Hamburg"]);
  expect(await table.manager.suggest("fulfil", { contract: "" })).toEqual([]);
  await mover.run("track", { to: "Rostock" });
  expect(await mover.suggest("factory", { city: "" })).toEqual([
    { value: "Rostock", name: expect.stringMatching(/free · grey · \d pts once emptied · 1 card wants it/) },
  ]);
});

test("/fulfil takes the cheapest delivery, or the sources that are named", async () => {
  const { table, mover } = await midGame();
  const stock = () => table.game().factories.map(({ goods }) => goods);
  await mover.run("fulfil", { contract: "#101 🔳🔳 · 3 pts · +$2 · free" });
  expect([stock(), table.game().companies[0].money]).toEqual([[2, 4, 4], 7]);
  await mover.run("undo");
  const sources = await mover.suggest("fulfil", { contract: "101", good2: "" });
  expect(sources.map(({ value }) => value)).toEqual(["Kiel", "Hamburg", "Bremen"]);
  const { text } = await mover.run("fulfil", { contract: "schwarz schwarz", good1: "hamburg", good2: sources[2].name });
  expect(text).toContain("paid $3 to 💧");
  expect([stock(), table.game().companies.map(({ money }) => money)]).toEqual([
    [4, 3, 3],
    [4, 8],
  ]);
});

test("a bonus comes first, can be skipped, and is skipped with a note if it cannot be used", async () => {
  const hand = [card(101, ["black"], { bonus: "track" }), card(102, ["black"], { bonus: "factory" })];
  const { table, mover } = await midGame({ hand });
  expect((await mover.run("fulfil", { contract: "102" })).text).toContain("The bonus factory could not be used");
  await mover.run("undo");
  expect(table.game().companies[0].fulfilled).toEqual([]);
  await mover.run("money");
  expect((await mover.run("fulfil", { contract: "101" })).can("Skip and end turn")).toBe(true);
  expect((await mover.run("money")).text).toContain("bonus track comes first");
  await mover.run("skip");
  expect(table.game().turn.seat).toBe(1);
});

test("undo never passes a draw or the end of the turn", async () => {
  const { table, mover, rival } = await midGame();
  expect((await mover.run("undo")).text).toContain("nothing to take back");
  expect((await mover.run("draw")).can("Undo")).toBe(false);
  expect((await mover.run("undo")).text).toContain("seen the cards");
  await mover.run("money");
  await rival.run("money");
  expect((await mover.run("undo")).text).toContain("only during your own turn");
  expect(table.game().companies.map(({ money }) => money)).toEqual([8, 8]);
});

test("nobody else sees a turn until it ends, so an undone contract shows no card", async () => {
  const { table, mover, rival } = await midGame();
  const look = async () => {
    const screens = [
      await rival.run("turn"),
      await rival.run("score"),
      await table.manager.run("board"),
      await rival.run("game log"),
    ];
    return screens.map(({ text, files }) => [text, files.map(({ filename }) => filename)]);
  };
  // A first panel has a tip, which is shown once.
  await rival.run("turn");
  const before = await look();
  const posts = table.posts.length;
  await mover.run("fulfil", { contract: "101" });
  expect(await look()).toEqual(before);
  expect((await mover.run("score")).text).toContain("contracts 3");
  await mover.run("undo");
  expect(table.posts).toHaveLength(posts);
});

test("no hand or deck order can be had before the end", async () => {
  const { table, mover, rival } = await midGame({ hand: [card(777, ["black"])] });
  await mover.run("draw");
  await mover.run("money");
  const secrets = table.game().hands[0].map(({ id }) => new RegExp(`#${id}\\b|"id":${id}\\b`));
  table.pictures.length = 0;
  for (const path of ["game export", "game replay"])
    expect((await rival.run(path)).text).toContain("until the game has ended");
  for (const path of ["turn", "hand", "board", "score", "game log", "games", "hint"]) await rival.run(path);
  await rival.run("fulfil", { contract: "777" }).then(({ text }) => expect(text).not.toContain("777"));
  const data = await (await mover.run("settings")).tap("Get my data");
  const seenByOthers = table.channel.messages.filter(({ privateTo }) => privateTo !== mover.id);
  const everything =
    JSON.stringify([seenByOthers, table.pictures, table.logs]) + Buffer.from(data.files[0].bytes).toString();
  for (const secret of secrets) expect(everything).not.toMatch(secret);
});

test.each(["@everyone", "**x**", "<@123456789012345678>", "[a](https://example.com)", "# `x`"])(
  "a player called %s stays text",
  async (name) => {
    const table = await openTable({ names: [name, name] });
    await table.begin({ name });
    await table.passTurn();
    expect(table.post.notified).toEqual([table.mover().id]);
    for (const text of [table.posts[0].content, table.post.content, (await table.mover().run("score")).text]) {
      expect(text).not.toContain(`${name}**`);
      expect(text.replace(/\\|\u200B/g, "")).toContain(name);
    }
  },
);

test("/help pages, /rules answers a question, and /hint is for unrated games only", async () => {
  const { table, mover } = await midGame({ game: { rated: true } });
  let page = await mover.run("help");
  let illustrated = 0;
  for (; page.can("Next"); page = await page.tap("Next")) illustrated += page.files.length;
  expect([illustrated, page.text]).toEqual([5, expect.stringContaining("Martin Wallace")]);
  expect((await mover.run("rules", { topic: "how much does a mountain cost?" })).text).toContain("**Laying track**");
  expect((await mover.run("rules", { topic: "Wann verkauft die Bank?" })).text).toContain("**The bank**");
  expect((await mover.run("hint")).text).toContain("no hints in rated games");

  const casual = table.addChannel("casual");
  const [first] = await table.begin({}, table.people, casual);
  const hint = await first.run("hint");
  expect(hint.text).toMatch(/^💡 \*\*Lay track to.*\n-# Then: .+\n-# • .+\n[^]*This action: a tile on/);
  await hint.tap("Confirm");
  expect((await first.run("hint")).text).toBe((await first.run("hint")).text);
  expect(table.match(casual).progress.moves).toBe(1);
});

test("/board zooms to a city, a region or the player's network", async () => {
  const { table, mover } = await midGame();
  const focusOf = async (near) => {
    await mover.run("board", { near });
    return table.pictures.at(-1).picture.focus;
  };
  expect(await focusOf("koln")).toEqual(["B12"]);
  expect(await focusOf("My network")).toEqual(["G5", "H3"]);
  expect(await focusOf("südosten")).toContain("J19");
  expect((await (await mover.run("board")).pick("Würzburg")).text).toContain("**Würzburg**");
});
