import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { readIfThere, writePrivately } from "../util/files.ts";
import { STEPS } from "./dialogue.ts";

const saved = z.object({
  step: z.enum(STEPS),
  answers: z
    .object({ DISCORD_TOKEN: z.string(), PUBLIC_URL: z.string(), TUNNEL: z.string(), WEB_PORT: z.string() })
    .partial(),
});
type Saved = z.infer<typeof saved>;

/**
 * How far the host has come, kept beside the database until the last step. The token waits here, because with a token
 * in the settings the next start would run the bot and ask nothing more.
 */
export class Progress {
  step: Saved["step"] = "token";
  answers: Saved["answers"] = {};
  private readonly path: string;

  constructor(databasePath: string) {
    this.path = join(dirname(databasePath), "setup-progress.json");
    try {
      Object.assign(this, saved.parse(JSON.parse(readIfThere(this.path) ?? "")));
    } catch {
      // There is nothing to take up, so it begins at the first step.
    }
  }

  reach(step: Saved["step"]): void {
    writePrivately(this.path, JSON.stringify({ step, answers: this.answers }));
    this.step = step;
  }

  forget(): void {
    rmSync(this.path, { force: true });
  }
}
