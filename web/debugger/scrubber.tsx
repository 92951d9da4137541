/** The whole run as a slider, with a ruler of its time and a mark for each input. */

import type { JSX } from "preact";
import { type Input, TICKS_PER_SECOND } from "../../machine/index.ts";
import { clockTime, type Session } from "../../tools/debug/index.ts";
import { t } from "../shared/settings.ts";
import { Drawing, token } from "./parts/drawing.tsx";
import type { PanelProps } from "./parts/tabs.tsx";
import { WORDS } from "./words.ts";

const RULER_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 18_000, 180_000];
const LABEL_SPACING = 90;

/** Keys are yellow, clicks blue and changes from the monitor red. Releases and moves have no mark. */
const MARK_COLOURS: Partial<Record<Input["kind"], string>> = {
  down: "--accent",
  type: "--accent",
  scan: "--accent",
  press: "--link",
  in: "--bad",
  out: "--bad",
  poke: "--bad",
  int: "--bad",
};

function paint(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  session: Session,
  frames: number,
): void {
  const { timeline, machine } = session;
  const xOf = (tick: number): number => Math.round((timeline.frames.frameAt(tick) / frames) * (width - 1));
  const seconds = timeline.head.tick / TICKS_PER_SECOND;
  const step = RULER_SECONDS.find((each) => (each / seconds) * width >= LABEL_SPACING) ?? Infinity;
  context.font = `10px ${token("--mono")}`;
  for (let count = 1; count * step < seconds; count++) {
    const tick = Math.ceil(count * step * TICKS_PER_SECOND);
    const label = clockTime(tick).slice(0, step < 1 ? -2 : -4);
    context.fillStyle = token("--line");
    context.fillRect(xOf(tick), 0, 1, height);
    context.fillStyle = token("--dim");
    if (xOf(tick) + 40 < width) context.fillText(label, xOf(tick) + 4, 11);
  }
  const drawnAt = new Map<string, number>();
  const ticksPerPixel = timeline.head.tick / width;
  for (const { kind, tick } of machine.inputs.log) {
    const colour = MARK_COLOURS[kind];
    if (!colour || tick - (drawnAt.get(colour) ?? -Infinity) < ticksPerPixel * 2) continue;
    drawnAt.set(colour, tick);
    context.fillStyle = token(colour);
    context.fillRect(Math.min(xOf(tick), width - 2), height - 9, 1.5, 7);
  }
}

export function Scrubber({ control }: PanelProps): JSX.Element {
  const session = control.now;
  const frames = session.frameAt(session.timeline.head);
  const frame = control.wantedFrame.value ?? session.frame;
  const time = clockTime(
    control.wantedFrame.value === undefined
      ? session.cursor.hardware.clock.now
      : session.endOfFrame(frame).tick,
  );
  return (
    <div class="dbg-scrubber">
      <div class="dbg-track" style={{ "--share": frame / Math.max(frames, 1) }}>
        <Drawing
          paint={(context, width, height) => paint(context, width, height, session, Math.max(frames, 1))}
        />
        <input
          type="range"
          aria-label={t(WORDS.position)}
          aria-valuetext={`${t(WORDS.frame)} ${frame}, ${time}`}
          min={0}
          max={frames}
          value={frame}
          onInput={({ currentTarget }) => control.scrub(currentTarget.valueAsNumber)}
        />
      </div>
      <p class="dbg-where">
        {t(WORDS.frame)} <b>{frame}</b> / {frames} <b>{time}</b>
      </p>
    </div>
  );
}
