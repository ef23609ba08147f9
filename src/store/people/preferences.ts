import { DEFAULT_MAP } from "../../formats/box.ts";
import type { Person } from "../../games/people/types.ts";
import type { Server } from "../../games/servers/types.ts";
import { HOUR } from "../../util/durations.ts";
import { Rows, type Sql } from "../sql.ts";

const NEW_PERSON = {
  zone: "UTC",
  quiet: null,
  reminders: 12 * HOUR,
  dm: false,
  named: false,
  language: null,
  tips: [],
};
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
  postsPuzzle: false,
  sharing: false,
  listChannel: null,
  listPostId: null,
  pingRole: null,
  rolePingedAt: null,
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
        named: "flag",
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
        postsPuzzle: "flag",
        sharing: "flag",
        listChannel: "plain",
        listPostId: "plain",
        pingRole: "plain",
        rolePingedAt: "plain",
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

  /** The server, if any, that has something of its own posted in a channel. */
  postingIn(channelId: string): Server | undefined {
    return this.servers.one("? IN (listChannel, challengeChannel)", channelId);
  }

  saveServer(server: Server): void {
    this.servers.put(server);
  }
}
