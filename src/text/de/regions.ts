import type { regions as english } from "../en/regions.ts";

export const regions: Record<keyof typeof english, string> = {
  "region.germany": "Deutschland",
  "region.usa": "Nordosten der USA",
  "region.britain": "Großbritannien",
  "region.alps": "Italien und die Alpen",
  "region.japan": "Japan",
  "region.ireland": "Irland",
};
