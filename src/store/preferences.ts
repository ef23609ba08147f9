import { DEFAULT_MAP } from "../formats/box.ts";
import { HOUR } from "../util/durations.ts";
import type { Waking } from "./match.ts";
import { Rows, type Sql } from "./sql.ts";

export interface Person extends Waking {
  readonly userId: string;
  /** Milliseconds until the first reminder; null for none. */
  readonly reminders: number | null;
  readonly dm: boolean;
  /** Null follows their Discord client. */
  readonly language: string | null;
  /** The first-time tips they have seen. */
  readonly tips: readonly string[];
}

export interface Server {
  readonly guildId: string;
  /** The server's locale in Discord, used while `language` is null. */
  readonly locale: string;
  readonly language: string | null;
  readonly map: string;
  readonly clock: number | null;
  readonly rated: boolean;
  /** Where games may start; empty for anywhere. */
  readonly channels: readonly string[];
  readonly gamesPerPerson: number;
  readonly gamesPerServer: number;
  readonly organiserRole: string | null;
  /** A turn's post keeps its picture once a newer one has followed. */
  readonly keepBoards: boolean;
  /** Where each week's challenge has its ranking posted. */
  readonly challengeChannel: string | null;
}

const NEW_PERSON = { zone: "UTC", quiet: null, reminders: 12 * HOUR, dm: false, language: null, tips: [] };
const NEW_SERVER = {
  locale: "en-US",
  language: null,
  map: DEFAULT_MAP,
  clock: 48 * HOUR,
  rated: false,
  channels: [],
  gamesPerPerson: 25,
  gamesPerServer: 500,
  organiserRole: null,
  keepBoards: false,
  challengeChannel: null,
};

export class Preferences {
  private readonly people: Rows<Person>;
  private readonly servers: Rows<Server>;

  constructor(sql: Sql) {
    this.people = new Rows(
      sql,
      "people",
      {
        userId: "plain",
        zone: "plain",
        quiet: "json",
        reminders: "plain",
        dm: "flag",
        language: "plain",
        tips: "json",
      },
      ["userId"],
    );
    this.servers = new Rows(
      sql,
      "servers",
      {
        guildId: "plain",
        locale: "plain",
        language: "plain",
        map: "plain",
        clock: "plain",
        rated: "flag",
        channels: "json",
        gamesPerPerson: "plain",
        gamesPerServer: "plain",
        organiserRole: "plain",
        keepBoards: "flag",
        challengeChannel: "plain",
      },
      ["guildId"],
    );
  }

  person(userId: string): Person {
    return this.people.one("userId = ?", userId) ?? { userId, ...NEW_PERSON };
  }

  savePerson(person: Person): void {
    this.people.put(person);
  }

  server(guildId: string): Server {
    return this.servers.one("guildId = ?", guildId) ?? { guildId, ...NEW_SERVER };
  }

  saveServer(server: Server): void {
    this.servers.put(server);
  }
}
