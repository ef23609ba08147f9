import { render, type VNode } from "preact";
import { say } from "../../text/phrase.ts";
import { prepareDrawing } from "../page/drawing.ts";
import { formatter } from "../page/language.ts";
import { words } from "../page/words.tsx";
import { closure } from "./state/server.ts";
import { Studio } from "./state/studio.ts";
import { EditorView } from "./ui/editor.tsx";
import { ShelfView } from "./ui/shelf.tsx";

const studio = new Studio(prepareDrawing());

function Page(): VNode | null {
  const [shelf, editor, why] = [studio.shelf.value, studio.editor.value, closure.value];
  if (!formatter.value) return null;
  // An editor stays open without a session, so that what is unsaved can still be saved after a new link.
  if (editor) return <EditorView key={editor.id} studio={studio} editor={editor} />;
  if (shelf && !why) return <ShelfView studio={studio} shelf={shelf} />;
  return (
    <main class="notice">
      <p class="brand">Steam Power</p>
      <h1>{words(why ? say(`board.${why}`) : say(studio.isOffline.value ? "board.offline" : "studio.loading"))}</h1>
      {why && <p>{words(say("studio.new-link"))}</p>}
    </main>
  );
}

render(<Page />, document.getElementById("app") ?? document.body);
void studio.start();
