import { EventEmitter } from "node:events";
import { type Interaction, REST } from "discord.js";
import type { Bot } from "../bot/bot.ts";
import { requireToken } from "../bot/client.ts";
import type { Settings } from "../bot/settings.ts";
import type { SettingsFile } from "../bot/settings-file.ts";
import type { Dialogue } from "./dialogue.ts";
import { Progress } from "./progress.ts";

/** The program in which the steps run. */
export interface Program {
  readonly launch: (settings: Settings, onHandled: (interaction: Interaction) => void) => Promise<Bot>;
  /** Ends whatever holds a port or the memory that the real bot needs. */
  readonly makeRoom?: () => Promise<void>;
}

/** What the steps share: the host, their answers so far, and the real bot while it runs on those. */
export class Session extends EventEmitter<{ command: []; tap: [] }> {
  readonly progress: Progress;
  private running: { readonly key: string; readonly bot: Promise<Bot> } | undefined;

  constructor(
    readonly dialogue: Dialogue,
    readonly file: SettingsFile,
    private readonly program: Program,
  ) {
    super();
    this.progress = new Progress(file.read().DATABASE_PATH);
  }

  /** The settings as they would be with the answers so far. */
  get settings(): Settings {
    return this.file.read(this.progress.answers);
  }

  rest(settings = this.settings): REST {
    return new REST({ api: settings.DISCORD_API_URL }).setToken(requireToken(settings));
  }

  /** Runs the bot, and restarts it if its settings have changed. By default it keeps its log out of the questions. */
  async runBot(settings: Settings = { ...this.settings, LOG_LEVEL: "error" }): Promise<Bot> {
    const key = JSON.stringify(settings);
    if (this.running?.key === key) return this.running.bot;
    await this.makeRoom();
    const bot = this.program.launch(settings, (interaction) => {
      if (interaction.isChatInputCommand()) this.emit("command");
      else if (interaction.isMessageComponent()) this.emit("tap");
    });
    this.running = { key, bot };
    return bot;
  }

  /** Stops all that may hold the touch board's port. */
  async makeRoom(): Promise<void> {
    await this.stopBot();
    await this.program.makeRoom?.();
  }

  async stopBot(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    // One that failed to start has let go of everything.
    await (await running?.bot.catch(() => undefined))?.stop();
  }
}
