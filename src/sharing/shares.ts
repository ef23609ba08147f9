import { randomBytes } from "node:crypto";
import { isOrganiser, peopleIn, seenCompetition } from "../competitions/index.ts";
import { must } from "../engine/lists.ts";
import { type Actor, exposureOf, gameWithId, Refused, type World } from "../games/index.ts";
import { awaitedFor, isOpen, objectionTo } from "./rules.ts";
import type { Share, SharingRefusal, Subject } from "./types.ts";
import { type Visit, visitOf } from "./visits.ts";

export interface ShareView extends Subject {
  /** A competition's name, which visitors see. */
  readonly name: string | null;
  /** `asked`: it waits for some of its people to agree. */
  readonly status: "unshared" | "asked" | "shared";
  readonly token: string | null;
  readonly awaited: readonly string[];
  readonly mayShare: boolean;
  readonly mayWithdraw: boolean;
}

type Rights = Pick<ShareView, "name" | "mayShare" | "mayWithdraw">;

const refused = (refusal: SharingRefusal): Refused<SharingRefusal> => new Refused(refusal);

export function shareView(world: World, actor: Actor, subject: Subject): ShareView {
  const rights = rightsOver(world, actor, subject);
  const found = world.store.shares.of(subject);
  const objection = objectionTo(world, actor.guildId, subject);
  if (objection) throw new Refused(objection);
  const awaited = awaitedFor(world, subject, found);
  const status = !found ? "unshared" : awaited.length > 0 ? "asked" : "shared";
  return { ...subject, ...rights, status, awaited, token: status === "shared" ? must(found).token : null };
}

/** Makes the link, or asks the others for it. Whoever shares a game agrees to that. */
export function share(world: World, actor: Actor, subject: Subject): ShareView {
  const { shares, outbox } = world.store;
  const { status, mayShare } = shareView(world, actor, subject);
  if (!mayShare) throw refused({ code: "share.players" });
  const made: Share = shares.of(subject) ?? {
    ...subject,
    guildId: actor.guildId,
    token: randomBytes(16).toString("hex"),
  };
  if (status === "unshared") shares.add(made);
  if (subject.kind === "game") shares.agree(made, actor.userId);
  const view = shareView(world, actor, subject);
  if (status === "unshared" && view.status === "asked")
    outbox.post(gameWithId(world, actor, subject.id), { kind: "share-request", matchId: subject.id, by: actor.userId });
  return view;
}

/** Unlike `share`, it brings back nothing that has been withdrawn. */
export function agreeToShare(world: World, actor: Actor, id: number): ShareView {
  const subject = { kind: "game", id } as const;
  if (shareView(world, actor, subject).status === "unshared") throw refused({ code: "share.none" });
  return share(world, actor, subject);
}

/** A link that is made later is another, so this one never opens again. */
export function withdrawShare(world: World, actor: Actor, subject: Subject): void {
  if (!rightsOver(world, actor, subject).mayWithdraw) throw refused({ code: "share.not-yours" });
  const found = world.store.shares.of(subject);
  if (!found) throw refused({ code: "share.none" });
  world.store.shares.remove(found);
}

/** What a visitor would get, for a picture to pass on. */
export function asVisitorsSee(world: World, actor: Actor, subject: Subject): Visit {
  const { status } = shareView(world, actor, subject);
  const found = world.store.shares.of(subject);
  if (!found || !isOpen(world, found)) throw refused({ code: status === "asked" ? "share.awaited" : "share.none" });
  return must(visitOf(world, found.token, {}));
}

/** It refuses someone who may not see the subject, as if there were none. */
function rightsOver(world: World, actor: Actor, { kind, id }: Subject): Rights {
  if (kind === "game") {
    gameWithId(world, actor, id);
    const plays = must(exposureOf(world, id)).people.includes(actor.userId);
    return { name: null, mayShare: plays, mayWithdraw: plays || actor.moderator };
  }
  const competition = seenCompetition(world, actor, { kind, id });
  const mayShare = isOrganiser(world, actor);
  const mayWithdraw = mayShare || actor.moderator || peopleIn(world, competition).includes(actor.userId);
  return { name: competition.name, mayShare, mayWithdraw };
}
