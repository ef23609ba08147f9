import { say } from "../../../text/phrase.ts";
import { control } from "../../controls.ts";
import type { Request } from "../../request.ts";
import type { Entry, Screen } from "../../screen.ts";
import { pagedMenu } from "../../screen.ts";

export function blocksScreen({ games }: Request, page: number): Screen {
  const entries = games.people
    .blocks()
    .map(
      ({ mark, name }): Entry => ({ label: name || say("tournament.erased"), action: control("unblock", null, mark) }),
    );
  return {
    text: say("block.list", { people: entries.length }),
    rows: [pagedMenu(say("block.lift"), entries, page, (to) => control("blocks", null, to))],
  };
}
