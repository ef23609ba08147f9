import { expect, test } from "vitest";
import { cup, finishAll, league } from "../support/competitions.ts";
import { codeOf, granted, MANAGER, people, person } from "../support/service.ts";

const blind = (who) => ({ ...who, ...MANAGER, sees: () => false });
const outsider = blind(person("7"));
const insider = blind(people(1)[0]);

test("a tournament is seen by its entrants, and does not exist for others who cannot see its channel", async () => {
  const { service, id } = await cup({ rounds: 1, tableSize: 4 });
  const { tournaments } = service;
  const { channelId } = service.game(service.tables(id)[0]);
  await finishAll(service);
  const looks = ["tournament", "entrants", "standings", "tables", "canUndo", "interventions"];
  const answers = (who, names) => new Set(names.map((name) => codeOf(tournaments[name](who, id))));
  expect(answers(outsider, [...looks, "enter", "leave", "start", "cancel"])).toEqual(new Set(["tournament.gone"]));
  expect(answers(insider, looks)).toEqual(new Set(["ok"]));
  const known = (who) => [
    granted(tournaments.list(who)).length,
    granted(tournaments.ofThread(who, channelId))?.id,
    granted(tournaments.titles(who)).map(({ tournament }) => tournament?.id),
  ];
  expect([outsider, insider].map(known)).toEqual([
    [0, undefined, [undefined]],
    [1, id, [id]],
  ]);
});

test("a league's members see all its divisions, and others who cannot see its channel none", async () => {
  const { service, id } = await league(people(12));
  const { leagues, tournaments } = service;
  const lower = service.divisions(id)[1].tournament.id;
  const answers = (who) => [
    granted(leagues.list(who)).length,
    ...[leagues.division(who, id, 1, 2), tournaments.tables(who, lower), leagues.join(who, id)].map(codeOf),
  ];
  expect(answers(outsider)).toEqual([0, "league.gone", "tournament.gone", "league.gone"]);
  expect(answers(insider)).toEqual([1, "ok", "ok", "league.already-in"]);
});
