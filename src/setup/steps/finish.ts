import type { Bot } from "../../bot/bot.ts";
import { LONGEST_CONTACT } from "../../bot/settings.ts";
import type { Changes } from "../../bot/settings-file.ts";
import { type Phrase, say } from "../../text/phrase.ts";
import { part } from "../dialogue.ts";
import type { Session } from "../session.ts";
import { readAddress } from "./board.ts";

/** Asks who runs the bot, saves the settings, and starts it on them. */
export async function finish(session: Session): Promise<Bot> {
  const { dialogue, file, progress } = session;
  const operator = await askForOperator(session);
  dialogue.show({ step: "finish", title: say("setup.save.title"), parts: [part("waiting", say("setup.starting"))] });
  file.save({ ...progress.answers, ...operator });
  const settings = file.read();
  const bot = await session.runBot(settings);
  progress.forget();
  dialogue.show({
    step: "done",
    title: say("setup.done.title"),
    parts: [
      part("good", say("setup.done.saved", { path: file.path })),
      part("text", say("setup.done.play")),
      part("warning", say("setup.done.keep-open")),
      part("hint", say(file.isFixed("DATABASE_PATH") ? "setup.done.service" : "setup.done.later")),
    ],
  });
  return bot;
}

async function askForOperator({ dialogue, file, settings }: Session): Promise<Changes> {
  const names = (["CONTACT", "PRIVACY_URL"] as const).filter((name) => !file.isFixed(name));
  const typed = { CONTACT: settings.CONTACT ?? "", PRIVACY_URL: settings.PRIVACY_URL ?? "" };
  let problem: Phrase | undefined;
  while (names.length > 0) {
    const parts = [
      part("text", say("setup.operator.why")),
      part("hint", say("setup.operator.blank")),
      problem && part("bad", problem),
    ];
    const fields = names.map((name) => ({ label: say(`setup.operator.${name}`), value: typed[name] }));
    const values = await dialogue.fill({ step: "finish", title: say("setup.operator.title"), parts }, fields);
    for (const [n, name] of names.entries()) typed[name] = (values[n] ?? "").replace(/[\s\p{Cc}]+/gu, " ").trim();
    const url = typed.PRIVACY_URL && readAddress(typed.PRIVACY_URL, "PRIVACY_URL");
    if (typeof url !== "string") {
      problem = say("setup.operator.or-blank", { problem: url });
      typed.PRIVACY_URL = typed.PRIVACY_URL.includes(".") ? typed.PRIVACY_URL : "";
    } else if (typed.CONTACT.length > LONGEST_CONTACT)
      problem = say("setup.operator.too-long", { most: LONGEST_CONTACT });
    else return Object.fromEntries(names.map((name) => [name, name === "CONTACT" ? typed.CONTACT : url]));
  }
  return {};
}
