import { createHash } from "node:crypto";
import type { RenderJob } from "./picture.ts";

export function fingerprint(job: RenderJob): string {
  return createHash("sha1").update(JSON.stringify(job)).digest("hex").slice(0, 12);
}
