/** A C program's source, with the line that the cursor is at, or that of the chosen caller. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type LineCondition, sourceLines, statementLine } from "../../../tools/debug/index.ts";
import { colourLines } from "../../shared/c-syntax.ts";
import { t } from "../../shared/settings.ts";
import { Rows } from "../parts/rows.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { WORDS } from "../words.ts";

export function SourcePanel({ control }: PanelProps): JSX.Element {
  const { machine, breakpoints } = control.now;
  const source = control.inspection?.chosen.source;
  const names = machine.program?.source?.files.map(({ name }) => name) ?? [];
  const chosen = useSignal(names[0]);
  useLayoutEffect(() => {
    if (source && names.includes(source.file)) chosen.value = source.file;
  }, [source]);
  const file = chosen.value;
  const lines = useMemo(() => colourLines(sourceLines(machine.program, file) ?? []), [file]);

  function conditionFrom(clicked: number): LineCondition | undefined {
    const line = statementLine(machine.program, file, clicked);
    control.message.value = line ? undefined : WORDS.noStatement(clicked);
    return line ? { kind: "line", file, line } : undefined;
  }

  function toggleFrom(clicked: number): void {
    const condition = conditionFrom(clicked);
    if (!condition) return;
    control.toggleBreakpoint(condition);
    if (breakpoints.find(condition)) control.message.value = WORDS.breakSet(condition.line);
  }

  function askForTest(event: Event, clicked: number): void {
    const condition = conditionFrom(clicked);
    event.preventDefault();
    if (!condition) return;
    control.edited.value = breakpoints.find(condition) ?? breakpoints.add(condition);
    control.show();
  }

  function drawRow(index: number): JSX.Element {
    const condition = { kind: "line", file, line: index + 1 } as const;
    const breakpoint = breakpoints.find(condition);
    const isTested = breakpoint?.condition.kind === "line" && breakpoint.condition.test;
    return (
      <>
        <button
          type="button"
          class="dbg-gutter"
          aria-label={t(WORDS.breakAtLine(index + 1))}
          aria-pressed={breakpoint?.enabled === true}
          data-kind={breakpoint?.enabled === false ? "off" : isTested ? "tested" : undefined}
          tabIndex={-1}
          onClick={() => toggleFrom(index + 1)}
          onContextMenu={(event) => askForTest(event, index + 1)}
        >
          {index + 1}
        </button>
        <code>
          {lines[index].map(({ text, kind }, i) => (
            <span key={i} class={kind && `dbg-c-${kind}`}>
              {text}
            </span>
          ))}
        </code>
      </>
    );
  }

  return (
    <div class={`dbg-column dbg-source ${control.level.value > 0 ? "dbg-in-caller" : ""}`}>
      {names.length > 1 && (
        <div class="dbg-bar">
          <select
            aria-label={t(WORDS.file)}
            value={file}
            onChange={({ currentTarget }) => {
              chosen.value = currentTarget.value;
            }}
          >
            {names.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </div>
      )}
      <Rows
        label={file}
        count={lines.length}
        current={source?.file === file ? source.line - 1 : -1}
        row={drawRow}
      />
    </div>
  );
}
