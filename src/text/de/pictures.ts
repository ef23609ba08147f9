import type { pictures as english } from "../en/pictures.ts";

export const pictures: Record<keyof typeof english, string> = {
  // Words in pictures
  "picture.last-round": "Letzte Runde",
  "picture.final": "Endstand",
  "picture.worth": "Wert",
  "picture.deck": "{cards, number} im Stapel",
  "picture.points-unit": "Pkt.",
  "picture.plain": "Ebene",
  "picture.hill": "Hügel",
  "picture.mountain": "Berg",
  "picture.cities": "{cities, number} Städte",
  "picture.costs": "{money, plural, =0 {Jetzt gratis} other {Kostet # $}}",
  "picture.needs-link": "Strecke fehlt",
  "picture.needs-money": "Braucht {money, number} $",
  "picture.bank": "Bank",
  "picture.card-track": "+ Gleis",
  "picture.card-factory": "+ Fabrik",
  "picture.card-draw": "+ Ziehen",
  "picture.chart": "Punkte je Runde",
  "alt.board": "Der Spielplan {map} in Runde {round, number}. {companies} Fabriken: {factories}.",
  "alt.company":
    "{name}: {points, number} Punkte, {money, number} $, {fulfilled, number} Aufträge, {links, number} Strecken.",
  "alt.factory": "{city} {goods, number} {good}",
  "alt.none": "keine",
  "alt.close-up": "Ein Ausschnitt des Spielplans {map} mit {cities}.",
  "alt.map": "Der Spielplan {map} mit den Städten {cities}.",
  "alt.hand": "Auftragskarten: {cards}.",
  "alt.chart": "Ein Diagramm der Punkte von {names} je Runde.",
  "alt.replay": "Eine Animation der Partie auf {map}, Runde für Runde.",
  "alt.ranking": "{title}: {rows}",
};
