import type { Settings } from "../bot/settings.ts";
import { examine } from "../setup/checks/index.ts";
import { spaced } from "../text/phrase.ts";
import { print } from "./terminal.ts";

/** Prints each check's result, and returns whether all is well. */
export async function doctor(settings: Settings, channelId?: string): Promise<boolean> {
  let healthy = true;
  for await (const { passed, name, report } of examine(settings, channelId)) {
    healthy &&= passed;
    print(spaced([passed ? "✓" : "✗", name, report]));
  }
  return healthy;
}
