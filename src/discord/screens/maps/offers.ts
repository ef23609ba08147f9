// How maps reach a server: its managers' side.
import type { GameMap } from "../../../engine/vocabulary.ts";
import { inspectMap } from "../../../formats/map.ts";
import { mapWarnings } from "../../../formats/map-warnings.ts";
import { type OfferView, Refused, stampOf } from "../../../games/index.ts";
import { Denial } from "../../../text/denial.ts";
import { wordPlaytest } from "../../../text/map-reports.ts";
import { isNameTaken } from "../../../text/maps.ts";
import { mention } from "../../../text/mentions.ts";
import { lines, type Phrase, say, small } from "../../../text/phrase.ts";
import { control } from "../../controls.ts";
import { unlessRefused } from "../../doors.ts";
import type { Request } from "../../request.ts";
import { type Block, MENU_SIZE, type Screen, withNote } from "../../screen.ts";
import { confirmScreen } from "../confirm.ts";
import { mapScreen, wordMap } from "./catalogue.ts";
import { draftScreen } from "./drafts.ts";
import { markedMap, problemsScreen, wordFindings } from "./findings.ts";

/** A manager's file becomes one of the server's maps, and anyone else's a draft. */
export function uploadScreen(request: Request, bytes: Uint8Array): Screen {
  const inspection = inspectMap(bytes);
  const { map, isWhole, problems, warnings } = inspection;
  if (map && isWhole && !request.manager) {
    const ofFile = wordFindings({ problems: [], warnings: warnings.filter(({ code }) => code.startsWith("file.")) });
    return draftScreen(request, request.games.maps.begin({ map }), say("drafts.uploaded"), ...ofFile);
  }
  if (!map || problems.length > 0) {
    const refusal = problemsScreen(request, say("map.refused", { problems: problems.length }), problems);
    const text = lines([refusal.text, ...wordFindings({ problems: [], warnings })]);
    return { ...refusal, text, pictures: map ? [markedMap(map, inspection)] : [] };
  }
  requireFreeName(request, map);
  const waiting = request.games.maps.upload(map);
  return withNote(waiting ? askToReplace(waiting, "decline") : addedScreen(request, map), ...wordFindings(inspection));
}

export function offersBlock({ games }: Request): Block | false {
  const offers = games.maps.offers().length;
  return (
    offers > 0 && {
      text: say("offer.waiting", { offers }),
      button: { label: say("button.open"), action: control("offers") },
    }
  );
}

export function offersScreen(request: Request): Screen {
  request.games.maps.own();
  const offers = request.games.maps.offers();
  const [only, ...others] = offers;
  if (only && others.length === 0) return offerScreen(request, only);
  const entries = offers
    .slice(0, MENU_SIZE)
    .map((offer) => ({ label: offer.map.name, action: control("offered", offer) }));
  return { text: say("offer.waiting", { offers: offers.length }), rows: [{ placeholder: say("map.show"), entries }] };
}

/** An offer that comes without a report gets one now. */
export function offerScreen({ games }: Request, offer: OfferView): Screen {
  const playtest = offer.playtest ? undefined : unlessRefused(() => games.maps.playtestOffer(offer.id));
  const untested = shownOffer(offer, say("playtest.none"));
  if (!playtest) return untested;
  const outcome = playtest.then(shownOffer, (error: unknown) =>
    error instanceof Refused && error.refusal.code === "quota.busy" ? untested : Promise.reject(error),
  );
  return { ...shownOffer(offer, say("playtest.running")), outcome };
}

/** Asks first if it would replace a map other than the one that `replacing` stamps. */
export function accept(request: Request, id: number, replacing: string | undefined): Screen {
  const offer = request.games.maps.offered(id);
  requireFreeName(request, offer.map);
  if (offer.replaces && stampOf(offer.replaces) !== replacing)
    return withNote(askToReplace(offer), replacing !== undefined && say("map.changed"));
  return addedScreen(request, request.games.maps.accept(id, replacing));
}

export function requireFreeName(request: Request, map: GameMap): void {
  if (isNameTaken(request.games.maps.list(), map)) throw new Denial(say("map.taken"));
}

function shownOffer(offer: OfferView, otherwise: Phrase = say("playtest.none")): Screen {
  const { map, userId, playtest, replaces } = offer;
  const findings = { problems: [], warnings: mapWarnings(map) };
  return {
    text: lines([
      wordMap(map),
      say("offer.by", { who: mention(userId) }),
      replaces && say("offer.replaces", { map: replaces.name }),
      ...wordFindings(findings),
      ...(playtest ? wordPlaytest(map, playtest) : [otherwise]).map(small),
    ]),
    pictures: [markedMap(map, findings)],
    rows: [
      [
        { label: say("button.accept-map"), style: "success", action: control("accept", offer) },
        { label: say("button.decline-map"), action: control("decline", offer) },
      ],
    ],
  };
}

function askToReplace(offer: OfferView, otherwise: "offered" | "decline" = "offered"): Screen {
  const { map, replaces } = offer;
  const question = say("map.ask-replace", { old: replaces?.name ?? map.name, map: map.name });
  const yes = control("accept", offer, stampOf(replaces ?? map));
  return {
    ...confirmScreen(question, say("button.replace-map"), yes, control(otherwise, offer)),
    pictures: [{ kind: "map", map }],
  };
}

function addedScreen(request: Request, map: GameMap): Screen {
  const offers = request.games.maps.offers().length;
  const { rows = [], ...screen } = withNote(mapScreen(request, map), say("map.uploaded"));
  const next = offers > 0 && [{ label: say("button.offers", { offers }), action: control("offers") }];
  return { ...screen, download: undefined, rows: [...rows, next] };
}
