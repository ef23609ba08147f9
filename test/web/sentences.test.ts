import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildPage } from "../../scripts/build-pages.js";
import { CATALOGUES } from "../../src/text/languages.ts";
import { packagePath } from "../../src/util/package-path.ts";
import { tempFolder } from "../support/table.ts";

/** Builds a page with this script, and returns the files that it loads, by their names without the hash. */
async function build(script, catalogues = CATALOGUES) {
  const folder = tempFolder();
  const files = {
    "index.html": '<script type="module" src="./main.ts"></script>',
    "tsconfig.json": JSON.stringify({
      compilerOptions: { module: "preserve", noEmit: true, allowImportingTsExtensions: true },
    }),
    "main.ts": `import addresses from "virtual:sentences"; console.log(addresses);
      ${script.replaceAll("src/", packagePath("src/").replaceAll("\\", "/"))}`,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  await buildPage(folder, join(folder, "built"), catalogues);
  const assets = join(folder, "built/assets");
  return Object.fromEntries(
    readdirSync(assets).map((name) => [name.split("-")[0], readFileSync(join(assets, name), "utf8")]),
  );
}

test("a page gets the sentences that its code can say, and no others", async () => {
  const { index, en, de } = await build(`
    import { say } from "src/text/phrase.ts";
    import { colourName } from "src/text/names.ts";
    declare const refusal: { code: "game.gone" | "game.ended" };
    declare const online: boolean;
    console.log(colourName("grey"), { key: refusal.code, facts: {} }, say(\`board.\${online ? "loading" : "offline"}\`));
  `);
  const colours = ["black", "grey", "orange", "purple", "white"].map((colour) => `colour.${colour}`);
  const keys = ["board.loading", "board.offline", ...colours, "game.ended", "game.gone"];
  expect(JSON.parse(en)).toEqual(Object.fromEntries(keys.map((key) => [key, CATALOGUES.en[key]])));
  expect(JSON.parse(de)).toEqual(Object.fromEntries(keys.map((key) => [key, CATALOGUES.de[key]])));
  expect(index).not.toContain(CATALOGUES.en["game.gone"]);
});

test("a sentence that would be missing fails the build, which says where", async () => {
  const { "game.gone": _, ...de } = CATALOGUES.de;
  const script = `import { type BareKey, say } from "src/text/phrase.ts"; import { isKey } from "src/text/languages.ts";
    declare const [bonus, code, name, any]: ["track" | "planted", "game.gone" | "game.planted", string, BareKey];
    console.log(say("board.planted"));
    console.log(say(\`bonus.\${bonus}\`));
    console.log({ key: code, facts: {} });
    console.log(say("board." + name));
    console.log(say(any));
    console.log([any].map(say), isKey(name));`;
  const { message } = await build(script, { ...CATALOGUES, de }).catch((error) => error);
  expect(message.split("\n").slice(1).toSorted()).toEqual([
    expect.stringContaining("de/index.ts: a page must not import a whole catalogue"),
    expect.stringContaining("en/index.ts: a page must not import a whole catalogue"),
    "main.ts:4: no sentence for board.planted (en), board.planted (de)",
    "main.ts:5: no sentence for bonus.planted (en), bonus.planted (de)",
    "main.ts:6: no sentence for game.planted (en), game.gone (de), game.planted (de)",
    ...[7, 8, 9].map((line) => expect.stringContaining(`main.ts:${line}: this could be any sentence`)),
  ]);
});
