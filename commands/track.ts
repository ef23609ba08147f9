import { action } from "../src/discord/command.ts";
import { cityNames, findCity, hexesLike, narrowed } from "../src/discord/input/cities.ts";
import { choice, integer, type Suggest, text } from "../src/discord/input/options.ts";
import { readTrack, wordFault } from "../src/discord/input/track.ts";
import { denialOf } from "../src/discord/panel/drafts/controls.ts";
import { tracksScreen, wordCity, wordExtent } from "../src/discord/panel/drafts/routes.ts";
import { draftScreen } from "../src/discord/panel/drafts/track.ts";
import { moverHere, play } from "../src/discord/panel/moves.ts";
import { sitHere, watch } from "../src/discord/request.ts";
import { withNote } from "../src/discord/screen.ts";
import { must } from "../src/engine/lists.ts";
import { FEWEST_SEATS } from "../src/engine/numbers.ts";
import { makeRules } from "../src/engine/rules.ts";
import { previewTrack } from "../src/planning/drafts/preview.ts";
import { routeOffers } from "../src/planning/drafts/routes.ts";
import { gripping, NO_TRACK, startsOf, targetsOf } from "../src/planning/drafts/track.ts";
import { checkStart, mustBeSeen, typedDraft } from "../src/planning/drafts/typed.ts";
import { PREFERENCES } from "../src/planning/routes.ts";
import { Denial } from "../src/text/denial.ts";
import { castOf } from "../src/text/games.ts";
import { hexName } from "../src/text/names.ts";
import { dotted, say, small } from "../src/text/phrase.ts";

const suggestTo: Suggest = (request, typed, sibling) => {
  const { view } = watch(request);
  const [from] = hexesLike(view.map, sibling("from") ?? "").filter((hex) => view.tiles[hex]);
  const begun = from ? gripping(NO_TRACK, { city: from }) : NO_TRACK;
  const offers = routeOffers(view, begun).filter(({ affordable }) => affordable);
  return narrowed(offers, typed, ({ to }) => [...cityNames(view.map, to), to]).map(({ to, extent }) => ({
    value: hexName(view.map, to),
    label: dotted([hexName(view.map, to), wordCity(view, to), wordExtent(extent)]),
  }));
};

const suggestFrom: Suggest = (request, typed) => {
  const { view } = watch(request);
  return narrowed(startsOf(view, NO_TRACK), typed, (city) => [...cityNames(view.map, city), city]).map((city) => ({
    value: hexName(view.map, city),
    label: dotted([hexName(view.map, city), wordCity(view, city)]),
  }));
};

const suggestSwap: Suggest = (request, typed) => {
  const { view } = watch(request);
  const exits = targetsOf(view, gripping(NO_TRACK, "swap")).map(({ hex }) => hexName(view.map, hex));
  return narrowed(exits, typed, (exit) => [exit]).map((exit) => ({
    value: exit,
    label: dotted([exit, say("price", { money: 0 })]),
  }));
};

export const track = action(
  {
    to: text(suggestTo),
    from: text(suggestFrom),
    route: choice(PREFERENCES, (preference) => `preference.${preference}`),
    path: text(),
    swap: text(suggestSwap),
    lift: integer(1, makeRules(FEWEST_SEATS).placementsPerAction),
  },
  (request, options) => {
    if (!(options.to || options.path || options.swap || options.lift)) {
      const player = sitHere(request);
      const from = options.from && findCity(player.view.map, options.from);
      const refusal = from && checkStart(player.view, from);
      if (refusal) throw denialOf(player, refusal);
      return tracksScreen(request, player, 0, from);
    }
    const player = moverHere(request);
    const typed = readTrack(player.view.map, options);
    const draft = typedDraft(player.view, typed);
    if ("code" in draft) throw new Denial(wordFault(draft, castOf(player.game)));
    const preview = previewTrack(player.view, draft);
    if (preview.refusal) throw denialOf(player, preview.refusal);
    if (!typed.sure) return withNote(draftScreen(player, draft), say("typed.check-guess"));
    if (mustBeSeen(preview, typed)) return draftScreen(player, draft);
    return play(request, player, must(preview.decision), preview.unused && small(say("panel.tile-unused")));
  },
);
