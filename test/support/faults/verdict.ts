import { isDeepStrictEqual } from "node:util";
import { count, groupBy } from "../../../src/engine/lists.ts";
import { replay } from "../../../src/engine/record.ts";
import { wholeRecord } from "../../../src/games/looking/record.ts";
import { NONCE_WINDOW } from "../../../src/local/routes.ts";
import { postsIn } from "../people.ts";

/** Checks what a run has left in the database and in Discord against what its players were told. */
export function verdictOf(run) {
  const { store, standIn } = run;
  const channels = [...standIn.directory.channels.values()];
  const problems = [...run.problems, ...standIn.violations];
  const ids = store.database.prepare("SELECT id FROM matches ORDER BY id").pluck().all();
  const matches = ids.map((id) => store.matches.get(id));
  const inChannels = [...groupBy(matches, ({ channelId }) => String(channelId)).values()];
  const results = inChannels.flatMap((games) =>
    games.map(({ channelId }, nth) => ({ key: `${channelId} ${nth} result`, planned: false })),
  );
  const turns = inChannels.flatMap((games) =>
    games.flatMap((match, nth) =>
      audit(run, match, problems).map((turn) => ({ ...turn, key: `${match.channelId} ${nth} ${turn.key}` })),
    ),
  );
  const sent = groupBy(channels.flatMap(postsOfGames), ({ key }) => key);
  let lateRepeats = 0;
  for (const { key, planned } of [...turns, ...results]) {
    const posts = sent.get(key) ?? [];
    const late = count(posts, ({ postedAt }) => postedAt - posts[0].postedAt > NONCE_WINDOW);
    lateRepeats += late;
    if (posts.length - late !== Number(!planned)) problems.push(`${key} was posted ${posts.length} times`);
  }
  const threads = count(channels, ({ parentId }) => parentId !== undefined);
  if (threads !== count(matches, ({ parentId }) => parentId !== null)) problems.push(`${threads} threads were opened`);
  const seasons = store.leagues.get(1).season;
  const tables = count(postsIn(run.manager.channel), ({ content }) => /^\*\*Storm League\*\* · /m.test(content));
  if (tables !== seasons) problems.push(`${seasons} seasons ended with ${tables} tables`);
  return {
    problems,
    games: matches.length,
    fromQueue: count(matches, ({ terms }) => terms.seats !== null),
    seasons,
    turns: turns.length,
    plannedTurns: count(turns, ({ planned }) => planned),
    confirmed: count([...run.ledger.values()], (entry) => entry.confirmed),
    boardMoves: run.boardMoves,
    lateRepeats,
    injected: run.injected,
  };
}

/** Every ping and result, keyed by its game. A channel's posts keep their order, so a ping after a result begins the next. */
function postsOfGames(channel) {
  let nth = 0;
  let over = false;
  return postsIn(channel).flatMap(({ content, notified, postedAt }) => {
    const round = /, your (?:\*\*last\*\* )?turn · Round (\d+)/.exec(content)?.[1];
    const isResult = content.startsWith("## 🏆") && content.includes("pts") && !/Storm (Cup|League)/.test(content);
    if (!round && !isResult) return [];
    if (round && over) nth++;
    over = isResult;
    return [{ key: `${channel.id} ${nth} ${round ? `${notified.join()} ${round}` : "result"}`, postedAt }];
  });
}

/** Checks a game's moves against the ledger and the plans, and returns its people's turns. */
function audit({ store, ledger, plans }, match, problems) {
  const asStored = (state) => JSON.parse(JSON.stringify(state));
  const { game } = replay(wholeRecord({ store }, match));
  if (!isDeepStrictEqual(asStored(game), asStored(store.states.load(match).current)))
    problems.push(`game ${match.id} does not replay`);
  const moves = store.states
    .moves(match, 0, Infinity)
    .filter(({ move, automatic }) => !automatic && match.players[move.seat].userId);
  return [...groupBy(moves, ({ move, round }) => `${move.seat}:${round}`)].map(([key, made]) => {
    const turn = String(key);
    const byPlan = made.filter(({ number }) => !ledger.has(`${match.id}:${number}`));
    const actions = (orders) => orders.map((order) => order.do).filter((action) => action !== "skip");
    const { orders = [] } = plans.get(`${match.id}:${turn}`) ?? {};
    if (byPlan.length > 0 && !isDeepStrictEqual(actions(byPlan.map(({ move }) => move)), actions(orders))) {
      problems.push(`turn ${match.id}:${turn} is not as it was planned`);
    }
    for (const { number, move } of made) {
      if ((ledger.get(`${match.id}:${number}`)?.action ?? move.do) !== move.do)
        problems.push(`nobody asked for move ${match.id}:${number}`);
    }
    const [{ move, round }] = made;
    return { key: `${match.players[move.seat].userId} ${round}`, planned: byPlan.length === made.length };
  });
}
