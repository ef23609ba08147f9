import { Routes } from "discord.js";
import { isSolo } from "../../engine/rules.ts";
import { handToAi } from "../../games/absence.ts";
import { isCurrent, pingDelivered, timerFor } from "../../games/clocks.ts";
import { mover, peoplePresent, playerAt } from "../../games/players.ts";
import { changeMatch, type World } from "../../games/world.ts";
import type { Picture } from "../../render/picture.ts";
import type { Match } from "../../store/match.ts";
import type { Notice, ReminderNotice, TurnNotice } from "../../store/outbox.ts";
import { channelLink, mention } from "../../text/mentions.ts";
import { say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { isRefusal, unless } from "../errors.ts";
import { compose } from "../message.ts";
import { channelUrl } from "../screen.ts";
import { lobbyPost } from "../screens/lobby.ts";
import { isLatest, postPicture, proposalPost, reminderText, resultPost, turnPost } from "../screens/posts.ts";
import { withId } from "../threads.ts";
import type { Receipt, Sender } from "./sender.ts";

type Of<Kind extends Notice["kind"]> = Extract<Notice, { kind: Kind }>;

export async function deliverLobby(sender: Sender, match: Match): Promise<Receipt> {
  if (match.status !== "lobby") return undefined;
  const invited = match.players.flatMap(({ userId, presence }) => (userId && presence === "invited" ? [userId] : []));
  const id = await sender.refresh(match.postId, lobbyPost(sender.world, match), invited);
  return () => changeMatch(sender.world, match.id, (current) => handOverButtons(sender.world, current, id));
}

export async function deliverTurn(sender: Sender, match: Match, notice: TurnNotice): Promise<Receipt> {
  const { world, pictureQueue } = sender;
  const repeated = world.store.outbox.isRepeated(sender.message, notice);
  const latest = isLatest(match, notice) && !repeated;
  const timer = match.timer ?? timerFor(world, match);
  const screen = turnPost(world, match, notice, isCurrent(match, notice) ? timer.deadline : null);
  const busy = pictureQueue.isBusy({ guildId: match.guildId, urgent: true });
  const pictures = latest && !busy ? boardFor(world, match, notice) : [];
  const { userId } = playerAt(match, notice.seat);
  const posted = await sender.post(
    latest ? { ...screen, pictures } : { text: screen.text },
    userId && !isSolo(match) && !repeated ? [userId] : [],
  );
  return () =>
    changeMatch(world, match.id, (current) => {
      handOverButtons(world, current, latest ? posted.id : null);
      // Asked again, as the game may have got another clock or player while the post was on its way.
      if (!world.store.outbox.isRepeated(sender.message, notice)) pingDelivered(world, current, notice, timer);
      if (latest && (busy || posted.owesPictures))
        world.store.outbox.post(match, { kind: "picture", post: notice, messageId: posted.id });
    });
}

/** Adds the board to a post that went out without it, unless a newer post has followed. */
export async function deliverPicture(
  sender: Sender,
  match: Match,
  { post, messageId }: Of<"picture">,
): Promise<Receipt> {
  const { world } = sender;
  const wanted = (): boolean => world.store.matches.get(match.id)?.postId === messageId;
  if (!wanted() || !isLatest(match, post)) return undefined;
  const enclosures = await sender.paint(boardFor(world, match, post), false, wanted);
  const { body, files } = compose({ text: "" }, sender.language, enclosures);
  if (files.length > 0) await sender.edit(messageId, { attachments: body.attachments }, files);
  return undefined;
}

export async function deliverResult(sender: Sender, match: Match, { from }: Of<"result">): Promise<Receipt> {
  const { world } = sender;
  await sender.post(resultPost(world, match, from), isSolo(match) ? [] : peoplePresent(match));
  return () => changeMatch(world, match.id, (current) => handOverButtons(world, current, null));
}

export async function deliverProposal(sender: Sender, match: Match, { proposalId }: Of<"proposal">): Promise<Receipt> {
  const proposal = sender.world.store.matches.proposalsOf(match.id).find(({ id }) => id === proposalId);
  if (proposal) await sender.post(proposalPost(match, proposal), proposal.awaited);
  return undefined;
}

export async function deliverReminder(sender: Sender, match: Match, notice: ReminderNotice): Promise<Receipt> {
  const { world, rest } = sender;
  const { userId } = mover(match);
  if (!userId || !isCurrent(match, notice)) return undefined;
  // Without a privileged intent, asking is the only way to learn that a member has left.
  if (notice.reason !== "turn" && !(await unless(rest.get(Routes.guildMember(match.guildId, userId)), "member-gone"))) {
    return () =>
      changeMatch(world, match.id, (current) => {
        if (isCurrent(current, notice))
          handToAi(world, current, current.progress.seat, "away", say("news.left-server", { who: mention(userId) }));
      });
  }
  const told = world.store.preferences.person(userId).dm && (await sendDirectly(sender, match, userId, notice));
  // The turn's own ping is in the channel already.
  if (told || notice.reason === "turn") return undefined;
  const play = { label: say("button.play"), style: "primary", action: control("panel", match) } as const;
  await sender.post({ text: reminderText(match, notice.reason, null), rows: [[play]] }, [userId]);
  return undefined;
}

async function sendDirectly(
  sender: Sender,
  match: Match,
  userId: string,
  { reason }: ReminderNotice,
): Promise<boolean> {
  const language = sender.world.store.preferences.person(userId).language ?? sender.language;
  const screen = {
    text: reminderText(match, reason, channelLink(match.channelId)),
    rows: [[{ label: say("button.go-there"), action: channelUrl(match) }]],
  };
  try {
    const { id } = withId.parse(await sender.rest.post(Routes.userChannels(), { body: { recipient_id: userId } }));
    await sender.send(id, screen, [], language, [userId]);
    return true;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

/** Only the newest post keeps its buttons. The old ones come off afterwards, so that cannot delay a ping. */
function handOverButtons({ store }: World, match: Match, messageId: string | null): void {
  const keeper = match.status === "cancelled" ? null : messageId;
  for (const old of new Set([match.postId, messageId])) {
    if (old && old !== keeper) store.outbox.post(match, { kind: "retire", messageId: old });
  }
  match.postId = keeper;
}

function boardFor(world: World, match: Match, { from, to }: TurnNotice): Picture[] {
  try {
    return [postPicture(world, match, from, to)];
  } catch (error) {
    world.log.error({ err: error, matchId: match.id }, "a game could not be opened for its picture");
    return [];
  }
}
