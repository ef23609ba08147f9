import { ApplicationCommandOptionType } from "discord.js";
import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { text } from "../../src/discord/input/options.ts";
import { readPath } from "../../src/discord/input/path.ts";
import { checkLength, LONGEST_TYPED, mostAlike, nearMisses } from "../../src/text/matching.ts";
import { germany } from "../support/games.ts";
import { openTable } from "../support/table.ts";

/** One character that folds to 15 letters. */
const LIGATURE = "ﷺ";
const TOO_LONG = `I read up to ${LONGEST_TYPED} characters`;

/** Every option that takes free text, but for the note, which is kept and never matched. */
const TYPED = Object.entries(COMMANDS)
  .flatMap(([name, command]) =>
    Object.entries(command.subcommands ?? { "": command }).map(([sub, { options }]) => [
      `${name} ${sub}`.trim(),
      options,
    ]),
  )
  .flatMap(([path, options]) => Object.entries(options).map(([name, option]) => ({ path, name, option })))
  .filter(
    ({ path, option }) => option.type === ApplicationCommandOptionType.String && !option.choices && path !== "note",
  );

const giving = (typed) => ({ getString: () => typed });

test.each(TYPED)("/$path $name: refuses text that folds past the limit", ({ name, option }) => {
  expect(() => option.read(giving(LIGATURE.repeat(14)), name)).toThrow(TOO_LONG);
});

test.each(TYPED.filter(({ option }) => option.suggest))(
  "/$path $name: refuses it before looking for suggestions",
  ({ option }) => {
    expect(() => option.suggest(undefined, LIGATURE.repeat(14), () => undefined)).toThrow(TOO_LONG);
  },
);

test("the person is told, and a note may hold anything", async () => {
  const table = await openTable();
  const [anna] = table.people;
  const long = LIGATURE.repeat(200);
  await anna.run("game new", { mode: "solo" });
  expect((await anna.run("board", { near: long })).text).toContain(TOO_LONG);
  expect(await anna.suggest("board", { near: long })).toEqual([]);
  expect((await anna.run("note", { text: long })).text).toContain(long);
});

test("what is typed in another option is checked too", () => {
  const { suggest } = text((_request, _typed, sibling) => [sibling("contract")]);
  expect(() => suggest(undefined, "", () => LIGATURE.repeat(14))).toThrow(TOO_LONG);
});

test("a path names no more cities than an action can reach", () => {
  expect(() => readPath(germany, "Keil ".repeat(7))).toThrow("up to 6 cities");
});

test("the limit counts both the text and its folding", () => {
  expect(checkLength(LIGATURE.repeat(13))).toBe(LIGATURE.repeat(13));
  expect(() => checkLength(`a${" ".repeat(LONGEST_TYPED)}`)).toThrow(TOO_LONG);
});

test("slips are forgiven in up to 40 letters", () => {
  const guesses = (length) => {
    const [typed, name] = ["b", "c"].map((last) => last.padStart(length, "a"));
    return [...nearMisses(typed, [name], (it) => [it]), mostAlike(typed, [name])].filter(Boolean).length;
  };
  expect([guesses(40), guesses(41)]).toEqual([2, 0]);
});
