import type { z } from "zod";
import { mapValues } from "../util/functions.ts";
import type { World } from "./world.ts";

/** A request that was turned down, as a code with facts. It is thrown all the way to the front end, which words it. */
export class Refused<Refusal extends { readonly code: string }> extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

/** An argument that does not fit its schema. */
export type Misfit =
  | { code: "request.invalid"; field: string }
  | { code: "request.too-small" | "request.too-big"; field: string; limit: number };

type Handler<Asker, Args extends unknown[], T> = (world: World, asker: Asker, ...args: Args) => T;
type Schemas<Args extends unknown[]> = { [N in keyof Args]-?: z.ZodType<Args[N]> };

/** Something that a person may ask of a service: what it does, and a schema for each argument. */
export interface Request<Asker, Args extends unknown[], T> {
  readonly kind: "query" | "change";
  readonly schemas: readonly z.ZodType[];
  readonly run: Handler<Asker, Args, T>;
}

/** A request that only looks. */
export function query<Asker, Args extends unknown[], T>(
  run: Handler<Asker, Args, T>,
  ...schemas: NoInfer<Schemas<Args>>
): Request<Asker, Args, T> {
  return { kind: "query", schemas, run };
}

/** A request that is carried out in one transaction, so that a refusal changes nothing. */
export function change<Asker, Args extends unknown[], T>(
  run: Handler<Asker, Args, T>,
  ...schemas: NoInfer<Schemas<Args>>
): Request<Asker, Args, T> {
  return {
    kind: "change",
    schemas,
    run: (world, asker, ...args) => world.store.transaction(() => run(world, asker, ...args)),
  };
}

/** A request that waits for a worker, and then makes its change in a transaction of its own. */
export function job<Asker, Args extends unknown[], T>(
  run: Handler<Asker, Args, Promise<T>>,
  ...schemas: NoInfer<Schemas<Args>>
): Request<Asker, Args, Promise<T>> {
  return { kind: "change", schemas, run };
}

/** For a schema's `refine`, where a check has a refusal of its own. */
export function orRefuse(refusal: { readonly code: string } & Record<string, unknown>): { params: object } {
  return { params: { refusal } };
}

type Requests = Readonly<Record<string, Request<never, never, unknown>>>;
type Operations = Readonly<Record<string, (world: World, ...args: never) => unknown>>;

export type Door<R extends Requests> = Bound<{ readonly [Name in keyof R]: R[Name]["run"] }>;

export type Bound<O extends Operations> = {
  readonly [Name in keyof O]: O[Name] extends (world: World, ...args: infer A) => infer T ? (...args: A) => T : never;
};

/** Each request takes who asks, and then arguments that are checked before anything else happens. */
export function makeDoor<R extends Requests>(world: World, requests: R): Door<R> {
  return mapValues(requests, ({ schemas, run }, name) => (asker: unknown, ...args: unknown[]) => {
    const checked = schemas.map((schema, n) => check(schema, args[n], name));
    return Reflect.apply(run, undefined, [world, asker, ...checked]);
  });
}

/** Operations that report what has happened, and so cannot be refused. */
export function bindWorld<O extends Operations>(world: World, operations: O): Bound<O> {
  return mapValues(
    operations,
    (run) =>
      (...args: unknown[]) =>
        Reflect.apply(run, undefined, [world, ...args]),
  );
}

function check(schema: z.ZodType, argument: unknown, request: string): unknown {
  const { data, error } = schema.safeParse(argument);
  const issue = error?.issues[0];
  if (!issue) return data;
  if (issue.code === "custom" && issue.params?.refusal) throw new Refused(issue.params.refusal);
  const field = issue.path.findLast((part) => typeof part === "string") ?? request;
  if (issue.code === "too_big")
    throw new Refused<Misfit>({ code: "request.too-big", field, limit: Number(issue.maximum) });
  if (issue.code === "too_small")
    throw new Refused<Misfit>({ code: "request.too-small", field, limit: Number(issue.minimum) });
  throw new Refused<Misfit>({ code: "request.invalid", field });
}
