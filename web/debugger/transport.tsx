/** The bar that runs, pauses and steps. */

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { START, type Unit } from "../../tools/debug/index.ts";
import { ManualLink } from "../shared/manual-link.tsx";
import { t } from "../shared/settings.ts";
import { type Controller, SPEEDS } from "./controller.ts";
import type { PanelProps } from "./parts/tabs.tsx";
import { Tool } from "./parts/tool.tsx";
import { KEYS, STEP_KEYS, unitsOf } from "./shortcuts.ts";
import { WORDS } from "./words.ts";

function speedName(speed: number): string {
  if (speed === Infinity) return t(WORDS.flatOut);
  return speed < 1 ? `1/${1 / speed}×` : `${speed}×`;
}

function Stepper({ control, unit }: { control: Controller; unit: Unit }): JSX.Element {
  const [back, forward] = STEP_KEYS[unit];
  return (
    <div class="dbg-stepper">
      <Tool icon="back" label={WORDS.back[unit]} shortcut={back} onClick={() => control.step(unit, -1)} />
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the tool is its button, so a click on the word steps too */}
      <label>
        <span aria-hidden="true">{t(WORDS[unit])}</span>
        <Tool
          icon="forward"
          label={WORDS.forward[unit]}
          shortcut={forward}
          onClick={() => control.step(unit, 1)}
        />
      </label>
    </div>
  );
}

function Branches({ control }: PanelProps): JSX.Element | null {
  const session = control.now;
  const { branches } = session;
  if (branches.length < 2) return null;
  return (
    <select
      aria-label={t(WORDS.branch)}
      value={branches.findIndex(({ machine }) => machine === session.machine)}
      onChange={({ currentTarget: { selectedIndex } }) =>
        control.move(() => session.switchTo(branches[selectedIndex]))
      }
    >
      {branches.map((branch, index) => (
        <option key={branch.id} value={index}>
          {`${t(WORDS.branch)} ${branch.id}${branch.fromFrame > 0 ? ` · ${branch.fromFrame}→` : ""}`}
        </option>
      ))}
    </select>
  );
}

export function Transport({
  control,
  title,
  hardware,
  onClose,
}: PanelProps & { title: string; hardware: Signal<boolean>; onClose(): void }): JSX.Element {
  const session = control.now;
  const isPaused = control.mode.value === "paused";
  // The steps of the bus come with its panels. Their keys work all the same.
  const units = unitsOf(control).filter((unit) => hardware.value || (unit !== "call" && unit !== "access"));
  const inPast = isPaused && session.inPast;
  return (
    <fieldset class="dbg-transport" aria-label={t(WORDS.transport)}>
      <Tool
        kind="primary"
        icon={isPaused ? "run" : "pause"}
        label={isPaused ? WORDS.run : WORDS.pause}
        hint={inPast ? WORDS.runFromHere : undefined}
        shortcut={KEYS.run}
        onClick={() => (isPaused ? control.run() : control.pause())}
      />
      <Tool
        kind="text"
        icon="replay"
        label={WORDS.replay}
        hint={WORDS.replayHint}
        shortcut={KEYS.replay}
        disabled={!inPast}
        onClick={() => control.replay()}
      />
      <select
        aria-label={t(WORDS.speed)}
        title={`${t(WORDS.speed)} (- +)`}
        value={SPEEDS.indexOf(control.speed.value)}
        onChange={({ currentTarget }) => {
          control.speed.value = SPEEDS[currentTarget.selectedIndex];
        }}
      >
        {SPEEDS.map((speed, index) => (
          <option key={speed} value={index}>
            {speedName(speed)}
          </option>
        ))}
      </select>
      <span class="dbg-rule" />
      {units.map((unit) => (
        <Stepper key={unit} control={control} unit={unit} />
      ))}
      <span class="dbg-rule" />
      {control.hasSource && (
        <Tool
          icon="restart"
          label={WORDS.toMain}
          shortcut={KEYS.main}
          onClick={() => control.move(() => session.goToMain())}
        />
      )}
      <Tool icon="start" label={WORDS.toStart} shortcut={KEYS.start} onClick={() => control.seek(START)} />
      <Tool
        icon="rewind"
        label={WORDS.rewind}
        shortcut={KEYS.rewind}
        onClick={() => control.move(() => session.runBack())}
      />
      <Tool
        icon="end"
        label={WORDS.toEnd}
        shortcut={KEYS.end}
        onClick={() => control.seek(session.timeline.head)}
      />
      <Branches control={control} />
      <h2>{title}</h2>
      {control.hasSource && (
        <Tool
          kind="text"
          icon="chip"
          label={WORDS.hardware}
          hint={WORDS.hardwareHint}
          pressed={hardware.value}
          onClick={() => {
            hardware.value = !hardware.value;
          }}
        />
      )}
      <ManualLink href="#/manual/debugger/moving" about={t(WORDS.transport)} />
      <Tool icon="close" label={WORDS.leave} onClick={onClose} />
    </fieldset>
  );
}
