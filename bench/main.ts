// `npm run bench -- <name> [arguments]`. With no name it runs those that take seconds.
import { benchmarks } from "./support/catalogue.ts";

const QUICK = ["engine", "picture", "seating", "taps"];

const [name] = process.argv.splice(2, 1);
const names = [...benchmarks(), "smoke"];
if (name && !names.includes(name)) throw new Error(`The benchmarks are ${names.join(", ")}.`);
for (const each of name ? [name] : QUICK) {
  console.log(`\n== ${each}`);
  await import(`./${each}.ts`);
}
process.exit();
