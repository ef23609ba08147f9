// A person's own maps.

import type { NoMap } from "../../../atlas/generate.ts";
import { mapProblems } from "../../../formats/map-checks.ts";
import { mapWarnings } from "../../../formats/map-warnings.ts";
import { type DraftView, MOST_DRAFTS } from "../../../games/index.ts";
import { wordGenerated, wordNoMap, wordOffer, wordPlaytest } from "../../../text/map-reports.ts";
import { bold, bullet, dotted, lines, type Parts, say, small, spaced } from "../../../text/phrase.ts";
import { control } from "../../controls.ts";
import { reasonFor } from "../../doors.ts";
import type { Request } from "../../request.ts";
import { type Button, type Screen, withNote } from "../../screen.ts";
import { confirmScreen } from "../confirm.ts";
import { wordMap } from "./catalogue.ts";
import { markedMap, wordFindings } from "./findings.ts";

export function draftsScreen(request: Request): Screen {
  const drafts = request.games.maps.drafts();
  const editor = editorButton(request);
  const wordCities = ({ map }: DraftView): Parts[number] =>
    say("picture.cities", { cities: Object.keys(map.cities).length });
  return {
    text: lines([
      say("drafts.title", { drafts: drafts.length, limit: MOST_DRAFTS }),
      ...drafts.map((draft) => bullet(dotted([bold(draft.map.name), wordCities(draft), wordOffer(draft)]))),
      small(say(editor ? "drafts.how" : "drafts.how-in-chat")),
    ]),
    rows: [
      {
        placeholder: say("drafts.open"),
        entries: drafts.map((draft) => ({ label: draft.map.name, action: control("draft", draft) })),
      },
      [editor && { ...editor, style: "primary" }, { label: say("button.maps"), action: control("maps") }],
    ],
  };
}

export function draftScreen(request: Request, draft: DraftView, ...notes: Parts): Screen {
  const { map, offer } = draft;
  const findings = { problems: mapProblems(map), warnings: mapWarnings(map) };
  const disabled = findings.problems.length > 0;
  return {
    text: lines([
      wordMap(map),
      small(dotted([say("drafts.only-you"), wordOffer(draft)])),
      ...notes,
      ...wordFindings(findings),
    ]),
    pictures: [markedMap(map, findings)],
    rows: [
      [
        { label: say("button.play-draft"), style: "success", action: control("play-draft", draft), disabled },
        editorButton(request, draft),
        { label: say("button.playtest"), action: control("playtest", draft), disabled },
      ],
      [
        offer !== "waiting" && { label: say("button.offer"), action: control("ask-offer", draft), disabled },
        (offer === "waiting" || offer === "outdated") && {
          label: say("button.withdraw-offer"),
          action: control("withdraw-offer", draft),
        },
        { label: say("button.file"), action: control("draft-file", draft) },
        { label: say("button.delete"), action: control("ask-discard", draft) },
        { label: say("button.drafts"), action: control("drafts") },
      ],
    ],
  };
}

/** With no room for the copy, it shows the drafts that fill it. */
export function copyScreen(request: Request, copyOf: string): Screen {
  try {
    return draftScreen(request, request.games.maps.begin({ copyOf }));
  } catch (error) {
    return withNote(draftsScreen(request), reasonFor(error));
  }
}

/** Asks which place is meant, or else says that its map is being made, and shows it when it is. */
export async function placeScreen(request: Request, typed: string, players: number | undefined): Promise<Screen> {
  const { games, language } = request;
  const finding = await games.maps.findPlace({ typed, language });
  if (!("found" in finding)) return noMapScreen({ ...finding, typed }, players);
  if (games.maps.drafts().length >= MOST_DRAFTS)
    return withNote(draftsScreen(request), say("map-draft.too-many", { limit: MOST_DRAFTS }));

  const { key, label } = finding.found;
  return {
    text: lines([say("place.making", { place: label }), small(say("place.making-how"))]),
    outcome: games.maps
      .generate({ place: key, players, language })
      .then((made) =>
        "code" in made
          ? noMapScreen(made, players)
          : draftScreen(request, made.draft, small(spaced(wordGenerated(made)))),
      ),
  };
}

export function playtestScreen({ games }: Request, id: number): Screen {
  const report = ({ map, playtest }: DraftView): Screen => ({
    text: lines([bold(map.name), ...(playtest ? wordPlaytest(map, playtest) : [say("playtest.overtaken")])]),
    rows: [[{ label: say("button.back"), action: control("draft", { id }) }]],
  });
  return { text: say("playtest.running"), outcome: games.maps.playtest(id).then(report) };
}

export function askToOffer(request: Request, draft: DraftView): Screen {
  return {
    text: lines([say("offer.ask", { map: draft.map.name }), small(say("offer.how"))]),
    rows: [
      [
        {
          label: say("button.offer-as", { who: request.name }),
          style: "success",
          action: control("offer", draft, "named"),
        },
        { label: say("button.offer-unnamed"), action: control("offer", draft) },
        { label: say("button.back"), action: control("draft", draft) },
      ],
    ],
  };
}

export function askToDiscard(draft: DraftView): Screen {
  const question = say("drafts.ask-delete", { map: draft.map.name });
  return confirmScreen(question, say("button.delete"), control("discard", draft), control("draft", draft));
}

function noMapScreen(why: NoMap, players: number | undefined): Screen {
  const entries = ("meanings" in why ? why.meanings : []).map(({ key, label }) => ({
    label,
    action: control("place", null, key, players),
  }));
  return { text: wordNoMap(why), rows: [{ placeholder: say("place.which"), entries }] };
}

/** It holds the person's key, so it belongs on private screens only. */
function editorButton(request: Request, draft?: DraftView): Button | undefined {
  const link = request.touchBoard?.linkFor(request, `studio/${request.guildId}`);
  if (link === undefined) return undefined;
  return draft
    ? { label: say("button.edit"), action: link.replace("#", `?draft=${draft.id}#`) }
    : { label: say("button.editor"), action: link };
}
