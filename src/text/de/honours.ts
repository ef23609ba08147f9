import type { honours as english } from "../en/honours.ts";

export const honours: Record<keyof typeof english, string> = {
  "button.hall": "Ruhmeshalle",
  "button.leaderboard": "Wertungen",
  "hall.title": "Ruhmeshalle",
  "hall.no-titles": "Noch kein Turnier und keine Saison hat einen Titel vergeben.",
  "hall.hidden": "in einem Kanal, den du nicht siehst",
  "hall.records": "Rekorde",
  "hall.many": "{people, number} Personen",
  "hall.record.titles": "Meiste Titel: {figure}",
  "hall.record.rating": "Höchste Wertung: {figure}",
  "hall.record.score": "Meiste Punkte: {figure}",
  "hall.record.wins": "Meiste Siege: {figure}",
  "hall.record.games": "Meiste Partien: {figure}",
  "hall.rated": "Es zählen nur gewertete Partien, für die Punkte nur solche in voller Länge.",
  "command.server.champion-role": "Eine Rolle für die amtierenden Titelträger der Ligen und des letzten Turniers",
  "reset.champion-role": "Keine Rolle für Titel vergeben",
  "settings.champion-role": "Wer einen Titel hält, bekommt {who}.",
  "settings.no-champion-role": "Für Titel gibt es keine Rolle.",
  "button.allow-roles": "Rollen verwalten erlauben",
  "role.needs-permission":
    "Nichts wurde geändert. Um eine Rolle zu vergeben, brauche ich **Rollen verwalten**, was die übliche Einladung auslässt. Erlaube es, stelle meine Rolle über die Titelrolle und wiederhole den Befehl.",
  "role.not-givable":
    "Diese Rolle lässt sich nicht vergeben, da sie allen oder einer App gehört. Lege eine eigene für Titel an.",
  "role.powerful":
    "{who} hat Moderationsrechte, auf dem Server oder in einem Kanal, oder macht zur Turnierleitung. Wähle eine Rolle ohne solche Rechte.",
  "role.for-champions": "Diese Rolle gibt es für Titel, darum kann sie nicht auch zur Turnierleitung machen.",
  "role.not-yours":
    "Du könntest {who} selbst nicht vergeben. Dazu braucht es **Rollen verwalten** und eine höhere Rolle.",
  "role.too-high":
    "{who} steht nicht unter meiner Rolle. Ziehe meine in den Servereinstellungen darüber und wiederhole den Befehl.",
  "role.failed":
    "Ich konnte die Titelrolle auf {server} nicht weitergeben. Die Ergebnisse gelten, und ich versuche es stündlich wieder.",
  "role.trouble.gone": "Die Titelrolle wurde gelöscht. Wähle mit `/server champion-role:` eine andere.",
  "role.trouble.powerful":
    "Die Titelrolle hat jetzt Moderationsrechte, darum vergebe ich sie nicht. Entferne sie oder wähle eine andere.",
  "role.trouble.forbidden":
    "Für die Titelrolle brauche ich **Rollen verwalten**, und meine eigene Rolle muss darüber stehen.",
};
