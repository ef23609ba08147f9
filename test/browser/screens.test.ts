import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { readControl } from "../../src/discord/controls.ts";
import { range } from "../../src/engine/lists.ts";
import { box } from "../support/games.ts";
import { choose, is, tapTurn } from "../support/thumb.ts";
import { openPhoneTable } from "./phone.ts";

const NAMES = ["Wolfgang Amadeus Wunderlich-Meyer", "Heron", "山田太郎", "Maximiliane von Hohenzollern", "Otter"];
const TOUR = [
  ["hand", "goods"],
  ["more", "unseen"],
  ["more", "zoom"],
  ["more", "scores"],
  ["more", "log"],
  ["more", "help"],
  ["more", "hint"],
  ["more", "recap"],
  ["sites"],
  ["tracks", "pad", "pad", "pad", "pad"],
];

/** Tops the mover's hand up to seven cards, with copies of the deck's. */
function fillHand(table) {
  table.arrange((game) => {
    const { seat, number } = game.turn;
    const copies = range(7).map((n) => ({ ...box.deck[(number * 7 + n) % box.deck.length], id: 100 + number * 7 + n }));
    return { ...game, hands: game.hands.with(seat, [...game.hands[seat], ...copies].slice(0, 7)) };
  });
}

/** Visits the screens that a turn can do without, as far as each is offered. */
async function tour(human, post) {
  const panel = await choose(human.sees(post), is("panel"));
  const offers = (intent) =>
    panel.buttons.some((it) => !it.disabled && readControl(it.custom_id ?? "")?.intent === intent);
  for (const way of TOUR) {
    for (const intent of way) {
      const city = intent === "pad" && !offers(intent) && panel.entries.length > 0;
      if (city || offers(intent)) await choose(panel, is(intent));
    }
    while (!offers("more"))
      await choose(panel, (it) => it.intent === "panel" || it.intent === "tracks" || isBack(panel, it));
  }
  const board = await choose(await choose(await choose(panel, is("more")), is("zoom")), is("zoom", "all"));
  expect(board.files[0].filename).toMatch(/^board/);
}

function isBack({ buttons }, control) {
  return isDeepStrictEqual(readControl(buttons.at(-1).custom_id), control);
}

test.each([
  ["two players", 2, { map: "japan" }],
  ["five players", 5, { map: "germany", name: "The Great Friday Evening Railway Game of the Autumn Season" }],
  ["solo", 1, { map: "britain", mode: "solo" }],
])(
  "every screen of a game with %s fits a phone, in both languages",
  async (_, people, options) => {
    const { table, phone } = await openPhoneTable({ people, names: NAMES });
    await (people > 1 ? table.begin(options) : table.people[0].run("game new", options));
    for (let turn = 0; table.match().status === "playing"; turn++) {
      const mover = table.mover();
      mover.person.locale = (turn + Math.floor(turn / 2)) % 2 === 0 ? "de" : "en-US";
      fillHand(table);
      const human = await phone.handTo(mover);
      if (turn % (people > 1 ? 18 : 50) === 1) await tour(human, table.post);
      await tapTurn(table, table.channel, human);
      if (turn === 8 && people > 1) await tour(await phone.handTo(mover), table.post);
    }

    const { screens } = phone;
    expect(table.match().status).toBe("over");
    expect(screens.filter((it) => it.height > 700 || it.overflows || it.pictures > 1 || it.unseen.length > 0)).toEqual(
      [],
    );
    expect([...new Set(screens.map(({ intent }) => intent))]).toEqual(
      expect.arrayContaining([
        "panel",
        "route",
        "lay",
        "build",
        "deal",
        "deliver",
        "hand",
        "goods",
        "unseen",
        "pad",
        "hint",
      ]),
    );
    console.log(`${screens.length} screens, the tallest ${Math.max(...screens.map(({ height }) => height))} px`);
  },
  400_000,
);

test.each(["en-US", "de"])(
  "/play and where it leads fit a phone, for a newcomer and a regular (%s)",
  async (locale) => {
    const { table, phone } = await openPhoneTable({ people: 3, names: NAMES });
    phone.label = `play-${locale}`;
    const [human, rival, third] = table.people;
    human.person.locale = locale;
    for (const way of [
      ["help"],
      ["find"],
      ["friends"],
      ["learn", "route", "lay"],
      ["play-alone", "route", "lay", "hand"],
    ]) {
      const screen = await phone.type(human, "play");
      for (const intent of way) await choose(screen, is(intent));
    }
    for (const name of ["north", "south", "east"]) {
      const channel = table.addChannel(`railways-of-the-${name}`);
      await table.begin(
        { name: "The Great Friday Evening Railway Game of the Autumn Season" },
        [human, rival],
        channel,
      );
      if (table.mover(channel).id !== human.id) await table.passTurn(channel);
    }
    await third.run("game new");
    await phone.type(human, "play");
    expect(phone.screens.filter((it) => it.height > 700 || it.overflows)).toEqual([]);
  },
);
