import { type Application, fetchApplication } from "../../bot/application.ts";
import { Denial } from "../../text/denial.ts";
import { type BareKey, type Phrase, say } from "../../text/phrase.ts";
import { link, type Page, part, type Step } from "../dialogue.ts";
import type { Session } from "../session.ts";

export const PORTAL = "https://discord.com/developers/applications";

/** The portal shows several things that look like a token. None of them is sent anywhere. */
const MISTAKES: readonly (readonly [RegExp, BareKey])[] = [
  [/^$/, "setup.token.blank"],
  [/^\d{15,22}$/, "setup.token.is-id"],
  [/^[\da-f]{64}$/i, "setup.token.is-key"],
  [/^[\w-]{32}$/, "setup.token.is-secret"],
  [/^https?:/i, "setup.token.is-link"],
  [/[^\w.-]|.{200}|^[^.]*$/, "setup.token.is-other"],
];

/** Reads a token from what was pasted, which may have come with quotes, a line break or a guide's prefix. */
export function readToken(pasted: string): { token: string } | { mistake: Phrase } {
  const token = pasted
    .replace(/[\p{Cf}"'`“”„]/gu, "")
    .replace(/^\s*(DISCORD_TOKEN\s*=\s*)?(Bot\s+)?/i, "")
    .replace(/\s/g, "");
  const [, mistake] = MISTAKES.find(([pattern]) => pattern.test(token)) ?? [];
  return mistake ? { mistake: say(mistake) } : { token };
}

/** False only if there is none or Discord rejects it. Any other trouble is for the step that meets it. */
export async function tokenHolds(session: Session): Promise<boolean> {
  if (!session.settings.DISCORD_TOKEN) return false;
  return applicationFor(session).then(Boolean, () => true);
}

export async function askForToken(session: Session): Promise<Step> {
  const { dialogue, file, progress } = session;
  const hadOne = session.settings.DISCORD_TOKEN !== undefined;
  const known = hadOne && (await applicationFor(session));
  if (file.isFixed("DISCORD_TOKEN")) {
    if (known) return "application";
    throw new Denial(say("setup.token.fixed"));
  }
  if (known && (await keeps(session, known))) return "application";

  let problem = hadOne && !known ? say("setup.token.stale") : undefined;
  for (;;) {
    const [pasted = ""] = await dialogue.fill(instructions(problem), [
      { label: say("setup.token.field"), secret: true },
    ]);
    const read = readToken(pasted);
    if ("token" in read && (await applicationFor(session, read.token))) {
      progress.answers = { ...progress.answers, DISCORD_TOKEN: read.token };
      return "application";
    }
    problem = "mistake" in read ? read.mistake : say("setup.token.rejected");
  }
}

function instructions(problem: Phrase | undefined): Page {
  return {
    step: "token",
    title: say("setup.token.title"),
    parts: [
      part("text", say("setup.token.why")),
      link(say("setup.portal"), PORTAL),
      part("task", say("setup.token.create")),
      part("task", say("setup.token.reset")),
      part("task", say("setup.token.copy")),
      part("hint", say("setup.token.secret")),
      problem && part("bad", problem),
    ],
  };
}

async function keeps({ dialogue }: Session, { name }: Application): Promise<boolean> {
  const parts = [part("good", say("setup.token.known", { name }))];
  const choice = await dialogue.choose({ step: "token", title: say("setup.token.have"), parts }, [
    { value: "keep", label: say("setup.token.keep"), main: true },
    { value: "other", label: say("setup.token.other") },
  ]);
  return choice === "keep";
}

/** Undefined if Discord rejects the token. */
async function applicationFor(session: Session, token?: string): Promise<Application | undefined> {
  const settings = { ...session.settings, ...(token && { DISCORD_TOKEN: token }) };
  try {
    return await fetchApplication(session.rest(settings), settings);
  } catch (error) {
    if (error instanceof Denial && "key" in error.phrase && error.phrase.key === "start.bad-token") return undefined;
    throw error;
  }
}
