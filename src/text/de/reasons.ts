import type { reasons as english } from "../en/reasons.ts";

export const reasons: Record<keyof typeof english, string> = {
  "ai.expert": "Experten-KI",

  // A move as advice
  "order.track-to": "Baue Gleise nach {cities}",
  "order.track-beyond": "Baue Gleise nach {cities} und in Richtung {city}",
  "order.track-towards": "Baue Gleise in Richtung {city}",
  "order.track-on": "Baue Gleise auf {hexes}",
  "order.lift": "Entferne dein Gleis auf {hexes}",
  "order.factory": "Baue eine Fabrik in {city}",
  "order.factory-of": "Baue eine Fabrik mit {goods, number} Waren in {city}",
  "order.fulfil": "Erfülle {contract}",
  "order.draw": "Ziehe Aufträge",
  "order.money": "Nimm Geld",
  "order.skip": "Verzichte auf den Bonus",
  "order.turn-up": "Decke eine Karte auf",

  // What speaks for it
  "why.last-round": "Dein {contracts, number}. Auftrag: Diese Runde ist die letzte",
  "why.last-round-ahead":
    "Dein {contracts, number}. Auftrag: Diese Runde ist die letzte, und du führst mit {lead, number}",
  "why.empties": "Leert {cities}: {points, number} Punkte mehr für dich",
  "why.scores":
    "Bringt {points, plural, one {# Punkt} other {# Punkte}}, und die Waren kosten {price, plural, =0 {nichts} other {# $}}",
  "why.earns-bonus": "Bringt dazu: {bonus}",
  "why.no-use": "{bonus}: gerade nicht möglich",
  "why.in-reach":
    "Bringt {good} in Reichweite: {contracts, plural, one {# deiner Aufträge braucht} other {# deiner Aufträge brauchen}} es",
  "why.wanted": "{contracts, plural, one {# deiner Aufträge braucht} other {# deiner Aufträge brauchen}} {good}",
  "why.then-fulfil": "Danach kostet {contract} {price, plural, =0 {nichts} other {# $}}",
  "why.affords": "Danach kannst du die {price, number} $ für {contract} zahlen",
  "why.cheaper": "Macht {contract} um {money, number} $ billiger",
  "why.last-site": "Nimmt den letzten Bauplatz im Netz von {seat}",
  "why.takes-card": "Der Stapel ist aufgebraucht, also ziehst du aus der Hand von {seat}",
  "why.last-of-colour": "Nimmt den letzten Bauplatz für {good} überhaupt",
  "why.once-emptied": "Bringt {points, number} Punkte, sobald sie leer ist",
  "why.purple": "{city} ist lila: nach jetzigem Stand {points, plural, one {# Punkt} other {# Punkte}} für dich",
  "why.cuts-share": "Kostet {seat} {points, plural, one {# Punkt} other {# Punkte}} für Lila",
  "why.site":
    "{city} hat Platz für eine Fabrik in {good}{contracts, plural, =0 {} one {: # deiner Aufträge braucht es} other {: # deiner Aufträge brauchen es}}",
  "why.stocked": "In {city} lagert {goods, number}-mal {good}",
  "why.joins": "Bringt {city} in dein Netz",
  "why.heads-for": "{city} gehört noch nicht zu deinem Netz",
  "why.hand": "Du hast {cards, plural, =0 {keinen Auftrag} one {nur # Auftrag} other {# Aufträge}} auf der Hand",
  "why.none-payable": "Du kannst gerade keinen deiner {cards, number} Aufträge bezahlen",
  "why.cash": "Danach hast du {money, number} $",
  "why.first-link": "Du brauchst eine Strecke, bevor du einen Auftrag erfüllen kannst",
  "why.money-point": "Macht weitere 5 $ voll, also einen Punkt am Ende",

  // steam-power review
  "cli.review-solo": "{path} ist ein Solospiel. Eine Analyse wägt Siegchancen ab und braucht deshalb Gegner.",
  "cli.review-unfinished":
    "{path} ist nicht beendet und bricht in Runde {round, number} ab. Nur ein beendetes Spiel hat eine Analyse.",
  "cli.review-seat":
    "Dieses Spiel hat keinen Platz {seat, number}. Gib für --seat eine Zahl von 0 bis {last, number} an.",
  "cli.review-chances": "Siegchancen nach jeder Runde",
  "cli.review-start": "Start",
  "cli.review-costliest": "Die teuersten Aktionen von {who}",
  "cli.review-flawless": "Keine teure Aktion von {who} gefunden",
  "cli.review-mistake": "Runde {round, number}, Schritt {move}: {played}. Das kostete {cost} Prozentpunkte Siegchance.",
  "cli.review-better": "Besser: {order}",
};
