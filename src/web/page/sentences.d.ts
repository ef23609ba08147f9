/** Made for each page by scripts/sentences.js. */
declare module "virtual:sentences" {
  /** The address of the page's own sentences in each language. */
  const addresses: Readonly<Record<import("../../text/languages.ts").Language, string>>;
  export default addresses;
}
