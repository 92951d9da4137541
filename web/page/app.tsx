/** The page: one of its views under the masthead. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Bookmark, DebugView, type Setup } from "../debugger/index.ts";
import { Deck, touchScreen } from "../deck/index.ts";
import { EditorView } from "../editor/index.ts";
import { LearnView } from "../learn/index.ts";
import { ManualView } from "../manual/index.ts";
import { isDebugging } from "../shared/address.ts";
import { Failure } from "../shared/failure.tsx";
import { manualAt, route, visit } from "../shared/route.ts";
import { language, t } from "../shared/settings.ts";
import { About } from "./about.tsx";
import type { PageRun } from "./boot-run.ts";
import { Doors } from "./doors.tsx";
import { dragging } from "./files.ts";
import { Header } from "./header.tsx";
import { titleOf } from "./runs.ts";
import { liveParts, stage } from "./session.ts";
import { Shelf } from "./shelf.tsx";
import { WORDS } from "./words.ts";

function useRootClass(name: string, isOn: boolean): void {
  useLayoutEffect(() => {
    document.documentElement.classList.toggle(name, isOn);
    return () => document.documentElement.classList.remove(name);
  }, [isOn]);
}

function PlayView(): JSX.Element {
  const at = route.value;
  const current = stage.run.value;
  const entry = current?.entry ?? (at.view === "program" ? stage.find(at.id) : undefined);
  const failure = stage.failure.value;
  const isHome = entry?.kind === "menu" && at.view === "program";
  // The masthead, too, makes room for the keys of a touch screen.
  useRootClass("thumbs", touchScreen.value && manualAt.value === undefined);
  useRootClass("home", isHome);
  return (
    <main>
      <div class={entry?.kind === "lesson" ? "stage with-source" : "stage"}>
        <Deck
          machine={current?.machine}
          title={current ? titleOf(current, language.value) : ""}
          entry={entry}
          startsPaused={current?.startsPaused}
          coversInPause={current?.own}
          onReset={() => stage.reset()}
          onDebug={() => stage.setDebugging(true)}
          onEnd={() => current && stage.programEnded(current)}
        >
          {failure && <Failure text={failure} />}
          {liveParts.value?.problems}
        </Deck>
        {isHome && <Doors />}
        <About entry={entry} run={current} />
      </div>
      {!stage.hosted.value && <Shelf currentId={at.view === "program" ? at.id : undefined} />}
      <p class="small-print">
        <a href="notices.txt">{t(WORDS.licence)}</a>
        <a href="libraries.txt">{t(WORDS.libraries)}</a>
      </p>
    </main>
  );
}

/** Under `serve`, each version of the program gets a new debugger, at the old one's frame and with its breakpoints. */
function DebuggedRun({ run }: { run: PageRun }): JSX.Element {
  const bookmark = useRef<Bookmark>({});
  const setup = useRef<Setup | undefined>(undefined);
  return (
    <main>
      <DebugView
        key={run.machine.program}
        machine={run.machine}
        title={titleOf(run, language.value)}
        bookmark={bookmark.current}
        setup={setup.current}
        onSetup={(changed) => {
          setup.current = changed;
        }}
        onMachine={(machine) => stage.replaceMachine(run, machine)}
        onClose={() => stage.setDebugging(false)}
      />
      {liveParts.value?.problems}
    </main>
  );
}

function View(): JSX.Element | null {
  const at = route.value;
  const current = stage.run.value;
  if (at.view === "manual") return null;
  if (at.view === "edit") {
    return (
      <main>
        <EditorView key={visit.value} rest={at.rest} />
      </main>
    );
  }
  if (at.view === "learn")
    return (
      <main>
        <LearnView key={visit.value} rest={at.rest} />
      </main>
    );
  return current && isDebugging(at) ? <DebuggedRun run={current} /> : <PlayView />;
}

export function App(): JSX.Element {
  const isReading = manualAt.value !== undefined;
  useRootClass("reading", isReading);
  // What had the keyboard before the manual gets it back, if it is still there.
  const focused = useRef<Element | null>(null);
  if (isReading) focused.current ??= document.activeElement;
  useLayoutEffect(() => {
    if (isReading) return;
    (focused.current as HTMLElement | null)?.focus({ preventScroll: true });
    focused.current = null;
  }, [isReading]);
  return (
    <>
      <Header />
      <div inert={isReading}>
        <View />
      </div>
      {isReading && <ManualView />}
      {dragging.value && <p class="drop-zone">{t(WORDS.drop)}</p>}
    </>
  );
}
