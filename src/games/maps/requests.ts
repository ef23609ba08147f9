import { z } from "zod";
import { MOST_COLUMNS, MOST_ROWS } from "../../engine/hex.ts";
import type { GameMap } from "../../engine/vocabulary.ts";
import { isPlayableMap } from "../../formats/map.ts";
import { LONGEST_MAP_NAME } from "../../formats/map-checks.ts";
import { type MapEdit, MOST_EDITS } from "../../formats/map-edits.ts";
import { contractSchema, MOST_CARDS, mapSchema, tileMixSchema } from "../../formats/schemas.ts";
import { change, job, query } from "../door.ts";
import { playDraft } from "../private/private-games.ts";
import { idSchema, mapIdSchema, seatCountSchema } from "../schemas.ts";
import { cards, confirmCards, keepPasted, proposeCards } from "./cards.ts";
import { authorOf, chooseMap, managedMaps, mapsOn, removeMap } from "./catalogue.ts";
import { beginDraft, deleteDraft, draftsOf, draftWithId, editDraft } from "./drafts.ts";
import { findPlace, generateDraft, playtestDraft, playtestOffer, suggestPlaces } from "./jobs.ts";
import {
  acceptOffer,
  declineOffer,
  offerDraft,
  offerWithId,
  uploadMap,
  waitingOffers,
  withdrawOffer,
} from "./offers.ts";

const { shape } = mapSchema;
const POINT = /^-?\d{1,4},-?\d{1,4}$/;
const point = z.string().regex(POINT);
const edge = z.int().min(-9999).max(9999);
const name = shape.name.max(200);
const course = z
  .string()
  .max(1000)
  .refine((points) => points.split(" ").every((it) => POINT.test(it)));
const stamp = z.string().max(40);

const editSchema: z.ZodType<MapEdit> = z
  .object({
    edges: z.object({ left: edge, top: edge, right: edge, bottom: edge }).exactPartial(),
    ground: z
      .record(point, z.string().length(1))
      .refine((marks) => Object.keys(marks).length <= MOST_COLUMNS * MOST_ROWS),
    cities: z.record(point, z.object({ name, aliases: z.array(name).max(8).optional() }).nullable()),
    rivers: z.record(course, z.object({ name: name.optional() }).nullable()),
    details: z
      .object({
        id: shape.id,
        name,
        about: name.nullable(),
        players: shape.players.unwrap().nullable(),
        tiles: tileMixSchema.nullable(),
      })
      .exactPartial(),
  })
  .exactPartial();

export const editsSchema = z.array(editSchema).max(MOST_EDITS);

export const beginningSchema = z.union([
  z.object({ name: shape.name.max(LONGEST_MAP_NAME) }),
  z.object({ copyOf: mapIdSchema }),
  z.object({ map: mapSchema }),
]);
const language = z.enum(["en", "de"]);
const placeQuery = z.object({ typed: z.string().max(200), language });
const wish = z.object({ place: z.string().max(200), players: seatCountSchema.optional(), language });
const cardChanges = z
  .object({ deck: z.array(contractSchema).max(MOST_CARDS).nullable(), tiles: tileMixSchema.nullable() })
  .exactPartial();

export const MAP_REQUESTS = {
  list: query(mapsOn),
  choose: query(chooseMap, mapIdSchema.optional()),
  author: query(authorOf, mapIdSchema),
  suggestPlaces: query(suggestPlaces, placeQuery),
  findPlace: query(findPlace, placeQuery),
  // A person's own
  drafts: query(draftsOf),
  draft: query(draftWithId, idSchema),
  begin: change(beginDraft, beginningSchema),
  generate: job(generateDraft, wish),
  edit: change(editDraft, idSchema, editsSchema),
  playtest: job(playtestDraft, idSchema),
  play: change(playDraft, idSchema),
  offer: change(offerDraft, idSchema, z.boolean()),
  withdraw: change(withdrawOffer, idSchema),
  discard: change(deleteDraft, idSchema),
  // For the server's managers
  own: query(managedMaps),
  upload: change(uploadMap, z.custom<GameMap>(isPlayableMap)),
  remove: change(removeMap, mapIdSchema, stamp),
  offers: query(waitingOffers),
  offered: query(offerWithId, idSchema),
  playtestOffer: job(playtestOffer, idSchema),
  accept: change(acceptOffer, idSchema, stamp.optional()),
  decline: change(declineOffer, idSchema),
  cards: query(cards, z.enum(["used", "proposed"])),
  proposeCards: change(proposeCards, cardChanges, stamp.optional()),
  keepPasted: change(keepPasted, z.string().max(4000)),
  confirmCards: change(confirmCards, stamp),
};
