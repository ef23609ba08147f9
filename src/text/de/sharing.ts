import type { sharing as english } from "../en/sharing.ts";

export const sharing: Record<keyof typeof english, string> = {
  "command.game.share": "Die Partie dieses Kanals Leuten außerhalb des Servers zeigen",
  "command.game.share.turn": "Den Stand nach diesem Zug zeigen",
  "command.server.sharing": "Links für Außenstehende erlauben. Ausschalten zieht alle zurück",
  "command.settings.named": "Deinen Namen in geteilten Partien und Wettbewerben zeigen",
  "settings.sharing-on": "Partien und Wettbewerbe dürfen außerhalb des Servers geteilt werden.",
  "settings.sharing-off": "Außerhalb des Servers kann nichts geteilt werden.",
  "settings.named": "mit Namen",
  "settings.unnamed": "als Farbe oder Nummer",
  "button.show-name": "In Links nennen",
  "button.hide-name": "Namen verbergen",
  "button.share": "Teilen",
  "button.share-turn": "Diesen Zug teilen",
  "button.unshare": "Zurückziehen",
  "button.make-link": "Link erstellen",
  "button.make-picture": "Bild erstellen",
  "button.ask-them": "Anfragen",
  "share.offer-game":
    "Wer den Link hat, kann dieser Partie ohne Discord zuschauen und sieht Karte und Züge, aber keine Handkarten und nicht, wo sie läuft. Alle Mitspielenden und die Moderation können ihn zurückziehen.",
  "share.offer-competition":
    "Wer den Link hat, kann ohne Discord die Tabelle verfolgen und an jedem Tisch zuschauen. Alle Teilnehmenden und die Moderation können ihn zurückziehen.",
  "share.offer-picture":
    "Dieser Bot hat keine dauerhafte Webadresse, darum bekommst du ein Bild. Einmal weitergegeben, lässt es sich nicht zurückziehen.",
  "share.name-leaves": "Außenstehende sehen den Namen {name}.",
  "share.names": "Alle erscheinen als Farbe, außer sie lassen sich in `/settings` nennen.",
  "share.numbers": "Alle erscheinen als Nummer, außer sie lassen sich in `/settings` nennen.",
  "share.must-agree": "Nicht der ganze Server sieht diese Partie, darum braucht es auch die Zustimmung von {who}.",
  "share.request": "{by} möchte diese Partie Leuten außerhalb des Servers zeigen. Dafür braucht es ein Ja von {who}.",
  "share.waiting": "Außenstehende sehen diese Partie erst nach einem Ja von {who}. Danach gibt `/game share` sie aus.",
  "share.unshared":
    "Das ist nicht geteilt. Eine Partie können ihre Mitspielenden teilen, einen Wettbewerb seine Leitung.",
  "share.link": "Jeder kann diesen Link öffnen, und er bleibt aktuell. Das Bild ist seine Vorschau.",
  "share.link-turn": "Er öffnet bei diesem Zug und zeigt auch den Rest der Partie.",
  "share.picture": "Speichere dieses Bild zum Weitergeben.",
  "share.replay": "Speichere diese Wiederholung zum Weitergeben.",
  "share.no-turn": "Diese Partie hatte bisher {turns, plural, one {einen Zug} other {# Züge}}.",
  "share.withdrawn": "Zurückgezogen. Der Link öffnet sich nie wieder.",
  "share.off": "Teilen ist auf diesem Server aus. Wer ihn verwaltet, kann es mit `/server sharing:True` einschalten.",
  "share.players": "Eine Partie können nur ihre Mitspielenden teilen, einen Wettbewerb nur seine Leitung.",
  "share.not-this": "Ein Rätsel, die Lektion und ein Probespiel lassen sich nicht teilen.",
  "share.restricted": "Nicht der ganze Server sieht den Kanal dieses Wettbewerbs, darum lässt er sich nicht teilen.",
  "share.none": "Das ist gerade nicht geteilt. Vielleicht wurde es zurückgezogen oder abgelehnt.",
  "share.not-yours": "Zurückziehen können nur die Mitspielenden oder die Moderation.",
  "share.awaited": "Noch nicht alle Mitspielenden haben dem Teilen zugestimmt.",
  "share.superseded": "Dieser Link ist schon zurückgezogen. Es gibt einen neueren, den **Teilen** zeigt.",
  "command.game.share.withdraw": "Stattdessen diesen Link zurückziehen",
  "share.within":
    "Der Link des Wettbewerbs zeigt diesen Tisch. Zurückziehen lässt er sich mit **Teilen** unter der Tabelle.",
  "share.suspended":
    "Der Link zeigt nichts, solange nicht der ganze Server den Kanal sieht. Wird er nicht zurückgezogen, öffnet er sich danach wieder.",
  "share.erased":
    "Nicht der ganze Server sieht diese Partie, und jemand daraus kann nicht mehr gefragt werden. Darum lässt sie sich nicht teilen.",
};
