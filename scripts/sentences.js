// Gives a page only the sentences that it can say, as one file a language.
//
// A sentence is said by `say(key)` or `{ key, facts }`. The type checker knows every value that `key` can have there,
// also where it is built from a template or is a refusal's code, and the bundler knows which of those places are in the page.
import { join, relative } from "node:path";
import {
  isCallExpression,
  isFunctionDeclaration,
  isIdentifier,
  isImportDeclaration,
  isObjectLiteralExpression,
} from "typescript/ast/is";
import { API } from "typescript/sync";

const MODULE = "virtual:sentences";
/** It defines `say`, and says nothing. */
const PHRASE = /\/src\/text\/phrase\.ts$/;
const WHOLE_CATALOGUE = /\/src\/text\/\w+\/index\.ts$/;
/** A place that can say more than this share of all sentences has a key of too wide a type. */
const WIDEST = 1 / 4;

/** The Vite plugin behind `virtual:sentences`. */
export function sentences(catalogues, keys) {
  return {
    name: "sentences",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const addresses = Object.entries(catalogues).map(([language, catalogue]) => {
        const source = JSON.stringify(Object.fromEntries(keys.map((key) => [key, catalogue[key]])));
        const file = this.emitFile({ type: "asset", name: `${language}.json`, source });
        return `${language}: import.meta.ROLLUP_FILE_URL_${file}`;
      });
      return `export default { ${addresses.join(", ")} };`;
    },
  };
}

/**
 * The keys that a page can say. `modules` holds what the bundler kept of each file, by its path.
 * Throws if a key is missing from a language, or cannot be known.
 */
export function keysSaid(folder, modules, catalogues) {
  const api = new API({ cwd: folder });
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [join(folder, "tsconfig.json")] }).getProjects();
    const places = Object.entries(modules)
      .filter(
        ([path, { code }]) => code && /\.tsx?$/.test(path) && !path.includes("/node_modules/") && !PHRASE.test(path),
      )
      .flatMap(([path, { code }]) => {
        if (WHOLE_CATALOGUE.test(path))
          return [{ where: relative(folder, path), fault: "a page must not import a whole catalogue" }];
        const file = program.getSourceFile(path);
        return file.statements
          .filter(
            (it) => !isImportDeclaration(it) && !(isFunctionDeclaration(it) && it.name && !code.includes(it.name.text)),
          )
          .flatMap(keyNodes)
          .map((node) => {
            const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
            const keys = valuesOf(checker, node);
            return { where: `${relative(folder, path)}:${line + 1}`, keys, fault: faultOf(keys, catalogues) };
          });
      });
    const faults = places.filter(({ fault }) => fault).map(({ where, fault }) => `${where}: ${fault}`);
    if (faults.length > 0) throw new Error(`The page's sentences cannot be gathered.\n${faults.join("\n")}`);
    return [...new Set(places.flatMap(({ keys }) => keys))].toSorted((a, b) => a.localeCompare(b));
  } finally {
    api.close();
  }
}

/** The expressions that give a sentence's key. A `say` that is passed on uncalled stands for itself, which is no key. */
function keyNodes(node) {
  const found = [];
  const isSay = (it) => isIdentifier(it) && it.text === "say";
  const visit = (it) => {
    if (isCallExpression(it) && isSay(it.expression)) {
      found.push(it.arguments[0]);
      for (const argument of it.arguments) visit(argument);
      return;
    }
    if (isSay(it)) found.push(it);
    if (isObjectLiteralExpression(it)) {
      const [key, facts] = ["key", "facts"].map((name) =>
        it.properties.find((property) => property.name?.text === name),
      );
      if (key && facts) found.push(key.initializer ?? key.name);
    }
    it.forEachChild(visit);
  };
  visit(node);
  return found;
}

/** Every string that an expression can be, or undefined if its type is no list of them. */
function valuesOf(checker, node) {
  const own = checker.getTypeAtLocation(node);
  const type = checker.getBaseConstraintOfType(own) ?? own;
  const members = type.isUnionType() ? type.getTypes() : [type];
  return members.every((it) => it.isStringLiteralType()) ? members.map(({ value }) => value) : undefined;
}

function faultOf(keys, catalogues) {
  if (!keys || keys.length > WIDEST * Object.keys(catalogues.en).length)
    return "this could be any sentence. Give the key a type that lists the ones it can be";
  const missing = Object.entries(catalogues).flatMap(([language, catalogue]) =>
    keys.filter((key) => !Object.hasOwn(catalogue, key)).map((key) => `${key} (${language})`),
  );
  return missing.length > 0 ? `no sentence for ${missing.join(", ")}` : undefined;
}
