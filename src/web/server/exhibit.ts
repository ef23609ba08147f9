import escapeHtml from "escape-html";
import type { Moment } from "../../engine/moments.ts";
import { scoresOf } from "../../engine/score.ts";
import type { Spectacle } from "../../games/index.ts";
import type { RenderJob } from "../../render/picture.ts";
import { boardSeen, momentsSeen, standingsSeen } from "../../render/visits.ts";
import type { Visit } from "../../sharing/index.ts";
import { wordConclusion } from "../../text/conclusions.ts";
import { castOf } from "../../text/games.ts";
import { type Language, languageOf } from "../../text/languages.ts";
import { mapName } from "../../text/names.ts";
import { competitorName, wordStage } from "../../text/overviews.ts";
import { dotted, say, spaced, type Text } from "../../text/phrase.ts";
import { asPlain } from "../../text/wording.ts";
import type { Hello, OverviewMessage } from "../protocol.ts";
import { type Answer, answerOf } from "./answers.ts";
import { mapless } from "./states.ts";

const LEADERS = 3;

/** One shared thing at one moment: its state, its page and its preview. */
export class Exhibit {
  readonly state: Answer;
  private readonly language: Language;
  private readonly pages = new Map<string, Answer>();
  private moments: Moment[] | undefined;

  constructor(readonly visit: Visit) {
    this.language = languageOf(visit.locale);
    const message: Hello | OverviewMessage =
      visit.kind === "game"
        ? helloFor(visit.spectacle, this.language)
        : { type: "hello", userId: "", language: this.language, overview: visit.overview };
    this.state = answerOf(".json", JSON.stringify(message));
  }

  has(turn: number | undefined): boolean {
    return turn === undefined || this.momentAt(turn) !== undefined;
  }

  /** The page, with what a link's preview is made of. `image` is the address of its picture. */
  page(html: string, turn: number | undefined, image: string): Answer {
    const made =
      this.pages.get(image) ??
      answerOf(
        ".html",
        html.replace("</head>", () => `${this.tags(turn, image)}</head>`),
      );
    this.pages.set(image, made);
    return made;
  }

  picture(turn: number | undefined): RenderJob {
    const { visit, language } = this;
    const picture =
      visit.kind === "game" ? boardSeen(visit.spectacle, this.momentAt(turn)) : standingsSeen(visit.overview);
    return { picture, language };
  }

  private tags(turn: number | undefined, image: string): string {
    const [title, description] = this.captions(turn).map((text) => asPlain(text, this.language));
    const tags = {
      "og:site_name": "Steam Power",
      "og:title": title,
      "og:description": description,
      "og:image": image,
      "twitter:card": "summary_large_image",
    };
    return Object.entries(tags)
      .map(
        ([name, content]) =>
          `<meta ${name.startsWith("og") ? "property" : "name"}="${name}" content="${escapeHtml(content)}">`,
      )
      .join("");
  }

  private captions(turn: number | undefined): [title: Text, score: Text] {
    const { visit } = this;
    if (visit.kind === "competition") {
      const { overview } = visit;
      const leaders = overview.standings.filter(({ games }) => games > 0).slice(0, LEADERS);
      const places = leaders.map(({ place, who }) => spaced([say("place", { place }), competitorName(who)]));
      return [overview.name, dotted([wordStage(overview), ...places])];
    }
    const { game, position, conclusion } = visit.spectacle;
    const view = this.momentAt(turn)?.view ?? position;
    const { names } = castOf(game);
    const ending = turn === undefined && conclusion && wordConclusion(conclusion, (seat) => names[seat] ?? "");
    return [
      dotted([mapName(game.map), ending ? ending.headline : say("round", { round: view.turn.round })]),
      dotted(scoresOf(view).map(({ total }, seat) => spaced([names[seat], total]))),
    ];
  }

  private momentAt(turn: number | undefined): Moment | undefined {
    if (turn === undefined || this.visit.kind !== "game") return undefined;
    this.moments ??= momentsSeen(this.visit.spectacle);
    return this.moments[turn];
  }
}

function helloFor({ game, position, start, log, placing, conclusion }: Spectacle, language: Language): Hello {
  const shown = { game: mapless(game), position: mapless(position), placing, conclusion };
  const state = { ...shown, own: null, seen: log.length, puzzle: null, next: null, language };
  return { type: "hello", userId: "", map: game.map, start: mapless(start), events: log, state };
}
