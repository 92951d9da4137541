/** What lies over the picture: the tag at the pointer, and the veil that leaves some pixels lit. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Screen } from "../../../machine/index.ts";
import type { ProjectRun } from "../runner.ts";
import type { Lights } from "./lights.ts";
import { Colours, placeOf } from "./reading.tsx";
import { aimedAt, type Point, pixelAt, readingAt, type Sight } from "./sight.ts";

const LOOK_EVERY_MS = 200;
/** How far from a thin line a click still hits it, in the page's pixels. */
const REACH = { mouse: 4, finger: 14 };
/** The loupe shows this many pixels either side of the pointer's. */
const LOUPE_RADIUS = 5;
/** As RGBA words on a little-endian host. The veil is not black, so that black pixels can be lit too. */
const VEIL = 0xcc3e2a25;
const RIM = 0x804dd3ff;

/** Where the pointer is, as shares of the picture's width and height. */
interface Pointer {
  across: number;
  down: number;
  isFinger: boolean;
  isDown: boolean;
}

function Veil({ screen: { width, height }, mask }: { screen: Screen; mask: Uint8Array }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(width, height);
    const words = new Uint32Array(image.data.buffer);
    for (let i = 0; i < words.length; i++) {
      if (mask[i]) continue;
      const x = i % width;
      const isRim =
        (x > 0 && mask[i - 1]) || (x < width - 1 && mask[i + 1]) || mask[i - width] || mask[i + width];
      words[i] = isRim ? RIM : VEIL;
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [mask, width, height]);
  return <canvas class="pixels-veil" width={width} height={height} ref={canvas} />;
}

function Loupe({ screen, point }: { screen: Screen; point: Point }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = LOUPE_RADIUS * 2 + 1;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, size, size);
    const image = new ImageData(new Uint8ClampedArray(screen.rgba.buffer as ArrayBuffer), screen.width);
    context?.putImageData(image, LOUPE_RADIUS - point.x, LOUPE_RADIUS - point.y);
  });
  return (
    <span class="pixels-loupe">
      <canvas width={size} height={size} ref={canvas} />
    </span>
  );
}

function Tag({ sight, pointer, lights }: { sight: Sight; pointer: Pointer; lights: Lights }): JSX.Element {
  const { across, down, isFinger, isDown } = pointer;
  const point = pixelAt(sight, across, down);
  const reading = readingAt(sight, point);
  const hasLoupe = lights.clicks.value === "ask" && !sight.cells && (isDown || !isFinger);
  // The tag follows the pointer. It stays in a far corner if the program uses the mouse, or a finger would
  // hide it.
  const follows = !isFinger && lights.clicks.value !== "program";
  const sides = `${across > 0.5 ? "leftwards" : "rightwards"} ${down > 0.5 ? "upwards" : "downwards"}`;
  return (
    <div
      class={`pixels-tag ${follows ? "following" : "cornered"} ${sides}`}
      style={follows ? { left: `${across * 100}%`, top: `${down * 100}%` } : {}}
    >
      {hasLoupe && <Loupe screen={sight.screen} point={point} />}
      <span>
        <b>{placeOf(reading, point)}</b>
        <Colours colours={reading.colours} />
      </span>
    </div>
  );
}

interface OverlayProps {
  lights: Lights;
  run: ProjectRun;
  /** The picture that is shown in place of the machine's own. */
  wiped: Screen | undefined;
}

/** It is a child of the monitor's tube, and takes no pointer events: it listens to those on their way to the screen. */
export function PixelOverlay({ lights, run, wiped }: OverlayProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(run);
  latest.current = run;
  const pointer = useSignal<Pointer | undefined>(undefined);

  useLayoutEffect(() => {
    lights.follow(run);
    const timer = setInterval(() => lights.look(), LOOK_EVERY_MS);
    return () => {
      clearInterval(timer);
      lights.follow(undefined);
    };
  }, [run.machine]);
  useLayoutEffect(() => lights.cover(wiped), [run.machine, wiped, run.end]);

  useLayoutEffect(() => {
    const overlay = host.current;
    const tube = overlay?.parentElement;
    if (!overlay || !tube) return;
    /** Whether the current press asks who drew a pixel, in which case its click is not for the program. */
    let isQuestion = false;

    function track({ clientX, clientY, pointerType, buttons }: PointerEvent): void {
      const { left, top, width, height } = (overlay as HTMLElement).getBoundingClientRect();
      const [across, down] = [(clientX - left) / width, (clientY - top) / height];
      const isInside = across >= 0 && across < 1 && down >= 0 && down < 1;
      pointer.value = isInside
        ? { across, down, isFinger: pointerType === "touch", isDown: buttons !== 0 }
        : undefined;
    }

    /** A click on a blank part of a prompt's screen is only meant to give it the keyboard. */
    function isForKeys(): boolean {
      const [at, sight] = [pointer.peek(), lights.sight.peek()];
      const isLive = !latest.current.end && !lights.paused.peek();
      if (!at || !sight || !isLive || tube?.contains(document.activeElement)) return false;
      return readingAt(sight, pixelAt(sight, at.across, at.down)).cell?.isBlank === true;
    }

    function press(event: PointerEvent): void {
      track(event);
      lights.look();
      // The note of a crash lies over the picture, and its text can be selected.
      const isOnNote = (event.target as Element).closest("[role=alert]") !== null;
      const isShown = overlay?.offsetParent !== null;
      isQuestion = isShown && lights.clicks.peek() === "ask" && !isOnNote && !isForKeys();
      if (isQuestion) event.stopPropagation();
      else lights.clear();
    }

    function click(event: MouseEvent): void {
      const [at, sight] = [pointer.peek(), lights.sight.peek()];
      if (!isQuestion || !sight) return;
      // Keep the press from the monitor, where it would end a pause.
      event.stopPropagation();
      const selection = getSelection();
      const isSelecting = selection?.isCollapsed === false && tube?.contains(selection.anchorNode);
      if (!at || isSelecting) return;
      const scale = sight.screen.width / (overlay as HTMLElement).clientWidth;
      const reach = Math.round(REACH[at.isFinger ? "finger" : "mouse"] * scale);
      lights.askPixel(aimedAt(sight, pixelAt(sight, at.across, at.down), reach));
    }

    function leave({ pointerType }: PointerEvent): void {
      // A finger's reading stays to be read after it has lifted.
      if (pointerType !== "touch") pointer.value = undefined;
    }

    function forget(): void {
      pointer.value = undefined;
    }

    function type({ key }: KeyboardEvent): void {
      if (["Shift", "Control", "Alt", "Meta", "Tab"].includes(key)) return;
      forget();
      lights.clear();
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener("pointerdown", forget, options);
    tube.addEventListener("pointermove", track, options);
    tube.addEventListener("pointerup", track, options);
    tube.addEventListener("pointerdown", press, options);
    tube.addEventListener("pointercancel", forget, options);
    tube.addEventListener("pointerleave", leave, { signal: listening.signal });
    tube.addEventListener("click", click, options);
    tube.addEventListener("keydown", type, options);
    return () => listening.abort();
  }, []);

  const [sight, lit, pixel] = [lights.sight.value, lights.lit.value, lights.pixel.value];
  return (
    <div class="pixels-overlay" data-clicks={lights.clicks.value} aria-hidden="true" ref={host}>
      {sight && lit && lit.count > 0 && <Veil screen={sight.screen} mask={lit.mask} />}
      {sight && pixel && (
        <span
          key={pixel}
          class="pixels-pin"
          style={{
            left: `${((pixel.x + 0.5) / sight.screen.width) * 100}%`,
            top: `${((pixel.y + 0.5) / sight.screen.height) * 100}%`,
          }}
        />
      )}
      {sight && pointer.value && <Tag sight={sight} pointer={pointer.value} lights={lights} />}
    </div>
  );
}
