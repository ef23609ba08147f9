import { once } from "node:events";
import { createCanvas } from "@napi-rs/canvas";
import { Client, Events, GatewayIntentBits } from "discord.js";
import { onTestFinished } from "vitest";
import { BOT } from "../../src/local/directory.ts";
import { StandIn } from "../../src/local/stand-in.ts";
import { Human } from "../support/people.ts";

export const V2 = 32_768;
export const EMOJIS = `/applications/${BOT.id}/emojis`;

export const button = (id, label = "x") => ({ type: 2, style: 1, label, custom_id: id });
export const row = (...components) => ({ type: 1, components });
export const text = (content) => ({ type: 10, content });
export const section = (content, accessory) => ({ type: 9, components: [text(content)], accessory });
export const gallery = (name, description) => ({
  type: 12,
  items: [{ media: { url: `attachment://${name}` }, description }],
});
export const container = (...components) => ({ type: 17, components });
export const label = (name, component) => ({ type: 18, label: name, component });
export const input = (id, traits = {}) => ({ type: 4, style: 1, custom_id: id, ...traits });
export const v2 = (...components) => ({ flags: V2, components });

export function picture(width, height, type = "image/png") {
  const canvas = createCanvas(width, height);
  Object.assign(canvas.getContext("2d"), { fillStyle: "#7a5" }).fillRect(0, 0, width, height);
  return canvas.toBuffer(type);
}

export const dataUri = (bytes) => `data:image/png;base64,${bytes.toString("base64")}`;

/** A stand-in with one channel and one person, and ways to be its bot: by plain requests, or through discord.js. */
export async function open(options = {}) {
  const clock = { now: Date.parse("2027-03-01T12:00:00Z") };
  const standIn = new StandIn({ haste: 1e6, now: () => clock.now, ...options });
  await standIn.start();
  onTestFinished(() => standIn.stop());
  const { directory } = standIn;
  const guild = directory.addGuild("Server");
  const channel = directory.addChannel(guild.id, "games");
  const person = directory.addPerson("Someone");
  const call = async (method, path, body) => {
    const headers = { authorization: `Bot ${standIn.token}`, "content-type": "application/json" };
    const response = await fetch(`${directory.origin}/api/v10${path}`, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, ...(response.status === 204 ? {} : await response.json()) };
  };
  const post = (body) => call("POST", `/channels/${channel.id}/messages`, body);
  const edit = ({ id }, body) => call("PATCH", `/channels/${channel.id}/messages/${id}`, body);
  const respond = ({ id, token }, type, data) => call("POST", `/interactions/${id}/${token}/callback`, { type, data });
  const connect = async () => {
    const rest = { api: standIn.environment.DISCORD_API_URL };
    const client = new Client({ intents: [GatewayIntentBits.Guilds], rest, waitGuildTimeout: 100 });
    onTestFinished(() => client.destroy());
    await Promise.all([once(client, Events.ClientReady), client.login(standIn.token)]);
    return client;
  };
  const human = new Human(standIn, person, channel);
  return { standIn, directory, clock, guild, channel, person, human, call, post, edit, respond, connect };
}
