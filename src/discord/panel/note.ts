import type { PlayerView } from "../../games/index.ts";
import { bold, lines, say, small, spaced } from "../../text/phrase.ts";
import { LONGEST_NOTE, shorten } from "../../util/strings.ts";
import { control } from "../controls.ts";
import type { Block, Form, Screen } from "../screen.ts";
import { backButton } from "./buttons.ts";

/** About two lines. The rest is a tap away. */
const SHOWN = 80;

export function noteBlock({ game, note }: PlayerView): Block | false {
  const button = { label: say("button.edit"), action: control("note", game) };
  return note !== null && { text: small(spaced(["📝", shorten(note, SHOWN)])), button };
}

export function noteScreen(player: PlayerView): Screen {
  const { game, note } = player;
  return {
    text: note === null ? say("note.none") : lines([bold(say("note.title")), note, small(say("note.secret"))]),
    rows: [
      [
        { label: say(note === null ? "button.note" : "button.edit"), style: "primary", action: control("note", game) },
        note !== null && { label: say("button.delete"), action: control("save-note", game) },
        { ...backButton(player), label: say("button.panel") },
      ],
    ],
  };
}

export function noteForm({ game, note }: PlayerView): Form {
  const field = { label: say("note.label"), value: note, longest: LONGEST_NOTE, lines: "many" } as const;
  return { title: say("note.title"), fields: [field], action: control("save-note", game) };
}
