import { wrapEach } from "../util/functions.ts";
import type { World } from "./world.ts";

/** What a door gives back. A refusal is a code with facts, and has changed nothing. */
export type Answer<T, Refusal> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly refusal: Refusal };

/** Carries a refusal out to the door, rolling back every transaction on the way. */
export class Refused<Refusal extends { readonly code: string }> extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

type Operations = Readonly<Record<string, (world: World, ...args: never[]) => unknown>>;

export type Bound<O extends Operations> = {
  readonly [Name in keyof O]: O[Name] extends (world: World, ...args: infer A) => infer T ? (...args: A) => T : never;
};

export type Door<O extends Operations, Refusal> = {
  readonly [Name in keyof O]: O[Name] extends (world: World, ...args: infer A) => infer T
    ? (...args: A) => Answer<T, Refusal>
    : never;
};

/** Operations that people ask for, and may be refused. */
export function makeDoor<O extends Operations, Refusal>(world: World, operations: O): Door<O, Refusal> {
  return wrapEach(operations, (operation, args) => {
    try {
      return { ok: true, value: operation(world, ...args) };
    } catch (error) {
      if (error instanceof Refused) return { ok: false, refusal: error.refusal };
      throw error;
    }
  });
}

/** Operations that report what has happened, and so cannot be refused. */
export function bindWorld<O extends Operations>(world: World, operations: O): Bound<O> {
  return wrapEach(operations, (operation, args) => operation(world, ...args));
}
