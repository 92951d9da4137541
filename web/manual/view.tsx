import type { JSX } from "preact";
import { OnDemand } from "../shared/on-demand.tsx";

/** The manual, at the place that `manualAt` names. */
export function ManualView(): JSX.Element {
  return (
    <main class="manual-view">
      <OnDemand
        class="manual-host"
        load={() => import("./manual.tsx")}
        open={({ mountManual }, element) => mountManual(element)}
      />
    </main>
  );
}
