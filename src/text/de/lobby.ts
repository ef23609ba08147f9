import type { lobby as english } from "../en/lobby.ts";

export const lobby: Record<keyof typeof english, string> = {
  // Opponents
  "ai.easy": "Leichte KI",
  "ai.normal": "Normale KI",
  "ai.hard": "Schwere KI",
  "ai.automa": "Automa",
  "ai.automa-at": "Automa (Stufe {money, number})",

  // Lobbies
  "lobby.wrong-channel": "Auf diesem Server beginnen Spiele in {channels}.",
  "lobby.server-limit":
    "Dieser Server hat sein Limit von {limit, plural, one {# offenen Spiel} other {# offenen Spielen}} erreicht.",
  "lobby.person-limit":
    "Du hast das Limit dieses Servers von {limit, plural, one {# offenen Spiel} other {# offenen Spielen}} je Person erreicht. `/games` zeigt deine.",
  "lobby.solo-alone": "Ein Solospiel hat keine Plätze für Gäste.",
  "lobby.too-many-invited": "Du kannst {limit, plural, one {nur eine Person} other {höchstens # Personen}} einladen.",
  "lobby.channel-busy":
    "In diesem Kanal läuft schon ein Spiel. `/game new thread:True` startet ein weiteres in einem Thread.",
  "lobby.already-seated": "Du hast schon einen Platz.",
  "lobby.seat-gone": "Dieser Platz hat sich inzwischen geändert.",
  "lobby.one-automa": "Ein Spiel hat höchstens einen Automa.",
  "lobby.cancelled-by": "{who} hat die Lobby geschlossen.",
  "lobby.closed": "Diese Lobby ist geschlossen. `/game new` öffnet eine neue.",
  "lobby.started": "Das Spiel hat schon begonnen.",
  "lobby.host-only": "Das darf nur, wer das Spiel eröffnet hat, oder die Moderation.",
  "lobby.full": "Alle Plätze sind besetzt oder reserviert.",
  "lobby.empty": "Alle sind gegangen, die Lobby ist geschlossen.",
  "lobby.too-few": "Ein Spiel braucht zwei Mitspielende. Warte auf jemanden oder füge eine KI hinzu.",
  "lobby.title": "Eine Partie Steam Power",
  "lobby.host": "(eröffnet das Spiel)",
  "lobby.invited": "(eingeladen: auf Mitspielen tippen)",
  "lobby.invitation": "Die Einladung auf Platz {number, number}",
  "lobby.rated": "gewertet",
  "lobby.unrated": "ungewertet, weil eine KI mitspielt",
  "lobby.seats": "{taken, number} von {most, number} Plätzen. Die Reihenfolge wird beim Start ausgelost.",
  "lobby.opened":
    "Deine Lobby ist offen. Tippe auf **Starten**, wenn alle da sind, oder auf **KI hinzufügen**, um gleich loszulegen.",
  "lobby.opened-in": "Dein Spiel ist in {where} eröffnet.",
  "lobby.joined": "Du hast einen Platz. Du wirst angepingt, wenn du am Zug bist.",
  "lobby.left": "Du hast die Lobby verlassen.",
  "lobby.added": "{who} hat einen Platz.",
  "lobby.removed":
    "Der Platz ist wieder frei. Wen du entfernt hast, der bleibt draußen, außer du nutzt `/game invite`.",
  "lobby.begun": "Das Spiel hat begonnen. Du wirst angepingt, wenn du am Zug bist.",
  "lobby.you-begin": "Das Spiel hat begonnen, und du fängst an. Tippe unter dem Spielplan auf **Spielen**.",
  "lobby.cancelled": "Die Lobby ist geschlossen.",
  "lobby.ask-cancel": "Die Lobby für alle schließen?",
  "lobby.manage": "Gib einen Platz frei oder schließe die Lobby.",
  "lobby.remove": "Entfernen …",
  "lobby.opponents":
    "**Leicht** bedient nur die Karten auf der Hand. **Normal** plant das Netz. **Schwer** denkt bis zum Ende voraus. **Experte** plant ganze Züge und macht Tempo.\nDer **Automa** wird von Karten gesteuert, größtenteils nach unserem eigenen Ablauf, und wird von 0 $ bis 15 $ stärker.",
  "lobby.difficulty": "Der Automa in anderer Stärke …",
  "lobby.invite-unclear": "Tippe zum Einladen @ und wähle jede Person aus der Liste.",
  "lobby.rematch-players":
    "Eine Revanche kann nur fordern, wer mitgespielt hat. `/game new` startet dein eigenes Spiel.",
  "thread.name": "{map} mit {host}",
  "thread.refused":
    "Discord öffnet hier keinen Thread: Vielleicht hat der Server zu viele, oder dieses Forum verlangt ein Tag. Lege selbst einen Thread oder Beitrag an und nutze dort `/game new`.",
  "lobby.not-open": "Diese Lobby steht dir nicht offen. `/game find` zeigt die offenen.",
  "lobby.has-seat": "{who} hat schon einen Platz oder eine Einladung.",
  "lobby.invites": "{who}, in diesem Spiel ist ein Platz für dich reserviert. Tippe in der Lobby auf **Mitspielen**.",
  "lobby.invite-sent": "Der Platz ist für {time} reserviert.",
  "lobby.invite-bot":
    "Ein Bot kann keinen Platz einnehmen. Einen Computergegner bekommst du in der Lobby oder mit `/game add-ai`.",
  "lobby.filled": "{who}, deine Lobby ist voll. Tippe dort auf **Starten**.",
  "lobby.unreliable":
    "Diese Lobby ist für Leute, die ihre Spiele beenden, und du hast zuletzt mehrere verlassen. Wer sie eröffnet hat, kann dich einladen.",
  "request.invalid": "Das kann ich nicht als „{field}“ verwenden.",
  "request.too-small": "„{field}“ muss mindestens {limit, number} sein.",
  "request.too-big": "„{field}“ darf höchstens {limit, number} sein.",
  "lobby.reliable": "für Leute, die zu Ende spielen",
  "house-rules": "{count, plural, one {Hausregel} other {Hausregeln}}: {names}",
  "house-rule.fair-start": "fairer Start",
  "house-rule.short": "kurzes Spiel",
  "lobby.starts-itself": "Ist sie voll, beginnt das Spiel von selbst.",
  "lobby.opened-seats": "Deine Lobby ist offen. Das Spiel beginnt von selbst, wenn alle Plätze besetzt sind.",
  "thread.mention-me":
    "In diesem privaten Thread kann ich erst posten, wenn ich dabei bin. Erwähne mich hier zuerst und versuch es dann noch einmal.",
  "thread.too-fast": "Discord verlangt eine Pause, bevor ich einen weiteren Thread öffne. Versuch es {when} wieder.",
  "lobby.invitation-lapsed": "Der für {who} reservierte Platz wurde nicht angenommen und ist wieder frei.",
  "lobby.not-reserved": "Für {who} ließ sich kein Platz reservieren.",
  "seat.not-for-them": "{who} kann an diesem Tisch keinen Platz bekommen.",
  "lobby.own-cards": "Gespielt wird mit den eigenen Karten dieses Servers.",
  "lobby.too-few-tiles":
    "Die Stadtplättchen des Servers reichen für diesen Spielplan nicht, also gilt die übliche Mischung.",
};
