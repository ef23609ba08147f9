import type { moves as english } from "../en/moves.ts";

export const moves: Record<keyof typeof english, string> = {
  // Why the rules refuse a move
  "refusal.game-over": "Das Spiel ist vorbei.",
  "refusal.not-your-turn": "Du bist nicht am Zug: {seat} ist dran.",
  "refusal.token-not-in-bag": "{seat} hat in dieser Runde keinen Stein mehr im Beutel.",
  "refusal.bonus-waits": "Zuerst kommt dein Bonus ({bonus}). Nutze ihn oder verzichte mit `/skip`.",
  "refusal.nothing-to-skip":
    "Es gibt keinen Bonus, auf den du verzichten könntest. Nimm Geld, wenn du nichts anderes tun willst.",
  "refusal.placement-count": "Eine Aktion umfasst einen oder zwei Bauschritte.",
  "refusal.extend-unfinished":
    "Du hast eine unfertige Strecke, also kommt dein nächstes Gleis auf {hex}, von {from} aus. Du darfst {from} auch tauschen oder entfernen.",
  "refusal.start-at-city": "Eine neue Strecke beginnt an einer Stadt, und {hex} ist keine.",
  "refusal.start-on-network":
    "{city} gehört nicht zu deinem Netz. Beginne an einer Stadt, die eine deiner fertigen Strecken erreicht.",
  "refusal.no-trains": "Alle deine Loks sind im Einsatz, du kannst keine weitere Strecke beginnen.",
  "refusal.cannot-build":
    "Auf {hex} kann kein Gleis liegen: Das Feld {ground, select, water {ist Wasser} city {ist eine Stadt} other {liegt außerhalb des Spielplans}}.",
  "refusal.not-neighbours": "{hex} grenzt nicht an {other}.",
  "refusal.same-edge": "Das Gleis auf {hex} muss über eine andere Kante hinaus, als es hereinkommt.",
  "refusal.hex-full": "Auf {hex} liegen schon zwei Gleise. Tausche oder entferne dein letztes Gleis, um auszuweichen.",
  "refusal.edge-in-use": "Die Kante zwischen {hex} und {other} ist schon von einem Gleis belegt.",
  "refusal.joins-unfinished": "Ein Gleis von {hex} nach {other} würde an eine fremde unfertige Strecke anschließen.",
  "refusal.dead-end": "Das Gleis auf {hex} darf nicht auf {other} zeigen: Dort ist Wasser oder der Spielplan zu Ende.",
  "refusal.loops": "Eine Strecke darf nicht nach {city} zurückführen, wo sie beginnt.",
  "refusal.track-too-dear":
    "{ground, select, hill {Der Hügel} mountain {Der Berg} other {Die Kreuzung}} auf {hex} kostet {price, number} $, und du hast {money, number} $.",
  "refusal.no-unfinished-link": "Du hast keine unfertige Strecke. Fertige Strecken ändern sich nie.",
  "refusal.not-last-tile": "Nur das letzte Gleis deiner unfertigen Strecke lässt sich ändern, und das ist {hex}.",
  "refusal.swap-changes-nothing": "Das Gleis auf {hex} zeigt schon dorthin.",
  "refusal.not-a-city": "{hex} ist keine Stadt.",
  "refusal.points-city": "{city} ist lila: Die Stadt bringt Punkte und bekommt keine Fabrik.",
  "refusal.city-taken": "In {city} steht schon eine Fabrik.",
  "refusal.city-unlinked": "Noch keine fertige Strecke erreicht {city}. Baue zuerst Gleise dorthin.",
  "refusal.no-factories": "Du hast alle deine Fabriken gebaut.",
  "refusal.extra-goods": "Nur eine Bonus-Fabrik darf eine Ware mehr oder weniger bekommen.",
  "refusal.not-in-hand": "Diesen Auftrag hast du nicht auf der Hand.",
  "refusal.no-network": "Du brauchst eine eigene fertige Strecke, bevor du einen Auftrag erfüllen kannst.",
  "refusal.delivery-count":
    "Dieser Auftrag braucht {needed, plural, one {# Lieferung} other {# Lieferungen}}, eine je Ware.",
  "refusal.no-such-good": "{city} hat keine Ware in {good} abzugeben.",
  "refusal.broken-route": "Die Strecken ab {city} hängen nicht zusammen.",
  "refusal.route-misses-network": "Der Weg ab {city} erreicht dein Netz nicht.",
  "refusal.route-too-long":
    "Der Weg ab {city} muss am ersten Ort deines Netzes enden und darf keinen Ort zweimal besuchen.",
  "refusal.map-has-good": "Die Bank verkauft kein {good}, solange {city} es liefern kann.",
  "refusal.goods-too-dear":
    "Diese Waren kosten {price, number} $, und du hast {money, number} $. Du zahlst, bevor der Auftrag dich bezahlt; nimm also zuerst Geld oder erschließe billigere Waren.",
  "refusal.nothing-to-draw": "Der Stapel ist leer, und niemand sonst hat einen Auftrag auf der Hand.",
  "refusal.impossible-draw": "Diese Karten hätten nicht gezogen werden können.",
  "refusal.automa-only": "Nur der Automa deckt Karten auf und nutzt die Münze.",
  "refusal.automa-procedure": "Der Automa deckt vor jeder Aktion eine Karte auf und zieht nie Aufträge.",
};
