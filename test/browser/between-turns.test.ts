import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { finishRound } from "../support/honours.ts";
import { choose, is } from "../support/thumb.ts";
import { openPhoneTable } from "./phone.ts";

const NAMES = ["Wolfgang Amadeus Wunderlich-Meyer", "Heron", "山田太郎", "Maximiliane von Hohenzollern", "Otter"];
const misfits = ({ screens }) => screens.filter((it) => it.height > 700 || it.overflows || it.pictures > 1);

async function follow(seen, ...intents) {
  for (const intent of intents) await choose(seen, is(intent));
  return seen;
}

test.each(["en-US", "de"])(
  "the lesson, a private game, its review and the challenge fit a phone, in %s",
  async (locale) => {
    const { table, phone } = await openPhoneTable({ people: 1, names: NAMES });
    const [learner] = table.people;
    learner.person.locale = phone.label = locale;
    const panel = await phone.type(learner, "learn");
    for (const move of ["lay", "build", "deliver", "deliver", "lay", "draw", "money"]) {
      await follow(await panel.tapLine("🎓"), move);
    }
    const lobby = await phone.type(learner, "game new", { private: true, "fair-start": true });
    await follow(lobby, "add-ai", "add-ai", "start");
    for (const _ of range(2)) await follow(lobby, "money", "ask", "draw");
    await follow(lobby, "more", "hint", "panel", "more", "ask-resign", "resign", "review", "mistake", "try");
    await follow(await phone.type(learner, "challenge"), "attempt", "more", "ask-resign", "resign", "challenge");
    expect([misfits(phone), phone.screens.filter(({ unseen }) => unseen.length > 0)]).toEqual([[], []]);
  },
  200_000,
);

test.each(["en-US", "de"])(
  "plans, notes, holidays, finding a game, history and a league fit a phone, in %s",
  async (locale) => {
    const { table, phone } = await openPhoneTable({ people: 5, names: NAMES });
    phone.label = `${locale}-server`;
    for (const { person } of table.people) person.locale = locale;
    await table.begin({ rated: true, "fair-start": true });
    for (const _ of range(21)) await table.playTurn();
    const [planner, mover] = table.seats();
    await phone.type(planner, "note", { text: "Watch Blue near Hamburg, and keep $4 for the mountain. ".repeat(5) });
    await phone.type(mover, "away", { until: "12 days" });
    await follow(await phone.type(planner, "turn"), "tracks", "route", "save", "ask", "save");
    await phone.type(mover, "turn");
    await table.playOut();
    await follow(await phone.type(planner, "history"), "result");

    for (const [n, host] of table.people.entries())
      await host.in(table.addChannel(`table-${n}`)).run("game new", { reliable: true, rated: true, seats: 4 });
    await follow(await phone.type(planner, "game find"), "wish", "queue");
    await table.manager.run("league create", { name: "The Great Friday Evening Railway League" });
    for (const member of table.people) await member.run("league join");
    await table.manager.run("league start");
    await follow(await phone.type(planner, "league standings"), "tables");
    expect(misfits(phone)).toEqual([]);
  },
  200_000,
);

test.each(["en-US", "de"])(
  "the puzzle, watching, sharing and the hall of fame fit a phone, in %s",
  async (locale) => {
    const { table, phone } = await openPhoneTable({ people: 5, names: NAMES });
    phone.label = `${locale}-beside`;
    for (const { person } of [...table.people, table.manager]) person.locale = locale;
    const [reader] = table.people;
    const puzzle = await phone.type(reader, "puzzle");
    for (const next of ["puzzle", "puzzle", "puzzle"]) await follow(puzzle, "money", "ask", "money", next);
    await follow(puzzle, "puzzles");

    await phone.type(table.manager, "server", { sharing: true });
    await table.manager.run("tournament create", {
      name: "The Great Friday Evening Cup",
      format: "knockout",
      "table-size": 5,
    });
    for (const human of table.people) await human.run("tournament join");
    await table.manager.run("tournament start");
    for (const n of range(6)) await table.begin({}, table.people.slice(0, 2 + (n % 4)), table.addChannel(`table-${n}`));
    await follow(await phone.type(reader, "play"), "watch-list", "watch", "scores", "share", "make-share");
    await finishRound(table);
    await follow(await phone.type(table.manager, "tournament standings"), "share", "make-share");
    await follow(await phone.type(reader, "leaderboard"), "hall");
    await phone.type(reader, "settings");
    expect(misfits(phone)).toEqual([]);
  },
  200_000,
);
