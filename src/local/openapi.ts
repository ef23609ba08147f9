import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as Ajv from "ajv/dist/2020.js";
import { z } from "zod";
import type { Call } from "./routes.ts";

const operation = z.looseObject({
  requestBody: z.looseObject({ content: z.record(z.string(), z.unknown()) }).optional(),
});
const specification = z.looseObject({ paths: z.record(z.string(), z.record(z.string(), z.unknown())) });

/** Returns what is wrong with a request, if anything. */
export type Inspector = (call: Call) => string | undefined;

const inspectors = new Map<string, Inspector>();

/** Checks requests against Discord's OpenAPI file. Compiling it is slow, so that is done once for each file. */
export function openApiInspector(file: string): Inspector {
  const inspector = inspectors.get(file) ?? compile(file);
  inspectors.set(file, inspector);
  return inspector;
}

function compile(file: string): Inspector {
  const spec = specification.parse(JSON.parse(readFileSync(file, "utf8")));
  // Ajv is a development dependency, which an installed copy does not have.
  const { Ajv2020 }: typeof Ajv = createRequire(import.meta.url)("ajv/dist/2020.js");
  const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false, code: { optimize: false } });
  ajv.addSchema(spec, "discord");
  // A literal path such as /users/@me must win over /users/{id}.
  const templates = Object.keys(spec.paths)
    .toSorted((a, b) => a.split("{").length - b.split("{").length)
    .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{[^}]+\}/g, "[^/]+")}$`) }));

  return ({ method, path, body }) => {
    const verb = method.toLowerCase();
    const template = templates.find((it) => it.pattern.test(path) && spec.paths[it.template]?.[verb])?.template;
    if (!template) return "no such route in the OpenAPI file";
    if (!operation.parse(spec.paths[template]?.[verb]).requestBody?.content["application/json"]) return undefined;
    const pointer = ["paths", template, verb, "requestBody", "content", "application/json", "schema"]
      .map((part) => encodeURIComponent(part.replaceAll("/", "~1")))
      .join("/");
    const validate = ajv.getSchema(`discord#/${pointer}`);
    return validate?.(asTheFileWants(path, body)) === true ? undefined : ajv.errorsText(validate?.errors?.slice(0, 5));
  };
}

/** In a few fields the file refuses the string that Discord's documentation asks for. */
function asTheFileWants(path: string, body: unknown): unknown {
  return JSON.parse(JSON.stringify(body ?? {}), (key, value: unknown) => {
    if (key === "default_member_permissions" || key === "permissions") return Number(value);
    return key === "description" && path === "/applications/@me" ? { default: value } : value;
  });
}
