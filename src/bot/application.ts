import { type REST, Routes } from "discord.js";
import { z } from "zod";
import { explainFailure } from "./client.ts";
import type { Settings } from "./settings.ts";

const application = z.object({
  id: z.string(),
  name: z.string(),
  icon: z.string().nullish(),
  description: z.string().nullish(),
  bot_public: z.boolean().default(true),
  bot_require_code_grant: z.boolean().default(false),
  interactions_endpoint_url: z.string().nullish(),
  owner: z.object({ id: z.string() }).optional(),
  team: z.object({ owner_user_id: z.string() }).nullish(),
});

/** What the Developer Portal holds for the bot. */
export type Application = z.infer<typeof application>;

export async function fetchApplication(rest: REST, settings: Settings): Promise<Application> {
  const answer = await rest.get(Routes.currentApplication()).catch((error: unknown) => {
    throw explainFailure(error, settings);
  });
  return application.parse(answer);
}

/** Of a team's application, `owner` is the team, which cannot be written to. */
export function ownerOf({ team, owner }: Application): string | undefined {
  return team?.owner_user_id ?? owner?.id;
}
