import type { setup as english } from "../en/setup.ts";

export const setup: Record<keyof typeof english, string> = {
  // Connecting to Discord. The Developer Portal is in English, so its labels are too.
  "setup.title": "Steam Power mit Discord verbinden",
  "setup.place": "Schritt {step, number} von {steps, number}",
  "setup.done": "Fertig",
  "setup.next": "Weiter",
  "setup.back": "Zurück",
  "setup.skip": "Überspringen",
  "setup.choose": "Wähle mit ↑ und ↓ und drücke Enter",
  "setup.retry": "Noch einmal versuchen",
  "setup.check-again": "Noch einmal prüfen",
  "setup.restart": "Zurück zum ersten Schritt",
  "setup.trouble": "Das hat nicht geklappt",
  "setup.failed": "Es scheiterte mit dieser Meldung: {reason}. Deine bisherigen Antworten bleiben erhalten.",
  "setup.starting": "Der Bot startet…",
  "setup.locked":
    "Diese Seite braucht den Link, den das Terminal zeigt. Öffne ihn und wähle „Connect to Discord“. Deine bisherigen Antworten bleiben erhalten.",
  "setup.down": "Steam Power wurde beendet. Starte es mit npm start neu, dann geht es bei diesem Schritt weiter.",
  "setup.left": "Deine bisherigen Antworten bleiben erhalten. Derselbe Befehl macht dort weiter.",
  "setup.no-terminal":
    "`steam-power setup` stellt Fragen und braucht dafür ein Terminal. Ergänze bei `docker run` -it, bei `ssh` mit einem Befehl -t.",
  "setup.no-dot":
    "Discord lehnt Links auf Namen ohne Punkt ab, etwa localhost. Gib die Adresse an, die andere öffnen würden.",
  "setup.not-an-address": "Diese Adresse ist nicht verwendbar. Erwartet wird: {expected}.",

  // The token
  "setup.portal": "Das Developer Portal öffnen",
  "setup.token.title": "Lege deinen Bot an",
  "setup.token.why":
    "Discord gibt jedem Bot ein Passwort, sein Token. Es kostet nichts und ist in etwa zwei Minuten geholt.",
  "setup.token.create":
    "Melde dich mit deinem Discord-Konto an und wähle **New Application**. Nenne sie Steam Power, setze den Haken und wähle **Create**.",
  "setup.token.reset":
    "Wähle links im Menü **Bot** und dann **Reset Token**. Bestätige; Discord fragt vielleicht nach deinem Passwort.",
  "setup.token.copy": "Wähle **Copy** und füge das Token unten ein.",
  "setup.token.secret":
    "Es bleibt auf diesem Computer und geht nur an Discord. Zeige es niemandem. Du kannst bei jedem Schritt aufhören und später weitermachen.",
  "setup.token.field": "Das Token",
  "setup.token.blank": "Es wurde nichts eingefügt. Wähle unter dem Token **Copy** und füge es hier ein.",
  "setup.token.is-id":
    "Das ist die **Application ID**. Das Token ist viel länger und steht auf der Seite **Bot** hinter **Reset Token**.",
  "setup.token.is-key": "Das ist der **Public Key**. Das Token steht auf der Seite **Bot** hinter **Reset Token**.",
  "setup.token.is-secret":
    "Das ist das **Client Secret** von der Seite OAuth2. Das Token steht auf der Seite **Bot** hinter **Reset Token**.",
  "setup.token.is-link": "Das ist ein Link. Das Token steht auf der Seite **Bot** hinter **Reset Token**.",
  "setup.token.is-other":
    "Das ist kein Token. Es hat etwa 70 Buchstaben und Ziffern mit zwei Punkten dazwischen. Wähle darunter **Copy** und füge es erneut ein.",
  "setup.token.rejected":
    "Discord nimmt dieses Token nicht an. Vielleicht fehlt ein Teil, oder es wurde inzwischen zurückgesetzt. Wähle noch einmal **Reset Token** und kopiere das neue.",
  "setup.token.stale":
    "Discord nimmt dein früheres Token nicht mehr an. Öffne deine Anwendung und hole auf ihrer Seite **Bot** ein neues.",
  "setup.token.fixed":
    "Discord nimmt DISCORD_TOKEN nicht an. Es ist in der Umgebung gesetzt, die vor jeder Antwort hier gilt. Ändere oder entferne es dort und starte neu.",
  "setup.token.have": "Du hast schon einen Bot",
  "setup.token.known": "Discord nimmt das Token für **{name}** an.",
  "setup.token.keep": "Behalten",
  "setup.token.other": "Ein anderes Token einfügen",

  // The application
  "setup.app.title": "Das Profil deines Bots",
  "setup.app.filling": "Es wird ausgefüllt…",
  "setup.app.filled": "Ausgefüllt: {things}.",
  "setup.app.link": "der Installationslink",
  "setup.app.icon": "ein Symbol",
  "setup.app.description": "eine Beschreibung",
  "setup.app.about":
    "Spiele das Eisenbahnspiel Steam Power auf diesem Server. Tippe /play, um anzufangen. Ein inoffizielles Fanprojekt.",
  "setup.app.not-filled": "Discord ließ das Profil nicht ausfüllen ({reason}). Der Bot funktioniert auch so.",
  "setup.app.code-grant":
    "Der Bot lässt sich noch nicht einladen. Schalte auf seiner Seite **Bot** den Schalter **Requires OAuth2 Code Grant** aus und speichere.",
  "setup.app.endpoint":
    "Befehle gingen an ein anderes Programm. Leere auf der Seite **General Information** das Feld **Interactions Endpoint URL** und speichere.",
  "setup.app.public":
    "**Jeder darf diesen Bot zu seinem Server hinzufügen**, und dessen Spiele laufen dann auf deinem Computer. Wenn du das nicht willst, stelle auf der Seite **Installation** den **Install Link** auf None und schalte dann auf der Seite **Bot** den Schalter **Public Bot** aus.",
  "setup.app.private":
    "**Nur du kannst diesen Bot zu einem Server hinzufügen**, weil sein Schalter Public Bot aus ist.",
  "setup.app.intents": "Lass die drei Privileged Gateway Intents aus: Der Bot liest keine Nachrichten.",
  "setup.app.open": "Seine Seite im Portal öffnen",

  // The server and the channel
  "setup.invite.title": "Lade ihn auf deinen Server ein",
  "setup.invite.open": "Die Einladung öffnen",
  "setup.invite.pick": "Wähle deinen Server und dann **Weiter**.",
  "setup.invite.authorise": "Lass alle Haken gesetzt und wähle **Autorisieren**.",
  "setup.invite.manager": "Es stehen nur Server zur Wahl, auf denen du „Server verwalten“ darfst.",
  "setup.invite.waiting": "Warte, bis der Bot ankommt…",
  "setup.server.title": "Auf welchem Server probieren wir ihn aus?",
  "setup.channel.title": "Wähle einen Kanal zum Ausprobieren",
  "setup.channel.arrived": "Der Bot ist auf **{server}**.",
  "setup.channel.why":
    "Er schreibt dort ein paar Testnachrichten und löscht sie wieder. Spielen kann man in jedem Kanal.",
  "setup.channel.none": "Dieser Server hat keinen Textkanal. Lege in Discord einen an und sieh noch einmal nach.",
  "setup.channel.again": "Noch einmal nachsehen",
  "setup.channel.other-server": "Auf einen anderen Server einladen",
  "setup.checks.title": "Test in #{channel}",
  "setup.checks.running": "Es wird geprüft…",
  "setup.checks.advice":
    "Um in Discord eine Berechtigung zu geben, öffne bei #{channel} **Kanal bearbeiten**, dann **Berechtigungen**, und füge den Bot hinzu.",
  "setup.checks.reinvite": "Erneut einladen, mit allem Nötigen",
  "setup.checks.other": "Anderen Kanal wählen",
  "setup.checks.anyway": "Trotzdem weiter",
  "setup.try.title": "Jetzt du",
  "setup.try.open": "#{channel} in Discord öffnen",
  "setup.try.command": "Tippe dort `/learn` und sende es. Nur du siehst die Antwort.",
  "setup.try.reload": "Wenn Discord den Befehl nicht anbietet, schließe Discord und öffne es wieder.",
  "setup.try.await-command": "Warte auf deinen Befehl…",
  "setup.try.command-ok": "Dein Befehl hat den Bot erreicht.",
  "setup.try.tap": "Tippe jetzt auf einen der Knöpfe unter seiner Antwort.",
  "setup.try.await-tap": "Warte auf deinen Knopfdruck…",
  "setup.try.tap-ok": "Dein Knopfdruck auch. Im Chat kann jetzt gespielt werden.",

  // The touch board
  "setup.board.title": "Das Touch-Brett einrichten?",
  "setup.board.why":
    "Damit tippen Spieler im Browser auf Städte und ziehen Gleise. Dafür müssen ihre Handys diesen Computer erreichen können.",
  "setup.board.traffic": "Ein Tunnel ist so ein Weg. Der Verkehr des Bretts läuft durch die Firma, die ihn betreibt.",
  "setup.board.fixed": "{name} ist in der Umgebung gesetzt und entscheidet das.",
  "setup.board.keep": "So lassen, wie es ist",
  "setup.board.tailscale": "Ein Tailscale-Tunnel",
  "setup.board.tailscale-details": "Empfohlen: Seine Adresse bleibt. Er braucht ein Konto und ein Programm.",
  "setup.board.cloudflared": "Ein schneller Cloudflare-Tunnel",
  "setup.board.cloudflared-details":
    "Ein Programm, aber kein Konto. Jeder Neustart gibt ihm eine neue Adresse, was Sitzungen und Links beendet.",
  "setup.board.own": "Eine eigene Adresse",
  "setup.board.own-details": "Wenn du eine Domain und einen Webserver hast.",
  "setup.board.none": "Jetzt nicht",
  "setup.board.none-details": "Jedes Spiel lässt sich ganz im Chat spielen.",
  "setup.board.other": "Einen anderen Weg wählen",
  "setup.board.changes":
    "Diese Adresse ändert sich bei jedem Neustart des Bots oder des Tunnels. Offene Bretter und alte Links gehen dann nicht mehr, und Spieler tippen in Discord erneut auf Brett. Die Adresse von Tailscale bleibt.",
  "setup.board.allow": "Den Tunnel in deinem Tailscale-Konto erlauben",
  "setup.board.await-allow": "Warte auf deine Erlaubnis…",
  "setup.board.sign-in":
    "Prüfe, ob Tailscale läuft und angemeldet ist. Führe unter Linux außerdem einmal `sudo tailscale set --operator=$USER` aus.",
  "setup.board.missing": "Das Programm {program} wurde auf diesem Computer nicht gefunden.",
  "setup.board.get": "{program} holen",
  "setup.board.install-tailscale":
    "Installiere es, melde dich an und versuche es dann noch einmal. Installiere auf einem Mac in seinen Einstellungen auch das Kommandozeilenprogramm.",
  "setup.board.install-cloudflared": "Installiere es und versuche es dann noch einmal. Einzurichten ist nichts.",
  "setup.board.new-terminal":
    "Wird es dann noch nicht gefunden, schließe das Terminal und starte Steam Power in einem neuen. Du kommst zu diesem Schritt zurück.",
  "setup.own.how":
    "Lass deinen Webserver HTTPS ergänzen und diese Adresse samt WebSockets an `{target}` weiterreichen. Beispiele stehen in docs/hosting.md. Lass das Feld leer, um einen anderen Weg zu wählen.",
  "setup.own.field": "Die Adresse",
  "setup.own.checking": "Das Brett wird unter {url} geöffnet…",
  "setup.own.anyway": "Behalten und später beheben",

  // The end
  "setup.operator.title": "Wer betreibt diesen Bot?",
  "setup.operator.why":
    "Discord verlangt, dass Spieler Probleme melden und eine Datenschutzerklärung lesen können. Was du hier angibst, steht in `/help` und `/settings`.",
  "setup.operator.blank":
    "Beides darf leer bleiben. Spieler bekommen dann eine kurze Auskunft darüber, was gespeichert wird, die niemanden nennt. Die Fakten für eine Erklärung stehen in docs/privacy.md; ihre Adresse gehört auch auf die Seite General Information im Portal.",
  "setup.operator.CONTACT": "Dein Discord-Name oder deine E-Mail (freiwillig)",
  "setup.operator.PRIVACY_URL": "Die Adresse deiner Datenschutzerklärung (freiwillig)",
  "setup.operator.or-blank": "{problem} Wenn du keine Datenschutzerklärung hast, lass ihre Adresse leer.",
  "setup.operator.too-long": "Deine Kontaktangabe darf bis zu {most, number} Zeichen haben.",
  "setup.save.title": "Deine Antworten werden gespeichert",
  "setup.done.title": "Steam Power läuft",
  "setup.done.saved": "Deine Einstellungen stehen in `{path}`. Teile diese Datei mit niemandem.",
  "setup.done.play": "Tippe in Discord `/play`: Dort lernst du das Spiel und eröffnest einen Tisch für deine Freunde.",
  "setup.done.keep-open":
    "Der Bot antwortet nur, solange sein Terminal offen und dieser Computer wach ist. Hält er an, warten die Spiele, und nichts geht verloren.",
  "setup.done.later":
    "Beim nächsten Mal startet ihn `npm start` sofort, und `npx steam-power setup` ändert deine Antworten. Wie er von selbst startet, steht in docs/hosting.md.",
  "setup.done.log": "Es folgt sein Protokoll. Strg+C beendet ihn.",
  "setup.done.service": "Damit er dauerhaft läuft, beende ihn hier und starte seinen Container oder Dienst.",
};
