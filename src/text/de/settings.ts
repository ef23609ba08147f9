import type { settings as english } from "../en/settings.ts";

export const settings: Record<keyof typeof english, string> = {
  // Settings
  "settings.person":
    "**Deine Einstellungen**\nZeitzone: {zone}\nRuhezeit: {quiet}\nErinnerungen: {reminders}\nPings: {pings}\nSprache: {language}\nIn geteilten Links: {shown}\n-# Was in den Menüs fehlt, geht mit den Optionen von `/settings`. Eine laufende Uhr behält ihre Frist.",
  "settings.reminders": "erste Wartezeit {time}, dann immer seltener",
  "settings.choose-zone": "Zeitzone …",
  "settings.choose-quiet": "Ruhezeit …",
  "settings.choose-reminders": "Erste Erinnerung nach …",
  "settings.choose-language": "Sprache …",
  "settings.data": "Das ist alles, was über dich gespeichert ist, auf allen Servern.",
  "settings.ask-erase":
    "Deine Daten auf allen Servern löschen? Du gibst deine laufenden Spiele auf und verlierst Einstellungen und Wertungen. Die anderen behalten ihre Spiele, ohne deinen Namen. Das lässt sich nicht rückgängig machen.",
  "settings.erased": "Deine Daten sind gelöscht.",
  "settings.server":
    "**Dieser Server**\nÜblicher Spielplan: {map}\nÜbliche Uhr: {clock}\nStandardmäßig gewertet: {rated}\nAlte Beiträge behalten ihren Spielplan: {boards}\nSprache der Beiträge: {language}\nSpiele beginnen in: {channels}\nOffene Spiele: {person, number} je Person, {server, number} insgesamt\nTurnierleitung: {organisers}",
  "settings.server-how": "Ändere das mit den Optionen von `/server`.",
  "settings.anywhere": "jedem Kanal",
  "settings.managers": "wer den Server verwalten darf",
  "pings.channel": "Im Kanal",
  "pings.dm": "Auch per Direktnachricht",
  "reset.channels": "Spiele in jedem Kanal erlauben",
  "reset.organiser-role": "Keine Rolle für die Turnierleitung",
  "settings.sessions-ended":
    "{sessions, plural, =0 {Kein Browser war angemeldet} one {Eine Sitzung ist beendet} other {# Sitzungen sind beendet}}, und deine Links zum Touch-Spielplan gelten nicht mehr. Dein Spielpult hat einen neuen.",
  "settings.challenge-channel": "Die Rangliste der Challenge erscheint: {where}",
  "settings.nowhere": "nirgends",
  "reset.challenge-channel": "Die Rangliste der Challenge nicht posten",
  "settings.list-channel": "Die offenen Tische stehen: {where}",
  "settings.ping-role":
    "Werden Mitspieler gesucht, wird {who} gerufen, mit mindestens {time} Abstand. Die Rolle muss für alle erwähnbar sein.",
  "settings.no-ping-role": "Keine Rolle wird gerufen, wenn Mitspieler gesucht werden.",
  "reset.list-channel": "Keine Liste offener Tische führen",
  "reset.ping-role": "Keine Rolle rufen",

  // Who runs the bot, and what it could not send
  "operator.contact": "Probleme mit diesem Bot melden: {contact}",
  "operator.policy": "Datenschutz",
  "operator.policy-about": "Was dieser Bot über dich speichert:",
  "operator.stored":
    "Der Bot speichert deine Discord-ID, Name, Einstellungen und Spiele und liest keine Nachrichten. `/settings` exportiert oder löscht sie.",
  "reply.simplified": "Discord hat diese Nachricht abgelehnt, deshalb kommt sie ohne Bild und Link.",
  "reply.words-only":
    "Discord hat diese Nachricht abgelehnt, deshalb kommt nur ihr Text. Für jede Aktion gibt es auch einen Befehl, etwa `/track`, `/factory` und `/fulfil`.",
};
