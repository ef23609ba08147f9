import type { input as english } from "../en/input.ts";

export const input: Record<keyof typeof english, string> = {
  // Typed input
  "typed.too-long": "Das ist zu lang. Ich lese bis zu {limit, number} Zeichen, und manche Symbole zählen mehrfach.",
  "typed.unknown-place": "„{typed}“ ist auf diesem Spielplan weder Stadt noch Feld.",
  "typed.ambiguous": "Ist „{typed}“ {cities}?",
  "typed.path-short":
    "Ein Pfad nennt, woher das Gleis kommt, das Feld jedes Gleises und wohin das letzte zeigt: `Kiel, G4, Hamburg`. Mit `from` und `to` wird der Weg für dich gesucht.",
  "typed.path-long": "Ein Pfad kann bis zu {limit, number} Städte nennen. Nimm für einen weiteren Weg `to`.",
  "typed.too-many-placements":
    "Das sind {placements, number} Bauschritte, eine Aktion hat zwei. Beende den Pfad an dem Feld, auf das das zweite Gleis zeigt.",
  "typed.already-linked": "{city} gehört schon zu deinem Netz. Gib für eine zweite Strecke dorthin auch `from` an.",
  "typed.going-by": "Der Weg über {hex} {money, plural, =0 {ist gratis} other {kostet # $}}.",
  "typed.take-money": "Nimm zuerst Geld.",
  "typed.which-contract": "Nenne einen Auftrag auf deiner Hand mit seiner Nummer: {numbers}.",
  "typed.left-over":
    "Nichts ist passiert, denn „{rest}“ gehört nicht in diese Option. Nenne nur den Auftrag und wähle dann `good1` bis `good4` aus der Liste der Optionen, um zu sagen, woher jede Ware kommt.",
  "typed.no-source": "Aus {city} erreicht keine Ware in {good} dein Netz.",
  "typed.unknown-zone":
    "Ich erkenne nicht, welche Zeitzone „{typed}“ ist. Tippe eine große Stadt in deiner Nähe und wähle aus der Liste.",
  "typed.which-zone":
    "Ich bin nicht sicher, welche Zeitzone „{typed}“ ist. Wähle eine, die deine Uhrzeit zeigt, oder tippe eine größere Stadt.",
  "typed.quiet-unclear":
    "Gib die Ruhezeit als zwei Uhrzeiten ohne Zusatz an, etwa `22-7` oder `23:30-06:30`, oder als `aus`. Sie gilt jeden Tag, in deiner eigenen Zeitzone.",
  "typed.read-as": "`{name}` habe ich so gelesen: {value}.",
  "typed.quiet-too-long": "Die Ruhezeit darf höchstens {hours, number} Stunden dauern.",
  "typed.start-unclear":
    "Gib einen Start innerhalb des nächsten Jahres an, als `2027-01-10 18:00` in deiner Zeitzone oder als `in 3 Tagen`.",
  "preference.cheapest": "Am günstigsten",
  "preference.shortest": "Am kürzesten",
  "mode.standard": "Standard: zwei bis fünf Plätze",
  "mode.solo": "Solo: Du führst fünf Gesellschaften",
  "typed.did-you-mean": "Meinst du {city}?",
  "typed.check-guess": "Der Name war nicht genau. Prüfe, ob du das gemeint hast.",
};
