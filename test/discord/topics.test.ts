import { expect, test } from "vitest";
import { readQuestion, TOPICS } from "../../src/discord/input/topics.ts";
import { CATALOGUES } from "../../src/text/languages.ts";
import { openTable } from "../support/table.ts";

test.each([
  ["who goes first", "setup"],
  ["how much money do I start with?", "setup"],
  ["how many players can play", "setup"],
  ["Wer fängt an?", "setup"],
  ["Startkapital", "setup"],
  ["how many actions do I get", "turn"],
  ["can I undo a move?", "turn"],
  ["how do I get money", "turn"],
  ["Wie viele Aktionen habe ich pro Zug?", "turn"],
  ["what is my network", "network"],
  ["how many trains do I have", "network"],
  ["do touching cities count as one", "network"],
  ["Wie viele Loks habe ich?", "network"],
  ["how much does a mountain cost?", "track"],
  ["can I build over water", "track"],
  ["Was kostet ein Hügel?", "track"],
  ["moun", "track"],
  ["can I cross another player's track", "crossing"],
  ["can two tracks be on the same hex", "crossing"],
  ["Darf ich fremde Gleise kreuzen?", "crossing"],
  ["can I remove a tile", "swap"],
  ["my track is stuck", "swap"],
  ["Kann ich ein Gleis wieder entfernen?", "swap"],
  ["where can I build a factory", "factory"],
  ["what happens when a city is empty", "factory"],
  ["Wie viele Waren bekommt eine Fabrik?", "factory"],
  ["factroy", "factory"],
  ["do I pay to use someone else's link", "fulfil"],
  ["how do I deliver goods", "fulfil"],
  ["Wie erfülle ich einen Auftrag?", "fulfil"],
  ["Wie erfuelle ich was", "fulfil"],
  ["can I buy goods", "bank"],
  ["Wann verkauft die Bank?", "bank"],
  ["do I have to take the bonus action", "bonus"],
  ["Muss ich die Bonusaktion nutzen?", "bonus"],
  ["what happens when the deck is empty", "draw"],
  ["is there a hand limit", "draw"],
  ["how do I get more contracts", "draw"],
  ["Was passiert, wenn der Stapel leer ist?", "draw"],
  ["when does the game end", "end"],
  ["what if there is a tie", "end"],
  ["how do I win", "end"],
  ["Wann ist das Spiel zu Ende?", "end"],
  ["Wer gewinnt bei Gleichstand?", "end"],
  ["Siegpunkte", "scoring"],
  ["how are purple cities scored", "scoring"],
  ["is money worth anything at the end", "scoring"],
  ["Was bringen lila Städte?", "scoring"],
  ["what are spare tiles", "spare"],
  ["Was bedeuten die übrigen Plättchen?", "spare"],
  ["what does the gold outline mean", "marks"],
  ["what is the dotted line", "marks"],
  ["what is the big number on a city", "marks"],
  ["why is that city faded", "marks"],
  ["Was bedeutet der Pfeil?", "marks"],
  ["Was ist die Zahl im Stern?", "marks"],
  ["can I play alone", "solo"],
  ["Kann ich allein spielen?", "solo"],
  ["how does the automa decide", "automa"],
  ["Wofür ist die Münze?", "automa"],
  ["what if I run out of time", "clock"],
  ["Wie viel Zeit habe ich pro Zug?", "clock"],
  ["how do tournament points work", "tournament"],
  ["Wie funktioniert das Schweizer System?", "tournament"],
  ["how does solo scoring work", "solo"],
  ["Wie wird im Solo gewertet?", "solo"],
  ["when does a solo game end", "solo"],
  ["does the automa pay for track", "automa"],
  ["tournamnet points", "tournament"],
  ["how many points in a league game", "league"],
  ["when does the short game end", "short"],
  ["Wie viele Aufträge im kurzen Spiel?", "short"],
  ["does my clock stop on holiday", "holiday"],
  ["does bonus track cost money", "bonus"],
  ["how is the starting player chosen", "setup"],
  ["Mit wie viel Geld starte ich?", "setup"],
  ["what if it's a draw", "end"],
  ["how long do I have to move", "clock"],
  ["Wie spielt man", "basics"],
  ["Worum geht es?", "basics"],
  ["what is the goal", "basics"],
  ["what's the point of the game", "basics"],
  ["basics", "basics"],
])("“%s” is about %s", (question, topic) => {
  expect(readQuestion(question).sure).toBe(topic);
});

test.each(["asdfgh", "what is the weather like", "pizza recipe", "Wo ist mein Hund?", "x", "???", "🚂"])(
  "“%s” is about nothing",
  (question) => {
    expect(readQuestion(question).likely).toEqual([]);
  },
);

test("the topics fit in a menu, and each is found by its id and its names", () => {
  expect(TOPICS.length).toBeLessThanOrEqual(25);
  for (const topic of TOPICS) {
    const names = [topic, ...Object.values(CATALOGUES).map((words) => words[`topic.${topic}`])];
    expect(names.map((name) => readQuestion(name).sure)).toEqual(names.map(() => topic));
  }
});

test.each([
  ["Gehört eine Fabrik zu meinem Netz?", ["network", "factory", "marks"]],
  ["when does the bot draw cards", ["draw", "automa"]],
  ["Wie wird abgerechnet?", ["scoring"]],
])("“%s” is a choice", (question, likely) => {
  expect(readQuestion(question)).toEqual({ sure: undefined, likely });
});

test("a question gets its answer, or a choice that leads to one, and always the way to the basics", async () => {
  const [anna] = (await openTable()).people;
  const ask = (topic) => anna.run("rules", { topic });
  expect((await ask("Wie spielt man")).text).toContain("Steam Power in a minute");

  const solo = await ask("how does solo scoring work");
  expect(solo.text).toContain("**Solo**");
  expect((await solo.tap("Scoring and purple cities")).text).toContain("Contracts score as printed");

  const doubt = await ask("when does the bot draw cards");
  expect(doubt.text).toMatch(/not sure.*`\/help`/);
  expect(doubt.buttons.map(({ label }) => label)).toEqual(["Drawing contracts", "The Automa", "How to play"]);
  expect((await (await ask("pizza")).tap("How to play")).text).toContain("Steam Power in a minute");
});
