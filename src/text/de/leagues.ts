import type { leagues as english } from "../en/leagues.ts";

export const leagues: Record<keyof typeof english, string> = {
  "league.season": "Saison {season, number}",
  "league.division": "Staffel {number, number}",
  "league.after-season": "Nach Saison {season, number}",
  "league.terms":
    "{games, plural, one {# Spiel} other {# Spiele}} zugleich an Tischen zu {size, number}, eine Saison dauert {time}",
  "league.how":
    "Staffeln zu etwa acht, mit Auf- und Abstieg. Neue beginnen unten. Du bleibst dabei, bis du austrittst oder die Hälfte der Spiele einer Saison aufgibst.",
  "league.members": "**{members, number} von {cap, number} Plätzen belegt.**",
  "league.starts": "Saison {season, number} beginnt {when}.",
  "league.starts-after": "Saison {season, number} beginnt frühestens {when}.",
  "league.needs-members": "Die nächste Saison beginnt einen Tag, nachdem {least, number} Mitglieder beisammen sind.",
  "league.other-division": "Eine andere Staffel …",
  "league.promoted": "🔼 In Staffel {number, number}: {who}",
  "league.none": "Dieser Server hat noch keine Liga. Die Turnierleitung gründet eine mit `/league create`.",
  "league.which": "Welche Liga? Gib {names} als `league:` an.",
  "league.joined": "Du bist Mitglied von **{name}**.",
  "league.left":
    "Du bist aus **{name}** ausgetreten. Laufende Spiele gehen weiter. Trittst du vor der nächsten Saison wieder bei, behältst du deine Staffel.",
  "league.created":
    "Die Liga wird ausgeschrieben und läuft ab ihrem Beginn von selbst. `/league start` beginnt eine Saison früher.",
  "league.wrong-channel": "Gründe eine Liga in einem Textkanal: Ihre Tische werden dort Threads.",
  "league.ask-end":
    "**{name}** endgültig beenden? Eine laufende Saison wird zu Ende gespielt, danach folgt keine mehr.",
  "league.gone": "Diese Liga gibt es nicht mehr.",
  "league.has-ended": "Diese Liga hat keine weitere Saison.",
  "league.already-in": "Du bist schon Mitglied.",
  "league.not-in": "Du bist kein Mitglied dieser Liga.",
  "league.name-taken": "Dieser Server hat schon eine Liga mit diesem Namen.",
  "league.running": "Eine Saison läuft gerade.",
  "league.no-such-season": "Diese Saison hat noch nicht begonnen.",
  "league.full": "Alle {limit, number} Plätze der Liga sind belegt.",
  "league.too-many": "Ein Server kann {limit, number} Ligen zugleich führen.",
  "league.too-many-threads":
    "Das könnte {threads, number} Threads zugleich brauchen, erlaubt sind {limit, number}. Wähle weniger Spiele, größere Tische oder ein `cap` von höchstens {members, number}.",
  "league.which-table": "An welchem Tisch? Gib {tables} als `table:` an oder nutze den Befehl in seinem Thread.",
  "tournament.is-league": "Dieser Tisch gehört zu einer Liga. Nutze dafür `/league`.",
  "league.season-opens":
    "🏟️ **{name}**: Saison {season, number} beginnt, mit {members, number} Mitgliedern in {divisions, plural, one {einer Staffel} other {# Staffeln}}. Ihre Frist endet {when}.",
  "league.waiting":
    "**{name}** hat zu wenige Mitglieder für eine Saison. Sie beginnt einen Tag, nachdem {least, number} beisammen sind.",
  "league.struck-off":
    "Raus aus **{name}**, weil die Hälfte der Spiele aufgegeben wurde: {who}. Mit `/league join` geht es unten wieder los.",
  "league.dropped": "Die Turnierleitung hat {who} aus **{name}** genommen.",
  "league.corrected":
    "Die Turnierleitung hat **{name}** korrigiert: {who} hat jetzt Platz {place, number} an Tisch {table, number} der eigenen Staffel. Tabelle und Wertungen folgen.",
  "league.closing": "Diese Saison von **{name}** ist die letzte.",
  "league.ended": "**{name}** ist beendet.",
  "column.division": "Staffel",
  "column.fate": "Nächste Saison",
  "column.game-table": "Spiel {game, number} Tisch",
  "column.game-place": "Spiel {game, number} Platz",
  "column.game-score": "Spiel {game, number} Punkte",
  "fate.up": "steigt auf",
  "fate.down": "steigt ab",
  "fate.stays": "bleibt",
  "fate.out": "raus",
  "league.so-far": "Nach jetzigem Stand:",
  "league.fate.up": "steigt auf",
  "league.fate.down": "steigt ab",
  "league.champion":
    "🏆 {who} {winners, plural, one {gewinnt} other {teilen sich}} Saison {season, number} von **{name}**!",
  "league.if-members": "Dafür braucht es {least, number} Mitglieder.",
  "league.no-such-division": "Diese Saison hat {limit, plural, one {nur eine Staffel} other {# Staffeln}}.",
  "league.too-few":
    "Eine Saison braucht {least, number} Mitglieder, die Liga hat {members, number}. Beitreten geht mit `/league join`.",
  "league.no-member": "{who} ist kein Mitglied dieser Liga.",
  "league.is-tournament": "Dieser Tisch gehört zu einem Turnier. Nutze dafür `/tournament`.",
  "league.may-rejoin": "Die Turnierleitung hat {who} wieder zu **{name}** zugelassen: `/league join` geht wieder.",
  "league.moved-up": "🔼 Höher als nach den Tabellen der letzten Saison, weil Plätze frei wurden: {who}.",
  "league.moved-down":
    "🔽 Tiefer als nach den Tabellen der letzten Saison: {who}. Jede Staffel braucht {least, number} bis {most, number} Mitglieder, daher machen die Letzten derer Platz, die geblieben wären.",
  "league.exit.forfeits": "zu oft aufgegeben",
  "league.exit.left": "ausgetreten",
  "league.exit.removed": "von der Turnierleitung herausgenommen",
  "league.exit.erased": "Daten gelöscht",
  "column.exit": "Warum raus",
};
