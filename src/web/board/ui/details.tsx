import { signal } from "@preact/signals";
import type { ComponentChild, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { trainsLeft } from "../../../engine/actions/track.ts";
import { purpleShare, scoresOf, worthOf } from "../../../engine/score.ts";
import { COLOURS, type Seat } from "../../../engine/vocabulary.ts";
import { factoriesLeft } from "../../../planning/effects.ts";
import { iconOf, seatIcon } from "../../../text/icons.ts";
import { seatName } from "../../../text/names.ts";
import { type Phrase, say } from "../../../text/phrase.ts";
import { countedPosition } from "../state/scene.ts";
import { IconButton, type WithStore } from "./controls.tsx";
import { Log } from "./log.tsx";
import { NoteForm, Resign } from "./own-tools.tsx";
import { plain, words } from "./words.tsx";

const open = signal(false);

export function showDetails(): void {
  open.value = true;
}

function hide(): void {
  open.value = false;
}

export function Details({ store }: WithStore): VNode | null {
  const dialog = useRef<HTMLDialogElement>(null);
  const shown = open.value;
  useEffect(() => dialog.current?.showModal(), [shown]);
  if (!shown) return null;
  const close = (): void => dialog.current?.close();
  const [scored, final] = [store.isScored.value, countedPosition(store).over];
  const reason = (final || !scored) && store.ending.value?.reason;
  return (
    <dialog
      ref={dialog}
      aria-label={plain(say("board.details"))}
      onClose={hide}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <header>
        <h2>{words(say(!scored ? "end.cancelled" : final ? "board.final" : "board.scores"))}</h2>
        <IconButton glyph="close" label={say("board.close")} onClick={close} />
      </header>
      <div class="details" tabIndex={0}>
        {reason && <p>{words(reason)}</p>}
        {scored && <Scores store={store} />}
        {scored && <Worths store={store} />}
        {store.state.value.own && <NoteForm store={store} />}
        {store.state.value.own && store.state.value.game.purpose && <Resign store={store} onDone={close} />}
        <Log store={store} />
      </div>
    </dialog>
  );
}

const PARTS = ["contracts", "factories", "cities", "money", "headStart", "total"] as const;

function Scores({ store }: WithStore): VNode {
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
              <bdi>{plain(seatName(store.cast.value, seat))}</bdi>
              {placing.seats[seat]?.forfeit && <small>{words(say("board.forfeit"))}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PARTS.filter((part) => scores[0]?.[part] !== undefined).map((part) =>
          row(part === "total" ? part : "", say(`board.score.${part}`), (seat) => scores[seat]?.[part]),
        )}
        {row("left", say("board.left.cards"), (seat) => position.handSizes[seat])}
        {row("left", say("board.left.trains"), (seat) => trainsLeft(position, seat))}
        {row("left", say("board.left.factories"), (seat) => factoriesLeft(position, seat))}
      </tbody>
    </table>
  );
}

function Worths({ store }: WithStore): VNode {
  const position = countedPosition(store);
  return (
    <>
      <h3>{words(say("board.worth"))}</h3>
      <p class="worths">
        {COLOURS.map((colour) => (
          <span>
            {words(iconOf(colour))} {colour === "purple" ? purpleShare(position, 1) : worthOf(position, colour)}
          </span>
        ))}
      </p>
      <p>{words(say("board.deck", { cards: position.deckSize }))}</p>
    </>
  );
}
