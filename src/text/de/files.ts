import type { files as english } from "../en/files.ts";

export const files: Record<keyof typeof english, string> = {
  // What is wrong with a file
  "file.problem": "{place}: {problem}",
  "file.whole": "die Datei",
  "file.empty": "Die Datei ist leer.",
  "file.too-big": "Die Datei ist größer als {kibibytes, number} KiB.",
  "file.too-deep": "Die Datei ist zu tief verschachtelt.",
  "file.syntax":
    "Zeile {line, number}, Spalte {column, number}: Das ist kein gültiges JSON. {hint, select, CommaExpected {Es fehlt ein Komma.} ColonExpected {Es fehlt ein Doppelpunkt.} PropertyNameExpected {Suche ein überzähliges Komma oder ein fehlendes Anführungszeichen.} ValueExpected {Suche ein überzähliges Komma oder einen fehlenden Wert.} CodeFence {Behalte nur den Inhalt des Codeblocks, ohne die Backticks und den Text darum.} CloseBraceExpected {Es fehlt eine schließende geschweifte Klammer.} CloseBracketExpected {Es fehlt eine schließende eckige Klammer.} other {Suche ein fehlendes oder typografisches Anführungszeichen.}}",
  "file.key-twice": "Zeile {line, number}: „{name}“ kommt doppelt vor.",
  "field.missing": "fehlt",
  "field.type":
    "muss {type, select, string {Text in Anführungszeichen} number {eine Zahl} int {eine ganze Zahl} boolean {true oder false} array {eine Liste in eckigen Klammern} tuple {eine Liste in eckigen Klammern} other {ein Objekt in geschweiften Klammern}} sein",
  "field.one-of": "muss {values} sein",
  "field.too-big":
    "darf höchstens {kind, select, string {{limit} Zeichen haben} array {{limit} Einträge haben} other {{limit} sein}}",
  "field.too-small":
    "{kind, select, string {darf nicht leer sein} array {muss mindestens {limit} Einträge haben} other {muss mindestens {limit} sein}}",
  "field.invalid": "ist unverständlich",
  "field.hex": "muss ein Feld wie C3 sein",
  "field.id": "darf nur die Buchstaben a-z, Ziffern und Bindestriche enthalten",
  "field.placement": "muss genau eines von lay, swap und lift enthalten",
  "map.ragged":
    "Zeile {row, number} des Geländes hat {length, number} Felder, die meisten Zeilen aber {expected, number}.",
  "map.bad-mark": "{hex} ist „{mark}“. Ein Feld ist eines von . h m ~ #",
  "map.city-off-land":
    "{city} auf {hex} liegt {ground, select, water {im Wasser} other {außerhalb des Spielplans}}. Städte stehen an Land.",
  "map.river-off-map": "Ein Fluss läuft durch {hex}, das außerhalb des Geländes liegt.",
  "map.name-twice": "Der Name {city} wird doppelt verwendet, auf {hexes}.",
  "map.name-like-hex": "Der Name „{name}“ auf {hex} würde beim Tippen für ein Feld gehalten. Wähle einen anderen.",
  "map.alias-astray": "aliases: {hex} ist keine Stadt.",
  "map.name-too-long": "Der Name „{name}“ ist länger als {limit, number} Zeichen.",
  "map.too-few-places": "Ein Spielplan braucht mindestens zwei Städte, die nicht aneinandergrenzen.",
  "map.unreachable": "{city} auf {hex} ist von den anderen Städten aus nicht mit Gleisen erreichbar.",
  "map.too-many-cities": "Es gibt {cities, number} Städte, aber nur {tiles, number} Stadtplättchen.",
  "map.deck-too-small":
    "Der Stapel hat {cards, number} Aufträge; eine Partie zu {seats, number} braucht {needed, number}, um sicher zu enden.",
  "map.players-order": "players: Die kleinere Zahl steht vorn.",
  "deck.id-twice": "deck: Zwei Aufträge haben die id {id}.",
  "record.seats":
    "seats: Ein Solospiel hat {solo, number} Gesellschaften und keinen Automa; jedes andere höchstens einen Automa.",
  "record.tile-missing": "tiles: Die Stadt auf {hex} hat kein Plättchen.",
  "record.tile-astray": "tiles: {hex} ist keine Stadt.",
  "record.deck-short": "deck: Zum Austeilen braucht es {needed, number} Aufträge, es gibt {cards, number}.",
  "record.head-start": "headStart: Gib für jeden Platz eine Zahl an. Ein Solospiel hat keinen Vorsprung.",
  "record.solo-end": "contractsToEnd: Ein Solospiel endet nach Runden, lass die Angabe also weg.",
  "record.newer-rules":
    "Dieses Protokoll folgt Regelversion {version, number} und ist damit neuer als dieses Programm (Version {known, number}). Aktualisiere Steam Power, um es nachzuspielen.",
  "file.picture":
    "Das ist ein Bild, keine Textdatei. Im Spielplan-Editor lässt sich das Bild eines Spielplans abpausen.",
  "file.workbook": "Das ist eine Arbeitsmappe oder ein Archiv, keine Textdatei. Speichere eine Tabelle als CSV.",
  "file.unknown-field": "Das Feld „{name}“ ist unbekannt und wird übergangen.",
  "file.misspelt-field": "Das Feld „{name}“ ist unbekannt und wird übergangen. Meinst du „{meant}“?",
  "map.scattered": "Die Städte liegen so weit auseinander, dass Partien vielleicht nicht enden.",
  "map.many-spare":
    "{spare, number} Plättchen bleiben übrig, üblich sind 2 bis 4. Jedes erhöht den Wert seiner Farbe um einen Punkt.",
  "map.remote": "{city} auf {hex} liegt so abgelegen, dass wohl niemand dorthin baut.",
  "map.one-way-out": "{city} auf {hex} hat nur einen Ausgang, also sperrt eine Strecke alle anderen aus.",
  "deck.heavy":
    "Die Karten verlangen im Schnitt {goods, number} Waren. Die Waren gehen aus, und Partien enden vielleicht nicht.",
  "deck.unknown-column": "Die Spalte „{column}“ ist unbekannt und wird übergangen.",
  "deck.no-header":
    "Die Kopfzeile fehlt, oder nur Leerzeichen trennen ihre Spalten. Beginne mit einer Zeile wie `Waren;Geld;Punkte;Bonus;Symbol;Anzahl`.",
  "deck.no-cards": "Unter der Kopfzeile stehen keine Karten.",
  "deck.unreadable": "Zeile {line, number}: Ein Anführungszeichen wurde geöffnet und nie geschlossen.",
  "deck.column-missing":
    "Der Kopfzeile fehlt die Spalte „{column, select, goods {Waren} money {Geld} other {Punkte}}“.",
  "deck.column-twice":
    "Die Kopfzeile hat die Spalte „{column, select, goods {Waren} money {Geld} points {Punkte} bonus {Bonus} symbol {Symbol} other {Anzahl}}“ zweimal.",
  "deck.too-many": "Es sind {cards, number} Karten, ein Stapel darf {limit, number} haben.",
  "deck.row": "Zeile {row}: {problem}",
  "cell.extra": "Es gibt mehr Zellen als Überschriften. Setze eine Zelle mit Komma in Anführungszeichen.",
  "cell.empty": "„{column}“ ist leer.",
  "cell.not-a-number": "„{column}“ muss eine ganze Zahl ab 0 sein, nicht „{value}“.",
  "cell.too-big": "„{column}“ darf höchstens {limit, number} sein, nicht „{value}“.",
  "cell.not-a-bonus": "„{column}“ muss Gleis, Fabrik, Ziehen oder leer sein, nicht „{value}“.",
  "cell.not-a-symbol": "„{column}“ muss Gleis, Fabrik oder leer sein, nicht „{value}“.",
  "cell.not-a-good": "„{value}“ ist keine Ware. Waren sind schwarz, grau, weiß und orange.",
  "cell.goods-count":
    "„{value}“ muss 1 bis {limit, number} Waren nennen, mit der Zahl vor ihrer Farbe, etwa „2 schwarz + grau“.",
};
