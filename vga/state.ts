import { ATTRIBUTE_BITS, Crtc, EXTENSION_BITS, GRAPHICS_BITS, SEQUENCER_BITS } from "./registers.ts";

export const PLANE_SIZE = 0x10000;

/** Everything that the adapter remembers, as plain data. */
export interface VgaState {
  /** A word for each offset, with plane 0 in its low byte and plane 3 in its high byte. A packed mode enlarges it. */
  planes: Uint32Array;
  /** The four latches, packed like a word of `planes` but signed. */
  latches: number;
  miscOutput: number;
  featureControl: number;
  subsystemEnable: number;
  sequencerIndex: number;
  sequencer: Uint8Array;
  graphicsIndex: number;
  graphics: Uint8Array;
  crtcIndex: number;
  crtc: Uint8Array;
  /** With the Palette Address Source in bit 5. */
  attributeIndex: number;
  /** 1 when the next write to 3C0h is data, 0 when it is an index. */
  attributeFlipFlop: number;
  attribute: Uint8Array;
  extensionIndex: number;
  extension: Uint8Array;
  /** 256 entries of red, green and blue, six bits each. */
  dac: Uint8Array;
  dacMask: number;
  dacReadIndex: number;
  dacWriteIndex: number;
  /** Which component comes next: 0 red, 1 green, 2 blue. */
  dacComponent: number;
  /** 3 after a read index was set, 0 after a write index. */
  dacState: number;
  /** The entry being written, until its blue arrives. */
  dacPending: Uint8Array;
  /** The raster was at `anchorPosition` (in frames) at `anchorTick`, when its rate last changed. */
  anchorTick: number;
  anchorPosition: number;
  /** The last Start Address, which may show until the raster is at `heldUntil`: see start-address.ts. */
  heldStart: number;
  heldUntil: number;
  statusReads: number;
  /** What changed in frame `changesFrame`, and in the one before: see change-log.ts. */
  changes: number[];
  earlierChanges: number[];
  changesFrame: number;
  /** Until this tick a mode is being set, and changes are not logged. */
  settlingUntil: number;
}

export function powerOnState(): VgaState {
  return {
    planes: new Uint32Array(PLANE_SIZE),
    latches: 0,
    miscOutput: 0,
    featureControl: 0,
    subsystemEnable: 1,
    sequencerIndex: 0,
    sequencer: new Uint8Array(SEQUENCER_BITS.length),
    graphicsIndex: 0,
    graphics: new Uint8Array(GRAPHICS_BITS.length),
    crtcIndex: 0,
    crtc: new Uint8Array(Crtc.LINE_COMPARE + 1),
    attributeIndex: 0,
    attributeFlipFlop: 0,
    attribute: new Uint8Array(ATTRIBUTE_BITS.length),
    extensionIndex: 0,
    extension: new Uint8Array(EXTENSION_BITS.length),
    dac: new Uint8Array(256 * 3),
    dacMask: 0xff,
    dacReadIndex: 0,
    dacWriteIndex: 0,
    dacComponent: 0,
    dacState: 0,
    dacPending: new Uint8Array(3),
    anchorTick: 0,
    anchorPosition: 0,
    heldStart: 0,
    heldUntil: 0,
    statusReads: 0,
    changes: [],
    earlierChanges: [],
    changesFrame: 0,
    settlingUntil: 0,
  };
}

/** Copies into the arrays that `to` already has, where they are of the same size. */
export function copyState(to: VgaState, from: VgaState): void {
  const fields = to as unknown as Record<string, unknown>;
  for (const name in from) {
    const value = from[name as keyof VgaState];
    const held = fields[name];
    if (typeof value === "number") fields[name] = value;
    else if (ArrayBuffer.isView(held) && (held as Uint8Array).length === value.length)
      (held as Uint8Array).set(value);
    else fields[name] = value.slice();
  }
}

/** One plane's byte of a word of `planes`, or of the latches. */
export function planeByte(word: number, plane: number): number {
  return (word >>> (plane * 8)) & 0xff;
}

/** For each set of planes (bit n for plane n), a word with FFh in the bytes of those planes. */
export const LANES = Int32Array.from({ length: 16 }, (_, planes) =>
  Math.imul(Math.imul(planes, 0x00204081) & 0x01010101, 0xff),
);
