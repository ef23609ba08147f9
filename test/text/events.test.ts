import { expect, test } from "vitest";
import { wordEvents } from "../../src/text/events.ts";
import { asPlain } from "../../src/text/wording.ts";
import { card, germany } from "../support/games.ts";

const money = { did: "money", amount: 3 };
const draw = (...takenFrom) => ({ did: "draw", cards: 2, takenFrom });
const track = (step, price = 0, finished = []) => ({ did: "track", steps: [step], price, finished });
const fulfil = (bonus) => ({ did: "fulfil", contract: card(1, ["black"], { bonus }), bill: { total: 0 }, emptied: [] });
const turnUp = (symbol) => ({ did: "turn-up", contract: card(1, ["black"], { symbol }) });

test.each([
  [[money, money], "took $6"],
  [[draw(), draw(1)], "drew 4 contracts (1 from 💧 Heron)"],
  [[money, draw()], "took $3; drew 2 contracts"],
  [
    [track({ lay: "H4" }, 2), track({ lay: "H5" }, 2, [{ from: "H3", to: "G5" }])],
    "laid track on H4, H5 for $4 and linked Kiel–Hamburg",
  ],
  [[track({ lay: "H4" }), track({ lift: "H4" })], "laid track on H4; lifted the tile on H4"],
  [[{ ...track({ lay: "I6" }), steps: [{ lay: "I6" }, { lift: "I6" }] }], "laid track on I6 and lifted the tile on I6"],
  [[fulfil("draw"), draw(), draw()], "fulfilled 🔳 for 1 point; 🎁 bonus: drew 2 contracts; drew 2 contracts"],
  [
    [turnUp("factory"), track({ lay: "H4" })],
    "turned up #1 🔳 (else factory); could build no factory, so laid track on H4",
  ],
  [[turnUp("track"), track({ lay: "H4" })], "turned up #1 🔳 (else track); laid track on H4"],
  [[turnUp("track"), money], "turned up #1 🔳 (else track); could neither lay track nor build, so took $3"],
])("a turn is told in order, and a repeated action once: %#", (events, told) => {
  const own = events.map((event) => ({ ...event, seat: 0 }));
  const lines = wordEvents(own, { map: germany, names: ["Badger", "Heron"] });
  expect(lines.map((line) => asPlain(line))).toEqual([`❤️ Badger ${told}.`]);
});
