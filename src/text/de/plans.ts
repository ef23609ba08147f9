import type { plans as english } from "../en/plans.ts";

export const plans: Record<keyof typeof english, string> = {
  "plan.title": "Dein Plan",
  "plan.empty": "Noch nichts gespeichert. Öffne eine Vorschau und tippe auf „Einplanen“.",
  "plan.open": "Du kannst eine Aktion ergänzen. Sonst wirst du für den Rest des Zugs gerufen.",
  "plan.bonus": "Plane den Bonus ({bonus}) ein oder verzichte. Sonst wirst du dafür gerufen.",
  "plan.complete": "Mehr lässt sich nicht einplanen.",
  "plan.terms":
    "Ein Plan ist geheim und wird gespielt, sobald du am Zug bist: ganz, wenn er noch erlaubt und nicht teurer ist und die letzte Runde nicht inzwischen begonnen hat, sonst gar nicht.",
  "plan.price": "höchstens {money, number} $",
  "plan.previewing": "Eingeplantes wird gespielt, sobald du am Zug bist.",
  "plan.closed": "So wie dein Plan ist, passt kein weiterer Schritt.",
  "plan.draw": "Aufträge ziehen einplanen? Danach kann nichts folgen, denn du kennst die Karten noch nicht.",
  "plan.played": "Dein Plan wurde gespielt.",
  "plan.not-played": "Dein Plan wurde nicht gespielt.",
  "plan.would-fail": "Beim jetzigen Stand würde er nicht gespielt.",
  "plan.last-round": "Seitdem hat die letzte Runde begonnen.",
  "plan.dearer": "Schritt {step, number} kostet jetzt {price, number} $ statt {planned, number} $.",
  "plan.illegal": "Schritt {step, number} ist nicht mehr möglich.",
  "plan.bonus-open": "Vor Schritt {step, number} steht jetzt ein Bonus an ({bonus}).",
  "plan.on-turn": "Du bist am Zug, also gibt es nichts zu planen: Spiel die Aktion direkt.",
  "plan.no-turn": "In diesem Spiel wartest du auf keinen Zug.",
  "plan.too-long": "Ein Plan umfasst höchstens einen Zug, und Ziehen geht nur zuletzt.",
  "plan.straight-back": "Die anderen hatten ihre Züge geplant, also bist du wieder dran.",
  "note.title": "Deine Notiz",
  "note.label": "Nur du siehst sie",
  "note.secret":
    "Nur du siehst sie, im Spielpult und auf dem Touch-Spielplan, bis du das Spiel verlässt oder es endet.",
  "note.none": "Du hast keine Notiz zu diesem Spiel.",
  "note.too-long": "Eine Notiz hat höchstens {limit, number} Zeichen.",
  "away.own": "🏖️ Du bist bis {when} abwesend. Eine Aktion beendet das.",
  "away.theirs": "🏖️ {who} ist bis {when} abwesend.",
};
