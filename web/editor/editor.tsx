/** The editor's layout: the source beside the monitor, or the debugger in place of both. */

import type { JSX } from "preact";
import { DebugView } from "../debugger/index.ts";
import { t } from "../shared/settings.ts";
import type { PaneProps } from "./props.ts";
import { RunPane } from "./run-pane.tsx";
import { SourcePane } from "./source-pane.tsx";
import { Toolbar } from "./toolbar.tsx";
import { WORDS } from "./words.ts";

export function Editor(props: PaneProps): JSX.Element {
  const { runner, debugging } = props;
  const run = debugging.run.value;
  return (
    <>
      {/* It is only hidden, so that the cursor and the undo history are there on the way back. */}
      <div class="editor" hidden={run !== undefined}>
        <h1 class="unseen">{t(WORDS.title)}</h1>
        <Toolbar {...props} />
        <SourcePane {...props} />
        {!run && <RunPane {...props} onDebug={() => debugging.open()} />}
      </div>
      {run && (
        <DebugView
          machine={run.machine}
          title={run.title}
          onMachine={(machine) => runner.replaceMachine(machine)}
          start={debugging.start}
          setup={debugging.setup}
          onSetup={(setup) => debugging.keep(setup)}
          onClose={() => debugging.leave()}
        />
      )}
    </>
  );
}
