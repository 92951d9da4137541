/** Pictures spread evenly over a run, for the scrubber to show at once while the exact point is being made. */

import { type Machine, TICKS_PER_SECOND } from "../../../machine/index.ts";
import { PLANE_SIZE, packedDepth, Vga } from "../../../vga/index.ts";

/** Each is a little over 256 KB. */
const MAX_STILLS = 64;
const SMALL_WIDTH = 320;

export type Still = Pick<Vga, "size" | "render">;

/** The memory of a Super VGA mode is too much to keep, so its still is a small picture. */
function stillOf({ hardware: { vga }, ticks }: Machine): Still {
  const { state } = vga;
  if (!packedDepth(state)) {
    const copy = new Vga({ now: ticks }, TICKS_PER_SECOND);
    copy.restore({ ...state, planes: state.planes.subarray(0, PLANE_SIZE), changes: [], earlierChanges: [] });
    return copy;
  }
  const { width, height } = vga.size();
  const whole = new Uint32Array(width * height);
  vga.render(whole);
  const step = Math.ceil(width / SMALL_WIDTH);
  const size = { width: Math.ceil(width / step), height: Math.ceil(height / step) };
  const pixels = new Uint32Array(size.width * size.height);
  for (let i = 0; i < pixels.length; i++)
    pixels[i] = whole[(Math.floor(i / size.width) * width + (i % size.width)) * step];
  return stillFrom(size, pixels);
}

/** A function of its own, so that the closures do not keep `stillOf`'s large variables alive. */
function stillFrom(size: ReturnType<Still["size"]>, pixels: Uint32Array): Still {
  return { size: () => size, render: (rgba) => rgba.set(pixels) };
}

export class Stills {
  /** Keyed by their tick divided by `spacing`. */
  private stills = new Map<number, Still>();
  private spacing = TICKS_PER_SECOND;

  /** Keeps the machine's picture if none is kept for this part of the run. */
  offer(machine: Machine): void {
    while (machine.reached >= this.spacing * MAX_STILLS) this.thin();
    const slot = Math.floor(machine.reached / this.spacing);
    if (!this.stills.has(slot)) this.stills.set(slot, stillOf(machine));
  }

  near(tick: number): Still | undefined {
    const slot = tick / this.spacing;
    return this.stills.get(Math.round(slot)) ?? this.stills.get(Math.floor(slot));
  }

  /** The pictures for a branch that leaves this run at a tick. */
  upTo(tick: number): Stills {
    const kept = new Stills();
    kept.spacing = this.spacing;
    kept.stills = new Map([...this.stills].filter(([slot]) => (slot + 1) * this.spacing <= tick));
    return kept;
  }

  private thin(): void {
    this.spacing *= 2;
    const even = [...this.stills].filter(([slot]) => slot % 2 === 0);
    this.stills = new Map(even.map(([slot, still]) => [slot / 2, still]));
  }
}
