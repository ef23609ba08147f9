import type { operator as english } from "../en/operator.ts";

export const operator: Record<keyof typeof english, string> = {
  // For whoever runs the bot
  "database.missing":
    "Unter {path} liegt keine Datenbank. Setze DATABASE_PATH oder starte den Bot einmal, um sie anzulegen.",
  "database.foreign":
    "{path} ist keine Steam-Power-Datenbank und blieb unberührt. Richte DATABASE_PATH auf eine andere Datei oder kopiere eine Sicherung dorthin.",
  "database.newer":
    "{path} stammt von einem neueren Steam Power (Schema {version, number}; dieses kennt {known, number}) und blieb unverändert. Aktualisiere das Programm oder spiele eine Sicherung ein.",
  "database.in-use":
    "Ein anderer Steam-Power-Bot nutzt {path}, deiner läuft also wohl schon: in einem anderen Fenster oder als Dienst. Um ihn neu zu starten, beende erst jenen. Ein zweiter Bot braucht einen eigenen DATABASE_PATH.",
  "setting.invalid": "Die Einstellung {name} ist ungültig. Erwartet wird: {expected}.",
  "setting.DISCORD_TOKEN": "das Token von der Bot-Seite des Developer Portals, ohne Leerzeichen",
  "setting.DATABASE_PATH": "der Pfad einer Datei",
  "setting.DISCORD_GUILD_ID": "die ID eines Servers, nur aus Ziffern",
  "setting.DISCORD_API_URL": "eine http- oder https-Adresse",
  "setting.DISCORD_REQUESTS_PER_SECOND": "eine ganze Zahl über 0",
  "setting.LOG_LEVEL": "fatal, error, warn, info, debug, trace oder silent",
  "setting.PORT": "eine Zahl von 0 bis 65535",
  "setting.HEALTH_HOST": "eine Adresse dieses Rechners",
  "setting.PUBLIC_URL": "eine http- oder https-Adresse mit höchstens 200 Zeichen, ohne ?, # und Passwort",
  "setting.WEB_PORT": "eine Zahl von 0 bis 65535",
  "setting.WEB_HOST": "eine Adresse dieses Rechners",
  "start.no-token":
    "DISCORD_TOKEN ist nicht gesetzt. `steam-power setup` stellt ein paar Fragen und verbindet dann mit Discord; es macht weiter, wo du aufgehört hast.\n`steam-power local` spielt im Browser und braucht kein Token.",
  "start.bad-token":
    "Discord hat DISCORD_TOKEN abgelehnt. `npx steam-power setup` zeigt, wo es ein neues Token gibt, und speichert es.",
  "start.unreachable":
    "Discord ist unter {host} nicht erreichbar: {reason}. Prüfe das Netzwerk und DISCORD_API_URL, falls gesetzt.",
  "start.closed":
    "Discord hat die Verbindung mit Code {code} endgültig beendet. Starte den Bot neu; wiederholt sich das, führe `steam-power doctor` aus.",
  "start.not-in-guild":
    "Der Bot ist nicht auf dem Server aus DISCORD_GUILD_ID. Leere diese Einstellung oder lade ihn ein und starte neu: {invite}",
  "start.port": "{host}:{port} lässt sich nicht öffnen ({reason}). Setze {setting} auf einen freien Port.",
  "start.ready": "Steam Power läuft. Mit diesem Link lädst du es auf weitere Server ein: {invite}",
  "start.local": "Der lokale Tisch ist unter {url} geöffnet\nSeine Spiele liegen in {path}. Strg+C beendet ihn.",
  "doctor.token": "Token:",
  "doctor.commands": "Befehle:",
  "doctor.permissions": "Berechtigungen:",
  "doctor.database": "Datenbank:",
  "doctor.fonts": "Schriften:",
  "doctor.board": "Touch-Spielplan:",
  "doctor.token-ok": "Discord akzeptiert es, für {name}.",
  "doctor.token-failed": "{reason}. Prüfe DISCORD_API_URL, falls gesetzt.",
  "doctor.endpoint":
    "Die Anwendung hat eine Interactions Endpoint URL, deshalb erreichen Befehle diesen Bot nie. Leere sie im Developer Portal.",
  "doctor.needs-token": "nicht geprüft. Bringe zuerst das Token in Ordnung.",
  "doctor.commands-ok": "{commands, number} sind registriert.",
  "doctor.commands-missing": "{commands, number} sind nicht registriert. `steam-power start` registriert sie.",
  "doctor.commands-failed":
    "{reason}. Prüfe, ob der Bot auf dem Server aus DISCORD_GUILD_ID ist, oder leere diese Einstellung.",
  "doctor.permissions-ok":
    "vollständig auf {servers, plural, one {# Server} other {# Servern}}. Die Einstellungen eines Kanals können trotzdem eine entziehen.",
  "doctor.permissions-failed": "{reason}. Versuche es gleich noch einmal.",
  "doctor.no-servers": "Der Bot ist noch auf keinem Server. Lade ihn ein: {invite}",
  "doctor.lacks": "auf {name} fehlt {permissions}",
  "doctor.reinvite": "  Gib sie der Rolle des Bots oder lade ihn neu ein: {invite}",
  "doctor.database-ok": "{path} ist intakt und aktuell.",
  "doctor.database-old": "{path} ist intakt. Der nächste Start sichert und aktualisiert sie.",
  "doctor.database-new": "{path} wird beim ersten Start angelegt.",
  "doctor.database-failed":
    "{reason}. Mache Datei und Ordner für diesen Benutzer beschreibbar; ist sie beschädigt, spiele eine Sicherung ein.",
  "doctor.fonts-ok": "mit ihnen wurde eine Karte gezeichnet.",
  "doctor.fonts-failed": "{reason}. Installiere das Paket neu, samt seinen optionalen Abhängigkeiten.",
  "doctor.board-ok": "{url} liefert die Seite und ihren WebSocket.",
  "doctor.board-plain":
    "{url} liefert die Seite und ihren WebSocket, aber unverschlüsselt: Andere im Netz können eine Sitzung übernehmen. Nutze https.",
  "doctor.board-no-page":
    "{url} liefert die Seite nicht ({reason}). Dein Proxy oder Tunnel muss diese Adresse an {target} weiterleiten, wo der laufende Bot zuhört.",
  "doctor.board-no-socket":
    "{url} liefert die Seite, aber nicht ihren WebSocket ({reason}). Lass den Proxy die Header Upgrade, Connection und Origin weitergeben, und starte den Bot neu, falls PUBLIC_URL geändert wurde.",
  "doctor.board-failed": "{reason}. Prüfe PUBLIC_URL.",

  // The command line
  "cli.failed": "Fehlgeschlagen: {reason}. `steam-power doctor` prüft die Einrichtung, LOG_LEVEL=debug zeigt mehr.",
  "cli.cannot-read": "Nicht lesbar: {reason}.",
  "cli.cannot-write": "{path} lässt sich nicht schreiben: {reason}.",
  "cli.exists": "{path} gibt es schon und bleibt unverändert. Wähle einen anderen Namen.",
  "cli.wrote": "{path} geschrieben",
  "cli.whole-number": "Gib eine ganze Zahl von {least, number} bis {most, number} an.",
  "cli.refused": "Schritt {move} ist nicht erlaubt. {why}",
  "cli.no-such-move": "--move ist zu groß: Die Aufzeichnung hat {moves, plural, one {# Schritt} other {# Schritte}}.",
  "cli.over": "beendet in Runde {round, number}",
  "cli.running": "noch in Runde {round, number}",
  "cli.won": "gewonnen von {who}",
  "cli.map-sound": "{path}: {map} ist spielbereit, mit {cities, number} Städten.",
  "cli.players": "--players nimmt zwei bis fünf von {names}, mit Kommas, und höchstens einen automa.",
  "cli.progress": "{done, number} von {games, number} gespielt",
  "cli.simulated":
    "{games, plural, one {# Spiel} other {# Spiele}}{unfinished, plural, =0 {} other {, davon # unbeendet}}: im Median {median} Runden, von {fewest} bis {most}. Siegquoten mit 95-%-Intervall.",
  "cli.player": "  {name}  gewinnt {rate}, Punkteschnitt {score}",
  "database.folder":
    "{path} ist ein Ordner. Richte DATABASE_PATH auf die Datenbankdatei darin oder auf die Kopie einer Sicherung.",
  "database.empty":
    "{path} ist leer, etwa nach einer misslungenen Kopie. `steam-power restore DATEI` setzt eine Sicherung an ihre Stelle. Um ohne Spiele anzufangen, lösche sie.",
  "database.damaged":
    "{path} ist beschädigt oder unvollständig und blieb unberührt. `steam-power restore DATEI` setzt eine Sicherung an ihre Stelle.",
  "doctor.channel": "Kanal:",
  "doctor.post": "Ein Beitrag mit Spielplan:",
  "doctor.panel": "Ein Spielpult:",
  "doctor.edit": "Ein Bild austauschen:",
  "doctor.emoji": "Ein Emoji:",
  "doctor.thread": "Ein Thread:",
  "doctor.tidy": "Aufräumen:",
  "doctor.channel-ok": "der Bot kann ihn sehen.",
  "doctor.post-ok": "er hat Bild und Knöpfe und kam nur einmal an.",
  "doctor.panel-ok": "Discord hat es samt Bild angenommen.",
  "doctor.edit-ok": "das neue hat das alte ersetzt.",
  "doctor.emoji-ok": "hochgeladen und in Text und auf einem Knopf gezeigt.",
  "doctor.thread-ok": "unter dem Beitrag geöffnet und darin gepostet.",
  "doctor.tidy-ok": "nichts ist übrig.",
  "doctor.thread-stays":
    "alles ist gelöscht bis auf den leeren Thread, wofür es „Threads verwalten“ braucht. Lösche ihn bei Bedarf von Hand.",
  "doctor.sample": "Ein Test von steam-power doctor",
  "doctor.needs-channel": "nicht geprüft. Bring zuerst den Kanal in Ordnung.",
  "doctor.needs-post": "nicht geprüft. Bring zuerst den Beitrag in Ordnung.",
  "doctor.no-such-channel":
    "Discord kennt keinen Kanal mit dieser ID. Schalte in den Einstellungen den Entwicklermodus ein, klicke den Kanal rechts an und kopiere seine ID.",
  "doctor.not-text": "das ist kein Textkanal. Wähle einen, in dem gespielt werden soll.",
  "doctor.forbidden": "Discord hat abgelehnt. Gib dem Bot in den Kanalberechtigungen {permissions}.",
  "doctor.automod":
    "der AutoMod des Servers hat das blockiert. Nimm die Rolle des Bots von der betreffenden Regel aus.",
  "doctor.unexpected":
    "Discord hat es angenommen, aber {what}. Dafür braucht der Bot ein Update: Bitte melde diese Ausgabe.",
  "doctor.trial-failed":
    "Discord antwortete: {reason}. Versuch es in einer Minute erneut; wiederholt es sich, melde bitte diese Ausgabe.",
  "doctor.no-picture": "die Datei nicht als Bild gelesen",
  "doctor.no-buttons": "die Knöpfe verworfen",
  "doctor.no-nonce": "eine Wiederholung gepostet, sodass ein Aufruf doppelt kommen könnte",
  "doctor.no-v2": "es nicht als Components V2 behalten",
  "doctor.not-swapped": "das alte Bild nicht ersetzt",
  "doctor.no-emoji": "das Emoji entfernt",
  "doctor.other-thread-id": "dem Thread eine andere ID als seinem Beitrag gegeben",
  "cli.channel-id": "Gib die ID oder den Link des Kanals an, nicht seinen Namen.",
  "start.welcome":
    "Steam Power ist noch nicht mit Discord verbunden. Öffne diesen Link, um das Spiel auszuprobieren oder es zu verbinden:\n\n  {url}\n\nHat dieser Rechner keinen Browser, drücke Strg+C und führe `npx steam-power setup` aus.\nLass dieses Fenster offen. Die Spiele dieser Seite liegen in {path}.",
  "start.no-dot":
    "Das Touch-Brett ist aus, weil Discord Links auf Hosts ohne Punkt im Namen ablehnt, wie in {url}. Setze PUBLIC_URL auf die Adresse, die Spieler öffnen; für diesen Rechner allein schreibe 127.0.0.1.",
  "setting.TUNNEL": "cloudflared oder tailscale",
  "setting.BACKUP_DIR": "der Pfad eines Ordners",
  "setting.CONTACT": "eine Zeile mit bis zu 200 Zeichen",
  "setting.PRIVACY_URL": "eine öffentliche http- oder https-Adresse mit bis zu 200 Zeichen",
  "doctor.tunnel-ok": "{program} ist installiert. Die Adresse des Tunnels steht im Protokoll des Bots.",
  "doctor.redraw": "Ein nachgereichtes Bild:",
  "doctor.redraw-ok": "das Spielpult hat es durch eine Bearbeitung bekommen.",
  "doctor.link": "Ein Link-Knopf:",
  "doctor.link-ok": "Discord hat ihn angenommen.",

  // Tunnels
  "tunnel.starting": "{program} startet…",
  "tunnel.missing": "Das Touch-Brett ist aus, bis das Programm {program} installiert ist. Es gibt es unter {url}",
  "tunnel.waiting": "Das Touch-Brett ist aus, bis du seinen Tunnel unter {url} erlaubst",
  "tunnel.down": "Der Tunnel ist unterbrochen und wird neu gestartet. {program} endete mit: {reason}",
  "tunnel.up": "Das Touch-Brett ist unter {url} erreichbar",

  // Backups, and messages to the application's owner
  "restore.missing": "Die Datei {file} gibt es nicht.",
  "restore.choose": "Das sind die neuesten Sicherungen in {folder}. Führe die Zeile der gewünschten aus:",
  "restore.none": "In {folder} liegt keine Sicherung. Wenn du anderswo eine hast, nenne ihren Pfad.",
  "database.lost":
    "{path} fehlt, aber in {folder} liegen Sicherungen davon. `npx steam-power restore` listet sie auf und setzt eine ein. Um ohne Spiele anzufangen, verschiebe diesen Ordner.",
  "restore.itself": "{file} ist die Datenbank selbst. Nenne eine ihrer Sicherungen.",
  "restore.unusable":
    "{file} ist beschädigt oder keine Steam-Power-Sicherung. Nichts wurde geändert; versuche eine ältere.",
  "restore.running": "Der Bot läuft. Beende ihn und stelle dann wieder her. Nichts wurde geändert.",
  "restore.done":
    "{path} enthält jetzt {file}. Starte den Bot, dann gehen die Spiele von dort weiter. Alle Sitzungen und Links des Touch-Bretts sind beendet.",
  "restore.kept": "Der vorige Stand bleibt als {keptAs} erhalten. Um zurückzugehen, stelle diese Datei wieder her.",
  "restore.erased":
    "Achtung: Wer seine Daten nach der Sicherung gelöscht hat, ist wieder gespeichert. Bitte deine Spieler, sie in /settings noch einmal zu löschen.",
  "alert.backup":
    "**Die heutige Sicherung ist fehlgeschlagen.** Die Spiele laufen weiter, und sie wird stündlich neu versucht. Prüfe, ob {folder} beschreibbar ist und Platz hat.\nDie Ursache: {reason}",
  "alert.disk":
    "**Die Festplatte ist fast voll:** In {folder} sind {free, number} MiB frei. Ist sie voll, geht kein Zug mehr, also schaffe bitte Platz.",
  "alert.board": "**Das Touch-Brett ist nicht erreichbar.** Im Chat laufen die Spiele weiter.\n{trouble}",
  "alert.why": "Du bekommst dies als Eigentümer der Bot-Anwendung, höchstens einmal am Tag.",
  "cli.map-playable": "{path}: {map} ist spielbar, mit {cities, number} Städten, aber beachte die Warnungen.",
  "cli.deck-sound": "{path}: {cards, plural, one {# Karte} other {# Karten}}.",
  "cli.warning": "Warnung: {warning}",
};
