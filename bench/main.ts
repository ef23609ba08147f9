// `npm run bench -- <name> [arguments]`. With no name it runs those that take seconds.
const QUICK = ["engine", "picture", "seating", "taps"];
const LONG = [
  "load",
  "cost",
  "stalls",
  "boards",
  "page",
  "faults",
  "model",
  "community",
  "balance",
  "strength",
  "tune",
  "tune-rusher",
  "train",
  "fair-start",
  "review",
];

const [name] = process.argv.splice(2, 1);
if (name && ![...QUICK, ...LONG].includes(name))
  throw new Error(`The benchmarks are ${[...QUICK, ...LONG].join(", ")}.`);
for (const each of name ? [name] : QUICK) {
  console.log(`\n== ${each}`);
  await import(`./${each}.ts`);
}
process.exit();
