import type { VNode } from "preact";
import { competitorName } from "../../text/overviews.ts";
import { say } from "../../text/phrase.ts";
import { words } from "../page/words.tsx";
import type { PageProps } from "./props.ts";

export function Standings({ overview, userId }: PageProps): VNode {
  const { standings, rounds, format, status } = overview;
  if (rounds.length === 0) {
    return (
      <>
        <h2>{words(say("overview.entrants", { entrants: standings.length }))}</h2>
        <ul class="entrants">
          {standings.map(({ who }) => (
            <li class={who.userId === userId ? "own" : undefined}>{words(competitorName(who))}</li>
          ))}
        </ul>
      </>
    );
  }
  const hasResults = standings.some(({ games }) => games > 0);
  const finalists = standings.filter(({ mark }) => mark === "finalist").length;
  const moves = standings.some(({ mark }) => mark === "up" || mark === "down");
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="spoken">{words(say("column.place"))}</span>
            </th>
            <th scope="col">{words(say("column.player"))}</th>
            <th scope="col">{words(say("column.points"))}</th>
            <th scope="col">{words(say("column.opponents"))}</th>
            <th scope="col">{words(say("column.share"))}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ place, who, games, points, opponents, share, mark }) => (
            <tr key={who.number} class={who.userId === userId ? "own" : undefined} data-mark={mark}>
              <td>{hasResults && place}</td>
              <th scope="row">
                {words(competitorName(who))} {mark && <small>{words(say(`overview.mark.${mark}`))}</small>}
              </th>
              <td>
                <b>{words(say("figure", { figure: points }))}</b>
              </td>
              <td>{games > 0 ? words(say("figure", { figure: opponents })) : "–"}</td>
              <td>{games > 0 ? `${Math.round(share)}%` : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{words(say("standings.key"))}</p>
      {format === "knockout" && <p class="hint">{words(say("standings.by-knockout"))}</p>}
      {format === "swiss" && finalists > 0 && <p class="hint">{words(say("overview.by-final"))}</p>}
      {moves && status !== "over" && <p class="hint">{words(say("overview.so-far"))}</p>}
    </>
  );
}
