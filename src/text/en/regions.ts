/** The names of the maps that come with the bot, as their files have them. */
export const regions = {
  "region.germany": "Germany",
  "region.usa": "Northeast USA",
  "region.britain": "Great Britain",
  "region.alps": "Italy and the Alps",
  "region.japan": "Japan",
  "region.ireland": "Ireland",
} as const;
