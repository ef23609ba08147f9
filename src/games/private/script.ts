import { applyOrder } from "../../engine/blind.ts";
import type { Event } from "../../engine/event.ts";
import type { Order } from "../../engine/order.ts";
import type { SeatView } from "../../engine/view.ts";
import type { Bonus, Contract, GameMap, Good, Hex, Seat } from "../../engine/vocabulary.ts";
import type { Match } from "../match/types.ts";
import { refused } from "../refusals.ts";
import type { Deal } from "./types.ts";

// The guided game. A lesson that was left open keeps the map and cards that it was dealt, and goes on by this script.
// So the moves must not change, nor the hexes and goods that they need.

export const LESSON_MAP: GameMap = {
  format: 1,
  id: "first-railway",
  name: "Yorkshire",
  terrain: ["mh.h...h~", "mh......~", "h.h..h..~", "h.......~", ".......~~", "h..h...~~", ".h.....~~"],
  cities: { E1: "Ripon", B4: "Leeds", E4: "York", H4: "Hull", D7: "Selby" },
  rivers: [{ course: ["C1", "C2", "D3", "E3", "F3", "G3", "H3", "I3"] }],
};

const card = (id: number, goods: readonly Good[], money: number, points: number, bonus?: Bonus): Contract => ({
  id,
  goods,
  money,
  points,
  ...(bonus && { bonus }),
});

export const LESSON_DEAL: Deal = {
  tiles: { E1: "purple", B4: "black", E4: "grey", H4: "orange", D7: "white" },
  spare: ["black", "orange"],
  deck: [
    // These two pay enough for the last step's money to make a point, even after track over a hill.
    card(1, ["black", "black"], 4, 3),
    card(2, ["black", "orange"], 5, 3, "track"),
    card(3, ["grey", "white", "white"], 1, 6),
    card(4, ["grey", "grey", "white"], 2, 5),
    card(5, ["grey", "grey", "white", "white"], 0, 8),
    card(6, ["black", "orange"], 2, 4),
    card(7, ["orange", "orange"], 1, 4),
    card(8, ["grey", "white"], 3, 3),
    card(9, ["grey", "grey"], 2, 3),
    card(10, ["white", "white"], 2, 3),
    card(11, ["grey", "white", "black"], 2, 5),
    card(12, ["grey", "white"], 4, 2, "draw"),
    card(13, ["black", "grey"], 3, 3),
    card(14, ["orange", "white"], 3, 3),
  ],
};

/** It ends by the round, where a real game ends by a count of contracts. */
export const LESSON_ROUNDS = 3;

export type Lesson = "link" | "factory" | "contract" | "toll" | "bonus" | "draw" | "money";

/** One move. The learner's are named for what they teach. */
export interface Cue {
  readonly order: Order;
  readonly lesson?: Lesson;
}

function link(seat: Seat, from: Hex, first: Hex, second: Hex, to: Hex): Order {
  const steps = [
    { lay: first, from, to: second },
    { lay: second, from: first, to },
  ];
  return { seat, do: "track", steps };
}

const SCRIPT: readonly Cue[] = [
  { lesson: "link", order: link(0, "B4", "C4", "D4", "E4") },
  { lesson: "factory", order: { seat: 0, do: "factory", city: "B4" } },
  { order: link(1, "H4", "G4", "F4", "E4") },
  { order: { seat: 1, do: "factory", city: "H4" } },

  { lesson: "contract", order: { seat: 0, do: "fulfil", contract: 1, goods: [{ from: "B4" }, { from: "B4" }] } },
  { lesson: "toll", order: { seat: 0, do: "fulfil", contract: 2, goods: [{ from: "B4" }, { from: "H4", via: [1] }] } },
  { lesson: "bonus", order: link(0, "E4", "E3", "E2", "E1") },
  { order: { seat: 1, do: "fulfil", contract: 6, goods: [{ from: "B4", via: [0] }, { from: "H4" }] } },
  { order: { seat: 1, do: "money" } },

  { lesson: "draw", order: { seat: 0, do: "draw" } },
  { lesson: "money", order: { seat: 0, do: "money" } },
  { order: { seat: 1, do: "fulfil", contract: 7, goods: [{ from: "H4" }, { from: "H4" }] } },
  { order: { seat: 1, do: "draw" } },
];

/** The move that a lesson is waiting for. Any other game has none. */
export function cueOf({ purpose, progress }: Match): Cue | undefined {
  return purpose?.kind === "lesson" ? SCRIPT[progress.moves] : undefined;
}

/** Turns down a legal move that is not the one being taught, and says why. Any way of doing the right thing will do. */
export function checkCue(match: Match, view: SeatView, order: Order): void {
  const cue = cueOf(match);
  const made = cue && applyOrder(view, order);
  if (!cue?.lesson || !made?.ok || order.do === "turn-up") return;
  if (order.do !== cue.order.do) throw refused({ code: `lesson.not-now.${order.do}` });
  if (cue.lesson === "draw" || cue.lesson === "money") return;
  const wanted = applyOrder(view, cue.order);
  if (wanted.ok && gistOf(wanted.event) !== gistOf(made.event)) throw refused({ code: `lesson.missed.${cue.lesson}` });
}

function gistOf(event: Event): string {
  if (event.did === "track") return event.finished.flatMap(({ from, to }) => [from, to].toSorted()).join();
  if (event.did === "factory") return event.city;
  return event.did === "fulfil" ? String(event.contract.id) : "";
}
