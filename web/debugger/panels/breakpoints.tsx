/** The breakpoints, and a form that takes a condition as the monitor's `break` does. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  type Breakpoint,
  CONDITION_EXAMPLES,
  type Condition,
  describeCondition,
  type LineCondition,
  parseCondition,
  problemWith,
  UserError,
} from "../../../tools/debug/index.ts";
import { type Phrase, t } from "../../shared/settings.ts";
import type { PanelProps } from "../parts/tabs.tsx";
import { Tool } from "../parts/tool.tsx";
import { WORDS } from "../words.ts";

const KINDS = Object.keys(CONDITION_EXAMPLES) as Condition["kind"][];

/** A line's condition, which is set by Enter or by leaving its field. */
function Test(props: PanelProps & { breakpoint: Breakpoint; condition: LineCondition }): JSX.Element {
  const { control, breakpoint, condition } = props;
  const { breakpoints, machine } = control.session;
  const field = useRef<HTMLInputElement>(null);
  const isAskedFor = control.edited.value === breakpoint;
  const problem = problemWith(machine.program, condition);
  useEffect(() => {
    if (field.current) field.current.value = condition.test ?? "";
  }, [condition.test]);
  useEffect(() => {
    if (!isAskedFor) return;
    field.current?.focus();
    control.edited.value = undefined;
  }, [isAskedFor]);
  return (
    <>
      <input
        ref={field}
        class="dbg-test"
        aria-label={t(WORDS.testOf(condition.line))}
        aria-invalid={problem !== undefined}
        placeholder={t(WORDS.testHint)}
        spellcheck={false}
        onChange={({ currentTarget }) => {
          breakpoints.add({ ...condition, test: currentTarget.value.trim() || undefined });
          control.show();
        }}
      />
      {problem && (
        <span class="dbg-problem" role="alert">
          {t(problem)}
        </span>
      )}
    </>
  );
}

export function BreakpointsPanel({ control }: PanelProps): JSX.Element {
  const session = control.now;
  const { breakpoints } = session;
  const kinds = KINDS.filter((each) => each !== "line" || control.hasSource);
  const kind = useSignal(control.hasSource ? "line" : kinds[0]);
  const text = useSignal("");
  const problem = useSignal<Phrase | undefined>(undefined);

  function submit(event: Event): void {
    event.preventDefault();
    try {
      breakpoints.add(parseCondition(session, `${kind.value} ${text.value}`));
      text.value = "";
      problem.value = undefined;
      control.show();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problem.value = error.wording;
    }
  }

  function toggle(breakpoint: Breakpoint): void {
    breakpoint.enabled = !breakpoint.enabled;
    control.show();
  }

  return (
    <div class="dbg-column">
      <form class="dbg-bar" onSubmit={submit}>
        <select
          aria-label={t(WORDS.breakOn)}
          value={kind.value}
          onChange={({ currentTarget }) => {
            kind.value = kinds[currentTarget.selectedIndex];
          }}
        >
          {kinds.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <input
          class="dbg-condition"
          aria-label={t(WORDS.condition)}
          placeholder={CONDITION_EXAMPLES[kind.value]}
          spellcheck={false}
          value={text.value}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
          }}
        />
        <button type="submit" class="dbg-tool dbg-text">
          {t(WORDS.add)}
        </button>
        <span class="dbg-problem" role="alert">
          {problem.value && t(problem.value)}
        </span>
      </form>
      {breakpoints.list.length === 0 && <p class="dbg-empty">{t(WORDS.noBreakpoints)}</p>}
      <ul class="dbg-breakpoints">
        {breakpoints.list.map((breakpoint) => (
          <li key={breakpoint.id}>
            <label>
              <input type="checkbox" checked={breakpoint.enabled} onChange={() => toggle(breakpoint)} />
              <span class="dbg-dim">{breakpoint.id}</span> {describeCondition(breakpoint.condition)}
            </label>
            <span class="dbg-dim">{t(WORDS.hits(breakpoint.hits))}</span>
            <Tool
              icon="close"
              label={WORDS.remove}
              onClick={() => {
                breakpoints.remove(breakpoint);
                control.show();
              }}
            />
            {breakpoint.condition.kind === "line" && (
              <Test control={control} breakpoint={breakpoint} condition={breakpoint.condition} />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
