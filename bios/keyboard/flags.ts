/** The keyboard's flag bytes in the data area. */

import type { Io } from "../../machine/io.ts";
import { Data } from "../data-area.ts";

/** At 0040:0017. The lock bits mean "key is held" at 0040:0018. */
export const Shift = {
  RIGHT_SHIFT: 0x01,
  LEFT_SHIFT: 0x02,
  CTRL: 0x04,
  ALT: 0x08,
  SCROLL_LOCK: 0x10,
  NUM_LOCK: 0x20,
  CAPS_LOCK: 0x40,
  INSERT: 0x80,
} as const;

/** At 0040:0018. */
export const Held = { LEFT_CTRL: 0x01, LEFT_ALT: 0x02, SYSTEM_REQUEST: 0x04 } as const;

/** At 0040:0096. */
export const KeyboardMode = {
  AFTER_E1: 0x01,
  AFTER_E0: 0x02,
  RIGHT_CTRL: 0x04,
  RIGHT_ALT: 0x08,
  ENHANCED: 0x10,
} as const;

/** At 0040:0097: the three locks' lights, and the replies that the keyboard has given. */
export const Leds = { LIGHTS: 0x07, ACKNOWLEDGED: 0x10, RESEND: 0x20 } as const;

/** Brings the lights into line with the locks, which a program may have changed itself. */
export function updateLights(io: Io): void {
  const leds = io.peek(Data.LEDS);
  const lights = (io.peek(Data.SHIFT_FLAGS) >> 4) & Leds.LIGHTS;
  if (lights !== (leds & Leds.LIGHTS)) io.poke(Data.LEDS, (leds & ~Leds.LIGHTS) | lights);
}
