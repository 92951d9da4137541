/** Which bytes of an access reach a pixel, and what each does to it. */

import { BusEvent, type Hardware, Memory } from "../../machine/index.ts";
import {
  explainWrite,
  type PixelLocation,
  planeByte,
  planeOffset,
  type WriteExplanation,
} from "../../vga/index.ts";

/** A pixel's value in a word of the planes. In text it is the cell: the attribute, then the code. */
export function pixelValue({ planes, mask }: PixelLocation, word: number): number {
  let value = 0;
  for (let plane = 3; plane >= 0; plane--) {
    for (let bit = 7; bit >= 0; bit--) {
      if (planes & (1 << plane) && mask & (1 << bit))
        value = (value << 1) | ((planeByte(word, plane) >> bit) & 1);
    }
  }
  return value;
}

export interface PixelWrite {
  address: number;
  before: number;
  after: number;
  explanation: WriteExplanation;
}

const NONE: readonly PixelWrite[] = [];
/** Chain-4 and odd/even take the low bits of an address to choose the plane. */
const PLANE_BITS = 3;
/** The memory map starts at a multiple of this, and repeats the planes at twice this. */
const WINDOW_STEP = 0x8000;

export class PixelWatch {
  readonly location: PixelLocation;
  /** Every address that reaches the pixel under some memory map lies at this distance past a window's start. */
  private readonly distance: number;
  private readonly newBoard: () => Hardware;
  private spare: Hardware | undefined = undefined;

  constructor(location: PixelLocation, newBoard: () => Hardware) {
    this.location = location;
    // A packed mode has four addresses for each offset, where the VGA's chain-4 skips three offsets in four.
    this.distance = ((location.offset * (location.bank === undefined ? 1 : 4)) % WINDOW_STEP) & ~PLANE_BITS;
    this.newBoard = newBoard;
  }

  /** A quick test that turns nearly every event away. */
  isNear(kind: number, a: number, b: number, c: number): boolean {
    if (kind < BusEvent.POKE || kind > BusEvent.MOVE) return false;
    // How far it is from `a` to the next address that could matter.
    return ((this.distance + PLANE_BITS - a) & (WINDOW_STEP - 1)) < sizeOf(kind, b, c) + PLANE_BITS;
  }

  /** The writes to the pixel in an event that is near it, and about to happen on `hardware`. */
  writes(hardware: Hardware, kind: number, a: number, b: number, c: number): readonly PixelWrite[] {
    const steps = this.stepsTo(hardware, a, sizeOf(kind, b, c));
    if (steps.length === 0) return NONE;
    if (kind === BusEvent.POKE) return this.write(hardware, a, b);
    if (kind === BusEvent.FILL && steps.length === 1) return this.write(hardware, wrap(a + steps[0]), c);
    return this.rehearse(hardware, kind === BusEvent.MOVE, a, b, c, steps);
  }

  /** How many bytes into a block each address is that reaches the pixel's offset now. */
  private stepsTo({ vga }: Hardware, start: number, count: number): number[] {
    const steps: number[] = [];
    for (let window: number = Memory.VIDEO; window < Memory.VIDEO_ROM; window += WINDOW_STEP) {
      for (let address = window + this.distance; address <= window + this.distance + PLANE_BITS; address++) {
        const step = wrap(address - start);
        if (step < count && planeOffset(vga.state, address) === this.location.offset) steps.push(step);
      }
    }
    return steps.sort((x, y) => x - y);
  }

  /** A block's earlier bytes change the latches and may change its source, so it is run on spare hardware. */
  private rehearse(
    hardware: Hardware,
    isMove: boolean,
    to: number,
    b: number,
    c: number,
    steps: number[],
  ): PixelWrite[] {
    this.spare ??= this.newBoard();
    const { spare } = this;
    spare.vga.restore(hardware.vga.state);
    if (isMove && (b < Memory.VIDEO || b + c > Memory.VIDEO_ROM)) spare.ram.set(hardware.ram);
    const writes: PixelWrite[] = [];
    let done = 0;
    for (const step of steps) {
      if (isMove && step > done) spare.move(wrap(to + done), wrap(b + done), step - done);
      const byte = isMove ? spare.read(wrap(b + step)) : c;
      writes.push(...this.write(spare, wrap(to + step), byte));
      spare.write(wrap(to + step), byte);
      done = step + 1;
    }
    return writes;
  }

  /** A write touches a pixel if the masks let it through, or if it changes it all the same, from a stale latch. */
  private write({ vga }: Hardware, address: number, byte: number): readonly PixelWrite[] {
    const { location } = this;
    const explanation = explainWrite(vga.state, address, byte);
    if (!explanation) return NONE;
    const { planes, bitMask } = explanation;
    const [before, after] = (["before", "after"] as const).map((side) =>
      pixelValue(
        location,
        planes.reduce((word, plane, n) => word | (plane[side] << (n * 8)), 0),
      ),
    );
    const enabled = planes.some((plane, n) => plane.enabled && location.planes & (1 << n));
    const touches = (enabled && (bitMask & location.mask) !== 0) || before !== after;
    return touches ? [{ address, before, after, explanation }] : NONE;
  }
}

function sizeOf(kind: number, b: number, c: number): number {
  return kind === BusEvent.POKE ? 1 : kind === BusEvent.FILL ? b : c;
}

function wrap(address: number): number {
  return address & (Memory.END - 1);
}
