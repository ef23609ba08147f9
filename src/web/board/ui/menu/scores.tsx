import type { ComponentChild, VNode } from "preact";
import { trainsLeft } from "../../../../engine/actions/track.ts";
import type { Position } from "../../../../engine/game.ts";
import { partsOf } from "../../../../engine/lead.ts";
import { purpleShare, scoresOf, worthOf } from "../../../../engine/score.ts";
import { COLOURS, type Seat } from "../../../../engine/vocabulary.ts";
import { factoriesLeft } from "../../../../planning/effects.ts";
import { iconOf, seatIcon } from "../../../../text/icons.ts";
import { type Phrase, say } from "../../../../text/phrase.ts";
import { words } from "../../../page/words.tsx";
import { countedPosition } from "../../state/scene.ts";
import type { WithStore } from "../../state/store.ts";
import { Name } from "../name.tsx";

/** Everyone's points, part by part, and what they have left. */
export function Scores({ store }: WithStore): VNode {
  const position = countedPosition(store);
  const scored = store.isScored.value;
  const reason = (position.over || !scored) && store.ending.value?.reason;
  return (
    <>
      <h2>{words(say(!scored ? "end.cancelled" : position.over ? "board.final" : "board.scores"))}</h2>
      {reason && <p>{words(reason)}</p>}
      {scored && (
        <>
          <Table store={store} />
          <h3>{words(say("board.worth"))}</h3>
          <p class="worths">
            <Worths position={position} />
          </p>
          <p class="hint">{words(say("board.deck", { cards: position.deckSize }))}</p>
        </>
      )}
    </>
  );
}

export function Worths({ position }: { position: Position }): VNode {
  return (
    <>
      {COLOURS.map((colour) => (
        <span>
          {words(iconOf(colour))}
          <b>{colour === "purple" ? purpleShare(position, 1) : worthOf(position, colour)}</b>
        </span>
      ))}
    </>
  );
}

function Table({ store }: WithStore): VNode {
  const position = countedPosition(store);
  const scores = scoresOf(position);
  const seats = [...scores.keys()];
  const { placing } = store.state.value;
  const row = (kind: string, label: Phrase, figure: (seat: Seat) => ComponentChild): VNode => (
    <tr class={kind}>
      <th scope="row">{words(label)}</th>
      {seats.map((seat) => (
        <td>{figure(seat)}</td>
      ))}
    </tr>
  );
  return (
    <table>
      <thead>
        <tr>
          <td />
          {seats.map((seat) => (
            <th scope="col">
              {words(seatIcon(seat))}
              <Name cast={store.cast.value} seat={seat} />
              {placing.seats[seat]?.forfeit && <small>{words(say("board.forfeit"))}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {partsOf(position).map((part) => row("", say(`board.score.${part}`), (seat) => scores[seat]?.[part]))}
        {row("total", say("board.score.total"), (seat) => scores[seat]?.total)}
        {row("left", say("board.left.fulfilled"), (seat) => position.companies[seat]?.fulfilled.length)}
        {row("left", say("board.left.cards"), (seat) => position.handSizes[seat])}
        {row("left", say("board.left.trains"), (seat) => trainsLeft(position, seat))}
        {row("left", say("board.left.factories"), (seat) => factoriesLeft(position, seat))}
      </tbody>
    </table>
  );
}
