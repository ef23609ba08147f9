import { ComponentType as Type } from "discord.js";
import { z } from "zod";

// The components of a message, each with its own limits, and what may hold what.

export const text = (most: number): z.ZodString => z.string().min(1).max(most);
export const distinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

const id = z.int32().min(0).nullish();
const spoiler = z.boolean().nullish();
const UNICODE_EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");

const emoji = z
  .object({ id: z.string().regex(/^\d+$/).nullish(), name: text(32) })
  .refine((it) => it.id ?? UNICODE_EMOJI.test(it.name), "not an emoji")
  .nullish();

const button = z
  .object({
    type: z.literal(Type.Button),
    id,
    style: z.int().min(1).max(5),
    label: text(80).optional(),
    emoji,
    custom_id: text(100).optional(),
    url: z
      .url()
      .max(512)
      .regex(/^\w+:\/\/[^/?#]*\./, "a link's host has a dot")
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine(
    (it) => (it.style === 5 ? it.url && !it.custom_id : it.custom_id && !it.url),
    "a link has a url, any other a custom_id",
  )
  .refine((it) => it.label ?? it.emoji, "a button needs a label or an emoji");

export const select = z
  .object({
    type: z.literal(Type.StringSelect),
    id,
    custom_id: text(100),
    placeholder: z.string().max(150).optional(),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    required: z.boolean().optional(),
    disabled: z.boolean().optional(),
    options: z
      .array(
        z.object({
          label: text(100),
          value: text(100),
          description: z.string().max(100).optional(),
          default: z.boolean().optional(),
          emoji,
        }),
      )
      .min(1)
      .max(25)
      .refine((options) => distinct(options.map(({ value }) => value)), "values must differ"),
  })
  .refine(
    ({ min_values: least = 1, max_values: most = 1, options }) => least <= most && most <= options.length,
    "min_values, max_values and the number of options must not fall",
  );

const row = z.object({
  type: z.literal(Type.ActionRow),
  id,
  components: z
    .array(z.discriminatedUnion("type", [button, select]))
    .min(1)
    .max(5)
    .refine((items) => items.length === 1 || items.every(({ type }) => type === Type.Button), "a select fills its row"),
});

export const textDisplay = z.object({
  type: z.literal(Type.TextDisplay),
  id,
  content: text(4000).regex(/\S/, "a text display must not be blank"),
});

/** `attachment_id` is set by the stand-in, whatever a request says. */
const media = z.object({
  url: z
    .string()
    .max(2048)
    .regex(/^(attachment|https?):\/\/./),
  attachment_id: z.string().optional(),
});
const picture = z.object({ media, description: text(1024).nullish(), spoiler });
const thumbnail = picture.extend({ type: z.literal(Type.Thumbnail), id });
const gallery = z.object({ type: z.literal(Type.MediaGallery), id, items: z.array(picture).min(1).max(10) });

const file = z.object({
  type: z.literal(Type.File),
  id,
  file: media.refine(({ url }) => url.startsWith("attachment://"), "a file takes only attachment://"),
  spoiler,
});

const section = z.object({
  type: z.literal(Type.Section),
  id,
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion("type", [button, thumbnail]),
});

const separator = z.object({
  type: z.literal(Type.Separator),
  id,
  divider: z.boolean().nullish(),
  spacing: z.literal([1, 2]).nullish(),
});

const contained = [row, section, textDisplay, gallery, file, separator] as const;

const container = z.object({
  type: z.literal(Type.Container),
  id,
  accent_color: z.int().min(0).max(0xff_ff_ff).nullish(),
  spoiler,
  components: z.array(z.discriminatedUnion("type", contained)).min(1),
});

export const topLevel = z.discriminatedUnion("type", [...contained, container]);

export type TopLevel = z.infer<typeof topLevel>;
export type Control = z.infer<typeof button> | z.infer<typeof select>;
export type Component = TopLevel | Control | z.infer<typeof thumbnail>;
export type Media = z.infer<typeof media>;
export type Picture = z.infer<typeof picture>;
