import type { JSX } from "preact";
import { OnDemand } from "../shared/on-demand.tsx";
import type { DebuggerOptions } from "./options.ts";

/** The debugger, filling the window under the masthead. `onMachine` also gets the machine that it gives back. */
export function DebugView(options: DebuggerOptions): JSX.Element {
  return (
    <OnDemand
      class="debug-view"
      load={() => import("./mount-debugger.ts")}
      open={({ mountDebugger }, element) => {
        const view = mountDebugger(element, options);
        return () => options.onMachine(view.close());
      }}
    />
  );
}
