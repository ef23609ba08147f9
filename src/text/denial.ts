import type { Phrase } from "./phrase.ts";
import { asPlain } from "./wording.ts";

/** A request that is turned down for a reason the person can act on. */
export class Denial extends Error {
  constructor(readonly phrase: Phrase) {
    super(asPlain(phrase));
    this.name = "Denial";
  }
}
