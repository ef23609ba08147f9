import { ChannelType } from "discord.js";
import type { GameView, NewGame } from "../../../games/index.ts";
import { PACE_TERMS, PACES, RANDOM_MAP } from "../../../games/index.ts";
import { wordClock } from "../../../text/durations.ts";
import { channelLink } from "../../../text/mentions.ts";
import { mapName } from "../../../text/names.ts";
import { bold, dotted, lines, type Phrase, say, small } from "../../../text/phrase.ts";
import { wordHouseRules } from "../../../text/rules.ts";
import { newGame } from "../../actions/lobby.ts";
import { type Control, control, numberIn } from "../../controls.ts";
import { reasonFor, unlessRefused } from "../../doors.ts";
import { wordPlayers } from "../../input/maps.ts";
import { neededToPlay, requirePermissions } from "../../permissions.ts";
import { type Request, venueOf } from "../../request.ts";
import { type Block, channelUrl, type Entry, pagedMenu, type Screen } from "../../screen.ts";
import { homeButton } from "./button.ts";

// Opening a lobby by taps: the choices that most hosts make. `/game new` has the rest.

/** Whatever has not been chosen is as the server usually has it. */
interface Choices {
  readonly map?: string;
  readonly pace?: (typeof PACES)[number];
  readonly short: boolean;
}

export function friendsBlock(request: Request): Block {
  const obstacle = obstacleToLobby(request);
  if (obstacle) return { text: lines([say("start.friends"), small(obstacle)]) };
  return {
    text: lines([say("start.friends"), small(wordPlace(request))]),
    button: { label: say("button.new-game"), action: control("friends") },
  };
}

export function friendsScreen(request: Request, args: Control["args"]): Screen {
  const { games } = request;
  const choices = readChoices(args);
  const usual = games.servers.serverSettings();
  const maps = games.maps.list();
  const { map: mapId = usual.map, clock = usual.clock, houseRules = [] } = gameOf(choices);
  const map = maps.find(({ id }) => id === mapId);
  const changed = (change: Partial<Choices>, page = 0): Control =>
    control("friends", null, ...writeChoices({ ...choices, ...change }), page);
  const mapEntries: Entry[] = [
    ...maps.map((it) => ({ label: mapName(it), details: wordPlayers(it), action: changed({ map: it.id }) })),
    { label: say("map.random"), action: changed({ map: RANDOM_MAP }) },
  ];
  const newest = Math.max(0, ...hostedLobbies(request).map(({ id }) => id));
  return {
    text: lines([
      say("start.friends"),
      dotted([
        map ? bold(mapName(map)) : mapId === RANDOM_MAP && bold(say("map.random")),
        map && wordPlayers(map),
        wordClock(clock),
        usual.rated && say("lobby.rated"),
        wordHouseRules(houseRules),
      ]),
      small(wordPlace(request)),
      small(say("start.friends-how")),
    ]),
    pictures: map ? [{ kind: "map", map }] : [],
    rows: [
      pagedMenu(say("start.friends-map"), mapEntries, numberIn(args[3]), (page) => changed({}, page)),
      {
        placeholder: say("start.friends-pace"),
        entries: PACES.map((pace) => ({ label: say(`pace.${pace}`), action: changed({ pace }) })),
      },
      [
        {
          label: say("button.open-lobby"),
          style: "success",
          action: control("host", { id: newest }, ...writeChoices(choices)),
        },
        { label: say(choices.short ? "button.full" : "button.short"), action: changed({ short: !choices.short }) },
        homeButton(),
      ],
    ],
  };
}

/** The control's id is the host's newest lobby when it was made. A newer one means that this is a second tap. */
export async function hostLobby(request: Request, { id, args }: Control): Promise<Screen> {
  const opened = hostedLobbies(request).find((game) => game.id > id);
  if (!opened) return newGame(request, gameOf(readChoices(args)), isTaken(request));
  return {
    text: say("lobby.opened-in", { where: channelLink(opened.channelId) }),
    rows: [[opened.channelId !== request.channelId && { label: say("button.go-there"), action: channelUrl(opened) }]],
  };
}

/** Why no lobby can be opened from here, if none can. */
function obstacleToLobby(request: Request): Phrase | undefined {
  const { games, permissions, inThread, channelType } = request;
  try {
    games.lobby.checkNewGame(venueOf(request), {});
    const needsThread = isTaken(request);
    const opensThread = needsThread && channelType !== ChannelType.GuildForum && channelType !== ChannelType.GuildMedia;
    requirePermissions(permissions, [
      ...neededToPlay(inThread || needsThread),
      ...(opensThread ? (["CreatePublicThreads"] as const) : []),
    ]);
    return undefined;
  } catch (error) {
    return reasonFor(error);
  }
}

function isTaken({ games, channelId }: Request): boolean {
  return unlessRefused(() => games.looking.gameIn(channelId)) !== undefined;
}

function wordPlace(request: Request): Phrase {
  return say(isTaken(request) ? "start.friends-thread" : "start.friends-here");
}

function hostedLobbies({ games, userId }: Request): GameView[] {
  return games.looking
    .agenda()
    .games.filter(({ status, hostId, purpose }) => status === "lobby" && hostId === userId && !purpose);
}

function gameOf({ map, pace, short }: Choices): NewGame {
  return { map, clock: pace && PACE_TERMS[pace].clock, houseRules: short ? ["short"] : [] };
}

function writeChoices({ map, pace, short }: Choices): (string | undefined)[] {
  return [map, pace, short ? "short" : undefined];
}

function readChoices([map, pace, length]: Control["args"]): Choices {
  return { map: map || undefined, pace: PACES.find((it) => it === pace), short: length === "short" };
}
