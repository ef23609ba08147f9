/** An object with the same names, and each value changed. The caller states its type. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters
export function mapValues<Value, Mapped>(
  values: Readonly<Record<string, Value>>,
  change: (value: Value, name: string) => unknown,
): Mapped {
  const entries = Object.entries(values).map(([name, value]) => [name, change(value, name)]);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a mapped type cannot be built field by field
  return Object.fromEntries(entries) as Mapped;
}

/** A value that is made when it is first asked for, and then kept. */
export function lazily<T>(make: () => T): () => T {
  let made: { readonly value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}
