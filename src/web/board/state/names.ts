/** Splits a name into the words that another name also begins with, and the rest. A number is a word. */
export function splitAtDifference(name: string, others: readonly string[]): [shared: string, own: string] {
  const words = wordsOf(name);
  const differences = others.map(wordsOf).map((other) => words.findIndex((word, n) => word !== other[n]));
  const shared = Math.max(0, ...differences);
  return [words.slice(0, shared).join(""), words.slice(shared).join("")];
}

function wordsOf(name: string): string[] {
  return name.match(/\s*(\d+|[^\s\d]+)/g) ?? [];
}
