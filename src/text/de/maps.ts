import type { maps as english } from "../en/maps.ts";

export const maps: Record<keyof typeof english, string> = {
  // Maps
  "map.random": "Zufall",
  "map.unknown": "Welcher Spielplan ist „{typed}“? Wähle {maps}.",
  "map.taken": "Ein anderer Spielplan hat hier schon diese id oder diesen Namen. Ändere das in der Datei.",
  "map.too-many": "Ein Server kann {limit, number} eigene Spielpläne haben. Schaffe mit `/map remove` Platz.",
  "map.none-uploaded": "Dieser Server hat keine eigenen Spielpläne.",
  "map.players": "{fewest, number}–{most, number} Personen",
  "map.show": "Spielplan zeigen …",
  "map.refused":
    "Dieser Spielplan wurde nicht aufgenommen. Er hat {problems, plural, one {# Fehler} other {# Fehler}}:",
  "map.uploaded": "✅ Dieser Server kann diesen Spielplan jetzt in `/game new` wählen.",
  "map.removed": "{map} wird nicht mehr angeboten. Laufende Spiele darauf gehen weiter.",
  "map.download-failed": "Ich konnte die Datei nicht von Discord holen. Hänge sie noch einmal an.",
  "about.germany":
    "Offene Ebenen im Norden, Mittelgebirge in der Mitte und das dichte Ruhrgebiet. Der Spielplan zum Lernen.",
  "about.usa": "Eine belebte Küste und der offene Mittlere Westen, dazwischen die Appalachen und die Seen im Weg.",
  "about.britain":
    "Eine lange Insel mit dichter, günstiger Mitte. Schottland, Wales und der Westen sind fern, aber ungestört.",
  "about.alps": "Am Po sind Gleise gratis, überall sonst teuer. Wer einen Pass bezahlt, kassiert die Maut.",
  "about.japan":
    "Zwei schmale Küsten um einen Gebirgskamm. Städtegruppen überbrücken die Meerengen, du fährst also auf fremden Strecken.",
  "about.ireland": "Klein und schnell, zu zweit oder dritt. Das Tiefland ist gratis, und jeder Gegner ist ein Nachbar.",
  "map.withdrawn": "Dieser Spielplan wird hier nicht mehr angeboten. `/game new` startet ein Spiel auf einem anderen.",
  "map.which-upload": "Nenne den Spielplan, der entfernt werden soll, genau: {maps}.",
  "map.ask-remove":
    "**{map}** von diesem Server entfernen? Laufende Spiele gehen weiter, aber er lässt sich nicht mehr wählen.",
  "map.retired": "{map} (nicht mehr angeboten)",
};
