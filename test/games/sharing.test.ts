import { expect, test } from "vitest";
import { cup } from "../support/competitions.ts";
import { codeOf, granted, ORGANISER, people, Service } from "../support/service.ts";

const [ADA, BO] = people(2);

async function restrictedGame() {
  const service = new Service();
  service.everyoneSees = () => false;
  granted(service.games.servers.changeServer(ORGANISER, { sharing: true }));
  const game = { kind: "game", id: await service.begin([ADA, BO], {}) };
  const isOpen = () => service.visits.visit(service.store.shares.of(game)?.token ?? "", {}) !== undefined;
  return { service, game, isOpen };
}

test("an erasure is no yes, and takes back none", async () => {
  const [asked, agreed] = [await restrictedGame(), await restrictedGame()];
  for (const { service, game } of [asked, agreed]) granted(service.sharing.share(ADA, game, "link"));
  granted(agreed.service.sharing.agree(BO, agreed.game.id));
  for (const { service } of [asked, agreed]) granted(service.games.people.erasePerson(BO));
  expect([asked.isOpen(), agreed.isOpen()]).toEqual([false, true]);
  expect(codeOf(asked.service.sharing.share(ADA, asked.game, "link"))).toBe("share.erased");
});

test("agreeing to a picture makes no link, and a link is asked for anew", async () => {
  const { service, game, isOpen } = await restrictedGame();
  granted(service.sharing.share(ADA, game, "picture"));
  expect(granted(service.sharing.agree(BO, game.id))).toMatchObject({ status: "shared", token: null });
  expect([codeOf(service.sharing.asVisitorsSee(ADA, game)), isOpen()]).toEqual(["ok", false]);
  expect(granted(service.sharing.share(ADA, game, "link")).awaited).toEqual([BO.userId]);
});

test("a competition's link can be withdrawn while its channel is closed, and by someone who has left it", async () => {
  const { service, id } = await cup();
  const subject = { kind: "tournament", id };
  granted(service.games.servers.changeServer(ORGANISER, { sharing: true }));
  granted(service.sharing.share(ORGANISER, subject, "link"));
  granted(service.tournaments.drop(ORGANISER, id, ADA.userId));
  service.everyoneSees = () => false;
  expect(granted(service.sharing.view(ADA, subject, "link"))).toMatchObject({ status: "suspended", mayWithdraw: true });
});

test("a role is noted as given only while it is due", async () => {
  const { service } = await cup();
  granted(service.tournaments.setChampionRole(ORGANISER, "77", "50"));
  expect(service.platform.noteGrant({ guildId: ADA.guildId, userId: ADA.userId, roleId: "77", erased: false })).toBe(
    false,
  );
  expect(service.store.honours.grantsTo(ADA.userId)).toEqual([]);
});
