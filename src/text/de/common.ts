import type { common as english } from "../en/common.ts";

export const common: Record<keyof typeof english, string> = {
  // Words used everywhere
  "language.name": "Deutsch",
  "seat.red": "Rot",
  "seat.blue": "Blau",
  "seat.green": "Grün",
  "seat.yellow": "Gelb",
  "seat.pink": "Rosa",
  "colour.black": "Schwarz",
  "colour.grey": "Grau",
  "colour.white": "Weiß",
  "colour.orange": "Orange",
  "colour.purple": "Lila",
  "bonus.track": "Bonus-Gleis",
  "bonus.factory": "Bonus-Fabrik",
  "bonus.draw": "Bonus-Aufträge",
  money: "{money, number} $",
  gain: "+{money, number} $",
  price: "{money, plural, =0 {gratis} other {# $}}",
  points: "{points, number} Pkt.",
  "contract.name": "#{id} {goods}",
  round: "Runde {round, number}",
  yes: "ja",
  no: "nein",
  place: "Platz {place, number}:",
  figure: "{figure, number, ::.#}",
  "language.auto": "Wie in Discord",
  loss: "−{money, number} $",

  // Replies that are about no game
  page: "Seite {page, number} von {pages, number}",
  "menu.more": "Mehr … (Seite {page, number} von {pages, number})",
  due: "fällig {when}",
  "reply.server-only": "Steam Power wird in den Kanälen eines Servers gespielt.",
  "reply.slow-down": "Das ist mehr, als ich gerade schaffe. Es ist nichts passiert; versuche es gleich noch einmal.",
  "reply.unknown": "Diese Schaltfläche oder diesen Befehl kenne ich nicht. `/turn` öffnet dein aktuelles Spielpult.",
  "reply.disk":
    "Das ließ sich nicht speichern, weil der Datenträger des Bots voll oder schreibgeschützt ist. Nichts hat sich geändert. Nenne der Person, die den Bot betreibt, die Kennung `{reference}` und versuche es später erneut.",
  "reply.fault":
    "Bei mir ist etwas schiefgegangen. `/turn` zeigt den Stand des Spiels. Passiert es wieder, nenne der Person, die den Bot betreibt, die Kennung `{reference}`.",
  "reply.no-files": "Discord hat die Dateien zu dieser Nachricht nicht angenommen.",
  "reply.dismissed": "Nichts hat sich geändert.",
  "game.none-here":
    "In diesem Kanal läuft kein Spiel. `/play` startet eines. `/games` zeigt deine, `/history` die beendeten.",
  "option.range": "{name} muss zwischen {least, number} und {most, number} liegen.",
  "option.missing": "Gib {name} an.",
  "option.bot": "Das ist ein Bot. Wähle einen Menschen.",

  // Permissions, as Discord's settings name them
  "permission.ViewChannel": "Kanal ansehen",
  "permission.SendMessages": "Nachrichten senden",
  "permission.EmbedLinks": "Links einbetten",
  "permission.AttachFiles": "Dateien anhängen",
  "permission.ReadMessageHistory": "Nachrichtenverlauf anzeigen",
  "permission.CreatePublicThreads": "Öffentliche Threads erstellen",
  "permission.SendMessagesInThreads": "Nachrichten in Threads senden",
  "permission.missing": "Mir fehlt in diesem Kanal {permissions}. Bitte die Moderation darum und versuche es erneut.",
  "permission.no-pictures": "Ohne {permissions} kann ich hier keine Bilder oder Dateien zeigen.",
  "permission.blocked":
    "⚠️ Ohne {permissions} kann ich hier nicht schreiben. Nichts geht verloren: Die Beiträge folgen, sobald die Moderation das erlaubt.",
  "permission.still-blocked":
    "⚠️ Discord lehnt meine Beiträge hier ab. Bitte die Moderation, meine Berechtigungen zu prüfen und den Thread zu entsperren, falls er gesperrt ist.",
  "permission.manager": "Dafür brauchst du die Berechtigung **Server verwalten**.",
  "reply.not-a-member":
    "Meine Befehle wurden diesem Server hinzugefügt, ich selbst aber nicht, daher könnte ich hier kein Spiel posten. Wer **Server verwalten** darf, kann mich mit diesem Knopf hinzufügen.",
};
