/** A pixel's history: every write that touched it, and the latest before the cursor explained. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  callStack,
  compare,
  describeCall,
  describeStatement,
  describeValue,
  farAddress,
  type HistoryEntry,
  pixelValue,
  stagesOf,
} from "../../../tools/debug/index.ts";
import { t } from "../../shared/settings.ts";
import type { History, Picked } from "../controller.ts";
import { Bitmap } from "../parts/drawing.tsx";
import { Rows } from "../parts/rows.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { Bits, Swatch } from "../parts/values.tsx";
import { WORDS } from "../words.ts";

/** In pixels each way, with the picked one in the middle. */
const LOUPE = 7;

/** The innermost library call, which says more than the service that it called. */
function authorOf({ call }: HistoryEntry): string {
  const author = callStack(call).findLast(({ kind }) => kind !== "int") ?? callStack(call)[0];
  return author ? describeCall(author) : t(WORDS.theProgram);
}

/** It is set only when the pixel changes, so that a running program does not undo what is being typed. */
function Coordinate({ control, axis, size }: PanelProps & { axis: "x" | "y"; size: number }): JSX.Element {
  const ref = useRef<HTMLInputElement>(null);
  const pixel = control.pixel.value;
  useLayoutEffect(() => {
    if (ref.current) ref.current.value = String(pixel?.[axis] ?? "");
  }, [pixel]);
  function change(): void {
    const value = Math.min(Math.floor(ref.current?.valueAsNumber ?? 0), size - 1);
    if (value >= 0) control.pick({ x: 0, y: 0, ...pixel, [axis]: value });
  }
  return (
    <label>
      {axis}
      <input ref={ref} type="number" min={0} max={size - 1} onChange={change} />
    </label>
  );
}

function Heading({ control, pixel }: PanelProps & { pixel: Picked | undefined }): JSX.Element {
  const { hardware, now } = control;
  const { width, height, rgba } = control.screen.value;
  const location = pixel?.location;
  const condition = pixel && ({ kind: "pixel", ...pixel } as const);

  function fill(out: Uint32Array): void {
    const colours = new Uint32Array(rgba.buffer);
    for (let i = 0; pixel && i < out.length; i++) {
      const x = pixel.x + (i % LOUPE) - (LOUPE >> 1);
      const y = pixel.y + Math.floor(i / LOUPE) - (LOUPE >> 1);
      if (x >= 0 && x < width) out[i] = colours[y * width + x] ?? 0;
    }
  }

  return (
    <div class="dbg-pixel-head">
      <div class="dbg-loupe" role="img" aria-label={t(WORDS.loupe)}>
        <Bitmap width={LOUPE} height={LOUPE} fill={fill} />
      </div>
      <div>
        <Coordinate control={control} axis="x" size={width} />
        <Coordinate control={control} axis="y" size={height} />
        {condition && (
          <label class="dbg-check">
            <input
              type="checkbox"
              checked={now.breakpoints.find(condition) !== undefined}
              onChange={() => control.toggleBreakpoint(condition)}
            />
            {t(WORDS.breakOnPixel)}
          </label>
        )}
      </div>
      {location && (
        <p>
          <b>= {describeValue(location, pixelValue(location, hardware.vga.state.planes[location.offset]))}</b>
          {location.address !== undefined && <span>{farAddress(location.address)}</span>}
          <span>
            {control.history.value &&
              t(WORDS.writes(control.history.value.entries.length, control.history.value.dropped))}
          </span>
        </p>
      )}
    </div>
  );
}

function Stages({ entry, history: { location } }: { entry: HistoryEntry; history: History }): JSX.Element {
  const stack = callStack(entry.call).map(describeCall).join(" › ");
  return (
    <table class="dbg-stages" aria-label={t(WORDS.stages)} title={stack}>
      <thead>
        <tr>
          <td>{farAddress(entry.address)}</td>
          {entry.explanation.planes.map((_, plane) => (
            <th key={plane}>{t(WORDS.plane(plane))}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {stagesOf(entry.explanation).map(({ name, note, values, active }) => (
          <tr key={name} class={active ? "" : "dbg-idle"}>
            <th scope="row">
              {name} <small>{note}</small>
            </th>
            {values.map((value, plane) => (
              <td key={plane}>
                {typeof value === "number" ? (
                  <Bits
                    byte={value}
                    mask={location.planes & (1 << plane) && location.mask < 0xff ? location.mask : 0}
                  />
                ) : value ? (
                  "✓"
                ) : (
                  "✗"
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Writes({ control, history }: PanelProps & { history: History }): JSX.Element {
  const session = control.now;
  const { entries, location } = history;
  const current = entries.findLastIndex(({ position }) => compare(position, session.cursor) <= 0);
  if (entries.length === 0) return <p class="dbg-empty">{t(WORDS.noWrites)}</p>;
  const digits = String(session.frameAt(entries[entries.length - 1].position)).length;

  function drawRow(index: number): JSX.Element {
    const entry = entries[index];
    return (
      <>
        <span class="dbg-count" title={t(WORDS.frame)} style={{ width: `${digits + 1}ch` }}>
          {session.frameAt(entry.position)}
        </span>
        <span class="dbg-change">
          <Swatch colour={entry.colours[0]} />
          <span>{describeValue(location, entry.before)}</span>→
          <Swatch colour={entry.colours[1]} />
          <span>{describeValue(location, entry.after)}</span>
        </span>
        {entry.statement && <span class="dbg-tone-line">{describeStatement(entry.statement)}</span>}
        <span class="dbg-what dbg-tone-library" title={authorOf(entry)}>
          {authorOf(entry)}
        </span>
      </>
    );
  }

  return (
    <>
      <Rows
        label={t(WORDS.pixel)}
        count={entries.length}
        current={current}
        row={drawRow}
        rowClass={(index) => (index > current ? "dbg-spaced dbg-future" : "dbg-spaced")}
        onChoose={(index) => control.seek(entries[index].position)}
      />
      {current >= 0 && <Stages entry={entries[current]} history={history} />}
    </>
  );
}

export function PixelPanel({ control }: PanelProps): JSX.Element {
  const pixel = control.pixel.value;
  const history = control.history.value;
  return (
    <div class="dbg-column">
      <Heading control={control} pixel={pixel} />
      {history ? (
        <Writes control={control} history={history} />
      ) : (
        <p class="dbg-empty">{t(pixel ? WORDS.reading : WORDS.pickPixel)}</p>
      )}
    </div>
  );
}
