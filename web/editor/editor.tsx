/** The editor's layout: the source beside the monitor, or the debugger in place of both. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DebugView } from "../debugger/index.ts";
import { t } from "../shared/settings.ts";
import type { EditorProps } from "./props.ts";
import { RunPane } from "./run-pane.tsx";
import { SourcePane } from "./source-pane.tsx";
import { Toolbar } from "./toolbar.tsx";
import { WORDS } from "./words.ts";

export function Editor(props: EditorProps): JSX.Element {
  const { runner } = props;
  const run = runner.run.value;
  // Any new run, such as that of a dropped file, closes the debugger.
  const [debugged, setDebugged] = useState<object | undefined>(undefined);
  const debugging = run !== undefined && debugged === run.machine.program;
  function debug(): void {
    if (!run) return;
    // So that the screen has the keys again on the way back.
    runner.run.value = { ...run, asked: true };
    setDebugged(() => run.machine.program);
  }
  return (
    <>
      {/* It is only hidden, so that the cursor and the undo history are there on the way back. */}
      <div class="editor" hidden={debugging}>
        <h1 class="unseen">{t(WORDS.title)}</h1>
        <Toolbar {...props} />
        <SourcePane {...props} />
        {!debugging && <RunPane {...props} onDebug={debug} />}
      </div>
      {debugging && (
        <DebugView
          machine={run.machine}
          title={run.title}
          onMachine={(machine) => runner.replaceMachine(machine)}
          onClose={() => setDebugged(undefined)}
        />
      )}
    </>
  );
}
