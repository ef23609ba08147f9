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

  // steam-power review
  "cli.review-solo": "{path} ist ein Solospiel. Eine Analyse wägt Siegchancen ab und braucht deshalb Gegner.",
  "cli.review-unfinished":
    "{path} ist nicht beendet und bricht in Runde {round, number} ab. Nur ein beendetes Spiel hat eine Analyse.",
  "cli.review-seat":
    "Dieses Spiel hat keinen Platz {seat, number}. Gib für --seat eine Zahl von 0 bis {last, number} an.",
  "cli.review-chances": "Siegchancen nach jeder Runde",
  "cli.review-start": "Start",
  "cli.review-costliest": "Die teuersten Züge von {who}",
  "cli.review-flawless": "Kein teurer Zug von {who} gefunden",
  "cli.review-story": "Die Partie von {who}",
  "cli.review-lesson": "{title} (ab Aktion {move})",
  "margin.ahead": "{points, number} vorn",
  "margin.behind": "{points, number} hinten",
  "margin.level": "gleichauf",
  "differs.result": "Beendet die Partie {better} statt {other}",
  "differs.race":
    "Erfüllt {better, plural, one {einen Auftrag} other {# Aufträge}} statt {other, plural, =0 {keinen} other {#}}, für {points, number} Punkte mehr, {toGo, plural, =0 {in der letzten Runde} one {einen Auftrag vor dem Ende} other {# Aufträge vor dem Ende}}",
  "differs.ends-behind": "Läutet nicht mit {points, number} Punkten Rückstand die letzte Runde ein",
  "differs.contract-points": "Holt {points, plural, one {einen Punkt} other {# Punkte}} mehr aus Aufträgen",
  "differs.factory-points":
    "Holt {points, plural, one {einen Punkt} other {# Punkte}} mehr durch das Leeren einer eigenen Fabrik",
  "differs.purple-points": "Holt {points, plural, one {einen Punkt} other {# Punkte}} mehr aus lila Städten",
  "differs.money-points": "Holt {points, plural, one {einen Punkt} other {# Punkte}} mehr aus Geld",
  "differs.rival-gains": "Gibt {points, plural, one {einen Punkt} other {# Punkte}} weniger an {who}",
  "differs.rival-loses":
    "Kostet {who} {points, plural, one {einen Punkt} other {# Punkte}}, weil eine lila Stadt geteilt wird",
  "differs.site-handed": "Öffnet {city} nicht für {who}, wo sofort gebaut wurde: geleert {points, number} Punkte",
  "differs.site-lost": "Nimmt {city} vor {who}, wo gleich danach gebaut wurde: geleert {points, number} Punkte",
  "differs.site-first": "Nimmt {city}, bevor {who} es kann: geleert {points, number} Punkte",
  "differs.actions":
    "Nutzt {better, plural, one {eine Aktion} other {# Aktionen}}, {other, plural, =0 {statt nur Geld zu nehmen} other {nicht #}}",
  "differs.bill": "Zahlt {better, number} $ statt {other, number} $ für dieselben Waren",
  "differs.money": "Lässt {better, number} $ statt {other, number} $ übrig",
  "differs.affords": "Lässt die {price, number} $, um als Nächstes {contract} für {points, number} Punkte zu erfüllen",
  "differs.affords-cheaper":
    "Macht als Nächstes {contract} bezahlbar, für {price, number} $ statt {otherPrice, number} $: {points, number} Punkte",
  "differs.bank": "Die Hand braucht dann {better, number}× {good} von der Bank statt {other, number}×",
  "differs.hand-price": "Die Handkarten kosten dann {better, number} $ statt {other, number} $",
  "differs.cards":
    "Lässt {better, plural, one {einen Auftrag} other {# Aufträge}} zur Auswahl statt {other, plural, =0 {keinen} other {#}}",
  "differs.factory": "Bringt eine Fabrik für {good} in {city}: geleert {points, number} Punkte",
  "differs.site": "Hält {city} für eine Fabrik für {good} bereit: geleert {points, number} Punkte",
  "differs.purple-near": "Bringt das lila {city} auf eine Aktion heran: {points, number} Punkte",
  "story.score": "{who} holte {own, number} Punkte, {other} {rival, number}.",
  "story.race":
    "{winner} gewann das Rennen mit {won, number} zu {lost, number} Aufträgen, und {loser} hatte am Ende {left, plural, =0 {keinen} other {#}} auf der Hand.",
  "story.cards":
    "{winner} erfüllte wertvollere Karten: im Schnitt {won, number} Punkte, gegen {lost, number} bei {loser}.",
  "story.ran-out":
    "In Runde {round, number} hatte {loser} keine Ware in {good} mehr, {winner} aber schon. {goods, plural, one {Eine weitere kostete} other {# weitere kosteten}} {money, number} $.",
  "story.tolls": "{loser} zahlte {lost, number} $ für Waren und Maut an {winner} und bekam {won, number} $ zurück.",
  "story.bank": "{loser} zahlte der Bank {lost, number} $ für unerreichbare Waren, {winner} {won, number} $.",
  "story.factories":
    "Bei {winner} {won, plural, one {wurde eine Fabrik} other {wurden # Fabriken}} leer, bei {loser} {lost, number}{unemptied, plural, =0 {} other {; in # weiteren lagen noch Waren}}.",
  "story.purple": "{winner} erreichte das lila {cities} für {points, number} Punkte, {loser} nie.",
  "story.fall":
    "Zwischen zwei Zügen von {who} war der tiefste Fall der von {from, number} % auf {to, number} % in Runde {round, number}. Er {why}.",
  "story.why-mistake": "war ein Fehler: {who} {deeds}",
  "story.why-handed": "war ein Fehler: {who} band {city} an und ließ es frei, und ein Gegner baute dort",
  "story.why-taken":
    "war ein starker Zug eines Gegners: {rival} baute in {city}, das {who} angebunden und frei gelassen hatte",
  "story.why-rival": "war ein starker Zug eines Gegners: {who} {deeds}",
  "story.why-luck": "war Glück: {who} zog passende Karten",
  "story.why-own-luck": "war Pech: Die gezogenen Karten passten nicht",
  "story.best": "⭐ Bester Zug: Runde {round, number}, von {from, number} % auf {to, number} % ({deeds}).",
  "story.best-steady": "⭐ Bester Zug: Runde {round, number} ({deeds}).",
  "story.score-gap":
    "{who} holte {own, number} Punkte und {other} {rival, number}, mit dem größten Abstand {part, select, contracts {bei den Aufträgen} factories {bei den geleerten Fabriken} cities {bei den lila Städten} money {beim Geld} other {beim Vorsprung}}: {ownPart, number} zu {rivalPart, number}.",
};
