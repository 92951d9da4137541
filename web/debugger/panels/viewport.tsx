/** The picture itself: played while the program runs, and zoomed, dragged and picked from in a pause. */

import { type Signal, useSignalEffect } from "@preact/signals";
import type { HTMLAttributes, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Screen } from "../../../machine/index.ts";
import { Display, type PictureSource } from "../../player/display.ts";
import { captureKeyboard } from "../../player/keyboard.ts";
import { capturePointer } from "../../player/pointer.ts";
import { t } from "../../shared/settings.ts";
import type { Controller, Pixel } from "../controller.ts";
import { Drawing, packColour, token } from "../parts/drawing.tsx";
import { WORDS } from "../words.ts";

/** The picture, the pixels changed in this frame, or one bit of each pixel's value. */
export type Layer = "picture" | "changes" | number;

/** `x` and `y` are the share of the picture that is out of sight to the left and above. */
export interface Framing {
  zoom: number;
  x: number;
  y: number;
}

export const MAX_ZOOM = 32;
/** A pixel must be this wide on the page to have a grid around it. */
const GRID_FROM = 8;
const DRAG_FROM = 4;
/** The travel of the wheel that doubles the zoom. */
const WHEEL_STEP = 60;
const WHITE = packColour([236, 232, 220]);
const BLACK = packColour([0, 0, 0]);
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const clamp = (value: number, max: number): number => Math.min(Math.max(value, 0), max);

/** The view at a zoom that has a point of the picture at a point of the viewport, both as shares. */
export function viewWith(wanted: number, point: Pixel, at: Pixel): Framing {
  const zoom = Math.min(Math.max(wanted, 1), MAX_ZOOM);
  return {
    zoom,
    x: clamp(point.x - at.x / zoom, 1 - 1 / zoom),
    y: clamp(point.y - at.y / zoom, 1 - 1 / zoom),
  };
}

/** What has not changed is dimmed, and what has is lifted, so that a pixel that became black shows too. */
function layerSource(
  { width, height, indices, rgba }: Screen,
  layer: Layer,
  changes?: Uint8Array,
): PictureSource {
  const colours = new Uint32Array(rgba.buffer);
  return {
    size: () => ({ width, height }),
    render(out): void {
      for (let i = 0; i < indices.length; i++) {
        if (typeof layer === "number") out[i] = indices[i] & (1 << layer) ? WHITE : BLACK;
        else if (changes?.[i]) out[i] = ((colours[i] >> 1) & 0x7f7f7f) + packColour([128, 64, 96]);
        else out[i] = ((colours[i] >> 2) & 0x3f3f3f) | BLACK;
      }
    },
  };
}

function Overlay({ control, view }: { control: Controller; view: Framing }): JSX.Element {
  const size = control.hardware.vga.size();
  const pixel = control.pixel.value;
  function paint(context: CanvasRenderingContext2D, width: number, height: number): void {
    const [across, down] = [(width * view.zoom) / size.width, (height * view.zoom) / size.height];
    const [left, top] = [view.x * size.width, view.y * size.height];
    if (across >= GRID_FROM) {
      for (let x = Math.ceil(left); (x - left) * across < width; x++) {
        // Every eighth line is the edge of a byte.
        context.fillStyle = x % 8 === 0 ? "#8889" : "#8884";
        context.fillRect(Math.round((x - left) * across), 0, 1, height);
      }
      context.fillStyle = "#8884";
      for (let y = Math.ceil(top); (y - top) * down < height; y++)
        context.fillRect(0, Math.round((y - top) * down), width, 1);
    }
    if (!pixel) return;
    const gap = across < GRID_FROM ? 4 : 0;
    for (const [colour, lineWidth] of [
      ["#000", 4],
      [token("--accent"), 2],
    ] as const) {
      Object.assign(context, { strokeStyle: colour, lineWidth });
      context.strokeRect(
        (pixel.x - left) * across - gap,
        (pixel.y - top) * down - gap,
        across + gap * 2,
        down + gap * 2,
      );
    }
  }
  return <Drawing paint={paint} />;
}

interface ViewportProps {
  control: Controller;
  layer: Signal<Layer>;
  view: Signal<Framing>;
  hover: Signal<Pixel | undefined>;
}

export function Viewport({ control, layer, view, hover }: ViewportProps): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const display = useMemo(() => Object.assign(new Display(), { least: 0 }), []);
  const drag = useRef<{ from: Pixel; point: Pixel; moved: boolean } | undefined>(undefined);
  const wheel = useRef(0);
  const mode = control.mode.value;

  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return;
    const listening = new AbortController();
    stage.current?.append(display.canvas);
    captureKeyboard(element, () => control.inputTarget(), { signal: listening.signal });
    control.beforeSlice = capturePointer(
      element,
      display,
      () => control.inputTarget(),
      listening.signal,
    ).flush;
    return () => {
      listening.abort();
      display.remove();
    };
  }, [control]);
  useEffect(() => {
    if (mode === "running") surface.current?.focus();
  }, [mode]);
  useSignalEffect(() => {
    const picture = control.picture.value;
    const shown = layer.value;
    if (!picture) return;
    if (shown === "picture" || !picture.isExact) display.draw(picture.source);
    else
      display.draw(
        layerSource(control.screen.value, shown, shown === "changes" ? control.changes.value : undefined),
      );
  });

  /** Where the pointer is, as shares of the viewport and of the picture. */
  function locate({ clientX, clientY }: MouseEvent): { at: Pixel; point: Pixel } {
    const box = surface.current?.getBoundingClientRect() ?? new DOMRect();
    const at = { x: (clientX - box.x) / box.width, y: (clientY - box.y) / box.height };
    const { zoom, x, y } = view.peek();
    return { at, point: { x: x + at.x / zoom, y: y + at.y / zoom } };
  }

  const handlers: HTMLAttributes<HTMLDivElement> = {
    onPointerDown(event): void {
      if (mode === "running" || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      drag.current = {
        from: { x: event.clientX, y: event.clientY },
        point: locate(event).point,
        moved: false,
      };
    },
    onPointerMove(event): void {
      hover.value = display.pixelAt(event);
      const held = drag.current;
      if (!held || view.peek().zoom === 1) return;
      held.moved ||= Math.hypot(event.clientX - held.from.x, event.clientY - held.from.y) > DRAG_FROM;
      if (held.moved) view.value = viewWith(view.peek().zoom, held.point, locate(event).at);
    },
    onPointerUp(event): void {
      if (drag.current && !drag.current.moved) control.pick(display.pixelAt(event));
      drag.current = undefined;
    },
    onPointerLeave(): void {
      hover.value = undefined;
    },
    onWheel(event): void {
      event.preventDefault();
      wheel.current +=
        event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
      if (Math.abs(wheel.current) < WHEEL_STEP) return;
      const { at, point } = locate(event);
      view.value = viewWith(view.peek().zoom * (wheel.current < 0 ? 2 : 0.5), point, at);
      wheel.current = 0;
    },
    onKeyDown(event): void {
      const pixel = control.pixel.peek();
      const arrow = ARROWS[event.key];
      if (mode === "running" || !arrow || !pixel || event.repeat) return;
      event.preventDefault();
      const { width, height } = control.session.cursor.hardware.vga.size();
      control.pick({ x: clamp(pixel.x + arrow[0], width - 1), y: clamp(pixel.y + arrow[1], height - 1) });
    },
  };

  const { zoom, x, y } = view.value;
  return (
    <div class="dbg-viewport">
      <div
        ref={surface}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys
        tabIndex={0}
        aria-label={t(WORDS.screen)}
        aria-description={t(WORDS.screenHint)}
        data-mode={mode}
        {...handlers}
      >
        <div
          ref={stage}
          class={zoom > 1 ? "dbg-zoomed" : ""}
          style={{ transform: `scale(${zoom}) translate(${-x * 100}%, ${-y * 100}%)` }}
        />
        <Overlay control={control} view={view.value} />
      </div>
      {control.now.machine.reached < 0 && <p class="dbg-empty">{t(WORDS.notStarted)}</p>}
    </div>
  );
}
