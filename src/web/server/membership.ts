import { MEMBERSHIP_LIFETIME, type Session } from "../../games/index.ts";
import type { WebContext } from "./context.ts";

/** Asking at half time leaves the other half to ride out an outage. */
const ASK_AFTER = MEMBERSHIP_LIFETIME / 2;

/** Finds out whether the owners of sessions in use are still in their servers. */
export class Membership {
  private readonly asking = new Map<string, Promise<void>>();

  constructor(private readonly context: WebContext) {}

  isDue({ memberAt }: Session): boolean {
    return this.context.now() >= memberAt + ASK_AFTER;
  }

  /** Whether it is too long since the last answer for the session to be used. */
  isOverdue({ memberAt }: Session): boolean {
    return this.context.now() >= memberAt + MEMBERSHIP_LIFETIME;
  }

  /** Renews or ends the owner's sessions in that server. With no answer they stay as they are. */
  ask(session: Session): Promise<void> {
    const { isMember, services, log } = this.context;
    const { guildId, userId } = session;
    const owner = `${guildId} ${userId}`;
    const answer =
      this.asking.get(owner) ??
      isMember(guildId, userId)
        .then((present) => services.sessions.noteMembership(session, present))
        .catch((error: unknown) => log.warn({ err: error, guildId }, "could not check a board's member"))
        .finally(() => this.asking.delete(owner));
    this.asking.set(owner, answer);
    return answer;
  }
}
