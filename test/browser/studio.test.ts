import { expect, test } from "vitest";
import { boardOf, isLand } from "../../src/engine/board.ts";
import { coordinatesOf, hexAt } from "../../src/engine/hex.ts";
import { groupBy, range } from "../../src/engine/lists.ts";
import { centreOf } from "../../src/render/geometry.ts";
import { box } from "../support/games.ts";
import { photographOf } from "../support/photo.ts";
import { openWebTable } from "../support/web.ts";
import { keep, STILL, seriousFindings, visit } from "./board-pages.ts";
import { DESKTOP } from "./touch-player.ts";

/** Someone in the editor. A tap, a drag and a typed name each count as one. */
async function designer(human, device = STILL) {
  const player = await visit((await human.run("map edit")).button(/editor/i).url, device);
  const { page } = player;
  const stroke = async (points) => {
    player.taps++;
    await player.touch("touchStart", [points[0]]);
    for (const point of points.slice(1)) await player.touch("touchMove", [point]);
    await player.touch("touchEnd", []);
  };
  const press = async (name) => {
    player.taps++;
    const button = page.getByRole("button", { name, exact: typeof name === "string" }).first();
    await (device.hasTouch ? button.tap() : button.click());
  };
  const drag = async (...hexes) => {
    await page.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
    const canvas = page.locator(".sheet canvas");
    const [[x, y, k], frame] = [
      (await canvas.getAttribute("data-pose")).split(",").map(Number),
      await canvas.boundingBox(),
    ];
    await stroke(hexes.map(centreOf).map((at) => ({ x: frame.x + x + at.x * k, y: frame.y + y + at.y * k })));
  };
  const found = async (hex, called) => {
    await drag(hex);
    player.taps++;
    await page.keyboard.type(called);
  };
  return Object.assign(player, {
    stroke,
    press,
    drag,
    found,
    saved: () => player.sees(/· (saved|gespeichert)/, "header"),
  });
}

const draftOf = (table, human) => table.store.drafts.ofPerson(human.id)[0].map;

async function acceptAndPlay(table, called) {
  const offer = await (await table.manager.run("play")).tapLine("on offer");
  expect(offer.text).toContain("games at each number of players");
  const added = await offer.tap("Accept");
  await table.begin({ map: called });
  await table.playOut();
  expect([table.game().map.name, table.game().over]).toEqual([called, true]);
  return added;
}

test("a map is made from nothing by touch, offered, accepted and played on", async () => {
  const table = await openWebTable({ names: ["Ada"] });
  const [ada] = table.people;
  const me = await designer(ada);
  await me.sees("Begin a new map");
  await keep(me, "studio-shelf");
  expect(await seriousFindings(me)).toEqual([]);
  await me.press("From nothing");
  await me.sees("1 mistake");

  await me.press("Water");
  await me.drag("A1", "O1", "O2", "A2");
  await me.press("Mountain");
  await me.drag("F9", "J9");
  await me.press("Undo");
  await me.press("Redo");
  await me.press("River");
  await me.drag("H9", "H3");
  await me.press("City");
  const sites = [5, 8, 11, 14].flatMap((row) => ["C", "F", "I", "L"].map((column) => column + row));
  for (const [n, hex] of sites.entries())
    await me.found(hex, n === 0 ? "<b>Ashby</b>" : `Town ${"abcdefghijklmnop"[n]}`);
  await keep(me, "studio-naming");
  await me.drag("L14", "M15");
  await me.press("Water");
  await me.drag("M15");
  await me.sees("1 mistake");
  await keep(me, "studio-fault");
  await me.press(/mistake/);
  await me.sees("Town p on M15 is in water", "dialog");
  await me.press("Fit the tiles to the cities");
  await keep(me, "studio-findings");
  await me.press("Close");
  await me.press("Undo");
  await me.press("Undo");
  await me.press("Size");
  await me.press("Left −");
  await keep(me, "studio-size");
  await me.press("Close");
  await me.saved();
  expect(await seriousFindings(me)).toEqual([]);

  const map = draftOf(table, ada);
  expect(map.terrain.slice(0, 2).join("")).toBe("~".repeat(28));
  expect([map.terrain[8], map.cities.B5, map.cities.L15, map.rivers[0].course.length]).toEqual([
    "....mmmmm.....",
    "<b>Ashby</b>",
    "Town p",
    7,
  ]);

  await me.page.reload();
  await me.press("Playtest");
  await me.sees("5 players", "dialog");
  await keep(me, "studio-playtest");
  await me.press("Close");
  await me.press("Finish");
  await me.page.getByLabel("Name", { exact: true }).fill("Adaland");
  await me.page.getByLabel("Credit me by name").tap();
  await keep(me, "studio-finish");
  await me.press("Offer it to the server");
  await me.sees("Offered.", "dialog");
  expect((await acceptAndPlay(table, "Adaland")).text).toContain("By Ada.");
});

test("a map is made of a place, played privately, offered, accepted and played on", async () => {
  const table = await openWebTable();
  const me = await designer(table.people[0]);
  await me.page.getByLabel("Any country or city").fill("Cambridge");
  await me.press("Make it");
  await me.sees("could be several places");
  await keep(me, "studio-which");
  await me.press("Cambridge, United Kingdom");
  await me.sees("A hex is about");
  await me.press("Hill");
  await me.drag("F9", "G9");
  await keep(me, "studio-place");
  await me.press("Finish");
  await me.press("Offer it to the server");
  await me.sees("Offered.", "dialog");
  expect((await acceptAndPlay(table, "Cambridge")).text).not.toContain("By ");

  await me.press("Close");
  await me.press("Playtest");
  await me.sees("5 players", "dialog");
  await me.press("Play it against the AI");
  await me.ready();
  const [game] = table.store.matches.openOf(table.people[0].id, table.guild.id);
  expect([game.purpose.kind, table.store.maps.get(game.board).name]).toEqual(["game", "Cambridge"]);
});

test("two tabs keep each other's work, also across a resize, a lost connection and a deletion", async () => {
  const table = await openWebTable();
  const [ada] = table.people;
  const [first, second] = [await designer(ada), await designer(ada)];
  await first.press("Ireland");
  await first.saved();
  await second.page.reload();
  await second.press(/Ireland II/);
  await second.saved();
  const ireland = draftOf(table, ada);

  await second.page.context().setOffline(true);
  await second.press("Mountain");
  await second.drag("A1");
  await second.sees("not saved", "header");
  await first.press("Size");
  await first.press("Left +");
  await first.press("Close");
  await first.press("Hill");
  await first.drag("A1");
  await first.saved();
  await second.page.context().setOffline(false);
  await second.saved();
  expect(draftOf(table, ada).terrain[0]).toBe(`hm${ireland.terrain[0].slice(1)}`);

  await second.press("Undo");
  await second.saved();
  expect(draftOf(table, ada).terrain[0]).toBe(`h${ireland.terrain[0]}`);

  for (const button of ["Finish", "Delete", "Delete"]) await first.press(button);
  await first.sees("Begin a new map");
  await second.drag("C1");
  await second.press("Keep this as a new draft");
  await second.saved();
  expect(draftOf(table, ada).terrain[0][2]).toBe("m");
  second.errors = second.errors.filter((it) => !/ERR_INTERNET_DISCONNECTED|409/.test(it));
});

test("a slanted photograph of one of our boards is traced, and never leaves the browser", async () => {
  const table = await openWebTable();
  const [ada] = table.people;
  const germany = box.maps.find(({ id }) => id === "germany");
  const { jpeg, corners } = await photographOf(germany);
  const me = await designer(ada);
  const sent = [];
  me.page.on("request", (request) => sent.push(request.postData()?.length ?? 0));
  await me.page.getByLabel("Trace a photo").setInputFiles({ name: "board.jpg", mimeType: "image/jpeg", buffer: jpeg });
  me.taps += 2;
  await me.sees("Line it up");
  const frame = await me.page.locator(".photo").boundingBox();
  for (const [n, corner] of corners.entries()) {
    const ring = await me.page.getByLabel(`Corner ${n + 1}`).boundingBox();
    // A finger is a pixel or two out.
    const to = {
      x: frame.x + corner.x * frame.width + [1, -1, 1.5, 0][n],
      y: frame.y + corner.y * frame.height + [0, 1, -1, 1][n],
    };
    await me.stroke([{ x: ring.x + ring.width / 2, y: ring.y + ring.height / 2 }, { x: to.x, y: to.y + 30 }, to]);
  }
  await keep(me, "studio-corners");
  await me.press("Next");
  await me.sees("Check the grid");
  await keep(me, "studio-grid");
  await me.press("Trace it");

  // The photograph begins a hex or so beyond the land, and so may the map.
  const shift = { column: 1, row: 0 };
  const there = (hex) =>
    hexAt({ column: coordinatesOf(hex).column + shift.column, row: coordinatesOf(hex).row + shift.row });
  const examples = {
    Water: ["A2", "C3"],
    Plain: ["H7", "K7"],
    Hill: ["B14", "D14"],
    Mountain: ["G20", "J20"],
    Abroad: ["M14", "N16"],
  };
  for (const [tool, ends] of Object.entries(examples)) {
    await me.press(tool);
    await me.drag(...ends.map(there));
  }
  await me.press("Fill in the rest");
  await me.saved();
  await keep(me, "studio-filled");

  const land = boardOf(germany).cells.filter((cell) => isLand(cell) && !cell.place);
  const wrong = () => {
    const { at } = boardOf(draftOf(table, ada));
    return boardOf(germany).cells.filter((cell) => {
      const traced = at.get(there(cell.hex));
      return traced && !cell.place && traced.terrain !== cell.terrain && (isLand(cell) || isLand(traced));
    });
  };
  const mend = async (cells) => {
    for (const [terrain, some] of groupBy(cells, (cell) => cell.terrain)) {
      await me.press(terrain === "off" ? "Abroad" : new RegExp(`^${terrain}$`, "i"));
      for (const { hex } of some) await me.drag(there(hex));
    }
    return cells.length;
  };
  let mends = 0;
  while (wrong().length > 8 && mends < 24) {
    mends += await mend(wrong().filter((_, n, all) => n % Math.ceil(all.length / 4) === 0));
    await me.press("Fill in the rest");
    await me.saved();
  }
  mends += await mend(wrong());
  expect(mends).toBeLessThan(land.length / 4);
  const ground = me.taps;
  await me.press("City");
  for (const [hex, called] of Object.entries(germany.cities)) await me.found(there(hex), called);
  await me.press("Hide photo");
  await me.saved();
  await keep(me, "studio-traced");
  console.log(`Traced Germany: ${ground} taps for the ground, ${mends} of them mends, and ${me.taps} in all.`);

  expect(boardOf(draftOf(table, ada)).cells.filter(isLand)).toHaveLength(land.length + 31);
  expect(wrong()).toEqual([]);
  expect(Object.values(draftOf(table, ada).cities)).toEqual(Object.values(germany.cities));
  await me.sees("Ready to play");
  expect(Math.max(...sent)).toBeLessThan(jpeg.length / 10);
});

test("on a desktop, in German, a map is edited with the mouse and the keyboard", async () => {
  const table = await openWebTable();
  const [ada] = table.people;
  await ada.run("settings", { language: "de" });
  const me = await designer(ada, { ...DESKTOP, colorScheme: "dark" });
  await me.press("Japan");
  await me.press("Berg");
  await me.page.locator(".sheet canvas").focus();
  for (const key of ["ArrowRight", ...range(2).flatMap(() => ["Enter", "ArrowRight"]), "Control+z"])
    await me.page.keyboard.press(key);
  await me.saved();
  expect(draftOf(table, ada).terrain[0]).toMatch(/^m[^m]/);
  await keep(me, "studio-desktop");
  await me.page.setViewportSize({ width: 360, height: 700 });
  await me.press(/Japan II/);
  await keep(me, "studio-details");
  expect(await me.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await seriousFindings(me)).toEqual([]);
});
