import { action } from "../src/discord/command.ts";
import { type Suggest, text } from "../src/discord/input/options.ts";
import { readQuestion, TOPICS } from "../src/discord/input/topics.ts";
import { answerScreen, rulesScreen } from "../src/discord/screens/help.ts";
import { say } from "../src/text/phrase.ts";

const suggestTopic: Suggest = (_, typed) =>
  (typed === "" ? TOPICS : readQuestion(typed).likely).map((it) => ({ value: it, label: say(`topic.${it}`) }));

export const rules = action({ topic: text(suggestTopic) }, (request, { topic }) =>
  topic === undefined ? rulesScreen(request, undefined, undefined) : answerScreen(request, topic),
);
