import { say, type Text } from "../../text/phrase.ts";
import { type Control, control } from "../controls.ts";
import type { Screen } from "../screen.ts";

/** Stands between a stray tap and something that cannot be undone. */
export function confirmScreen(question: Text, yes: Text, action: Control, otherwise = control("dismiss")): Screen {
  return {
    text: question,
    rows: [
      [
        { label: yes, style: "danger", action },
        { label: say("button.keep"), action: otherwise },
      ],
    ],
  };
}
