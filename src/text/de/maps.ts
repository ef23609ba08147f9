import type { maps as english } from "../en/maps.ts";

export const maps: Record<keyof typeof english, string> = {
  // Maps
  "map.random": "Zufall",
  "map.unknown": "Welcher Spielplan ist „{typed}“? Wähle {maps}.",
  "map.taken": "Ein anderer Spielplan hat hier schon diese id oder diesen Namen. Gib deinem einen anderen.",
  "map.too-many": "Ein Server kann {limit, number} eigene Spielpläne haben. Schaffe mit `/map remove` Platz.",
  "map.none-uploaded": "Dieser Server hat keine eigenen Spielpläne.",
  "map.players": "{fewest, number}–{most, number} Personen",
  "map.show": "Spielplan zeigen …",
  "map.refused":
    "Dieser Spielplan wurde nicht aufgenommen. Er hat {problems, plural, one {# Fehler} other {# Fehler}}:",
  "map.uploaded": "✅ Dieser Server kann diesen Spielplan jetzt in `/game new` wählen.",
  "map.removed": "{map} wird nicht mehr angeboten. Laufende Spiele darauf gehen weiter.",
  "map.download-failed": "Ich konnte die Datei nicht von Discord holen. Hänge sie noch einmal an.",
  "about.germany":
    "Offene Ebenen im Norden, Mittelgebirge in der Mitte und das dichte Ruhrgebiet. Der Spielplan zum Lernen.",
  "about.usa": "Eine belebte Küste und der offene Mittlere Westen, dazwischen die Appalachen und die Seen im Weg.",
  "about.britain":
    "Eine lange Insel mit dichter, günstiger Mitte. Schottland, Wales und der Westen sind fern, aber ungestört.",
  "about.alps": "Am Po sind Gleise gratis, überall sonst teuer. Wer einen Pass bezahlt, kassiert die Maut.",
  "about.japan":
    "Zwei schmale Küsten um einen Gebirgskamm. Städtegruppen überbrücken die Meerengen, du fährst also auf fremden Strecken.",
  "about.ireland": "Klein und schnell, zu zweit oder dritt. Das Tiefland ist gratis, und jeder Gegner ist ein Nachbar.",
  "map.withdrawn": "Dieser Spielplan wird hier nicht mehr angeboten. `/game new` startet ein Spiel auf einem anderen.",
  "map.which-upload": "Nenne den Spielplan, der entfernt werden soll, genau: {maps}.",
  "map.ask-remove":
    "**{map}** von diesem Server entfernen? Laufende Spiele gehen weiter, aber er lässt sich nicht mehr wählen.",
  "map.retired": "{map} (nicht mehr angeboten)",
  "map.by": "Von {who}.",
  "map.changed": "Dieser Spielplan wurde seit der Frage ersetzt.",
  "map.is-usual": "⚠️ Er ist der übliche Spielplan dieses Servers, neue Partien beginnen also auf Deutschland.",
  "map.usual-now": "Der übliche Spielplan des Servers ist jetzt {map}.",
  "map.ask-replace":
    "**{old}** des Servers durch dieses **{map}** ersetzen? Partien auf dem alten laufen weiter, aber er lässt sich nicht mehr wählen.",
  "map.more-findings": "Und {more, number} weitere.",
  "button.maps": "Alle Spielpläne",
  "button.drafts": "Meine Entwürfe",
  "button.offers": "Vorschläge ({offers, number})",
  "button.copy-map": "Kopie bearbeiten",
  "button.editor": "Editor öffnen",
  "button.play-draft": "Spielen",
  "button.playtest": "Testspiele",
  "button.offer": "Vorschlagen",
  "button.offer-as": "Vorschlagen, als {who}",
  "button.offer-unnamed": "Ohne Nennung vorschlagen",
  "button.withdraw-offer": "Zurückziehen",
  "button.file": "Herunterladen",
  "button.accept-map": "Annehmen",
  "button.decline-map": "Ablehnen",
  "button.replace-map": "Ersetzen",
  "place.ambiguous": "„{typed}“ kann mehrere Orte meinen. Welchen meinst du?",
  "place.unknown":
    "Kein Land und keine Stadt heißt „{typed}“. Nenne für ein Bundesland, eine Region oder Insel eine Stadt darin. Oder meinst du einen dieser Orte?",
  "place.nothing":
    "Kein Land und keine Stadt heißt „{typed}“. Nenne für ein Bundesland, eine Region, eine Insel oder ein Dorf eine Stadt dort, notfalls auf Englisch.",
  "place.which": "Ort wählen…",
  "place.too-little-land": "{place} hat zu wenig Land für eine Eisenbahn, und in Reichweite liegt keines mehr.",
  "place.too-few-towns": "In und um {place} gibt es zu wenige Städte für eine Partie.",
  "place.plays-badly":
    "Kein Spielplan von {place} spielte sich in Testpartien wie unsere: Die Städte sind zu wenige oder zu weit auseinander. Versuche eine Stadt dort oder weniger Spieler.",
  "place.making": "🗺️ Der Spielplan von **{place}** entsteht…",
  "place.making-how": "Das dauert ein paar Sekunden. Er steht dann bei deinen Entwürfen in `/map edit`.",
  "place.around": "Das Land allein hat zu wenig Fläche oder zu wenige Städte, deshalb ist das die Gegend um {city}.",
  "place.left-out": "Zu weit draußen: {cities}.",
  "place.scale": "Ein Feld misst etwa {kilometres, number} km.",
  "playtest.running": "Die KI spielt Testpartien…",
  "playtest.none": "Es gibt noch keine Testpartien. Öffne ihn dafür in einer Minute noch einmal.",
  "playtest.overtaken": "Der Spielplan hat sich während der Testpartien geändert. Frage noch einmal.",
  "playtest.method":
    "Die KI spielte je {games, number} Partien. In Klammern die Dauer auf Deutschland; Siege nach Sitzplatz.",
  "playtest.length": "{seats, number} Spieler: {rounds, number} Runden ({usualRounds, number})",
  "playtest.wins": "Siege {wins}",
  "playtest.unfinished":
    "⚠️ {seats, number} Spieler: {unfinished, number} von {games, number} Partien waren nach der dreifachen Rundenzahl nicht zu Ende.",
  "playtest.all-used": "Jede Stadt wurde genutzt.",
  "playtest.unused": "Niemand baute nach {cities}.",
  "playtest.more": "{more, number} weitere",
  "drafts.title": "**Deine Entwürfe** · {drafts, number} von {limit, number}",
  "drafts.how":
    "Im Editor beginnst du mit einem leeren Plan, einem Spielplan, einem echten Ort, einer Datei oder einem Foto.",
  "drafts.how-in-chat":
    "`/map new` macht einen Spielplan von einem echten Ort, `/map upload` nimmt eine Datei. Der Editor braucht eine öffentliche Adresse, die dieser Bot gerade nicht hat.",
  "drafts.open": "Entwurf öffnen…",
  "drafts.only-you": "Dein Entwurf",
  "drafts.uploaded": "✅ Er ist bei deinen Entwürfen gespeichert.",
  "drafts.file": "Bearbeite sie in einem Texteditor und bringe sie mit `/map upload` zurück.",
  "drafts.ask-delete":
    "Deinen Entwurf **{map}** löschen? Partien darauf laufen weiter, und ein Vorschlag bleibt bestehen.",
  "map-draft.gone": "Diesen Entwurf hast du nicht. Vielleicht wurde er gelöscht.",
  "map-draft.faulty": "Der Spielplan hat Fehler. Behebe sie zuerst.",
  "map-draft.too-large": "Das ist mehr, als ein Spielplan fassen kann, und wurde nicht gespeichert.",
  "map-draft.too-many": "Du kannst {limit, number} Entwürfe behalten. Lösche einen, um Platz zu schaffen.",
  "quota.running":
    "An deinem letzten Spielplan oder Test wird noch gearbeitet. Versuche es in ein paar Sekunden wieder.",
  "quota.busy": "Der Bot ist mit Partien und anderen Spielplänen beschäftigt. Versuche es in einer Minute wieder.",
  "quota.spent": "Für diese Stunde sind alle neuen Spielpläne und Tests verbraucht. Versuche es {when} wieder.",
  "offer.ask": "**{map}** diesem Server vorschlagen?",
  "offer.how":
    "Die Serververwaltung bekommt eine Kopie im jetzigen Stand und sieht, von wem sie ist. Alle anderen sehen deinen Namen nur, wenn du genannt wirst.",
  "offer.made": "✅ Vorgeschlagen. Wer den Server verwaltet, findet ihn in `/play` und `/map list`.",
  "offer.is-waiting": "vorgeschlagen, wartet",
  "offer.is-outdated": "eine frühere Fassung ist vorgeschlagen",
  "offer.is-accepted": "dein letzter Vorschlag wurde angenommen",
  "offer.is-declined": "dein letzter Vorschlag wurde abgelehnt",
  "offer.waiting":
    "🗺️ {offers, plural, =0 {Kein Spielplan ist} one {Ein Spielplan ist} other {# Spielpläne sind}} diesem Server vorgeschlagen.",
  "offer.by": "Vorgeschlagen von {who}.",
  "offer.replaces": "⚠️ Er würde **{map}** auf diesem Server ersetzen.",
  "offer.declined": "{map} wurde abgelehnt.",
  "offer.gone": "Dieser Vorschlag wurde beantwortet, zurückgezogen oder ersetzt. Wartende stehen in `/map list`.",
  "offer.too-many": "Es warten schon zu viele Vorschläge. Bitte die Serververwaltung, sie in `/map list` anzusehen.",
  "cards.title": "**Die Karten dieses Servers**",
  "cards.check": "**Vergleiche sie mit deiner Schachtel**",
  "cards.own": "{cards, number} eigene Karten",
  "cards.standard": "Die üblichen {cards, number} Karten",
  "cards.tiles": "{tiles, number} Stadtplättchen",
  "cards.too-few-tiles": "⚠️ Das sind zu wenige Plättchen für {maps}, dort gilt die übliche Mischung.",
  "cards.not-yet":
    "Noch ist nichts geändert. Neue Partien nutzen sie auf jedem Spielplan ohne eigene; was begonnen hat, behält seine Karten.",
  "cards.how":
    "Füge eine Tabelle ein oder sende eine CSV-Datei mit `/map deck file:`. Jede Karte hat eine Zeile wie `2 schwarz + grau, $3, 5`. Herunterladen liefert eine Vorlage.",
  "cards.used": "✅ Neue Partien nutzen ab jetzt diese.",
  "cards.changed":
    "Inzwischen wurden andere Karten eingegeben, also wurde nichts geändert. Gib deine mit `/map deck` neu ein.",
  "cards.refused":
    "Die Karten wurden nicht übernommen. Die Tabelle hat {problems, plural, one {# Fehler} other {# Fehler}}:",
  "cards.file": "Öffne sie in einer Tabellenkalkulation und bringe sie mit `/map deck file:` zurück.",
  "cards.paste-label": "Eine Kopfzeile, dann je Karte eine Zeile",
  "cards.bad-tiles": "Gib für {colours} eine ganze Zahl von 0 bis 50 an.",
  "button.use-cards": "Diese nutzen",
  "button.paste-cards": "Karten einfügen",
  "button.tile-mix": "Stadtplättchen",
  "button.reset-cards": "Zurücksetzen",
  "map.players-exactly": "{most, number} Spieler",
  "place.state":
    "{typed} ist Teil eines Landes und hat keinen eigenen Spielplan. Wähle eine Stadt darin, für die Gegend um sie.",
  "playtest.is-alike": "Partien dauern etwa so lange wie auf unseren Spielplänen.",
  "playtest.is-long": "Partien dauern lange. Mehr Städte, dichter beisammen, oder weniger Berge verkürzen sie.",
  "playtest.is-short": "Partien sind schnell vorbei. Mehr Abstand zwischen den Städten verlängert sie.",
  "playtest.is-endless":
    "Partien enden vielleicht nicht. Füge Städte hinzu, rücke sie zusammen oder nutze kleinere Aufträge.",
  "cards.ask-reset":
    "**Zurück zu den üblichen Karten und Plättchen?** Deine eigenen werden dann gelöscht, lade sie also vorher herunter.",
  "cards.many-spare":
    "⚠️ Auf {maps} bleiben damit sieben oder mehr Plättchen übrig, und jedes erhöht den Wert seiner Farbe um einen Punkt.",
  "button.mend-cards": "Tabelle bearbeiten",
};
