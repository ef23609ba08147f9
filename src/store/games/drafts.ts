import type { CardSet, MapDraft, Offer } from "../../games/maps/types.ts";
import { Rows, type Sql } from "../sql.ts";

/** People's own maps, and the copies that they have offered to their servers. */
export class Drafts {
  private readonly drafts: Rows<MapDraft>;
  private readonly offers: Rows<Offer>;

  constructor(private readonly sql: Sql) {
    const shared = { id: "plain", guildId: "plain", userId: "plain", map: "json", playtest: "json" } as const;
    this.drafts = new Rows(
      sql,
      "drafts",
      { ...shared, origin: "json", beyond: "json", verdict: "plain", savedAt: "plain" },
      ["id"],
    );
    this.offers = new Rows(sql, "offers", { ...shared, draftId: "plain", credit: "plain", madeAt: "plain" }, ["id"]);
  }

  get(id: number): MapDraft | undefined {
    return this.drafts.one("id = ?", id);
  }

  /** In every server, the last saved first. */
  ofPerson(userId: string): MapDraft[] {
    return this.drafts.where("userId = ? ORDER BY savedAt DESC, id DESC", userId);
  }

  add(draft: Omit<MapDraft, "id">): MapDraft {
    return { ...draft, id: this.drafts.add(draft) };
  }

  save(draft: MapDraft): void {
    this.drafts.amend(draft);
  }

  remove(id: number): void {
    this.drafts.remove("id = ?", id);
  }

  forgetPlaytests(guildId: string): void {
    for (const table of ["drafts", "offers"])
      this.sql.run(`UPDATE ${table} SET playtest = NULL WHERE guildId = ?`, guildId);
  }

  offer(id: number): Offer | undefined {
    return this.offers.one("id = ?", id);
  }

  /** The oldest first. */
  offersIn(guildId: string): Offer[] {
    return this.offers.where("guildId = ? ORDER BY id", guildId);
  }

  offersBy(userId: string): Offer[] {
    return this.offers.where("userId = ? ORDER BY id", userId);
  }

  addOffer(offer: Omit<Offer, "id">): Offer {
    return { ...offer, id: this.offers.add(offer) };
  }

  saveOffer(offer: Offer): void {
    this.offers.amend(offer);
  }

  removeOffer(id: number): void {
    this.offers.remove("id = ?", id);
  }
}

/** `proposed` is what a manager has entered and not yet confirmed, and `pasted` a table that was not taken. */
type Stage = "used" | "proposed" | "pasted";

/** Servers' own cards and tile mixes. */
export class CardSets {
  private readonly rows: Rows<CardSet & { guildId: string; stage: Stage; pasted: string | null }>;

  constructor(sql: Sql) {
    const columns = { guildId: "plain", stage: "plain", deck: "json", tiles: "json", pasted: "plain" } as const;
    this.rows = new Rows(sql, "cardSets", columns, ["guildId", "stage"]);
  }

  get(guildId: string, stage: Stage): CardSet | undefined {
    return this.rows.pick(["deck", "tiles"], "guildId = ? AND stage = ?", guildId, stage)[0];
  }

  save(guildId: string, stage: Stage, { deck, tiles }: CardSet): void {
    this.rows.put({ guildId, stage, deck, tiles, pasted: null });
  }

  pasted(guildId: string): string | null {
    return this.rows.one("guildId = ? AND stage = 'pasted'", guildId)?.pasted ?? null;
  }

  keepPasted(guildId: string, pasted: string): void {
    this.rows.put({ guildId, stage: "pasted", deck: null, tiles: null, pasted });
  }

  remove(guildId: string, stage: Stage): void {
    this.rows.remove("guildId = ? AND stage = ?", guildId, stage);
  }
}
