/** The page: one of its views under the masthead. */

import type { JSX } from "preact";
import { findEntry } from "../../games/index.ts";
import { DebugView } from "../debugger/index.ts";
import { Deck } from "../deck/index.ts";
import { EditorView } from "../editor/index.ts";
import { Failure } from "../shared/failure.tsx";
import { route } from "../shared/route.ts";
import { t } from "../shared/settings.ts";
import { About } from "./about.tsx";
import { dragging } from "./files.ts";
import { Header } from "./header.tsx";
import { NoticeList } from "./notice-list.tsx";
import { titleOf } from "./runs.ts";
import { failure, isDebugging, programEnded, replaceMachine, reset, run, setDebugging } from "./session.ts";
import { Shelf } from "./shelf.tsx";
import { WORDS } from "./words.ts";

function PlayView(): JSX.Element {
  const at = route.value;
  const current = run.value;
  const entry = at.view === "program" ? findEntry(at.id) : current?.entry;
  return (
    <main>
      <div class="stage">
        <Deck
          machine={current?.machine}
          title={current ? titleOf(current) : ""}
          entry={entry}
          startsPaused={current?.startsPaused}
          onReset={reset}
          onDebug={() => setDebugging(true)}
          onEnd={() => current && programEnded(current)}
        >
          {failure.value && <Failure text={failure.value} />}
        </Deck>
        <About entry={entry} run={current} />
      </div>
      <Shelf currentId={at.view === "program" ? at.id : undefined} />
      <p class="small-print">
        <a href="notices.txt">{t(WORDS.licence)}</a>
        <a href="libraries.txt">{t(WORDS.libraries)}</a>
      </p>
    </main>
  );
}

function View(): JSX.Element {
  const at = route.value;
  const current = run.value;
  if (at.view === "edit") {
    return (
      <main>
        <EditorView key={at} rest={at.rest} />
      </main>
    );
  }
  if (!current || !isDebugging(at)) return <PlayView />;
  return (
    <main>
      <DebugView
        key={current.machine.program}
        machine={current.machine}
        title={titleOf(current)}
        onMachine={(machine) => replaceMachine(current, machine)}
        onClose={() => setDebugging(false)}
      />
    </main>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <View />
      <NoticeList />
      {dragging.value && <p class="drop-zone">{t(WORDS.drop)}</p>}
    </>
  );
}
