export const files = {
  // What is wrong with a file
  "file.problem": "{place}: {problem}",
  "file.whole": "the file",
  "file.empty": "The file is empty.",
  "file.too-big": "The file is larger than {kibibytes, number} KiB.",
  "file.too-deep": "The file is nested too deeply.",
  "file.syntax":
    "Line {line, number}, column {column, number}: this is not valid JSON. {hint, select, CommaExpected {A comma is missing.} ColonExpected {A colon is missing.} PropertyNameExpected {Look for a spare comma or a missing quote.} ValueExpected {Look for a spare comma or a missing value.} CodeFence {Keep only what is inside the code fence, without the backticks and the text around them.} InvalidCommentToken {JSON has no comments.} CloseBraceExpected {A closing brace is missing.} CloseBracketExpected {A closing bracket is missing.} other {Look for a missing or curly quote.}}",
  "file.key-twice": "Line {line, number}: “{name}” is given twice.",
  "field.missing": "is missing",
  "field.type":
    "must be {type, select, string {text in quotes} number {a number} int {a whole number} boolean {true or false} array {a list in square brackets} tuple {a list in square brackets} other {an object in braces}}",
  "field.one-of": "must be {values}",
  "field.too-big":
    "must {kind, select, string {have at most {limit} characters} array {have at most {limit} entries} other {be at most {limit}}}",
  "field.too-small":
    "must {kind, select, string {not be empty} array {have {limit} or more entries} other {be at least {limit}}}",
  "field.invalid": "is not understood",
  "field.hex": "must be a hex such as C3",
  "field.id": "may hold only the letters a-z, digits and hyphens",
  "field.placement": "must have exactly one of lay, swap and lift",
  "map.ragged": "Row {row, number} of the terrain has {length, number} hexes, but most rows have {expected, number}.",
  "map.bad-mark": "{hex} is “{mark}”. A hex is one of . h m ~ #",
  "map.city-off-land":
    "{city} on {hex} is {ground, select, water {in water} other {off the map}}. Cities stand on land.",
  "map.river-off-map": "A river runs through {hex}, which is outside the terrain.",
  "map.name-twice": "The name {city} is used twice, on {hexes}.",
  "map.name-like-hex": "The name “{name}” on {hex} would be taken for a hex when typed. Choose another.",
  "map.alias-astray": "aliases: {hex} is not a city.",
  "map.name-too-long": "The name “{name}” is longer than {limit, number} characters.",
  "map.too-few-places": "A map needs at least two cities that do not touch.",
  "map.unreachable": "{city} on {hex} cannot be reached by track from the other cities.",
  "map.too-many-cities": "There are {cities, number} cities but only {tiles, number} city tiles.",
  "map.deck-too-small":
    "The deck has {cards, number} contracts, and a game of {seats, number} needs {needed, number} to be sure to end.",
  "map.players-order": "players: the smaller number comes first.",
  "deck.id-twice": "deck: two contracts have the id {id}.",
  "record.seats":
    "seats: a solo game has {solo, number} companies and no Automa; any other game has at most one Automa.",
  "record.tile-missing": "tiles: the city on {hex} has no tile.",
  "record.tile-astray": "tiles: {hex} is not a city.",
  "record.deck-short": "deck: the deal takes {needed, number} contracts, and there are {cards, number}.",
  "record.head-start": "headStart: give one number for each seat. A solo game has none.",
  "record.solo-end": "contractsToEnd: a solo game ends by its rounds, so leave this out.",
  "record.newer-rules":
    "This record was played by rules version {version, number}, which is newer than this program (version {known, number}). Update Steam Power to replay it.",
} as const;
