import { expect, onTestFinished } from "vitest";
import { StandIn } from "../../src/local/stand-in.ts";
import { Human, lastPost } from "./people.ts";
import { tempFolder } from "./table.ts";

/** A server's owner with an empty folder and a new application, whose bot is in no server yet. */
export async function newcomer() {
  const standIn = new StandIn();
  await standIn.start();
  onTestFinished(async () => {
    await standIn.stop();
    expect(standIn.violations).toEqual([]);
  });
  const { directory } = standIn;
  const guild = directory.addGuild("Tuesday **Trains** <b>", { botRemoved: true });
  const [, channel] = ["general", "games", "off-topic"].map((name) => directory.addChannel(guild.id, name));
  const owner = new Human(standIn, directory.addPerson("Owner"), channel);
  const { DISCORD_TOKEN: _, ...env } = standIn.environment;
  const pings = () => channel.messages.filter(({ notified }) => notified.length > 0).length;
  return {
    standIn,
    channel,
    owner,
    cwd: tempFolder(),
    env: { ...env, PORT: "0", WEB_PORT: "0" },
    invite: () => standIn.setBotRemoved(guild, false),
    /** Resolves with the post of their second turn. */
    playFirstTurn: async () => {
      await owner.run("game new", { seats: 2 });
      await owner.run("game add-ai", { level: "easy" });
      await expect.poll(pings, { timeout: 30_000 }).toBe(1);
      await owner.run("money");
      await owner.run("money");
      await expect.poll(pings, { timeout: 30_000 }).toBe(2);
      return lastPost(channel);
    },
  };
}
