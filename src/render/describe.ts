import { count, must } from "../engine/lists.ts";
import { scoresOf } from "../engine/score.ts";
import type { Contract } from "../engine/vocabulary.ts";
import { COLOURS, SEAT_COLOURS } from "../engine/vocabulary.ts";
import type { Icon } from "../text/icons.ts";
import { colourName, goodsInWords, hexName, mapName, rewardOf, seatColour } from "../text/names.ts";
import { allOf, joined, type Phrase, say, spaced } from "../text/phrase.ts";
import type { BoardPicture, CropPicture, Picture } from "./picture.ts";

/** A picture's alt text. */
export function describe(picture: Picture): Phrase {
  switch (picture.kind) {
    case "board":
      return describeBoard(picture);
    case "crop":
      return describeCrop(picture);
    case "emoji":
      return say("alt.emoji", { colour: iconName(picture.icon) });
    case "map":
      return say("alt.map", { map: mapName(picture.map), cities: allOf(Object.values(picture.map.cities)) });
    case "hand":
      return describeCards(picture.cards.map(({ contract }) => contract));
    case "deck":
      return describeCards(picture.cards.map(({ card }) => card));
    case "chart":
      return say(`alt.${picture.subject ?? "chart"}`, { names: allOf(picture.names) });
    case "comparison":
      return joined(
        picture.sides.map(({ caption, crop }) => joined([caption, describeCrop(crop)], ". ")),
        " ",
      );
    case "animation":
      return say("alt.replay", { map: mapName(must(picture.frames[0]).view.map) });
    case "standings":
    case "podium": {
      const rows = picture.rows.map(({ place, name }) => spaced([`${place}.`, name]));
      return say("alt.ranking", { title: picture.title, rows: joined(rows, ", ") });
    }
  }
}

function describeCards(contracts: readonly Contract[]): Phrase {
  const cards = contracts.map((it) => spaced([`#${it.id}`, goodsInWords(it), "→", rewardOf(it)]));
  return say("alt.hand", { cards: joined(cards, "; ") });
}

function iconName(icon: Icon): Phrase {
  const colour = COLOURS.find((it) => it === icon);
  return colour ? colourName(colour) : seatColour(SEAT_COLOURS.findIndex((it) => it === icon));
}

function describeCrop({ view: { map }, named, focus }: CropPicture): Phrase {
  const cities = [...new Set([...named, ...focus])].filter((hex) => Object.hasOwn(map.cities, hex));
  if (cities.length === 0) return say("alt.crop", { map: mapName(map) });
  return say("alt.crop-cities", { map: mapName(map), cities: allOf(cities.map((hex) => hexName(map, hex))) });
}

function describeBoard({ view, names }: BoardPicture): Phrase {
  const scores = scoresOf(view);
  const companies = view.companies.map(({ money, fulfilled }, seat) =>
    say("alt.company", {
      name: names[seat] ?? seatColour(seat),
      points: must(scores[seat]).total,
      money,
      fulfilled: fulfilled.length,
      links: count(view.links, (link) => link.seat === seat),
    }),
  );
  const factories = view.factories
    .filter(({ goods }) => goods > 0)
    .map(({ city, goods, good }) =>
      say("alt.factory", { city: hexName(view.map, city), goods, good: colourName(good) }),
    );
  return say("alt.board", {
    map: mapName(view.map),
    round: view.turn.round,
    companies: spaced(companies),
    factories: factories.length > 0 ? joined(factories, ", ") : say("alt.none"),
  });
}
