/** An object with the same names, in which each function is called through `wrapper`. The caller states its type. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters
export function wrapEach<F, Wrapped>(
  functions: Readonly<Record<string, F>>,
  wrapper: (original: F, args: never[]) => unknown,
): Wrapped {
  const entries = Object.entries(functions).map(([name, it]) => [name, (...args: never[]) => wrapper(it, args)]);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a mapped type cannot be built field by field
  return Object.fromEntries(entries) as Wrapped;
}
