import { lastPost } from "./people.ts";

/** Plays the mover's turn from its ping by taps alone, as `normal` would, and says how many taps that took. */
export async function tapTurn(table, channel = table.channel) {
  const human = table.mover(channel);
  const { turn } = table.match(channel).progress;
  let panel = await human.sees(lastPost(channel)).tap("Play");
  while (table.match(channel).progress.turn === turn) {
    const { version } = table.match(channel);
    panel = await tapAction(panel, table.advice(channel), table.game(channel));
    if (table.match(channel).version === version) throw new Error(`No move was made:\n${panel.text}`);
  }
  return human.taps;
}

async function tapAction(panel, { order, heading }, { map, turn }) {
  const confirm = (seen) => (seen.can(/^Confirm/) ? seen.tap(/^Confirm/) : seen);
  const choose = (seen, city) => {
    const shortcut = new RegExp(`^${map.cities[city]} · `);
    return seen.can(shortcut) ? seen.tap(shortcut) : seen.pick(map.cities[city]);
  };
  const list = (name) => (turn.bonus ? panel : panel.tap(name));
  switch (order.do) {
    case "track": {
      const onward = new RegExp(`^Continue to ${map.cities[heading]} `);
      if (panel.can(onward)) return confirm(await panel.tap(onward));
      return confirm(await choose(await list("Track"), heading));
    }
    case "factory": {
      const next = await choose(await list("Factory"), order.city);
      return turn.bonus ? next.tap(/^\d goods/) : confirm(next);
    }
    case "fulfil":
      return confirm(await panel.tap(new RegExp(`^#${order.contract} `)));
    case "draw":
      return (await list("Draw")).tap(/^Draw \d/);
    case "money":
      return confirm(await panel.tap("Take $3"));
    default:
      return panel.tap(/^Skip/);
  }
}
