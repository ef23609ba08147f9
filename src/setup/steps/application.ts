import { readFileSync } from "node:fs";
import { ApplicationIntegrationType, PermissionsBitField, Routes } from "discord.js";
import { type Application, fetchApplication } from "../../bot/application.ts";
import { reasonOf } from "../../bot/failures.ts";
import { dataUri } from "../../discord/emojis.ts";
import { PERMISSIONS } from "../../discord/permissions.ts";
import { allOf, type BareKey, say, type Text } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import { packagePath } from "../../util/package-path.ts";
import { link, part, type Step } from "../dialogue.ts";
import type { Part } from "../page/protocol.ts";
import type { Session } from "../session.ts";
import { PORTAL } from "./token.ts";

/** Fills in what the API can set, and explains the switches that only the Developer Portal has. */
export async function prepareApplication(session: Session): Promise<Step> {
  const { dialogue, settings } = session;
  const title = say("setup.app.title");
  dialogue.show({ step: "application", title, parts: [part("waiting", say("setup.app.filling"))] });
  const app = await fetchApplication(session.rest(), settings);
  const filled = await fillIn(session, app);
  const obstacles = [
    app.bot_require_code_grant && part("bad", say("setup.app.code-grant")),
    Boolean(app.interactions_endpoint_url) && part("bad", say("setup.app.endpoint")),
  ];
  const parts = [
    part("good", say("setup.token.known", { name: app.name })),
    filled,
    ...obstacles,
    part("text", say(app.bot_public ? "setup.app.public" : "setup.app.private")),
    part("hint", say("setup.app.intents")),
    link(say("setup.app.open"), `${PORTAL}/${app.id}/bot`),
  ];
  const choice = await dialogue.choose({ step: "application", title, parts }, [
    obstacles.some(Boolean)
      ? { value: "application", label: say("setup.check-again"), main: true }
      : { value: "channel", label: say("setup.next"), main: true },
    ...(session.file.isFixed("DISCORD_TOKEN") ? [] : [{ value: "token", label: say("setup.back") } as const]),
  ]);
  return choice ?? "application";
}

async function fillIn(session: Session, app: Application): Promise<Part<Text> | undefined> {
  const install = {
    scopes: ["bot", "applications.commands"],
    permissions: String(PermissionsBitField.resolve([...PERMISSIONS])),
  };
  const changes = new Map<BareKey, object>();
  // Discord allows a private application no install link.
  if (app.bot_public) {
    const config = { [ApplicationIntegrationType.GuildInstall]: { oauth2_install_params: install } };
    changes.set("setup.app.link", { install_params: install, integration_types_config: config });
  }
  if (!app.icon)
    changes.set("setup.app.icon", { icon: dataUri(readFileSync(packagePath("dist/src/setup/page/icon.png"))) });
  if (!app.description)
    changes.set("setup.app.description", { description: asPlain(say("setup.app.about"), session.dialogue.language) });
  if (changes.size === 0) return undefined;
  try {
    await session.rest().patch(Routes.currentApplication(), { body: Object.assign({}, ...changes.values()) });
    return part("good", say("setup.app.filled", { things: allOf([...changes.keys()].map((key) => say(key))) }));
  } catch (error) {
    return part("warning", say("setup.app.not-filled", { reason: reasonOf(error) }));
  }
}
