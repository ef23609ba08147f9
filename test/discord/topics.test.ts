import { expect, test } from "vitest";
import { TOPICS, topicsFor } from "../../src/discord/input/topics.ts";
import { CATALOGUES } from "../../src/text/languages.ts";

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
])("“%s” is about %s", (question, topic) => {
  expect(topicsFor(question)[0]).toBe(topic);
});

test.each(["asdfgh", "what is the weather like", "pizza recipe", "Wo ist mein Hund?", "x", "???", "🚂"])(
  "“%s” is about nothing",
  (question) => {
    expect(topicsFor(question)).toEqual([]);
  },
);

test("the topics fit in a menu, and each is found by its id and its names", () => {
  expect(TOPICS.length).toBeLessThanOrEqual(25);
  for (const topic of TOPICS) {
    const names = [topic, ...Object.values(CATALOGUES).map((words) => words[`topic.${topic}`])];
    expect(names.map((name) => topicsFor(name)[0])).toEqual(names.map(() => topic));
  }
});
