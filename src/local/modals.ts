import { ComponentType as Type } from "discord.js";
import { z } from "zod";
import { distinct, select, text, textDisplay } from "./components.ts";
import type { Directory } from "./directory.ts";
import { checkEmojis } from "./emojis.ts";
import { check } from "./limits.ts";
import { NotSendable } from "./model.ts";
import { textsIn } from "./tree.ts";

// What a modal may hold, and what Discord's app lets a person send back.

const LONGEST_VALUE = 4000;

const textInput = z
  .object({
    type: z.literal(Type.TextInput),
    custom_id: text(100),
    style: z.literal([1, 2]),
    label: z.null("the label around an input names it").optional(),
    value: z.string().max(LONGEST_VALUE).optional(),
    placeholder: z.string().max(100).optional(),
    required: z.boolean().optional(),
    min_length: z.int().min(0).max(LONGEST_VALUE).optional(),
    max_length: z.int().min(1).max(LONGEST_VALUE).optional(),
  })
  .refine(
    ({ min_length: least = 0, max_length: most = LONGEST_VALUE, value }) =>
      least <= most && (!value || (value.length >= least && value.length <= most)),
    "min_length, the value's length and max_length must not fall",
  );

const menu = select
  .refine((it) => !it.disabled, "nothing in a modal is disabled")
  .refine((it) => it.required === false || it.min_values !== 0, "a required select needs a pick");

const label = z.object({
  type: z.literal(Type.Label),
  label: text(45),
  description: text(100).optional(),
  component: z.discriminatedUnion("type", [textInput, menu]),
});
type Label = z.infer<typeof label>;

const modal = z.object({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(z.discriminatedUnion("type", [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (all) => distinct(all.flatMap((it) => (it.type === Type.Label ? it.component.custom_id : []))),
      "custom ids must differ",
    ),
});
export type Modal = z.infer<typeof modal>;

/** By custom id: what is typed, or the values picked. A field that is left out stays as the modal offered it. */
export type Entries = Readonly<Record<string, string | readonly string[]>>;

export function readModal(directory: Directory, data: unknown): Modal {
  const read = check(modal, data);
  const parts = read.components.map((it) => (it.type === Type.Label ? it.component : it));
  const shown = parts.filter((it) => it.type !== Type.TextInput);
  checkEmojis(directory, textsIn(shown).join("\n"), shown);
  return read;
}

/** The `data` of a modal's submission. */
export function submission({ custom_id, components }: Modal, entries: Entries): object {
  const stray = Object.keys(entries).find(
    (key) => !components.some((it) => it.type === Type.Label && it.component.custom_id === key),
  );
  if (stray !== undefined) throw new NotSendable(`The form has no field ${stray}`);
  let id = 0;
  return {
    custom_id,
    components: components.map((it) => ({
      type: it.type,
      id: ++id,
      ...(it.type === Type.Label && { component: { id: ++id, ...filled(it, entries[it.component.custom_id]) } }),
    })),
  };
}

function filled({ label: name, component: field }: Label, entry: Entries[string] | undefined): object {
  const { type, custom_id, required = true } = field;
  const checkCount = (count: number, least: number, most: number, unit: string): void => {
    if (count === 0 && required) throw new NotSendable(`${name} is required`);
    if (count > 0 && (count < least || count > most))
      throw new NotSendable(`${name} takes ${least} to ${most} ${unit}`);
  };
  if (field.type === Type.TextInput) {
    const value = String(entry ?? field.value ?? "");
    checkCount(value.length, field.min_length ?? 0, field.max_length ?? LONGEST_VALUE, "characters");
    return { type, custom_id, value };
  }
  const values = [entry ?? field.options.filter((it) => it.default).map(({ value }) => value)].flat();
  if (!distinct(values) || values.some((value) => !field.options.some((it) => it.value === value)))
    throw new NotSendable(`Pick ${name} from the list`);
  checkCount(values.length, field.min_values ?? 1, field.max_values ?? 1, "picks");
  return { type, custom_id, values };
}
