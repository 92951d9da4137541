/** Most listings end with closegraph(), which wipes what they drew. This keeps it. */

import type { Hardware } from "./hardware.ts";
import { HASH_START, hashBytes, hashText, hashToHex } from "./hash.ts";
import { pixelValues, type Screen } from "./pc.ts";
import { screenText } from "./screen-text.ts";

/** On a graphics screen, clrscr() paints only this many rows. */
const CLRSCR_ROWS = 400;
/** A frame in which the cursor and blinking text are both shown. */
const BLINK_ON = 0;

const isOneColour = (values: Uint8Array | Uint16Array): boolean =>
  values.every((value) => value === values[0]);

/** Whether a graphics screen has nothing on it. */
export function isBlank(screen: Screen): boolean {
  const values = pixelValues(screen);
  const split = CLRSCR_ROWS * screen.width;
  return isOneColour(values.subarray(0, split)) && isOneColour(values.subarray(split));
}

export class LastPicture {
  private readonly hardware: Hardware;
  /** The latest graphics screen that had something on it when it was looked at. */
  private latest: Screen | undefined;
  /** The same, of the looks before a change of mode alone: the digest must not depend on who else looked. */
  private wiped: Screen | undefined;

  constructor(hardware: Hardware) {
    this.hardware = hardware;
  }

  beforeModeChange(): void {
    this.wiped = this.look() ?? this.wiped;
  }

  /** Keeps and gives the screen, if it is graphics with something on it. */
  look(): Screen | undefined {
    const { vga } = this.hardware;
    const screen = vga.textCells() ? undefined : vga.screen();
    if (!screen || isBlank(screen)) return undefined;
    this.latest = screen;
    return screen;
  }

  /** The picture to show instead of the screen, if that is blank now. */
  insteadOfBlank(): Screen | undefined {
    const rows = screenText(this.hardware);
    // A blank text screen still has its cursor, so it is judged by its text.
    const blank = rows.length > 0 ? rows.every((row) => row === "") : isBlank(this.hardware.vga.screen());
    return blank ? this.latest : undefined;
  }

  /** A digest of the screen, whatever the phase of its blinking, and of the last picture that was wiped. */
  digest(): string {
    let hash = HASH_START;
    for (const screen of [this.hardware.vga.screen(BLINK_ON), this.wiped]) {
      if (screen) hash = hashBytes(hashText(hash, `${screen.width}x${screen.height}/`), screen.rgba);
    }
    return hashToHex(hash);
  }
}
