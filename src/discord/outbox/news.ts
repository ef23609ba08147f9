import { z } from "zod";
import type { Notice } from "../../games/index.ts";
import type { Key } from "../../text/languages.ts";
import { isKey } from "../../text/languages.ts";
import { channelLink, dateTime, mention, roleMention, timestamp } from "../../text/mentions.ts";
import { wordNews } from "../../text/news.ts";
import type { Text } from "../../text/phrase.ts";
import { lines, spaced } from "../../text/phrase.ts";
import { SECOND } from "../../util/durations.ts";
import type { Receipt, Sender } from "./sender.ts";

type NewsNotice = Extract<Notice, { kind: "announcement" | "news" }>;

const MENTION = /^<(@|@&|#)(\d+)>$/;
const TIMESTAMP = /^<t:(\d+):([Rf])>$/;

/** News as version 0.1 stored it: a phrase, with mentions and times in Discord's markup. */
const storedText: z.ZodType<Text> = z.lazy(() =>
  z.union([
    z.string(),
    z.number(),
    z.object({
      key: z.custom<Key>((key) => typeof key === "string" && isKey(key)),
      facts: z.record(z.string(), storedText),
    }),
    z.object({ parts: z.array(storedText), separator: z.string() }),
    z.object({ list: z.array(storedText), type: z.enum(["conjunction", "disjunction"]) }),
    z.object({ markup: z.string(), plain: storedText }).transform(({ markup, plain }) => readMarkup(markup) ?? plain),
  ]),
);

export async function deliverNews(sender: Sender, notice: NewsNotice): Promise<Receipt> {
  const text =
    notice.kind === "news"
      ? storedText.parse(notice.text)
      : lines([wordNews(notice.news), notice.callOut && spaced(notice.ping.map(mention))]);
  await sender.post({ text }, notice.ping);
  return undefined;
}

function readMarkup(markup: string): Text | undefined {
  const [, seconds, style] = TIMESTAMP.exec(markup) ?? [];
  if (seconds) return (style === "R" ? timestamp : dateTime)(Number(seconds) * SECOND);
  const [, sign, id] = MENTION.exec(markup) ?? [];
  return id && (sign === "@" ? mention : sign === "#" ? channelLink : roleMention)(id);
}
