import type { coach as english } from "../en/coach.ts";

export const coach: Record<keyof typeof english, string> = {
  "lesson.title": "Lernspiel",
  "lesson.offer": "Neu bei Steam Power?",
  "lesson.link": "Verbinde Leeds und York: Eine Aktion legt zwei Gleise.",
  "lesson.factory": "Bau eine Fabrik in Leeds: Sie ist kostenlos und hat vier schwarze Waren.",
  "lesson.contract": "Erfülle {contract} für seine Punkte: Eigene Waren kosten nichts.",
  "lesson.toll": "Erfülle {contract}: Dein Gegner bekommt 1 $ für die orange Ware und 1 $ Maut für seine Strecke.",
  "lesson.bonus": "Nutze den Bonus des Auftrags und verbinde York mit Ripon: Lila Städte bringen Punkte.",
  "lesson.draw": "Deine leere Fabrik bringt Punkte, doch deine Karten sind zu teuer: Zieh neue.",
  "lesson.money": "Nimm zuletzt 3 $: Je volle 5 $ sind am Ende ein Punkt, und so kommt einer dazu.",
  "lesson.money-short":
    "Nimm zuletzt 3 $. Je volle 5 $ sind am Ende ein Punkt, auch wenn es hier nicht zum nächsten reicht.",
  "lesson.scoring": "Das ist die Abrechnung: Aufträge, leere Fabriken, lila Städte und Geld.",
  "lesson.real-end":
    "Ein echtes Spiel zu zweit endet mit der Runde, in der jemand den {contracts, number}. Auftrag erfüllt.",
  "lesson.not-now.track":
    "Das Lernspiel braucht gerade keine Gleise: Deine Strecken erreichen schon, was dieser Schritt braucht.",
  "lesson.not-now.factory":
    "Noch eine Fabrik lohnt erst, wenn ihre Waren genutzt werden, und vorher endet das Lernspiel.",
  "lesson.not-now.fulfil": "Dieser Auftrag gehört nicht zu diesem Schritt, der dir etwas anderes zeigt.",
  "lesson.not-now.draw": "Ziehen kostet eine Aktion für neue Karten, und die brauchst du gerade nicht.",
  "lesson.not-now.money": "Im echten Spiel ginge das. Das Lernspiel zeigt dir erst die anderen Aktionen.",
  "lesson.not-now.skip": "Ein ausgelassener Bonus verfällt, und dieser ist vier Punkte wert.",
  "lesson.missed.link":
    "Das Lernspiel braucht eine fertige Strecke zwischen Leeds und York: Leeds liefert Schwarz, und von York geht es weiter.",
  "lesson.missed.factory":
    "Eine Fabrik stellt Waren in der Farbe ihrer Stadt her, und die Karten, die du am frühesten erfüllen kannst, wollen Schwarz.",
  "lesson.missed.contract": "Dafür brauchst du eine fremde Ware, also beginne mit dem Auftrag, der nichts kostet.",
  "lesson.missed.toll": "Dafür brauchst du die Bank, für 5 $ je Ware.",
  "lesson.missed.bonus":
    "Nur eine fertige Strecke nach Ripon bringt dessen Punkte, und zwei Gleise ab York reichen genau.",
  "hint.lesson": "Das Lernspiel nennt dir jeden Schritt selbst.",
  "hint.challenge": "In der Wochen-Challenge gibt es keine Tipps.",
  "hint.then": "Danach: {moves}",
  "private.alone": "Ein privates Spiel ist nur für dich und die KI.",
  "private.too-many":
    "Du hast {limit, number} private Spiele offen, mehr geht nicht. Beende eines oder gib es auf: `/games` zeigt sie.",
  "private.options": "Ein privates Spiel hat weder Kanal noch Gäste, Uhr oder Wertung. Lass {options} weg.",
  "private.choose": "Wähle einen bis vier Gegner.",
  "private.against": "Du spielst gegen {who}.",
  "games.private": "🔒 privat",
  "game.trial-title": "Zweiter Versuch, {map} Nr. {number}",
  "trial.begun": "Eine private Partie ab dieser Aktion. Karten, die du nicht gesehen hattest, sind neu verteilt.",
  "resign.ask-private":
    "Aufgeben? Das ist eine Niederlage, gleich wie es steht. Analysieren kannst du das Spiel trotzdem.",
  "resign.ask-challenge":
    "Die Challenge aufgeben? Sie zählt als unvollendet, und diese Woche hast du keinen zweiten Versuch.",
  "result.stopped": "Vorzeitig beendet",
  "challenge.title": "Wochen-Challenge",
  "challenge.terms":
    "Alle auf diesem Server bekommen denselben Spielplan, dieselben Städte und denselben Stapel gegen die Experten-KI, die auf dasselbe Spiel gleich antwortet. Du hast **einen Versuch**, privat und ohne Tipps.",
  "challenge.ends": "endet {when}",
  "challenge.ended": "endete {when}",
  "challenge.key": "Gereiht nach dem Vorsprung vor der KI, auf Vertrauensbasis.",
  "challenge.nobody": "Noch hat niemand sie gespielt.",
  "challenge.unfinished": "unvollendet",
  "challenge.margin": "{margin, number, ::sign-except-zero}",
  "challenge.attempted": "Du hattest deinen Versuch für diese Woche. Am Montag beginnt eine neue Challenge.",
  "challenge.sealed":
    "Andere können diese Verteilung noch spielen. Rückblick, Export und Analyse öffnen zum Ende der Woche: {when}.",
  "review.solo": "Eine Analyse wägt Gewinnchancen ab, und die gibt es im Solospiel nicht.",
  "review.unfinished": "Dieses Spiel wurde abgebrochen und hat kein Ergebnis zum Analysieren.",
  "review.no-such-move": "Dieser Schritt lässt sich nicht noch einmal versuchen.",
  "review.queued": "Die Analyse wartet hinter {ahead, plural, one {einer anderen} other {# anderen}}.",
  "review.working": "Das Spiel wird analysiert: {percent, number} %",
  "review.kept": "Du kannst gehen: Sie läuft weiter und bleibt gespeichert.",
  "review.failed": "Die Analyse ist fehlgeschlagen. Ruf sie noch einmal auf, um neu zu beginnen.",
  "review.flawless": "Kein Zug von {who} hat die Chancen klar verschlechtert.",
  "review.cost": "Runde {round, number}: −{percent, number} %",
  "review.played": "Gespielt: {move}",
  "review.better": "Besser: {move}",
  "review.other-seat": "Ein anderer Spieler oder das Ergebnis…",
  "challenge.past-title": "Frühere Challenge (zählt nicht mehr)",
  "private.not-typed": "Getippte Befehle erreichen kein privates Spiel: Nimm die Knöpfe auf seinem Spielpult.",
  "review.chances":
    "Die Kurve geht hier von {before, number} % auf {after, number} %. Der bessere Zug hätte {instead, number} % gelassen.",
  "review.decided": "Das Ergebnis stand so gut wie fest, also kostete das Punkte, aber kaum Chancen.",
  "review.followed": "Danach: {replies}",
  "review.would-follow": "Danach vielleicht: {replies}",
  "review.then": "mit diesen Karten: {deeds}",
  "review.fulfilled": "erfüllte {contract}",
  "review.skipped": "ließ den Bonus aus",
  "review.as-played": "Wie gespielt",
  "review.as-better": "Besser",
  "trial.of": "Ein zweiter Versuch, aus einer Analyse.",
  "trial.better": "Die bessere Aktion",
  "trial.suggested": "Die bessere Aktion aus der Analyse.",
  "button.first-review": "Zurück zur Analyse",
  "start.review": "📈 **Was entschied deine letzte Partie?**",
  "review.chances-steady":
    "Die Kurve bleibt hier bei {after, number} %. Der bessere Zug hätte sie auf {instead, number} % gehoben.",
  "story.tie-break": "{who} hatte mehr Aufträge erfüllt, was den Gleichstand entscheidet.",
  "story.forfeit":
    "{who} {seats, plural, one {schied aus und wurde} other {schieden aus und wurden}} unabhängig von den Punkten zuletzt gewertet.",
  "differs.tie-break": "Gewinnt bei Gleichstand nach Aufträgen, statt {other} zu enden",
  "hint.compared": "(verglichen mit Geldnehmen)",
};
