import { DAY, HOUR } from "../../../src/util/durations.ts";
import { box, germany } from "../games.ts";
import { ORGANISER } from "../service.ts";
import { ADA, CY, GUS, INVITEE, OTHERS } from "./scene.ts";

/**
 * One row for every request. `ask` gives who asks and with what, so that it succeeds; `n` counts repeats.
 * - `seats`: it brings Gus to Ada's table, or into a competition.
 * - `letsBackIn`: it is how a removal is lifted.
 * - `limit`: how often it may be repeated before it stops adding to the database.
 * - `misfits`: arguments of the right shape that are out of range, with their refusal.
 */
const row = (ask, more = {}) => ({ ask, ...more });

const venue = (n) => ({ channelId: `5${n}`, parentId: null });
const GAMES_EACH = 25;

export const ROWS = {
  "looking.game": row((s) => [ADA, s.running]),
  "looking.gameIn": row((s) => [ADA, s.channel]),
  "looking.latestGameIn": row((s) => [ADA, s.oldChannel]),
  "looking.agenda": row(() => [ADA]),
  "looking.watchList": row(() => [ADA, 0]),
  "sharing.view": row((s) => [ADA, { kind: "game", id: s.running }, "link"]),
  "sharing.withdrawLink": row((s) => [ORGANISER, s.token]),
  "sharing.asVisitorsSee": row((s) => [ADA, { kind: "game", id: s.over }]),
  "sharing.share": row((s) => [ORGANISER, { kind: "tournament", id: s.cup }, "link"]),
  "sharing.agree": row((s) => [CY, s.over]),
  "sharing.withdraw": row((s) => [CY, { kind: "game", id: s.over }]),
  "tournaments.overview": row((s) => [ADA, s.cup, { round: 1 }]),
  "tournaments.hallOfFame": row(() => [ADA]),
  "tournaments.championRole": row(() => [ADA]),
  "tournaments.setChampionRole": row(() => [ORGANISER, "77", "50"]),
  "leagues.overview": row((s) => [ADA, s.season, { season: 1, division: 1 }]),
  "looking.board": row((s) => [ADA, s.running]),
  "looking.live": row((s) => [ADA, s.running]),
  "looking.startPosition": row((s) => [ADA, s.running]),
  "looking.result": row((s) => [ADA, s.over]),
  "looking.log": row((s) => [ADA, s.short, 0, 2]),
  "looking.record": row((s) => [ADA, s.over]),
  "looking.history": row(() => [ADA, { rivalId: CY.userId, page: 0, pageSize: 5 }]),

  "play.sit": row((s) => [s.mover, { id: s.running }]),
  "play.prepareMove": row((s) => [s.mover, { id: s.running }]),
  "play.watch": row((s) => [s.waiter, s.running]),
  "play.hint": row((s) => [s.mover, { id: s.running }]),
  "play.act": row((s) => [s.mover, { id: s.running }, s.money(0)], {
    misfits: (s) => [[[{ id: s.running }, { order: { seat: 99, do: "draw" } }], "illegal-move"]],
  }),
  "play.undo": row((s) => [s.mover, { id: s.running }]),
  "play.once": row(
    (s, n) => [s.mover, s.running, "session", { id: `request-${n}`, version: 0, type: "note", text: "x" }],
    {
      misfits: (s) => [
        [
          [s.running, "session", { id: "request-1", version: 0, type: "act", order: { seat: 99, do: "draw" } }],
          "panel.stale",
        ],
      ],
    },
  ),
  "plans.savePlan": row((s) => [s.waiter, { id: s.running }, [s.money(1)]]),
  "plans.saveNote": row((s, n) => [ADA, s.running, `Note ${n}`], {
    misfits: (s) => [[[s.running, "x".repeat(5000)], "note.too-long"]],
  }),

  "finding.openTables": row(() => [GUS]),
  "finding.joinQueue": row((s) => [GUS, s.venue, { players: 2, pace: "daily" }], {
    seats: true,
    misfits: (s) => [[[s.venue, { players: 9 }], "request.too-big"]],
  }),
  "finding.leaveQueue": row(() => [ADA]),

  "lobby.checkNewGame": row((s) => [ADA, s.venue, { seats: 3 }]),
  "lobby.newGame": row(
    (_, n) => [
      CY,
      venue(n),
      { name: "New", clock: DAY, seats: 4, invited: [ADA.userId, GUS.userId], houseRules: ["short"] },
    ],
    {
      seats: true,
      limit: GAMES_EACH,
      misfits: (s) => [
        [[s.venue, { seats: 9 }], "request.too-big"],
        [[s.venue, { clock: 1 }], "time.out-of-range"],
        [[s.venue, { map: "atlantis" }], "map.withdrawn"],
      ],
    },
  ),
  "lobby.rematch": row((s, n) => [ADA, venue(n), s.withGus], { seats: true, limit: GAMES_EACH }),
  "lobby.join": row((s) => [GUS, s.lobby], { seats: true }),
  "lobby.leave": row((s) => [ADA, s.lobby]),
  "lobby.managedLobby": row((s) => [CY, s.lobby]),
  "lobby.invite": row((s) => [CY, s.lobby, GUS.userId], { seats: true, letsBackIn: true }),
  "lobby.addOpponent": row((s) => [CY, s.lobby, "automa", 5], {
    misfits: (s) => [[[s.lobby, "automa", 16], "request.too-big"]],
  }),
  "lobby.removeSeat": row((s) => [CY, s.lobby, 1, INVITEE.userId]),
  "lobby.start": row((s) => [CY, s.lobby]),
  "lobby.cancelLobby": row((s) => [CY, s.lobby]),

  "private.newPrivateGame": row(() => [ADA, { map: "japan", opponents: [] }], { limit: 21 }),
  "private.playAtOnce": row(() => [ADA, "hard"]),
  "private.learn": row(() => [ADA]),
  "private.challenge": row((s) => [ADA, s.challenge]),
  "private.attemptChallenge": row(() => [ADA]),
  "private.tryFrom": row((s) => [ADA, s.short, 1]),
  "reviews.review": row((s) => [ADA, s.short, { retry: true }]),
  "reviews.reviewProgress": row((s) => [ADA, s.over]),

  "seats.resign": row((s) => [ADA, s.running]),
  "seats.propose": row((s) => [ADA, s.running, { kind: "clock", clock: HOUR }], {
    misfits: (s) => [[[s.running, { kind: "clock", clock: 99 * DAY }], "time.out-of-range"]],
  }),
  "seats.offerSeat": row((s) => [CY, s.running, CY.userId, GUS.userId], { seats: true, letsBackIn: true }),
  "seats.answer": row((s) => [GUS, s.offered, s.offer, true], { seats: true }),
  "seats.proposal": row((s) => [ADA, s.running, s.vote]),

  "clocks.nudge": row((s) => [s.waiter, s.running]),
  "clocks.holiday": row(() => [ADA]),
  "clocks.goAway": row((s, n) => [ADA, s.later + n], { misfits: (s) => [[[s.later + 99 * DAY], "away.too-long"]] }),
  "clocks.comeBack": row(() => [ADA]),

  "people.personalSettings": row(() => [ADA]),
  "people.changePerson": row(
    () => [ADA, { zone: "Europe/Berlin", quiet: { from: 23, to: 7 }, reminders: DAY, language: "de" }],
    {
      misfits: () => [
        [[{ zone: "Mars/Olympus" }], "request.invalid"],
        [[{ zone: "local" }], "request.invalid"],
        [[{ quiet: { from: 0, to: 12 } }], "typed.quiet-too-long"],
      ],
    },
  ),
  "people.tipSeen": row(() => [ADA, "turn"]),
  "people.blocks": row(() => [ADA]),
  "people.block": row((_, n) => [ADA, { userId: `7${n}`, name: "Someone" }], { limit: 200 }),
  "people.unblock": row(() => [ADA, "mark"]),
  "people.personalData": row(() => [ADA]),
  "people.erasePerson": row(() => [INVITEE]),
  "people.endSessions": row(() => [ADA]),

  "servers.serverSettings": row(() => [ADA]),
  "maps.list": row(() => [ADA]),
  "maps.choose": row(() => [ADA, "ours"]),
  "servers.strandedGame": row((s) => [ADA, s.venue.channelId]),
  "servers.bringHere": row((s) => [ADA, s.venue]),
  "servers.changeServer": row(
    () => [ORGANISER, { map: "japan", clock: DAY, gamesPerPerson: 30, channels: [], listChannel: "51" }],
    {
      misfits: () => [
        [[{ gamesPerPerson: 0 }], "request.too-small"],
        [[{ map: "atlantis" }], "map.withdrawn"],
      ],
    },
  ),
  "maps.own": row(() => [ORGANISER]),
  "maps.upload": row((_, n) => [ORGANISER, { ...germany, id: `map-${n}`, name: `Map ${n}` }], {
    limit: 15,
    misfits: () => [[[{ ...germany, id: "wet", name: "Wet", terrain: ["~"] }], "request.invalid"]],
  }),
  "maps.remove": row((s) => [ORGANISER, "ours", s.mapStamp], { misfits: () => [[["ours", "older"], "map.changed"]] }),
  "maps.author": row(() => [ADA, "ours"]),
  "maps.suggestPlaces": row(() => [ADA, { typed: "Port", language: "en" }]),
  "maps.findPlace": row(() => [ADA, { typed: "Porto", language: "de" }]),
  "maps.drafts": row(() => [ADA]),
  "maps.draft": row((s) => [ADA, s.draft]),
  "maps.begin": row((_, n) => [ADA, { name: `Map ${n}` }], { limit: 4 }),
  "maps.generate": row(() => [ADA, { place: "Porto", players: 3, language: "en" }]),
  "maps.edit": row(
    (s) => [ADA, s.draft, [{ edges: { right: 9 }, ground: { "1,1": "m" }, cities: { "2,2": { name: "Ashby" } } }]],
    {
      misfits: (s) => [[[s.draft, [{ details: { name: " " } }]], "request.too-small"]],
    },
  ),
  "maps.playtest": row((s) => [ADA, s.draft]),
  "maps.play": row((s) => [ADA, s.draft]),
  "maps.offer": row((s) => [ADA, s.draft, false]),
  "maps.withdraw": row((s) => [ADA, s.draft]),
  "maps.discard": row((s) => [ADA, s.draft]),
  "maps.offers": row(() => [ORGANISER]),
  "maps.offered": row((s) => [ORGANISER, s.offeredMap]),
  "maps.playtestOffer": row((s) => [ORGANISER, s.offeredMap]),
  "maps.accept": row((s) => [ORGANISER, s.offeredMap]),
  "maps.decline": row((s) => [ORGANISER, s.offeredMap]),
  "maps.cards": row(() => [ORGANISER, "proposed"]),
  "maps.proposeCards": row(() => [ORGANISER, { tiles: { black: 1, grey: 2, white: 3, orange: 4, purple: 5 } }], {
    misfits: () => [[[{ deck: box.deck.slice(0, 35) }], "map.deck-too-small"]],
  }),
  "maps.keepPasted": row((_, n) => [ORGANISER, `goods ${n}`]),
  "puzzles.days": row(() => [ADA]),
  "puzzles.puzzle": row((s) => [ADA, s.today], {
    misfits: () => [
      [["2027-03-02"], "puzzle.not-yet"],
      [["2027-02-30"], "request.invalid"],
    ],
  }),
  "puzzles.prepare": row((s) => [ADA, s.today], {
    misfits: () => [
      [["2027-03-02"], "puzzle.not-yet"],
      [["2027-01-29"], "puzzle.too-old"],
    ],
  }),
  "puzzles.attempt": row((s) => [ADA, s.today], { misfits: () => [[["2027-03-02"], "puzzle.not-yet"]] }),
  "maps.confirmCards": row((s) => [ORGANISER, s.cardStamp], { misfits: () => [[["older"], "cards.changed"]] }),

  "tournaments.list": row(() => [ADA]),
  "tournaments.tournament": row((s) => [ADA, s.cup]),
  "tournaments.ofThread": row((s) => [ADA, s.thread]),
  "tournaments.entrants": row((s) => [ADA, s.cup]),
  "tournaments.standings": row((s) => [ADA, s.cup, 1]),
  "tournaments.tables": row((s) => [ADA, s.cup]),
  "tournaments.titles": row(() => [ADA, [ADA.userId]]),
  "tournaments.enter": row((s) => [GUS, s.signUp], { seats: true }),
  "tournaments.checkLeaving": row((s) => [ADA, s.signUp]),
  "tournaments.leave": row((s) => [ADA, s.signUp]),
  "tournaments.canUndo": row((s) => [ORGANISER, s.cup]),
  "tournaments.requireOrganiser": row(() => [ORGANISER]),
  "tournaments.create": row(
    (s, n) => [ORGANISER, s.venue, { name: `Cup ${n}`, tableSize: 3, rounds: 2, startsAt: s.later }],
    {
      limit: 20,
      misfits: (s) => [
        [[s.venue, { name: "Cup", tableSize: 9 }], "request.too-big"],
        [[s.venue, { name: "Cup", rounds: -3 }], "request.too-small"],
      ],
    },
  ),
  "tournaments.start": row((s) => [ORGANISER, s.signUp]),
  "tournaments.add": row((s) => [ORGANISER, s.signUp, GUS], { seats: true, letsBackIn: true }),
  "tournaments.drop": row((s) => [ORGANISER, s.signUp, ADA.userId]),
  "tournaments.letBackIn": row((s) => [ORGANISER, s.signUp, s.marks[0]]),
  "tournaments.replace": row((s) => [ORGANISER, s.signUp, CY.userId, GUS], { seats: true }),
  "tournaments.extend": row((s) => [ORGANISER, s.cup, DAY]),
  "tournaments.correct": row((s) => [ORGANISER, s.cup, { userId: s.loser.userId, place: 1, channelId: s.thread }]),
  "tournaments.takeBack": row((s) => [ORGANISER, s.cup, s.correction]),
  "tournaments.interventions": row((s) => [ORGANISER, s.cup]),
  "tournaments.cancel": row((s) => [ORGANISER, s.cup]),

  "leagues.list": row(() => [ADA]),
  "leagues.league": row((s) => [ADA, s.season]),
  "leagues.season": row((s) => [ADA, s.season, 1]),
  "leagues.division": row((s) => [ADA, s.season, 1, 1]),
  "leagues.join": row((s) => [GUS, s.waiting], { seats: true }),
  "leagues.leave": row((s) => [ADA, s.waiting]),
  "leagues.canUndo": row((s) => [ORGANISER, s.season]),
  "leagues.create": row((s, n) => [ORGANISER, s.venue, { name: `League ${n}`, games: 2, tableSize: 3 }], { limit: 20 }),
  "leagues.start": row((s) => [ORGANISER, s.waiting]),
  "leagues.drop": row((s) => [ORGANISER, s.waiting, OTHERS[0].userId]),
  "leagues.letBackIn": row((s) => [ORGANISER, s.waiting, s.marks[1]]),
  "leagues.correct": row((s) => [
    ORGANISER,
    s.season,
    { userId: s.leagueLoser.userId, place: 1, channelId: s.leagueThread },
  ]),
  "leagues.interventions": row((s) => [ORGANISER, s.waiting]),
  "leagues.end": row((s) => [ORGANISER, s.waiting]),

  "ratings.leaderboard": row(() => [ADA]),
  "ratings.ratedCareer": row(() => [ADA, CY.userId]),
  "ratings.stats": row(() => [ADA, CY.userId]),
};
