import { type REST, Routes } from "discord.js";
import { z } from "zod";
import type { World } from "../games/index.ts";
import type { Draw } from "../jobs/picture-queue.ts";
import type { Icon } from "../text/icons.ts";
import { ICONS } from "../text/icons.ts";

/** The application emojis that Discord has, by the icon that each shows. */
export type EmojiSet = ReadonlyMap<Icon, { readonly id: string; readonly name: string }>;

export const NO_EMOJIS: EmojiSet = new Map();

/** An emoji's picture cannot be replaced, so new art needs a new number. The old ones stay, for the messages that show them. */
const ART_VERSION = 2;

const emoji = z.object({ id: z.string(), name: z.string() });
const listing = z.object({ items: z.array(emoji) });

/** Keeps the board's symbols uploaded as application emojis. Until one is there, messages use Unicode. */
export class Emojis {
  known: EmojiSet = NO_EMOJIS;
  private syncing: Promise<void> | undefined;

  constructor(
    private readonly rest: REST,
    private readonly draw: Draw,
    private readonly log: World["log"],
  ) {}

  /** Learns which are there, and uploads the rest. It never fails, and can be repeated at any time. */
  sync(applicationId: string): Promise<void> {
    this.syncing ??= this.upload(applicationId)
      .catch((error: unknown) =>
        this.log.warn({ err: error }, "the emojis could not be uploaded, and are tried again later"),
      )
      .finally(() => {
        this.syncing = undefined;
      });
    return this.syncing;
  }

  /** Discord refused an emoji, which someone may have deleted. The next sync finds out. */
  doubt(): void {
    this.known = NO_EMOJIS;
  }

  private async upload(applicationId: string): Promise<void> {
    const route = Routes.applicationEmojis(applicationId);
    const { items } = listing.parse(await this.rest.get(route));
    const found = new Map(
      ICONS.flatMap((icon) => items.filter(({ name }) => name === nameOf(icon)).map((it) => [icon, it] as const)),
    );
    this.known = found;
    for (const icon of ICONS.filter((it) => !found.has(it))) {
      const png = await this.draw({ picture: { kind: "emoji", icon }, language: "en" });
      const body = { name: nameOf(icon), image: dataUri(png) };
      found.set(icon, emoji.parse(await this.rest.post(route, { body })));
    }
  }
}

function nameOf(icon: Icon): string {
  return `${icon}_${ART_VERSION}`;
}

export function dataUri(png: Uint8Array): string {
  return `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
}
