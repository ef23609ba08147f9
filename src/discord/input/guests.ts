import { Routes } from "discord.js";
import { z } from "zod";
import { MOST_SEATS } from "../../engine/numbers.ts";
import { Denial } from "../../text/denial.ts";
import { say } from "../../text/phrase.ts";
import { unless } from "../errors.ts";
import type { Request } from "../request.ts";

const member = z.object({ user: z.object({ bot: z.boolean().optional() }) });

/** The people who are mentioned in typed text. Text does not say who is a bot, so Discord is asked. */
export async function readGuests({ rest, guildId }: Request, typed: string): Promise<string[]> {
  const ids = [...new Set(typed.match(/(?<![&#\d])\d{17,20}/g))];
  if (ids.length === 0) throw new Denial(say("lobby.invite-unclear"));
  const found = await Promise.all(
    ids.slice(0, MOST_SEATS).map((id) => unless(rest.get(Routes.guildMember(guildId, id)), "member-gone")),
  );
  if (found.some((it) => member.safeParse(it).data?.user.bot)) throw new Denial(say("lobby.invite-bot"));
  return ids;
}
