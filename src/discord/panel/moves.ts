import { MONEY_PER_ACTION } from "../../engine/numbers.ts";
import { castOf, isWaitingFor } from "../../games/players.ts";
import type { Sitting } from "../../games/sitting.ts";
import { act, type Decision, type Report, undo } from "../../games/turns.ts";
import type { Match } from "../../store/match.ts";
import { Denial } from "../../text/denial.ts";
import { wordEvent } from "../../text/events.ts";
import { channelLink } from "../../text/mentions.ts";
import { contractName } from "../../text/names.ts";
import { allOf, lines, type Phrase, say } from "../../text/phrase.ts";
import { control } from "../controls.ts";
import { channelUrl, type Screen, withNote } from "../screen.ts";
import { gameWithId, sitAt, type Visit } from "../visit.ts";
import { drawButton, homeScreen } from "./home.ts";
import { backButton, confirmButton, mayTake, tip } from "./parts.ts";

/** Makes a move and shows what follows. With `version`, the move is made only if the game has not changed since. */
export function play(visit: Visit, match: Match, decide: (sitting: Sitting) => Decision, version?: number): Screen {
  const { world, userId } = visit;
  sitAt(visit, match);
  const report = act(world, match.id, userId, (sitting) => {
    requireVersion(sitting, version);
    return decide(sitting);
  });
  const after = gameWithId(visit, match.id);
  if (after.status !== "playing") return { text: lines([wordReport(visit, after, report), say("panel.game-over")]) };
  const sitting = sitAt(visit, after);
  const drawn = sitting.view.hand.filter(({ id }) => report.drawn.includes(id)).map(contractName);
  const news = lines([
    wordReport(visit, after, report),
    drawn.length > 0 && say("panel.drew", { cards: allOf(drawn) }),
  ]);
  return withNote(sitting.onTurn ? homeScreen(visit, sitting) : doneScreen(visit, after), news);
}

export function takeBack(visit: Visit, match: Match, version?: number): Screen {
  const event = undo(visit.world, match.id, visit.userId, (sitting) => requireVersion(sitting, version));
  const sitting = sitAt(visit, gameWithId(visit, match.id));
  return withNote(homeScreen(visit, sitting), say("panel.undone", { deed: wordEvent(event, sitting.cast) }));
}

/** The question before a tap that cannot be undone. */
export function askScreen(sitting: Sitting, action: "draw" | "money"): Screen {
  const { match, view } = sitting;
  if (!mayTake(sitting, action)) throw new Denial(say("panel.stale"));
  if (action === "money") {
    const confirm = confirmButton(sitting, control("money", match), true);
    return { text: say("ask.money", { money: MONEY_PER_ACTION }), rows: [[confirm, backButton(sitting)]] };
  }
  return { text: say("ask.draw", { deck: view.deckSize }), rows: [[drawButton(sitting), backButton(sitting)]] };
}

function requireVersion({ match }: Sitting, version: number | undefined): void {
  if (version !== undefined && version !== match.version) throw new Denial(say("panel.stale"));
}

function wordReport({ world }: Visit, match: Match, { events }: Report): Phrase {
  const cast = castOf(world, match);
  return lines(
    events.map((event, n) =>
      event.did === "skip" && n > 0
        ? say("panel.bonus-unusable", { bonus: say(`bonus.${event.bonus}`) })
        : say("panel.did", { deed: wordEvent(event, cast) }),
    ),
  );
}

function doneScreen(visit: Visit, match: Match): Screen {
  const { world, userId, guildId } = visit;
  const advice = !world.store.preferences.person(userId).quiet && tip(visit, "settings");
  const next = world.store.matches
    .openOf(userId, guildId)
    .find((other) => other.id !== match.id && isWaitingFor(other, userId));
  return {
    text: lines([
      say("panel.turn-over"),
      next && say("panel.next-game", { where: channelLink(next.channelId) }),
      advice,
    ]),
    rows: [
      [
        next && { label: say("button.next-game"), style: "primary", action: control("panel", next) },
        next && { label: say("button.go-there"), action: channelUrl(next) },
        { label: say("button.plan"), action: control("panel", match) },
        advice && { label: say("button.settings"), action: control("settings") },
      ],
    ],
  };
}
