/**
 * Everything that changes the hardware is one of these events: a kind and up to three numbers, at a tick.
 * Applying a run's events to a copy of the hardware repeats the run without its program.
 */

import type { Hardware } from "./hardware.ts";
import type { Registers, SourcePosition } from "./io.ts";

export const BusEvent = {
  /** port, value read */
  IN: 0,
  /** port, value */
  OUT: 1,
  /** address, value read */
  PEEK: 2,
  /** address, value */
  POKE: 3,
  /** address, count, value */
  FILL: 4,
  /** to, from, count */
  MOVE: 5,
  /** The rest are not the program's accesses. First, a raw byte leaves the keyboard. */
  KEY_BYTE: 6,
  /** key */
  KEY_DOWN: 7,
  KEY_UP: 8,
  KEY_REPEAT: 9,
  /** A byte reaches port 60h. */
  KEY_DELIVER: 10,
  /** x, y, buttons */
  MOUSE: 11,
  /** The processor takes the interrupt on this line. */
  ACKNOWLEDGE: 12,
} as const;

/** A listener to a running machine. It must change nothing. The tick is `hardware.clock.now`. */
export interface Observer {
  /** With this, compiled C runs several times as fast: it shows no access to a variable, and a line only at a pause. */
  readonly ignoresRam?: boolean;
  /** Told before a write happens, and after a read. */
  event(kind: number, a: number, b: number, c: number): void;
  /** An interrupt begins; `leave` ends it. `regs` will change, so copy what you keep. */
  interrupt(vector: number, regs: Registers, fromHardware: boolean): void;
  enter(name: string, args: readonly unknown[]): void;
  /** May come without its `enter`, if the observer was attached during a call. */
  leave(): void;
  line(position: SourcePosition, frame: number): void;
}

/** Does to `hardware` what the event did. Set its clock first. */
export function applyEvent(hardware: Hardware, kind: number, a: number, b: number, c: number): void {
  switch (kind) {
    case BusEvent.IN:
      hardware.readPort(a);
      break;
    case BusEvent.OUT:
      hardware.writePort(a, b);
      break;
    case BusEvent.PEEK:
      hardware.read(a);
      break;
    case BusEvent.POKE:
      hardware.write(a, b);
      break;
    case BusEvent.FILL:
      hardware.fill(a, b, c);
      break;
    case BusEvent.MOVE:
      hardware.move(a, b, c);
      break;
    case BusEvent.KEY_BYTE:
      hardware.devices.keyboard.send(a);
      break;
    case BusEvent.KEY_DOWN:
      hardware.devices.keyboard.press(a);
      break;
    case BusEvent.KEY_UP:
      hardware.devices.keyboard.release(a);
      break;
    case BusEvent.KEY_REPEAT:
      hardware.devices.keyboard.repeat();
      break;
    case BusEvent.KEY_DELIVER:
      hardware.devices.keyboard.deliver();
      break;
    case BusEvent.MOUSE:
      hardware.devices.mouse.report(a, b, c);
      break;
    case BusEvent.ACKNOWLEDGE:
      hardware.devices.pit.catchUp();
      hardware.devices.pic.acknowledge();
  }
}
