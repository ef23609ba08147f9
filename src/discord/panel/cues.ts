import type { Order } from "../../engine/order.ts";
import type { PlayerView } from "../../games/index.ts";
import { showOrder } from "../../render/move-marks.ts";
import { wordCue } from "../../text/advice.ts";
import { bold, say, small, spaced } from "../../text/phrase.ts";
import type { Control } from "../controls.ts";
import { control } from "../controls.ts";
import type { Request } from "../request.ts";
import type { Block, Screen } from "../screen.ts";
import { blocksOf } from "../screen.ts";

/** In the guided game, puts the one thing to do above a screen's other parts, in place of any tip. */
export function withCue(screen: Screen, player: PlayerView, offersMove = false): Screen {
  const { cue } = player;
  const sentence = cue && wordCue(player.view, cue);
  if (!cue || !sentence) return screen;
  const named = showOrder(player.view, cue.order).focus.filter((hex) => player.view.tiles[hex]);
  const pictures = screen.pictures?.map((picture) => (picture.kind === "crop" ? { ...picture, named } : picture));
  const block: Block = {
    text: spaced(["🎓", bold(sentence)]),
    button: offersMove
      ? { label: say("button.show-me"), style: "success", action: previewControl(player, cue.order) }
      : undefined,
  };
  return { ...screen, pictures, blocks: [block, ...blocksOf(screen).filter(({ tip }) => !tip)] };
}

/** For someone's very first panel. */
export function lessonOffer({ games }: Request): Block | false {
  const { tips } = games.people.personalSettings();
  const button = { label: say("button.lesson"), action: control("learn") };
  return tips.length === 0 && { text: small(say("lesson.offer")), button, tip: "lesson", dropOrder: -0.5 };
}

function previewControl({ game }: PlayerView, order: Order): Control {
  if (order.do === "factory") return control("site", game, order.city);
  if (order.do === "fulfil") return control("deal", game, order.contract);
  if (order.do !== "track") return control("ask", game, order.do);
  const lays = order.steps.filter((step) => "lay" in step);
  return control("route", game, lays.at(-1)?.to, "cheapest", lays[0]?.from);
}
