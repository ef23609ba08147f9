import { action } from "../src/discord/command.ts";
import type { Suggest } from "../src/discord/input/options.ts";
import { text } from "../src/discord/input/options.ts";
import { TOPICS, topicsFor } from "../src/discord/input/topics.ts";
import { withNote } from "../src/discord/screen.ts";
import { rulesScreen } from "../src/discord/screens/help.ts";
import { say } from "../src/text/phrase.ts";

const suggestTopic: Suggest = (_, typed) =>
  (typed === "" ? TOPICS : topicsFor(typed)).map((topic) => ({ value: topic, label: say(`topic.${topic}`) }));

export const rules = action({ topic: text(suggestTopic) }, (_, { topic: typed }) => {
  const [topic] = typed === undefined ? [] : topicsFor(typed);
  return withNote(rulesScreen(undefined, topic), typed !== undefined && !topic && say("rules.no-match", { typed }));
});
