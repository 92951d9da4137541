/** The C functions under way, innermost first. The one that is chosen gives the source and the variables. */

import type { JSX } from "preact";
import { describeStatement, Inspection } from "../../../tools/debug/index.ts";
import { t } from "../../shared/settings.ts";
import { Rows } from "../parts/rows.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { WORDS } from "../words.ts";

export function StackPanel({ control }: PanelProps): JSX.Element {
  const { cursor } = control.now;
  if (cursor.depth < 0)
    return <p class="dbg-empty">{t(control.isReplayed.value ? WORDS.noCalls : WORDS.notReplayed)}</p>;

  function drawRow(level: number): JSX.Element | undefined {
    const call = Inspection.of(cursor, level);
    return (
      call && (
        <>
          <span class="dbg-call">{call.describeCall()}</span>
          <span class="dbg-dim">{describeStatement(call.chosen)}</span>
        </>
      )
    );
  }

  return (
    <div class="dbg-column dbg-calls">
      <Rows
        label={t(WORDS.stack)}
        count={cursor.depth + 1}
        current={control.level.value}
        row={drawRow}
        onChoose={(level) => {
          control.level.value = level;
        }}
      />
    </div>
  );
}
