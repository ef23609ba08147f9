import type { VNode } from "preact";
import type { Seat } from "../../../engine/vocabulary.ts";
import { type Cast, seatColour } from "../../../text/names.ts";
import { plain } from "../../page/words.tsx";
import { splitAtDifference } from "../state/names.ts";

/** A company's name for a narrow place. It is shortened where it is like the others, so "Easy AI 2" keeps its 2. */
export function Name({ cast, seat }: { cast: Cast; seat: Seat }): VNode {
  const names = cast.names.map(plain);
  const name = names[seat] ?? plain(seatColour(seat));
  const [shared, own] = splitAtDifference(name, names.toSpliced(seat, 1));
  return (
    <bdi class="name" title={name}>
      {shared && <span>{shared}</span>}
      <span>{own}</span>
    </bdi>
  );
}
