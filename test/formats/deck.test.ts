import { expect, test } from "vitest";
import { readDeckTable, writeDeckTable } from "../../src/formats/deck-table.ts";
import { wordProblem } from "../../src/text/problems.ts";
import { asPlain } from "../../src/text/wording.ts";
import { box } from "../support/games.ts";

const read = (table) => readDeckTable(typeof table === "string" ? Buffer.from(table) : table);
const faultsOf = (table) => read(table).problems.map((problem) => asPlain(wordProblem(problem)));

const DECK = [
  { id: 1, goods: ["black", "black", "grey"], money: 3, points: 5, bonus: "track", symbol: "factory" },
  { id: 2, goods: ["white", "orange"], money: 0, points: 2 },
  { id: 3, goods: ["white", "orange"], money: 0, points: 2 },
];
const GERMAN =
  "Waren;Geld;Punkte;Bonus;Symbol;Anzahl\r\n2 Schwarz, Grau;3,00 €;5;Gleis;Fabrik;1\r\nWeiß und Orange; -   € ;2;;;2\r\n";

test.each([
  [
    "as written",
    'goods,money,points,bonus,symbol,count\nblack black grey,3,5,track,factory,1\n"white, orange",0,2,,,2',
  ],
  [
    "as typed",
    "Count, Goods, Points, Money ($), Symbol, Bonus\n, 2 black + gray, 5 VP, $3, Factory, lay track\n2x, White & Orange, 2 pts, 0, -, none",
  ],
  [
    "with the number last",
    "goods\tmoney\tpoints\tbonus\tsymbol\tcount\nblack x2 grey\t3\t5\ttrack\tfactory\t\nwhite/orange\t0\t2.0\t\t\t2",
  ],
  ["from German Excel", Buffer.from(GERMAN.replaceAll("€", "\x80"), "latin1")],
  ["as Unicode text", Buffer.from(`\uFEFF${GERMAN.replaceAll(";", "\t")}`, "utf16le")],
  ["under a title, among empty rows", `\uFEFFsep=;\nMeine Karten, 2. Auflage;;\n;;;;;\n${GERMAN};;;;;\n`],
  [
    "from a chat",
    "```\n| goods | money | points | bonus | symbol | count |\n|---|--:|--:|---|---|---|\n| 2× black, grey | 3 | 5 | track | factory | 1 |\n| white orange | 0 | 2 | | | 2 |\n```",
  ],
])("a table gives the same deck %s", (_, table) => {
  expect(read(table).value.deck).toEqual(DECK);
});

test.each(["black 2, grey", "black 2x + grey", "blackx2 grey", "black (2) and grey"])(
  "%s is two black and a grey",
  (cell) => {
    expect(read(`goods;money;points\n${cell};1;1`).value.deck[0].goods).toEqual(["black", "black", "grey"]);
  },
);

test("our own deck is read back from its table, with no warning", () => {
  expect(read(writeDeckTable(box.deck)).value).toEqual({ deck: box.deck, warnings: [] });
});

test("every faulty row is named, with its cause", () => {
  const rows = [
    "blak,1,1",
    "black,1.5,1",
    "",
    "black,1,",
    "9 black,1,1",
    "black grey 2,1,1",
    "white, white,4,2,draw",
    "grey,1,100",
    "grey,1,1,money",
  ];
  expect(faultsOf(["goods,money,points,bonus", ...rows].join("\n"))).toEqual([
    expect.stringMatching(/^Row 2: “blak” is not a good/),
    expect.stringMatching(/^Row 3: “money” must be a whole number from 0, not “1.5”/),
    "Row 5: “points” is empty.",
    expect.stringMatching(/^Row 6: “9 black” must name 1 to 8 goods/),
    expect.stringMatching(/^Row 7: .* any number before its colour/),
    expect.stringMatching(/^Row 8: .* Put quotes around/),
    expect.stringMatching(/^Row 9: “points” may be at most 99/),
    expect.stringMatching(/^Row 10: “bonus” must be track, factory, draw or empty/),
  ]);
});

test.each([
  ["black,3,5", "There is no header"],
  ["goods,points\nblack,3", "no column “money”"],
  ["goods,money,Geld,points", "“money” twice"],
  ["goods,money,points", "no cards"],
  ['goods,money,points\n"black,1,1', "a quote was opened"],
  ["goods,money,points,count\nblack,1,1,150\ngrey,1,1,51", "201 cards"],
  ["PK\x03\x04", "Save a table as CSV"],
  ["x".repeat(300_000), "larger than 256 KiB"],
])("table %# is refused with its cause", (table, cause) => {
  expect(faultsOf(table)).toEqual([expect.stringContaining(cause)]);
});

test("an unknown column, too few cards and heavy cards are warnings", () => {
  const { warnings } = read("id,goods,money,points,bonuss\n7,8 black,1,1,track").value;
  expect(warnings.map(({ code }) => code)).toEqual(["deck.unknown-column", "map.deck-too-small", "deck.heavy"]);
});
