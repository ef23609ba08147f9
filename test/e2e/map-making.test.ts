import { expect, test } from "vitest";
import { writeMap } from "../../src/formats/map.ts";
import { germany } from "../support/games.ts";
import { openTable } from "../support/table.ts";

const HERS = { ...germany, id: "hers", name: "Hers" };
const CARDS = "Waren;Geld;Punkte;Anzahl\n2 schwarz + weiß;$3;5 SP;20\ngrau;1;2;20";

const attach = (table, content) => ({ file: table.standIn.directory.addFile("file.txt", Buffer.from(content)).id });
const downloadOf = (seen) =>
  Buffer.from(seen.files.find(({ filename }) => !filename.endsWith(".png")).bytes).toString();

test("with no public address, a place is asked about, made, played, downloaded, offered and accepted", async () => {
  const table = await openTable({ names: ["Ada"] });
  const [ada] = table.people;
  expect((await ada.suggest("map new", { place: "Portu" }))[0].name).toBe("Portugal");
  const question = await ada.run("map new", { place: "Cambridge", players: 2 });
  const draft = await question.pick("Cambridge, United Kingdom");
  expect([draft.text, draft.files[0].description, draft.can("Edit")]).toEqual([
    expect.stringContaining("A hex is about"),
    expect.stringContaining("London"),
    false,
  ]);

  const again = async () => (await ada.run("map edit")).pick("Cambridge");
  expect((await (await again()).tap("Playtest")).text).toMatch(/2 players: \d+ rounds \(19\)/);
  expect(JSON.parse(downloadOf(await (await again()).tap("Download"))).players).toEqual([2, 2]);
  await (await again()).tap("Play it");
  expect(table.store.matches.openOf(ada.id, table.guild.id)).toMatchObject([{ status: "playing" }]);
  await (await (await again()).tap("Offer")).tap("Offer, credited to Ada");

  expect((await table.people[1].run("map list")).can(/Offers/)).toBe(false);
  await (await (await table.manager.run("map list")).tap("Offers (1)")).tap("Accept");
  const shown = await table.people[1].run("map show", { map: "Cambridge" });
  expect([shown.text, JSON.parse(downloadOf(shown)).id]).toEqual([expect.stringContaining("By Ada."), "cambridge"]);
  expect((await again()).text).toContain("accepted");
});

test("a move does not wait for a map that is being made", async () => {
  const table = await openTable();
  const [mover] = await table.begin();
  let finish;
  table.mapmaker.generate = () =>
    new Promise((resolve) => {
      finish = resolve;
    });
  const ask = (path, values) => table.standIn.interactions.command(mover.person, table.channel, path, values);
  const making = ask("map new", { place: "Nauru" });
  await making.answered;
  await ask("money", {}).answered;
  expect([table.game().companies[0].money, mover.sees(making.original).text]).toEqual([
    8,
    expect.stringContaining("Making"),
  ]);
  finish({ code: "place.too-little-land", place: "Nauru" });
  await table.bot.settle();
  expect(mover.sees(making.original).text).toContain("too little land");
});

test("a member's upload is a draft, and a faulty map is drawn with its faults marked", async () => {
  const table = await openTable();
  const file = attach(table, writeMap({ ...HERS, cities: { ...germany.cities, A1: "Atlantis" } }));
  const draft = await table.people[0].run("map upload", file);
  expect([draft.text, draft.can("Offer")]).toEqual([expect.stringContaining("Atlantis on A1 is in water"), false]);
  expect((await table.manager.run("map upload", file)).text).toContain("was not added");
  expect(table.pictures.map(({ picture }) => picture.faults)).toContainEqual(["A1"]);
  expect(table.store.maps.customMaps(table.guild.id)).toEqual([]);
});

test("replacing and removing are confirmed, each only for what it showed, and the usual map stays true", async () => {
  const table = await openTable();
  const { manager } = table;
  const upload = (about) => manager.run("map upload", attach(table, writeMap({ ...HERS, about })));
  const kept = () => table.store.maps.customMaps(table.guild.id).map(({ about }) => about);
  await upload("first");
  await manager.run("server", { map: "hers" });
  const removal = await manager.run("map remove", { map: "hers" });
  expect(removal.text).toContain("usual map");

  const replacement = await upload("second");
  expect([replacement.text, kept()]).toEqual([expect.stringContaining("Replace the server’s"), ["first"]]);
  await replacement.tap("Replace it");
  const askedAgain = await removal.tap("Remove the map");
  expect([askedAgain.text, kept()]).toEqual([expect.stringContaining("has been replaced"), ["second"]]);
  expect((await askedAgain.tap("Remove the map")).text).toContain("usual map is now Germany");
  expect([(await manager.run("server")).text, kept()]).toEqual([expect.stringContaining("Germany"), []]);
});

test("cards are pasted, checked, confirmed, downloaded and reset", async () => {
  const table = await openTable();
  const { manager, people } = table;
  expect((await people[0].run("map deck")).text).toContain("Manage Server");
  const paste = async (text) => (await (await manager.run("map deck")).tap("Paste cards")).submit({ text });
  const faulty = await paste(`${CARDS}\nblau;1;1;1`);
  expect(faulty.text).toContain("Row 4: “blau”");
  expect((await faulty.tap("Edit the table")).fields[0].value).toContain("blau;1;1;1");
  expect((await paste(CARDS.replaceAll("20", "9"))).text).toContain("a game of 5 needs 36");

  const stale = await manager.run("map deck", attach(table, CARDS.replace("$3", "$4")));
  const sheet = await (await (await paste(CARDS)).tap("Tile mix")).submit({ purple: "2" });
  expect([sheet.text, sheet.files[0].description]).toEqual([
    expect.stringMatching(/40 cards of your own.*30 city tiles.*too few tiles/s),
    expect.stringContaining("black, black, white"),
  ]);
  expect((await stale.tap("Use these")).text).toContain("Other cards have been entered");
  const used = await sheet.tap("Use these");
  await people[0].run("game new");
  expect(table.post.content).toMatch(/own cards.*standard mix is used/);
  expect(downloadOf(await used.tap("Download"))).toContain("black black white,3,5,,,20");

  expect((await (await (await manager.run("map deck")).tap("Tile mix")).submit({ grey: "x" })).text).toContain(
    "for grey",
  );
  await (await (await manager.run("map deck")).tap("Reset")).tap("Use these");
  expect((await manager.run("map deck")).text).toMatch(/standard 48 cards.*33 city tiles/s);
});
