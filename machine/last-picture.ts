/** Most listings end with closegraph(), which wipes what they drew. This keeps it. */

import { copyState, layout, powerOnState, screen, showsDetail } from "../vga/index.ts";
import type { Hardware } from "./hardware.ts";
import { HASH_START, hashBytes, hashText, hashToHex } from "./hash.ts";
import { pixelValues, type Screen } from "./pc.ts";
import { screenText } from "./screen-text.ts";

/** On a graphics screen, clrscr() paints only this many rows. */
const CLRSCR_ROWS = 400;
/** A frame in which the cursor and blinking text are both shown. */
const BLINK_ON = 0;
const NO_WORDS = new Uint32Array(0);

function isOneColour(values: Uint8Array | Uint16Array): boolean {
  // `every` takes ten times as long.
  for (let i = 1; i < values.length; i++) if (values[i] !== values[0]) return false;
  return true;
}

/** Whether a graphics screen has nothing on it. */
export function isBlank(shown: Screen): boolean {
  const values = pixelValues(shown);
  const split = CLRSCR_ROWS * shown.width;
  return isOneColour(values.subarray(0, split)) && isOneColour(values.subarray(split));
}

/** A screen that is drawn when it is first asked for. */
type Kept = () => Screen;

export class LastPicture {
  private readonly hardware: Hardware;
  /** The latest graphics screen that had something on it when it was looked at. */
  private latest: Kept | undefined;
  /**
   * The latest such screen that a change of mode wiped. The digest uses this and not `latest`, which also
   * depends on when the host happened to call `look`.
   */
  private wiped: Kept | undefined;
  /** What `wiped` is drawn from: the registers, and the part of the planes that was in use. */
  private readonly registers = { ...powerOnState(), planes: NO_WORDS };
  private words = NO_WORDS;

  constructor(hardware: Hardware) {
    this.hardware = hardware;
  }

  /** A program may change modes in a loop, and drawing a screen takes a hundred times as long as copying it. */
  beforeModeChange(): void {
    const { vga } = this.hardware;
    if (!this.mayShowGraphics()) return;
    const shown = vga.shown();
    const { usedFrom: from, usedTo: to } = vga;
    if (!showsDetail(shown, from)) {
      if (this.look()) this.wiped = this.latest;
      return;
    }
    const { length } = shown.planes;
    const frame = vga.frame();
    if (this.words.length !== length) this.words = new Uint32Array(length);
    this.words.set(shown.planes.subarray(from, to), from);
    copyState(this.registers, { ...shown, planes: NO_WORDS });
    let drawn: Screen | undefined;
    this.wiped = this.latest = () => {
      drawn ??= screen({ ...this.registers, planes: this.words.fill(0, 0, from).fill(0, to) }, frame);
      return drawn;
    };
  }

  /** Keeps and gives the screen, if it is graphics with something on it. */
  look(): Screen | undefined {
    const shown = this.mayShowGraphics() ? this.hardware.vga.screen() : undefined;
    if (!shown || isBlank(shown)) return undefined;
    this.latest = () => shown;
    return shown;
  }

  /** The picture to show instead of the screen, if that is blank now. */
  insteadOfBlank(): Screen | undefined {
    const rows = screenText(this.hardware);
    // A blank text screen still has its cursor, so it is judged by its text.
    const blank = rows.length > 0 ? rows.every((row) => row === "") : isBlank(this.hardware.vga.screen());
    return blank ? this.latest?.() : undefined;
  }

  /** A digest of the screen, whatever the phase of its blinking, and of the last picture that was wiped. */
  digest(): string {
    let hash = HASH_START;
    for (const shown of [this.hardware.vga.screen(BLINK_ON), this.wiped?.()]) {
      if (shown) hash = hashBytes(hashText(hash, `${shown.width}x${shown.height}/`), shown.rgba);
    }
    return hashToHex(hash);
  }

  private mayShowGraphics(): boolean {
    const { vga } = this.hardware;
    return !vga.isCleared && !layout(vga.state).text;
  }
}
