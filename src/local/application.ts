import { z } from "zod";
import { BOT } from "./directory.ts";
import { imageInfo } from "./images.ts";
import { check } from "./limits.ts";
import { invalid } from "./model.ts";

const installParams = z.strictObject({
  scopes: z.array(z.enum(["bot", "applications.commands"])).min(1),
  permissions: z.string().regex(/^\d+$/),
});
const changes = z
  .strictObject({
    description: z.string().max(400),
    icon: z.string().refine((uri) => imageInfo(Buffer.from(uri.split(";base64,")[1] ?? "", "base64")), "a picture"),
    install_params: installParams,
    integration_types_config: z.record(z.string(), z.object({ oauth2_install_params: installParams.optional() })),
  })
  .partial();

/** The bot's entry in the Developer Portal, as Discord sends it. A test sets the switches that only the portal can. */
export interface Application extends z.infer<typeof changes> {
  readonly id: string;
  readonly name: string;
  bot_public: boolean;
  bot_require_code_grant: boolean;
  interactions_endpoint_url?: string;
  owner?: { readonly id: string };
  team?: { readonly owner_user_id: string };
}

export function newApplication(): Application {
  return { id: BOT.id, name: BOT.username, description: "", bot_public: true, bot_require_code_grant: false };
}

export function editApplication(application: Application, body: unknown): Application {
  const wanted = check(changes, body);
  if (wanted.install_params && !application.bot_public)
    throw invalid("a private application cannot have an install link");
  return Object.assign(application, wanted);
}
