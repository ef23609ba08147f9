import { Routes } from "discord.js";
import { must } from "../../engine/lists.ts";
import { isSolo } from "../../engine/rules.ts";
import type { BoardView, GameView, Notice, ReminderNotice, TurnNotice } from "../../games/index.ts";
import { channelLink, timestamp } from "../../text/mentions.ts";
import { say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { unless } from "../errors.ts";
import { asMarkdown } from "../markdown.ts";
import { composePost } from "../message.ts";
import { resultPost } from "../posts/result.ts";
import { eventsOf, isLatest, plainTurnPost, reminderText, turnPost } from "../posts/turn.ts";
import { channelUrl, type Screen } from "../screen.ts";
import { lobbyPost } from "../screens/lobby.ts";
import { proposalScreen } from "../screens/proposals.ts";
import type { Receipt, Sender } from "./sender.ts";

type Of<Kind extends Notice["kind"]> = Extract<Notice, { kind: Kind }>;

/** A lobby that has just started by itself is edited once more, so that it shows who filled it. */
export async function deliverLobby(sender: Sender, game: GameView): Promise<Receipt> {
  const { platform } = sender.context.services;
  const postId = platform.postIdOf(game.id);
  const filled = game.status === "playing" && game.terms.seats === game.players.length && postId !== null;
  if (game.status !== "lobby" && !filled) return undefined;
  const id = await sender.refresh(postId, lobbyPost(game), platform.guestsToCall(game.id));
  return () => platform.posted(game.id, id);
}

export async function deliverTurn(sender: Sender, game: GameView, notice: TurnNotice): Promise<Receipt> {
  const {
    store,
    pictureQueue,
    services: { platform },
  } = sender.context;
  const repeated = store.outbox.isRepeated(sender.message, notice);
  const latest = isLatest(game, notice) && !repeated;
  const timer = platform.comingTimer(game.id);
  const deadline = isAwaited(game, notice) ? timer.deadline : null;
  const screen = sender.mustBePlain ? plainTurnPost(game, notice) : wholeTurnPost(sender, game, notice, deadline);
  const busy = pictureQueue.isBusy({ guildId: game.guildId, urgent: true });
  const pictures = busy ? [] : screen.pictures;
  const { userId } = must(game.players[notice.seat]);
  const posted = await sender.post(
    latest ? { ...screen, pictures } : { text: screen.text },
    userId && !isSolo(game) && !repeated ? [userId] : [],
  );
  return () => {
    platform.posted(game.id, latest ? posted.id : null);
    // Asked again, as the game may have got another clock or player while the post was on its way.
    if (!store.outbox.isRepeated(sender.message, notice)) platform.pingDelivered(notice, timer);
    if (latest && (busy || posted.owesPictures))
      store.outbox.post(game, { kind: "picture", post: notice, messageId: posted.id });
  };
}

/** Adds the board to a post that went out without it, unless a newer post has followed. */
export async function deliverPicture(
  sender: Sender,
  game: GameView,
  { post, messageId }: Of<"picture">,
): Promise<Receipt> {
  const { platform } = sender.context.services;
  const wanted = (): boolean => platform.postIdOf(game.id) === messageId;
  if (!wanted() || !isLatest(game, post)) return undefined;
  const { pictures = [] } = wholeTurnPost(sender, game, post, game.deadline);
  const enclosures = await sender.paint(pictures, false, wanted);
  const { body, files } = composePost({ text: "" }, sender.voice, enclosures);
  if (files.length > 0) await sender.edit(messageId, { attachments: body.attachments }, files);
  return undefined;
}

export async function deliverResult(sender: Sender, game: GameView, { from }: Of<"result">): Promise<Receipt> {
  const { platform } = sender.context.services;
  await sender.post(
    resultPost(sender.doors, game, from, sender.language),
    isSolo(game)
      ? []
      : game.players.flatMap(({ userId, presence }) => (userId && presence === "seated" ? [userId] : [])),
  );
  return () => platform.posted(game.id, null);
}

export async function deliverProposal(
  sender: Sender,
  game: GameView,
  { proposalId }: Of<"proposal">,
): Promise<Receipt> {
  const proposal = sender.doors.games.seats.proposal(game.id, proposalId);
  if (!proposal || (proposal.outcome && !proposal.postId)) return undefined;
  const { platform } = sender.context.services;
  const postId = await sender.refresh(proposal.postId, proposalScreen(proposal), platform.peopleToAsk(proposalId));
  return () => platform.proposalPosted(proposalId, postId);
}

/** Corrects the deadline on a game's post, and leaves the rest of it as it was sent. */
export async function deliverDeadline(
  sender: Sender,
  { id, deadline }: GameView,
  { restored }: Of<"deadline">,
): Promise<Receipt> {
  const { platform } = sender.context.services;
  const postId = platform.postIdOf(id);
  if (postId === null || (deadline === null && !restored)) return undefined;
  const post = await unless(sender.fetch(postId), "message-gone", "forbidden");
  // Only a newer post takes a post's buttons off.
  if (post ? post.components.length === 0 : restored) return () => platform.wentBack(id, postId);
  if (!post || deadline === null) return undefined;
  const content = post.content.replace(/<t:\d+:R>/, asMarkdown(timestamp(deadline), sender.language));
  if (content !== post.content) {
    await sender.edit(postId, { content, allowed_mentions: { users: post.mentions.map((user) => user.id) } });
  }
  return undefined;
}

export async function deliverReminder(sender: Sender, game: GameView, notice: ReminderNotice): Promise<Receipt> {
  const { rest, services } = sender.context;
  const userId = game.waitsFor;
  if (!userId || !isAwaited(game, notice) || game.onHold) return undefined;
  // Without a privileged intent, asking is the only way to learn that a member has left.
  if (notice.reason !== "turn" && !(await unless(rest.get(Routes.guildMember(game.guildId, userId)), "member-gone"))) {
    return () => services.platform.moverLeft(notice);
  }
  const told =
    services.games.people.personalSettings({ userId }).dm &&
    (await sender.sendDirectly(userId, directReminder(game, notice)));
  // The turn's own ping is in the channel already.
  if (told || notice.reason === "turn") return undefined;
  const play = { label: say("button.play"), style: "primary", action: control("panel", game) } as const;
  await sender.post({ text: reminderText(game, notice.reason, null), rows: [[play]] }, [userId]);
  return undefined;
}

function directReminder(game: GameView, { reason }: ReminderNotice): Screen {
  return {
    text: reminderText(game, reason, channelLink(game.channelId)),
    rows: [[{ label: say("button.go-there"), action: channelUrl(game) }]],
  };
}

function wholeTurnPost(sender: Sender, game: GameView, notice: TurnNotice, deadline: number | null): Screen {
  const events = eventsOf(sender.doors, game, notice.from, notice.to);
  const board = isLatest(game, notice) ? boardOf(sender, game) : undefined;
  return turnPost({ game, notice, events, board, deadline }, sender.language);
}

/** A ping goes out even if its game cannot be opened. */
function boardOf({ doors, context }: Sender, game: GameView): BoardView | undefined {
  try {
    return doors.games.looking.board(game.id);
  } catch (error) {
    context.log.error({ err: error, matchId: game.id }, "a game could not be opened for its picture");
    return undefined;
  }
}

/** Whether a notice is about the turn that a person is being waited for. */
function isAwaited({ waitsFor, turn }: GameView, notice: { readonly turn: number }): boolean {
  return waitsFor !== null && turn === notice.turn;
}
