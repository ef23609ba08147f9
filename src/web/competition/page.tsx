import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Overview } from "../../competitions/index.ts";
import { range } from "../../engine/lists.ts";
import { dateTime } from "../../text/mentions.ts";
import { competitorName, wordStage } from "../../text/overviews.ts";
import { allOf, dotted, type Phrase, say } from "../../text/phrase.ts";
import { roundName } from "../../text/tournaments.ts";
import { Chip } from "../page/controls.tsx";
import { plain, words } from "../page/words.tsx";
import { Bracket } from "./bracket.tsx";
import type { PageProps } from "./props.ts";
import { Standings } from "./standings.tsx";
import { Tables } from "./tables.tsx";

type Tab = "standings" | "tables" | "bracket" | "seasons";

export function CompetitionPage(props: PageProps): VNode {
  const { overview, select } = props;
  const { name, format, rounds, seasons, shown, divisions, standings } = overview;
  const tabs: Tab[] = [
    "standings",
    ...(rounds.length > 0 ? (["tables"] as const) : []),
    ...(rounds.length > 0 && format === "knockout" ? (["bracket"] as const) : []),
    ...(seasons.length > 0 ? (["seasons"] as const) : []),
  ];
  // The entry in the history keeps the tab, for the way back from a table.
  const chosen = useSignal<unknown>(history.state);
  const tab = tabs.find((it) => it === chosen.value) ?? "standings";
  useEffect(() => history.replaceState(chosen.value, ""));
  useEffect(() => {
    document.title = plain(dotted([name, "Steam Power"]));
  }, [name]);
  const champions = standings.filter(({ mark }) => mark === "champion").map(({ who }) => competitorName(who));
  const show = (wanted: Tab): void => {
    chosen.value = wanted;
  };

  return (
    <main>
      <header>
        <p class="brand">Steam Power</p>
        <h1>{name}</h1>
        <p role="status">{words(dotted([wordStage(overview), wordTime(overview)]))}</p>
        {champions.length > 0 && (
          <p class="laurel">{words(say("overview.champion", { who: allOf(champions), winners: champions.length }))}</p>
        )}
      </header>
      {tabs.length > 1 && (
        <nav>
          {tabs.map((each) => (
            <button type="button" aria-pressed={each === tab} onClick={() => show(each)}>
              {words(say(`overview.tab.${each}`))}
            </button>
          ))}
        </nav>
      )}
      <section class="paper">
        {divisions > 1 && tab !== "seasons" && (
          <div class="row">
            {range(divisions).map((n) => (
              <Chip
                label={say("league.division", { number: n + 1 })}
                pressed={n + 1 === shown.division}
                onClick={() => select({ season: shown.season, division: n + 1 })}
              />
            ))}
          </div>
        )}
        {tab === "tables" && rounds.length > 1 && (
          <div class="row">
            {rounds.map((it) => (
              <Chip
                label={roundName(it)}
                pressed={it.round === shown.round}
                onClick={() => select(it === rounds.at(-1) ? {} : { round: it.round })}
              />
            ))}
          </div>
        )}
        {tab === "standings" && <Standings {...props} />}
        {tab === "tables" && <Tables {...props} />}
        {tab === "bracket" && <Bracket {...props} />}
        {tab === "seasons" && (
          <ol class="seasons">
            {seasons.toReversed().map(({ season, champions: winners }) => (
              <li>
                <button
                  type="button"
                  aria-current={season === shown.season}
                  onClick={() => {
                    select({ season });
                    show("standings");
                  }}
                >
                  <b>{words(say("league.season", { season }))}</b>
                  <span>{winners.length > 0 && <>🏆 {words(allOf(winners.map(competitorName)))}</>}</span>
                </button>
              </li>
            ))}
          </ol>
        )}
      </section>
    </main>
  );
}

function wordTime({ status, startsAt, deadline, format }: Overview): Phrase | false {
  if (status === "running") return deadline !== null && say("due", { when: dateTime(deadline) });
  const isAhead = format === "league" || status === "sign-up" || status === "check-in";
  return (
    isAhead &&
    startsAt !== null &&
    say(format === "league" ? "overview.next-season" : "overview.starts", { when: dateTime(startsAt) })
  );
}
