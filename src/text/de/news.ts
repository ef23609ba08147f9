import type { news as english } from "../en/news.ts";

export const news: Record<keyof typeof english, string> = {
  // News for the channel
  "news.deserted":
    "⏸️ Niemand spielt, deshalb ist das Spiel pausiert. Alle Mitspielenden können es mit `/game resume` fortsetzen.",
  "news.timed-out": "⏰ Die Zeit von {who} ist abgelaufen, die KI spielt diesen Zug.",
  "news.seat-lost":
    "⏰ Die Zeit von {who} ist dreimal in Folge abgelaufen. Die KI hält den Platz, bis `/turn` ihn zurückholt.",
  "news.left-server": "{who} hat den Server verlassen, die KI hält den Platz. `/game replace` gibt ihn weiter.",
  "news.back": "{who} ist zurück.",
  "news.resigned": "{who} hat aufgegeben. Die KI übernimmt den Platz.",
  "news.replaced": "{who} übernimmt den Platz von {old}.",
  "news.no-people": "Es spielen keine Menschen mehr mit, das Spiel endet hier.",
  "news.paused": "⏸️ Das Spiel ist pausiert. `/game resume` setzt es fort.",
  "news.resumed": "▶️ Das Spiel geht weiter.",
  "news.cancelled": "Das Spiel ist abgebrochen.",
  "news.clock": "Ab jetzt gilt: {clock}.",
  "news.moved": "Dieses Spiel hat seinen Kanal verloren und geht hier weiter.",
  "news.lobby-idle":
    "In dieser Lobby ist es still geworden. Sie schließt {when}, wenn niemand beitritt und sie nicht startet.",
  "news.lobby-expired": "Die Lobby ist abgelaufen, der Kanal ist frei für ein neues Spiel.",
  "news.game-idle":
    "Seit einem Monat hat niemand gezogen. Das Spiel wird {when} abgebrochen, wenn niemand zieht oder es fortsetzt.",
  "news.game-expired": "Das Spiel ist abgelaufen, der Kanal ist frei für ein neues.",
  "news.overtime":
    "🏁 Die Frist der Runde ist abgelaufen. Dieser Tisch spielt die laufende Spielrunde zu Ende ({time} je Zug) und wird dann gewertet.",
  "news.overdrawn": "Auf dem letzten Platz, weil der Zeitanteil überzogen ist: {who}.",
  "news.due": "{who}, deine Zeit läuft {when} ab.",
  "news.table-void": "Dieser Tisch ließ sich nicht beenden und wird unentschieden gewertet.",

  // Posts
  "post.your-turn": "{who}, du bist am Zug",
  "post.solo": "🚂 **Solo**",
  "post.opening":
    "Reihenfolge: {order}. Die letzte Runde läuft, sobald jemand {contracts, number} Aufträge erfüllt hat. Neu hier? Probiere `/play`.",
  "post.proposal": "{who}: {by} schlägt vor, {what}. Einverstanden?",
  "post.offer": "{who}: {by} bittet dich, {what}. Machst du mit?",
  "post.automod":
    "In diesem Spiel gibt es Neues, aber der AutoMod des Servers hat den Text blockiert. `/turn` zeigt es.",
  "reminder.turn": "🚂 {who}, du bist am Zug",
  "reminder.reminder": "🔔 {who}, du bist noch immer am Zug",
  "reminder.warning": "⏳ {who}, deine Zeit wird knapp",
  "reminder.nudge": "👋 {who}, der Tisch wartet auf dich",
  "post.solo-opening":
    "Du führst fünf Gesellschaften über 8 Runden, und ihre Summe ist dein Ergebnis. Ein Stein aus dem Beutel bestimmt, welche dran ist.",
  "news.turns-left":
    "{turns, plural, =0 {Das ist ihr fünfter für diesen Platz, der damit verloren ist.} one {**Noch ein Zug** der KI, und der Platz ist verloren.} other {Noch # Züge der KI, und der Platz ist verloren.}}",
  "news.absent-at-end": "Hält sie ihn am Ende noch und hat fünf Züge für ihn gespielt, wird er Letzter.",
  "news.seat-kept": "Die KI hat noch einen Zug für {who} gespielt. `/turn` holt den Platz zurück.",
  "news.ai-takes-seat": "Die KI übernimmt den Platz.",
  "forfeit.resigned": "{who} hat aufgegeben.",
  "forfeit.dropped": "{who} wurde aus dem Turnier genommen und wird hier Letzter.",
  "forfeit.timeouts": "🚫 {who} verliert den Platz und wird Letzter: Die KI hat fünf Züge für ihn gespielt.",
  "forfeit.deserted": "🚫 {who} verliert nach fünf Wochen ohne Zug den Platz und wird Letzter.",
  "news.rated-idle":
    "Dieses gewertete Spiel steht seit einem Monat still. {who}: Geht es nicht weiter, ist der Platz {when} verloren.",
  "news.table-goes-on":
    "Das Turnier ist abgesagt, aber dieses Spiel geht als normales gewertetes Spiel weiter. `/game cancel` beendet es, wenn alle zustimmen.",
  "post.unearned": "Ein solcher Sieg vor Runde 3 bringt keine Wertungspunkte.",
  "post.asked": "{by} hat vorgeschlagen, {what}.",
  "post.offered": "{by} hat {who} gebeten, {what}.",
  "verdict.carried": "✅ Angenommen.",
  "verdict.refused": "❌ Abgelehnt.",
  "verdict.withdrawn": "Zurückgezogen.",
  "verdict.lapsed": "Ohne Antwort verfallen.",
  "verdict.moot": "Das hat sich erledigt.",
  "post.fair-start": "Hausregel fairer Start: {points}",
  "post.short": "Hausregel kurzes Spiel: Ein volles geht bis {contracts, number}.",
  "news.went-back":
    "⚠️ Der Bot wurde aus einer Sicherung wiederhergestellt, und dieses Spiel steht wieder in Runde {round, number}. Was seitdem gespielt wurde, ist verloren, und die Beiträge dazu gelten nicht mehr.",
  "news.solo-given-up": "Dieses Solospiel wurde aufgegeben und hat kein Ergebnis.",
  "post.planned": "Dein Plan hat den ersten Teil dieses Zugs gespielt. Der Rest liegt bei dir.",
  "post.your-last-turn": "{who}, dein **letzter** Zug",
  "post.last-round": "🏁 Das ist die letzte Runde",
  "post.more": "Die übrigen Züge stehen im Verlauf.",
  "post.close": "⏳ **{contracts, plural, one {# Auftrag} other {# Aufträge}} vor Schluss:** {who}",
  "post.reached": "{contracts, number} Aufträge erreicht: {who}",
  "post.rating-word": "Wertung",
  "post.rating": "{rating} ({change, number, ::sign-always})",
  "post.solo-result": "🏁 {points, number} Punkte",
  "post.solo-best": "🏆 {points, number} Punkte: dein Rekord auf {map}!",
  "post.solo-record": "Dein Rekord auf diesem Spielplan: {best, number}.",
  "post.solo-beaten": "Bisher lag er bei {best, number}.",
  "end.margin":
    "Mit {points, plural, one {# Punkt} other {# Punkten}} Vorsprung, vor allem durch {part} (+{lead, number}).",
  "end.part.contracts": "Aufträge",
  "end.part.factories": "Fabriken",
  "end.part.cities": "lila Städte",
  "end.part.money": "Geld",
  "end.part.headStart": "den fairen Start",
  "find.more": "Noch {tables, number} unter **Spiel finden**.",
};
