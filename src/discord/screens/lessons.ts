import { range } from "../../engine/lists.ts";
import type { Move } from "../../engine/move.ts";
import { playOn } from "../../engine/record.ts";
import { makeRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/setup.ts";
import { type PublicView, publicView } from "../../engine/view.ts";
import type { Contract, GameMap } from "../../engine/vocabulary.ts";
import { cheapestDeliveries } from "../../planning/deliveries.ts";
import type { Picture } from "../../render/picture.ts";
import { seatColour } from "../../text/names.ts";
import { say } from "../../text/phrase.ts";
import { cropOf } from "../panel/pictures.ts";

// The help pages are illustrated with a small game that the real engine plays, so they cannot show what the rules forbid.

const MAP: GameMap = {
  format: 1,
  id: "lesson",
  name: "Yorkshire",
  terrain: ["h.....~", "mh....~", "h..h..~", "......~", ".h....~"],
  cities: { B1: "Ripon", E2: "York", B4: "Leeds", F4: "Hull", D5: "Selby" },
  rivers: [{ course: ["C1", "C2", "E3", "E4", "F5", "G5"] }],
};

const WANTED: Contract = { id: 1, goods: ["black", "orange"], money: 2, points: 3 };
const DEARER: Contract = { id: 2, goods: ["black", "grey", "white"], money: 0, points: 4, bonus: "track" };

const MOVES: readonly Move[] = [
  {
    seat: 0,
    do: "track",
    steps: [
      { lay: "C3", from: "B4", to: "C2" },
      { lay: "C2", from: "C3", to: "D2" },
    ],
  },
  { seat: 0, do: "track", steps: [{ lay: "D2", from: "C2", to: "E2" }] },
  { seat: 1, do: "track", steps: [{ lay: "F3", from: "F4", to: "E2" }] },
  { seat: 1, do: "factory", city: "F4" },
  { seat: 0, do: "factory", city: "B4" },
];

function after(moves: number): PublicView {
  const start = startGame({
    rules: makeRules(2),
    map: MAP,
    seats: [{ name: "" }, { name: "" }],
    tiles: { B1: "white", E2: "purple", B4: "black", F4: "orange", D5: "grey" },
    spare: ["black", "grey"],
    deck: range(30).map((id) => ({ ...WANTED, id })),
  });
  const { game, refusal } = playOn(start, MOVES.slice(0, moves));
  if (refusal) throw new Error(`The lesson breaks a rule: ${refusal.code}`);
  return publicView(game);
}

export const LESSONS = ["goal", "track", "factory", "fulfil", "end", "discord"] as const;

export function illustration(lesson: (typeof LESSONS)[number]): Picture[] {
  const focus = ["B2", "F4"];
  const view = after(MOVES.length);
  const { deliveries, bill } = cheapestDeliveries(view, 0, WANTED);
  const dear = cheapestDeliveries(view, 0, DEARER).bill.total;
  switch (lesson) {
    case "goal": {
      const cards = [
        { contract: WANTED, price: bill.total, lacks: null, fromBank: [] },
        { contract: DEARER, price: dear, lacks: "money" as const, fromBank: [false, true, true] },
      ];
      return [{ kind: "hand", banner: say("hand.title"), cards }];
    }
    case "track": {
      const plan = { seat: 0, steps: [{ lay: "D2", from: "C2", to: "E2" }] };
      return [cropOf(after(1), focus, { changed: ["C3", "C2"], plan })];
    }
    case "factory":
      return [cropOf(view, focus, { changed: ["B4", "F4"] })];
    case "fulfil":
      return [cropOf(view, focus, { deliveries })];
    case "end":
      return [{ kind: "board", view, names: [seatColour(0), seatColour(1)], marks: {}, squarish: true }];
    case "discord":
      return [];
  }
}
