import { say } from "../../../text/phrase.ts";
import { control } from "../../controls.ts";
import type { Button } from "../../screen.ts";

/** Leads to what `/play` shows. */
export function homeButton(): Button {
  return { label: say("button.home"), action: control("home") };
}
