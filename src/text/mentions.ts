import { ERASED_ID } from "../util/strings.ts";
import type { Phrase } from "./phrase.ts";
import { say } from "./phrase.ts";

export const mention = (id: string): Phrase => (id === ERASED_ID ? say("tournament.erased") : { mention: "user", id });
export const roleMention = (id: string): Phrase => ({ mention: "role", id });
export const channelLink = (id: string): Phrase => ({ mention: "channel", id });

/** Shown in the reader's own time zone, as "in 2 days". */
export const timestamp = (time: number): Phrase => ({ time, relative: true });
/** The same as a date and time. */
export const dateTime = (time: number): Phrase => ({ time, relative: false });
