import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parse } from "dotenv";
import { readIfThere, writePrivately } from "../util/files.ts";
import { readSettings, type Settings } from "./settings.ts";

type Values = Readonly<Record<string, string | undefined>>;

/** Settings as they are written in a file. An empty one is cleared. */
export type Changes = Readonly<Partial<Record<keyof Settings, string>>>;

/**
 * The settings that were saved, under those of the environment, which always win. They are saved in `.env`, unless the
 * environment names the database, as in the image and under systemd. There only its folder lasts, so they go beside it.
 */
export class SettingsFile {
  readonly path: string;
  private readonly dotEnv: string;
  /** What this process has saved, which no blank in its environment hides. */
  private answers: Changes = {};

  constructor(
    private readonly environment: Values,
    folder = ".",
  ) {
    const database = environment.DATABASE_PATH?.trim();
    this.dotEnv = resolve(folder, ".env");
    this.path = database ? resolve(folder, dirname(database), "settings.env") : this.dotEnv;
  }

  /** The settings as they would be with `changes` saved. */
  read(changes: Changes = {}): Settings {
    const saved = Object.entries({
      ...(this.path !== this.dotEnv && valuesIn(this.path)),
      ...this.answers,
      ...changes,
    });
    // A blank in the environment hides a line of `.env`, but not what was saved beside the database, as Compose passes on blanks.
    const open = saved.filter(([name]) => !this.environment[name]?.trim());
    return readSettings({ ...valuesIn(this.dotEnv), ...this.environment, ...Object.fromEntries(open) });
  }

  /** Whether the environment sets it, so that saving another value would change nothing. */
  isFixed(name: keyof Settings): boolean {
    return Boolean(this.environment[name]?.trim());
  }

  /** Keeps every other line as it is. */
  save(changes: Changes): void {
    let text = readIfThere(this.path)?.replace(/^\uFEFF/, "") ?? "";
    const newline = text.includes("\r\n") ? "\r\n" : "\n";
    const before = { ...valuesIn(this.dotEnv), ...parse(text) };
    for (const [name, value] of Object.entries(changes)) {
      if (value === (before[name] ?? "")) continue;
      const line = `${name}=${quoted(value)}`;
      const old = new RegExp(`^[ \\t]*(export[ \\t]+)?${name}[ \\t]*=.*$`, "gm");
      text = old.test(text)
        ? text.replace(old, () => line)
        : text + (/[^\n]$/.test(text) ? newline : "") + line + newline;
    }
    writePrivately(existsSync(this.path) ? realpathSync(this.path) : this.path, text);
    this.answers = { ...this.answers, ...changes };
  }
}

function valuesIn(path: string): Values {
  try {
    // A `#` begins a comment, but in a contact such as `Ask in #help` it names a channel.
    const text = readFileSync(path, "utf8");
    const [, contact] = /^CONTACT=[ \t]*([^'"`\r\n]*#\S.*)/m.exec(text) ?? [];
    return { ...parse(text), ...(contact && { CONTACT: contact }) };
  } catch {
    // It may be another user's, or a folder of some other program, and the environment may have all that is needed.
    return {};
  }
}

/** The format has no escapes, so a value is put in a kind of quote that it does not hold. */
function quoted(value: string): string {
  if (/^[\w.:/@+-]*$/.test(value)) return value;
  const quote = ["'", "`", '"'].find((it) => !value.includes(it));
  return quote ? quote + value + quote : `'${value.replaceAll("'", "’")}'`;
}
