import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { asMarkdown } from "../../src/discord/markdown.ts";
import { CATALOGUES, LANGUAGES } from "../../src/text/languages.ts";
import { bold, say } from "../../src/text/phrase.ts";
import { asPlain } from "../../src/text/wording.ts";
import { shorten } from "../../src/util/strings.ts";

function factsIn(elements) {
  return elements.flatMap((element) => [
    ...(element.type === 0 || element.type === 7 ? [] : [element.value]),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => factsIn(value)),
  ]);
}

const factsOf = (sentence, language) =>
  new Set(factsIn(new IntlMessageFormat(sentence, language, undefined, { ignoreTag: true }).getAst()));

test.each(LANGUAGES)("%s words every sentence, with the same facts as English", (language) => {
  const facts = (code) => Object.entries(CATALOGUES[code]).map(([key, sentence]) => [key, factsOf(sentence, code)]);
  expect(Object.fromEntries(facts(language))).toEqual(Object.fromEntries(facts("en")));
});

test.each([
  ["**x** _y_ `z`", "\\*\\*x\\*\\* \\_y\\_ \\`z\\`"],
  ["<@1> <t:0>", "\\<@1\\> \\<t:0\\>"],
  ["@everyone", "@\u200Beveryone"],
  ["# big", "\\# big"],
  ["https://example.com", "https:\u200B//example.com"],
  ["{name}", "{name}"],
])("%s stays text", (name, escaped) => {
  expect(asMarkdown(bold(say("track.to", { city: name })), "en")).toBe(`**To ${escaped}**`);
  expect(asPlain(bold(say("track.to", { city: name })))).toBe(`To ${name}`);
});

test("shortening never splits a character", () => {
  expect([shorten("ab🚂🚂", 4), shorten("ab🚂", 4)]).toEqual(["ab…", "ab🚂"]);
});
