import { randomBytes } from "node:crypto";
import { hasTakenPart, isOrganiser, peopleIn, seenCompetition } from "../competitions/index.ts";
import { must } from "../engine/lists.ts";
import { type Actor, exposureOf, gameWithId, Refused, type World } from "../games/index.ts";
import { awaitedFor, competitionOf, objectionTo, restrictedGame } from "./rules.ts";
import type { Form, SharingRefusal, Subject } from "./types.ts";
import { shownBy, type Visit } from "./visits.ts";

export interface ShareView extends Subject {
  /** A competition's name, which visitors see. */
  readonly name: string | null;
  /** `asked`: it waits for some of its people to agree. `suspended`: its channel has been closed since. */
  readonly status: "unshared" | "asked" | "suspended" | "shared";
  readonly token: string | null;
  readonly awaited: readonly string[];
  /** It is a table of a competition whose link shows it. */
  readonly isShownWithin: boolean;
  readonly mayShare: boolean;
  readonly mayWithdraw: boolean;
}

type Rights = Pick<ShareView, "name" | "mayShare" | "mayWithdraw">;

const refused = (refusal: SharingRefusal): Refused<SharingRefusal> => new Refused(refusal);

export function shareView(world: World, actor: Actor, subject: Subject, form: Form): ShareView {
  const { shares } = world.store;
  const rights = rightsOver(world, actor, subject);
  const stored = shares.of(subject);
  const found = stored?.form === "link" || stored?.form === form ? stored : undefined;
  const objection = objectionTo(world, actor.guildId, subject);
  if (objection && !found) throw new Refused(objection);
  if (!found && restrictedGame(world, subject)?.hasErased) throw refused({ code: "share.erased" });
  const awaited = awaitedFor(world, subject, found);
  const status = !found ? "unshared" : objection ? "suspended" : awaited.length > 0 ? "asked" : "shared";
  const token = status === "shared" && found?.form === "link" ? found.token : null;
  const within = subject.kind === "game" && competitionOf(world, must(exposureOf(world, subject.id)));
  return {
    ...subject,
    ...rights,
    status,
    awaited,
    token,
    isShownWithin: Boolean(within && shares.of(within)?.form === "link"),
  };
}

/** Makes the link, or asks the others for it. Whoever shares a game agrees to that. */
export function share(world: World, actor: Actor, subject: Subject, form: Form): ShareView {
  const { shares, outbox } = world.store;
  const { status, mayShare } = shareView(world, actor, subject, form);
  if (!mayShare) throw refused({ code: "share.players" });
  if (status === "unshared") {
    const forPictures = shares.of(subject);
    if (forPictures) shares.remove(forPictures);
    shares.add({ ...subject, form, guildId: actor.guildId, token: randomBytes(16).toString("hex") });
  }
  if (subject.kind === "game") shares.agree(must(shares.of(subject)), actor.userId);
  const view = shareView(world, actor, subject, form);
  if (status === "unshared" && view.status === "asked")
    outbox.post(gameWithId(world, actor, subject.id), { kind: "share-request", matchId: subject.id, by: actor.userId });
  return view;
}

/** Unlike `share`, it brings back nothing that has been withdrawn. */
export function agreeToShare(world: World, actor: Actor, id: number): ShareView {
  const subject = { kind: "game", id } as const;
  if (shareView(world, actor, subject, "picture").status === "unshared") throw refused({ code: "share.none" });
  return share(world, actor, subject, "picture");
}

/** A link that is made later is another, so this one never opens again. */
export function withdrawShare(world: World, actor: Actor, subject: Subject): void {
  if (!rightsOver(world, actor, subject).mayWithdraw) throw refused({ code: "share.not-yours" });
  const found = world.store.shares.of(subject);
  if (!found) throw refused({ code: "share.none" });
  world.store.shares.remove(found);
}

/** Whoever holds a link can see what it shows, so a moderator need not see its channel. */
export function withdrawLink(world: World, actor: Actor, token: string): void {
  const found = world.store.shares.withToken(token);
  if (found?.guildId !== actor.guildId) throw refused({ code: "share.none" });
  if (actor.moderator) world.store.shares.remove(found);
  else withdrawShare(world, actor, found);
}

/** What a visitor would get, for a picture to pass on. */
export function asVisitorsSee(world: World, actor: Actor, subject: Subject): Visit {
  const { status } = shareView(world, actor, subject, "picture");
  if (status !== "shared") throw refused({ code: status === "asked" ? "share.awaited" : "share.none" });
  return must(shownBy(world, must(world.store.shares.of(subject)), {}));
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
  const mayWithdraw =
    mayShare ||
    actor.moderator ||
    peopleIn(world, competition).includes(actor.userId) ||
    hasTakenPart(world, competition, actor.userId);
  return { name: competition.name, mayShare, mayWithdraw };
}
