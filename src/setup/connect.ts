import type { Bot } from "../bot/bot.ts";
import { explanationOf, reasonOf } from "../bot/failures.ts";
import { say } from "../text/phrase.ts";
import { Left, part, type Step } from "./dialogue.ts";
import type { Session } from "./session.ts";
import { prepareApplication } from "./steps/application.ts";
import { offerBoard } from "./steps/board.ts";
import { tryChannel } from "./steps/channel.ts";
import { finish } from "./steps/finish.ts";
import { askForToken, tokenHolds } from "./steps/token.ts";

/** Each resolves with the step that comes next, and the last with the running bot. */
const RUN: Readonly<Record<Step, (session: Session) => Promise<Step | Bot>>> = {
  token: askForToken,
  application: prepareApplication,
  channel: tryChannel,
  board: offerBoard,
  finish,
};

/** Takes the host through connecting to Discord, from wherever they last left off. */
export async function connect(session: Session): Promise<Bot> {
  const { progress } = session;
  let step: Step = progress.step !== "token" && (await tokenHolds(session)) ? progress.step : "token";
  for (;;) {
    try {
      const next: Step | Bot = await RUN[step](session);
      if (typeof next !== "string") return next;
      progress.reach(next);
      step = next;
    } catch (error) {
      if (error instanceof Left) throw error;
      step = await recover(session, step, error);
    }
  }
}

async function recover(session: Session, step: Step, error: unknown): Promise<Step> {
  await session.stopBot();
  const why = explanationOf(error) ?? say("setup.failed", { reason: reasonOf(error) });
  const choice = await session.dialogue.choose({ step, title: say("setup.trouble"), parts: [part("bad", why)] }, [
    { value: "retry", label: say("setup.retry"), main: true },
    { value: "restart", label: say("setup.restart") },
  ]);
  return choice === "restart" ? "token" : step;
}
