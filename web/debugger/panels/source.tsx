/** A C program's source, with the line that the cursor is at, and the variables in scope there. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { farAddress, sourceLines, statementLine, variablesAt } from "../../../tools/debug/index.ts";
import { t } from "../../shared/settings.ts";
import { useChanged } from "../parts/changed.ts";
import { Rows } from "../parts/rows.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { WORDS } from "../words.ts";
import { colourLines } from "./syntax.ts";

export function SourcePanel({ control }: PanelProps): JSX.Element {
  const { cursor, machine, breakpoints } = control.now;
  const { source } = cursor;
  const names = machine.program?.source?.files.map(({ name }) => name) ?? [];
  const chosen = useSignal(names[0]);
  useLayoutEffect(() => {
    if (source && names.includes(source.file)) chosen.value = source.file;
  }, [source]);
  const file = chosen.value;
  const lines = useMemo(() => colourLines(sourceLines(machine.program, file) ?? []), [file]);

  function toggleFrom(clicked: number): void {
    const line = statementLine(machine.program, file, clicked);
    if (line) control.toggleBreakpoint({ kind: "line", file, line });
  }

  function drawRow(index: number): JSX.Element {
    const condition = { kind: "line", file, line: index + 1 } as const;
    return (
      <>
        <button
          type="button"
          class="dbg-gutter"
          aria-label={t(WORDS.breakAtLine(index + 1))}
          aria-pressed={breakpoints.find(condition)?.enabled === true}
          tabIndex={-1}
          onClick={() => toggleFrom(index + 1)}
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
    <div class="dbg-column dbg-source">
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

export function VariablesPanel({ control }: PanelProps): JSX.Element {
  const variables = variablesAt(control.now.cursor);
  const changed = useChanged(control);
  if (variables.length === 0) return <p class="dbg-empty">{t(WORDS.noVariables)}</p>;
  return (
    <table class="dbg-table dbg-variables">
      <thead>
        <tr>
          <th>{t(WORDS.name)}</th>
          <th>{t(WORDS.value)}</th>
          <th>{t(WORDS.type)}</th>
        </tr>
      </thead>
      <tbody>
        {variables.map(({ name, type, value, address }) => (
          <tr key={`${name} ${address}`} title={farAddress(address)}>
            <th scope="row">{name}</th>
            <td class={changed(`${name} ${address}`, value) ? "dbg-changed" : ""}>{value}</td>
            <td class="dbg-dim">{type}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
