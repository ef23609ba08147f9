import type { community as english } from "../en/community.ts";

export const community: Record<keyof typeof english, string> = {
  "find.title": "Offene Tische",
  "find.none": "Gerade ist kein Tisch offen",
  "find.offer": "Die Warteschlange sucht dir ein Spiel und ruft dich, wenn es beginnt.",
  "find.queued": "**Du bist in der Warteschlange:** {wish}. Dein Platz verfällt {when}.",
  "find.wish": "Ein solches Spiel suchen?\n**{wish}**",
  "find.how":
    "Die Warteschlange bevorzugt Leute mit ähnlicher Wertung, die zur selben Zeit wach sind, und wird mit der Zeit weniger wählerisch.",
  "find.choose-players": "Spielerzahl …",
  "find.choose-pace": "Tempo …",
  "find.any-number": "2 bis 4 Spieler",
  "find.players": "{players, number} Spieler",
  "find.unrated": "ungewertet",
  "pace.live": "Live: 10 Minuten pro Zug",
  "pace.daily": "Täglich: 1 Tag pro Zug",
  "pace.relaxed": "Gemütlich: 3 Tage pro Zug",
  "find.seats": "{taken, number} von {most, number} Plätzen",
  "find.waiting": "In der Warteschlange: {counts}",
  "find.waiting-at": "{people, number} bei {clock}",
  "find.join": "An einen Tisch setzen …",
  "find.matched": "Ein Tisch ist voll: {who}. Sein Thread öffnet sich in {where}.",
  "find.seated": "🚂 **{game}** · {clock}\n{who}, die Warteschlange hat ein Spiel für euch gefunden.",
  "find.lapsed":
    "{who}, es hat sich kein Spiel gefunden, daher ist dein Platz in der Warteschlange verfallen. Mit `/game find` stellst du dich neu an.",
  "find.call": "{who}, für Steam Power werden Mitspieler gesucht.",
  "find.away": "Du bist abwesend. Beende das mit `/away`, bevor du ein Spiel suchst.",
  "find.everyone": "Wähle eine Rolle, die man sich aussuchen kann, nicht alle.",
  "find.wrong-channel": "Stell dich in einem Textkanal an: Dein Spiel wird dort ein Thread.",
  "block.self": "Du kannst dich nicht selbst blockieren.",
  "block.too-many": "Du kannst bis zu {limit, number} Personen blockieren.",
  "block.done":
    "Ab jetzt setzen dich weder Lobby noch Warteschlange noch Ersatz mit **{who}** an einen Tisch, auf keinem Server. Die Person erfährt davon nichts. Turniere, Ligen und Spiele, die ihr schon teilt, bleiben unberührt.",
  "block.list":
    "{people, plural, =0 {Du hast niemanden blockiert.} one {Du hast eine Person blockiert.} other {Du hast # Personen blockiert.}} `/block player:` hält jemanden aus deinen Lobbys und Spielen der Warteschlange fern.",
  "block.lift": "Freigeben …",
  "block.lifted": "Die Blockierung ist aufgehoben.",
  "away.not":
    "Du bist nicht abwesend. `/away until:` hält deine Uhren und Erinnerungen auf diesem Server ohne Abstimmung an.",
  "away.until":
    "🏖️ Du bist bis **{when}** abwesend. Deine Uhren und Erinnerungen auf diesem Server stehen still. Eine Aktion von Hand beendet das und gibt die nicht begonnenen Tage zurück, ein Plan nicht.",
  "away.clocks-run":
    "Deine Uhr läuft weiter in {where}, denn sie hat höchstens zwei Stunden oder ist in der Verlängerung.",
  "away.shares-run": "Dein Anteil an der Zeit läuft weiter in {where}, ebenso die Frist.",
  "away.more": "{games, number} weiteren",
  "away.days-left":
    "Du hast noch {days, plural, one {# Tag} other {# Tage}} von {most, number} je Jahr. Ein begonnener Tag zählt ganz, aber nur einmal.",
  "away.too-long":
    "Das wären {days, plural, one {# Tag} other {# Tage}}, und du hast noch {limit, number}. Die Tage einer Abwesenheit werden ein Jahr nach ihrem Beginn wieder frei.",
  "away.past": "Dieser Zeitpunkt ist vorbei. Nenne den letzten Tag, an dem du weg bist.",
  "away.welcome-back": "Willkommen zurück. Deine Uhren laufen wieder.",
  "away.ended-by-move": "Damit endet deine Abwesenheit, in all deinen Spielen hier.",
  "away.clock-stops": "Die Uhr wartet so lange.",
  "away.clock-runs": "Die Uhr dieses Spiels läuft weiter.",
  "news.away": "🏖️ {who} ist bis {when} abwesend.",
  "news.holiday-over": "{who} ist wieder da.",
  "nudge.away": "Die Person ist abwesend und {when} zurück.",
  "history.title":
    "{games, plural, =0 {Du hast auf diesem Server noch kein Spiel beendet.} one {**Dein beendetes Spiel**} other {**Deine # beendeten Spiele**}}",
  "history.rivalry":
    "{games, plural, =0 {Du hast kein Spiel mit {who} beendet.} other {Gegen {who}: **{ahead, number}-mal vorn, {behind, number}-mal hinten**, {level, number}-mal gleichauf}}",
  "history.place": "{place, number}. von {seats, number}",
  "history.rating": "Wertung {change, number, ::sign-always}",
  "history.open": "Rückblick, Analyse oder Export …",
  "history.self": "Wähle jemand anderen oder lass `player` weg, um all deine Spiele zu sehen.",
  "find.fell-through":
    "{who}, jemand von deinem Tisch ist gegangen, darum wurde er nicht eröffnet. Du behältst deinen Platz in der Warteschlange.",
  "find.live-given-up": "Du hast jetzt ein Live-Spiel, darum entfällt dein Platz in der Warteschlange dafür.",
  "block.shared": "⚠️ Ihr habt beide schon einen Platz in {where}. Willst du gehen, bevor es beginnt?",
  "block.shared-elsewhere":
    "⚠️ Ihr teilt außerdem {lobbies, plural, one {eine Lobby} other {# Lobbys}} außerhalb dieses Servers. `/games` zeigt dort deine.",
  "block.leave": "{game} verlassen",
};
